"""Which Pyodide the page as a file takes, and how it treats a file that is not Pyodide's."""

import json
from base64 import b64encode
from hashlib import sha256

import pytest
from hosts import PYODIDE
from support import missing

from hashi_hidato.play import runtime

pytestmark = [pytest.mark.slow, pytest.mark.once]


def test_the_hashes_are_those_of_the_packages():
    found = {}
    for package in [*PYODIDE.parent.glob("pyodide*")] or missing("the npm package pyodide"):
        version = json.loads((package / "package.json").read_text())["version"]
        found[version] = {
            name: f"sha256-{b64encode(sha256((package / name).read_bytes()).digest()).decode()}"
            for name in runtime.HASHES[runtime.VERSION]
        }
    assert found == runtime.HASHES
