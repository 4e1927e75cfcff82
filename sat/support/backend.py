"""Chooses between the compiled and the interpreted form of the hot modules.

A module with a `.pxd` file beside it is plain Python that Cython can also compile. A wheel has
ordinary extension modules. A checkout keeps them in `built/CHECKSUM/`, named for their sources, so
that a stale build is never used. Every package imports this module first.
"""

import os
import sys
import zlib
from importlib import machinery

if sys.version_info < (3, 10):  # noqa: UP036 - a marker's Python may be older
    print("hashi and hidato need Python 3.10 or later.", file=sys.stderr)
    sys.exit(2)

VERSION = "0.2.0"
PACKAGES = ("sat", "puzzle_model", "encoders", "hashi_hidato")
# Only integer constants and one-line functions, which the build inlines wherever they are imported.
HEADERS = [f"sat/{name}.py" for name in ("constants", "literals", "arena", "reasons", "watches")]
ROOT = os.path.abspath(os.path.join(__file__, "..", "..", ".."))
BUILDS = os.path.join(ROOT, "sat", "support", "built")
_EXTENSION = machinery.EXTENSION_SUFFIXES[0]


def compiled_sources(folders: tuple[str, ...] = PACKAGES) -> list[tuple[str, str]]:
    """The (source, declarations) files of every module to compile, relative to ROOT."""
    pairs = []
    for folder in folders:
        names = sorted(os.listdir(os.path.join(ROOT, folder)))
        for stem in (name[:-4] for name in names if name.endswith(".pxd")):
            source = f"{stem}.pyx" if f"{stem}.pyx" in names else f"{stem}.py"
            pairs.append((f"{folder}/{source}", f"{folder}/{stem}.pxd"))
        inner = (f"{folder}/{name}" for name in names if name.isidentifier() and name[0] != "_")
        pairs += compiled_sources(tuple(path for path in inner if os.path.isdir(f"{ROOT}/{path}")))
    return pairs


def checksum() -> str:
    total = 0
    for names in [HEADERS, *compiled_sources()]:
        for name in names:
            with open(os.path.join(ROOT, name), "rb", buffering=0) as file:
                total = zlib.crc32(file.read(), total)
    return f"{total:08x}"


class _Finder:
    """Takes our modules from `root` if they are there with this suffix."""

    def __init__(self, root: str, suffix: str) -> None:
        self.root, self.suffix = root, suffix

    def find_spec(self, name: str, *_: object, **__: object) -> "machinery.ModuleSpec | None":
        path = os.path.join(self.root, *name.split(".")) + self.suffix
        if not name.startswith(PACKAGES) or not os.path.isfile(path):
            return None
        is_source = self.suffix == ".py"
        loader = machinery.SourceFileLoader if is_source else machinery.ExtensionFileLoader
        spec = machinery.ModuleSpec(name, loader(name, path), origin=path)
        spec.has_location = True
        return spec


def _is_compiled(root: str) -> bool:
    return os.path.exists(os.path.join(root, "sat", "support", f"flat{_EXTENSION}"))


def _choose() -> str:
    if os.environ.get("HASHI_HIDATO_BACKEND") == "python":
        sys.meta_path.insert(0, _Finder(ROOT, ".py"))
    elif _is_compiled(ROOT):
        return "native"
    elif os.path.isdir(BUILDS):
        if _is_compiled(build := os.path.join(BUILDS, checksum())):
            sys.meta_path.insert(0, _Finder(build, _EXTENSION))
            return "native"
        if sys.stderr:
            trouble = "the build is stale or for another Python, so the slow interpreted one runs"
            print(f"hashi-hidato: {trouble}; run 'make build'", file=sys.stderr)
    return "python"


BACKEND = _choose()
