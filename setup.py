"""Compiles the hot modules when Cython and a C compiler allow; `native/__init__.py` finds them."""

import os
import runpy
import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
NATIVE = runpy.run_path(str(ROOT / "native" / "__init__.py"), {"__path__": []})
SOURCES = NATIVE["compiled_sources"](ROOT)
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # C types come from the .pxd files alone
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}
# A fused multiply-add rounds differently from Python, and the two back ends must search alike.
C_FLAGS = [] if sys.platform == "win32" else ["-O2", "-g0", "-ffp-contract=off"]


def extensions(folder: Path) -> list[Extension]:
    return [
        Extension(
            source.rpartition(".")[0].replace("/", "."),
            [str(folder / source)],
            extra_compile_args=C_FLAGS,
        )
        for source, _ in SOURCES
    ]


def stage_sources(folder: Path) -> None:
    """Copy the sources, so that an edit during the build cannot get under the stamp."""
    wanted = {name for pair in SOURCES for name in pair}
    for package in [*NATIVE["PACKAGES"], "encoders"]:
        (folder / package).mkdir(parents=True, exist_ok=True)
        (folder / package / "__init__.py").touch()
    for old in folder.rglob("*.pxd"):
        if old.relative_to(folder).as_posix() not in wanted:
            old.unlink()
    for name in wanted:
        content = (ROOT / name).read_bytes()
        if not (folder / name).exists() or (folder / name).read_bytes() != content:
            (folder / name).write_bytes(content)


class BuildAllOrNothing(build_ext):
    """Compiled modules call each other in C, so a partial build is of no use."""

    def run(self) -> None:
        builds = Path(ROOT if self.inplace else self.build_lib, "native", "built")
        shutil.rmtree(builds, ignore_errors=True)
        try:
            self.compile_into(builds)
        except Exception as error:
            shutil.rmtree(builds, ignore_errors=True)
            self.warn(f"nothing was compiled, so the slower Python back end will run: {error}")
            self.extensions = []

    def compile_into(self, builds: Path) -> None:
        from Cython.Build import cythonize

        staged = Path(self.build_temp, "staged")
        stage_sources(staged)
        cythonized = cythonize(
            extensions(staged),
            compiler_directives=DIRECTIVES,
            include_path=[str(staged)],
            annotate=bool(os.environ.get("ANNOTATE")),
            quiet=True,
        )
        for extension, translated in zip(self.extensions, cythonized, strict=True):
            extension.sources = translated.sources
        self.inplace = False
        self.parallel = os.cpu_count()
        self.build_lib = str(Path(self.build_temp, "modules"))
        super().run()
        for module in map(Path, self.get_outputs()):
            target = builds / NATIVE["stamp"](staged) / module.relative_to(self.build_lib)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(module, target)


setup(ext_modules=extensions(Path()), cmdclass={"build_ext": BuildAllOrNothing})
