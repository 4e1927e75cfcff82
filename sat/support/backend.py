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
        with os.scandir(f"{ROOT}/{folder}") as found:
            is_folder = {entry.name: entry.is_dir() for entry in found}
        for name in sorted(is_folder):
            if name.endswith(".pxd"):
                source = (
                    f"{name[:-4]}.pyx" if f"{name[:-4]}.pyx" in is_folder else f"{name[:-4]}.py"
                )
                pairs.append((f"{folder}/{source}", f"{folder}/{name}"))
            elif is_folder[name] and name not in ("__pycache__", "built"):
                pairs += compiled_sources((f"{folder}/{name}",))
    return pairs


def checksum() -> str:
    total = 0
    for names in [HEADERS, *compiled_sources()]:
        for name in names:
            with open(f"{ROOT}/{name}", "rb", buffering=0) as file:
                total = zlib.crc32(file.read(), total)
    return f"{total:08x}"


class _Finder:
    """Takes our modules from a `build` if they are there, and else from their source.

    It knows where to look, so it is also quicker than Python's own search.
    """

    def __init__(self, build: str | None) -> None:
        self.build = build

    def find_spec(self, name: str, *_: object, **__: object) -> "machinery.ModuleSpec | None":
        if name.partition(".")[0] not in PACKAGES:
            return None
        stem = os.sep + name.replace(".", os.sep)
        loader: machinery.ExtensionFileLoader | machinery.SourceFileLoader
        if self.build and os.access(path := self.build + stem + _EXTENSION, os.F_OK):
            loader = machinery.ExtensionFileLoader(name, path)
        elif os.access(path := f"{ROOT}{stem}.py", os.F_OK):
            loader = machinery.SourceFileLoader(name, path)
        else:
            return None
        spec = machinery.ModuleSpec(name, loader, origin=path)
        spec.has_location = True
        return spec


def _is_compiled(root: str) -> bool:
    return os.path.exists(os.path.join(root, "sat", "support", f"flat{_EXTENSION}"))


def _choose() -> str:
    if os.environ.get("HASHI_HIDATO_BACKEND") == "python":
        sys.meta_path.insert(0, _Finder(None))
    elif _is_compiled(ROOT):
        return "native"
    elif os.path.isdir(BUILDS):
        if _is_compiled(build := os.path.join(BUILDS, checksum())):
            sys.meta_path.insert(0, _Finder(build))
            return "native"
        if sys.stderr:
            trouble = "the build is stale or for another Python, so the slow interpreted one runs"
            print(f"hashi-hidato: {trouble}; run 'make build'", file=sys.stderr)
    return "python"


BACKEND = _choose()
