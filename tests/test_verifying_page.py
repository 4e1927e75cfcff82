"""Runs the commands of docs/verifying.md, and compares what they print with what it shows."""

import os
import re
import sys
from pathlib import Path

from support import ROOT, capture, environment, program

PAGE = (ROOT / "docs" / "verifying.md").read_text(encoding="utf-8")


def transcript():
    """Each command of the console blocks, with the lines under it."""
    for block in re.findall(r"^```console\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE):
        for entry in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, *shown = entry.splitlines()
            yield command, shown


def test_the_commands_print_what_the_page_shows(tmp_path):
    program("cadical")
    for name in ("hashi.py", "hidato.py", "examples"):
        (tmp_path / name).symlink_to(ROOT / name)
    env = environment(PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    entries = list(transcript())
    assert len(entries) > 10
    for command, shown in entries:
        result = capture(["sh", "-c", f"exec 2>&1; {command}"], cwd=tmp_path, env=env)
        assert [line.rstrip() for line in result.stdout.splitlines()] == shown, command
