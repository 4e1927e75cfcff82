"""Chooses between the compiled and the interpreted form of the hot modules.

A module with a `.pxd` file beside it is plain Python that Cython can also compile. The builds
live in `native/built/STAMP/`, where STAMP is a checksum of all those sources. Editing one changes
the stamp, so a stale build is never found. This package knows neither SAT nor puzzles.
"""

import os
import zlib
from importlib.machinery import EXTENSION_SUFFIXES

VERSION = "0.1.0"
ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
PACKAGES = (
    "native",
    "sat",
    "puzzles",
    "puzzles/hashi",
    "puzzles/hidato",
    "encoders/hashi",
    "encoders/hidato",
)


def compiled_sources(root: str) -> list[tuple[str, str]]:
    """The (source, declarations) files of every module to compile, relative to `root`."""
    pairs = []
    for package in PACKAGES:
        names = sorted(os.listdir(os.path.join(root, package)))
        for stem in (name[:-4] for name in names if name.endswith(".pxd")):
            source = f"{stem}.pyx" if f"{stem}.pyx" in names else f"{stem}.py"
            pairs.append((f"{package}/{source}", f"{package}/{stem}.pxd"))
    return pairs


def stamp(root: str) -> str:
    checksum = 0
    for pair in compiled_sources(root):
        for name in pair:
            with open(os.path.join(root, name), "rb") as file:
                checksum = zlib.crc32(file.read(), checksum)
    return f"{checksum:08x}"


def _current_build() -> str | None:
    builds = os.path.join(ROOT, "native", "built")
    if os.environ.get("HASHI_HIDATO_BACKEND") == "python" or not os.path.isdir(builds):
        return None
    build = os.path.join(builds, stamp(ROOT))
    fits_this_python = os.path.exists(os.path.join(build, "native", "flat" + EXTENSION_SUFFIXES[0]))
    return build if fits_this_python else None


_BUILD = _current_build()
BACKEND = "native" if _BUILD else "python"


def prefer_compiled(package: str, search_path: list[str]) -> None:
    """Make imports from `package` find its compiled modules first."""
    if _BUILD:
        search_path.insert(0, os.path.join(_BUILD, *package.split(".")))


prefer_compiled(__name__, __path__)
