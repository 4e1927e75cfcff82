"""Compiles the hot modules if Cython and a C compiler allow, and ships the scripts' types."""

import ast
import os
import re
import runpy
import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parent
os.environ["HASHI_HIDATO_BACKEND"] = "python"  # or it would complain of the build being replaced
BACKEND = runpy.run_path(str(ROOT / "sat" / "support" / "backend.py"))
SOURCES = BACKEND["compiled_sources"]()
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # C types come from the .pxd files alone
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
    # No module has state. A search owns its buffers, a Board is only read, and Solver has a lock.
    "freethreading_compatible": True,
}
ASSERTIONS = r"(?m)^(from sat import invariants| +assert .*)$"
# A fused multiply-add rounds differently from Python, and the two back ends must search alike.
C_FLAGS = [] if sys.platform == "win32" else ["-O2", "-g0", "-ffp-contract=off"]


def module_name(path: str) -> str:
    return path.rpartition(".")[0].replace("/", ".")


def extensions(folder: Path) -> list[Extension]:
    return [
        Extension(module_name(source), [str(folder / source)], extra_compile_args=C_FLAGS)
        for source, _ in SOURCES
    ]


def inlined(header: str) -> str:
    """A header's constants as a C enum, and its functions as inline functions of ints."""
    names = runpy.run_path(str(ROOT / header))
    lines = ["cdef enum:", *(f"    {name} = {names[name]}" for name in names if name.isupper())]
    for node in ast.parse((ROOT / header).read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef):
            arguments = ", ".join(f"int {argument.arg}" for argument in node.args.args)
            lines.append(f"cdef inline int {node.name}({arguments}) noexcept:")
            first, *rest = node.body[bool(ast.get_docstring(node)) :]
            if rest or not isinstance(first, ast.Return):
                raise SystemExit(f"{header}: {node.name} is inlined, so it must be a single return")
            lines.append(f"    {ast.unparse(first)}")
    return "\n".join([*lines, ""])


def for_cython(source: str, declarations: str) -> tuple[str, str]:
    """Cython inlines across modules only what a .pxd file defines. So the imports of headers move
    there, and the bodies of the public methods that are declared inline. Assertions are dropped.
    """
    source = re.sub(ASSERTIONS, "", source)
    lines = source.split("\n")
    headers = [module_name(header) for header in BACKEND["HEADERS"]]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module in headers:
            declarations = ast.unparse(node).replace(" import ", " cimport ") + "\n" + declarations
        elif isinstance(node, ast.FunctionDef) and (
            inline := re.search(rf"cdef inline \w+ (?!_){node.name}\(.*", declarations)
        ):
            body = "\n".join([f"{inline[0]}:", *lines[node.body[0].lineno - 1 : node.end_lineno]])
            declarations = declarations.replace(inline[0], body)
        else:
            continue
        for line in range(node.lineno - 1, node.end_lineno):
            lines[line] = ""  # so that the other lines keep their numbers
    return "\n".join(lines), declarations


def stage_sources(folder: Path) -> None:
    texts = {header.replace(".py", ".pxd"): inlined(header) for header in BACKEND["HEADERS"]}
    for pair in SOURCES:
        originals = [(ROOT / name).read_text(encoding="utf-8") for name in pair]
        staged = for_cython(*originals) if pair[0].endswith(".py") else originals
        texts.update(zip(pair, staged, strict=True))
    for old in folder.rglob("*.pxd"):
        if old.relative_to(folder).as_posix() not in texts:
            old.unlink()
    for name, text in texts.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        for package in Path(name).parents[:-1]:
            (folder / package / "__init__.py").touch()
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8")


class BuildAllOrNothing(build_ext):
    """Compiled modules call each other in C, so a partial build is of no use."""

    def run(self) -> None:
        target = Path(self.build_lib)
        for old in target.rglob(self.get_ext_filename("*")):
            old.unlink()
        if self.inplace:
            shutil.rmtree(BACKEND["BUILDS"], ignore_errors=True)
            target = Path(BACKEND["BUILDS"], BACKEND["checksum"]())
        try:
            self.compile()
        except Exception as error:
            self.warn(f"nothing was compiled, so the slower Python back end will run: {error}")
            self.extensions = []
        for module in map(Path, self.get_outputs()):
            copy = target / module.relative_to(self.build_lib)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(module, copy)

    def compile(self) -> None:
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


class BuildWithStubs(build_py):
    """A module outside a package cannot carry `py.typed`, so each script is its own stub too."""

    def run(self) -> None:
        super().run()
        for script in self.py_modules:
            stubs = Path(self.build_lib, f"{script}-stubs")
            stubs.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / f"{script}.py", stubs / "__init__.pyi")


setup(
    ext_modules=extensions(Path()),
    cmdclass={"build_ext": BuildAllOrNothing, "build_py": BuildWithStubs},
)
