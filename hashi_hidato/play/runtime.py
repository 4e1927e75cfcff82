"""Pyodide, which the page as a file downloads: its version, its address and its files' hashes."""

import re

# Some versions of iOS 18 crash on WebAssembly GC. This version does without it there, and 314.0.8
# does not. The tests look for that guard, and compare the hashes with the packages in tests/node.
VERSION = "314.0.7"
DEFAULT_ADDRESS = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"  # the same npm package
HASHES = {
    VERSION: {
        "pyodide.mjs": "sha256-bx1g979Sm+swDw9HmDySHTmCNjZAuiCvDjjv3dvGYQk=",
        "pyodide.asm.mjs": "sha256-983I7OgGeM63EvjmXr5tOoMgOhgMOZhl9JYSoFFpNjU=",
        "pyodide.asm.wasm": "sha256-zDbjyrBP38mmP/E+tS6uK5Eb9GwCXMeygfOUvT3h1eY=",
        "pyodide-lock.json": "sha256-XcL8EZEIvBSMdFfchudnW1yH4cr9QgucNMHq73s2wBA=",
        "python_stdlib.zip": "sha256-+hlX5XdwaPxPdDf5bYYK4vvpwZcyugbITgBOwW3X3Xo=",
    },
    # Sites that were set up for an earlier release have a copy of this one.
    "314.0.8": {
        "pyodide.mjs": "sha256-G7jMFPlAWqp81OAMEu3QqFOd6cwCZhjW7lqWY/Nn3HA=",
        "pyodide.asm.mjs": "sha256-IlFLi+aYDiigLIsdY4fOjf5mb8Tt+NVHz/Xc4p/02XI=",
        "pyodide.asm.wasm": "sha256-4U1JzsqbSg4nTqkY86iY3i04gLblVzps/hoiZ+zHAyk=",
        "pyodide-lock.json": "sha256-XcL8EZEIvBSMdFfchudnW1yH4cr9QgucNMHq73s2wBA=",
        "python_stdlib.zip": "sha256-K9M5ShRb+75bvJ2darkTaru5hsb+9sFCs6KWIieqXCg=",
    },
}


def folder(text: str) -> str:
    """Its address. Raises ValueError for what a content security policy could not name."""
    host = r"(https?:)?//[a-z0-9.-]+(:[0-9]{1,5})?(?=/|$)"
    if not (text and re.fullmatch(rf"({host}|(?!//))[\w./~%@+=-]*", text, re.I | re.ASCII)):
        raise ValueError(text)
    return (re.sub(r"(^|(?<=/))pyodide\.m?js$", "", text) or ".").removesuffix("/") + "/"


def description(address: str) -> dict[str, object]:
    """For `page/runtime.js`. Each file has its `integrity`, a list of hashes of which one fits."""
    versions = [VERSION] if address == DEFAULT_ADDRESS else list(HASHES)
    files = {name: " ".join(HASHES[each][name] for each in versions) for name in HASHES[VERSION]}
    return {"folder": address, "version": VERSION, "files": files}
