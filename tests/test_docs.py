"""The commands, Python examples and links in the README and docs/ work."""

import re
import shlex
import subprocess

import pytest
from support import ROOT, environment, serving

PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}
COMMAND = re.compile(r"^    ((?:echo .*)?\./hi?[ad].*)$", re.MULTILINE)
EXAMPLE = re.compile(r"```python\n(.*?)```", re.DOTALL)
LINK = re.compile(r"\]\(([^)#:]*)(?:#([^)]*))?\)")
pytestmark = pytest.mark.once

# "No solution" never comes up in these, but several solutions and a SAT verdict do.
GOOD_CODES = (0, 4, 10)


def each_page_with(pattern):
    pages = [page for page, text in PAGES.items() if pattern.search(text)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@each_page_with(COMMAND)
def test_commands(page, tmp_path, compiled):
    for name in ("hashi.py", "hidato.py", "examples"):
        (tmp_path / name).symlink_to(ROOT / name)
    for command in COMMAND.findall(PAGES[page]):
        if " play" in command and " -o " not in command:
            with serving(shlex.split(command, comments=True), tmp_path) as address:
                assert address.startswith("http://"), command
            continue
        result = subprocess.run(command, shell=True, cwd=tmp_path, env=environment(), input=b"")
        assert result.returncode in GOOD_CODES, command


@each_page_with(EXAMPLE)
def test_python_examples(page):
    session = {}
    for code in EXAMPLE.findall(PAGES[page]):
        assert "assert" in code
        exec(code, session)


@each_page_with(LINK)
def test_links(page):
    for name, anchor in LINK.findall(PAGES[page]):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
