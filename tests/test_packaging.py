"""What the product imports, which back end it picks, and how it installs."""

import ast
import os
import shutil
import sys
import venv
from pathlib import Path

import pytest
from support import EXAMPLES, IN_CI, ROOT, capture, program

import native

pytestmark = pytest.mark.once

PACKAGES = ["native", "sat", "puzzles", "encoders", "workbench"]
SCRIPTS = ["hashi", "hidato"]
BUILD_FILES = ["setup.py", "pyproject.toml", "README.md", "MANIFEST.in"]
OUTSIDE = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONPATH", "HASHI_HIDATO_BACKEND")
}
slow = pytest.mark.skipif(not IN_CI, reason="compiles from scratch; set CI=1 to run it")


def imports(path):
    """The full names of the modules that a file imports, at its top or inside a function."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def foreign_imports(paths):
    known = {*PACKAGES, *sys.stdlib_module_names}
    return [(p, name) for p in paths for name in imports(p) if name.split(".")[0] not in known]


def test_the_packages_import_only_each_other_and_the_standard_library():
    """In particular, neither of the scripts."""
    paths = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    assert len(paths) > len(PACKAGES)
    assert foreign_imports(paths) == []


@pytest.mark.parametrize(("script", "other"), [SCRIPTS, SCRIPTS[::-1]])
def test_a_script_imports_only_what_lies_below_it(script, other):
    path = ROOT / f"{script}.py"
    assert foreign_imports([path]) == []
    assert [name for name in imports(path) if other in name] == []


def copy_of_checkout(folder, with_build=False):
    ignore = shutil.ignore_patterns("__pycache__", *([] if with_build else ["built"]))
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package, ignore=ignore)
    for name in [*(f"{script}.py" for script in SCRIPTS), *BUILD_FILES]:
        shutil.copy(ROOT / name, folder)
    return folder


def succeed(*words, cwd=None, **variables):
    result = capture(words, cwd=cwd, env={**OUTSIDE, **variables})
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def back_end(folder, **variables):
    """Which one is named, after checking that it is the one that every module came from."""
    modules = [
        name.removesuffix(".pxd").replace("/", ".") for _, name in native.compiled_sources(ROOT)
    ]
    script = (
        "import importlib, native, sys\n"
        "print(native.BACKEND, *(importlib.import_module(m).__file__ for m in sys.argv[1:]))"
    )
    name, *files = succeed(sys.executable, "-c", script, *modules, cwd=folder, **variables).split()
    assert {file.endswith(".py") for file in files} == {name == "python"}
    return name


def test_a_bare_checkout_is_interpreted(tmp_path):
    assert back_end(copy_of_checkout(tmp_path)) == "python"


def test_the_interpreted_back_end_can_be_forced(compiled):
    assert back_end(ROOT) == "native"
    assert back_end(ROOT, HASHI_HIDATO_BACKEND="python") == "python"


@pytest.mark.parametrize(
    "edited", ["sat/engine.py", "sat/engine.pxd", "native/flat.pyx", "encoders/hidato/clauses.py"]
)
def test_a_stale_build_is_never_used(compiled, tmp_path, edited):
    path = copy_of_checkout(tmp_path, with_build=True) / edited
    original = path.read_bytes()
    path.write_bytes(original + b"# edited\n")
    assert back_end(tmp_path) == "python"
    path.write_bytes(original)
    assert back_end(tmp_path) == "native"


def test_a_build_for_another_python_is_never_used(compiled, tmp_path):
    for module in list((copy_of_checkout(tmp_path, with_build=True) / "native").rglob("*.so")):
        module.rename(module.with_name(module.name.split(".")[0] + ".cpython-20-other.so"))
    assert back_end(tmp_path) == "python"


def test_every_module_with_declarations_is_compiled():
    declared = {path for package in PACKAGES for path in (ROOT / package).rglob("*.pxd")}
    assert declared == {ROOT / name for _, name in native.compiled_sources(ROOT)}


def assert_installs(requirement, folder, expected, **variables):
    venv.create(folder / "venv", symlinks=True)
    commands = Path(folder, "venv", "bin")
    install = ["-m", "pip", "--python", commands / "python", "install", "--no-cache-dir"]
    succeed(sys.executable, *install, requirement, cwd=commands, **variables)
    for script in SCRIPTS:
        example = EXAMPLES / f"{script}_assignment.txt"
        assert succeed(commands / script, "--version", cwd=commands).endswith(f"({expected})\n")
        for words in ([example], ["convert", example, "--format", "html"]):
            here = succeed(sys.executable, ROOT / f"{script}.py", *words)
            assert succeed(commands / script, *words, cwd=commands) == here
    assert succeed(commands / "python", "-m", "sat", "--version", cwd=commands).startswith("sat ")


def distribution(form, folder):
    source = copy_of_checkout(folder / "source")
    succeed(sys.executable, "-m", "build", f"--{form}", "--no-isolation", cwd=source)
    (built,) = (source / "dist").iterdir()
    moved = shutil.move(built, folder)
    shutil.rmtree(source)
    return moved


@slow
@pytest.mark.parametrize("form", ["wheel", "sdist"])
def test_a_distribution_installs_compiled(tmp_path, form):
    assert_installs(distribution(form, tmp_path), tmp_path, "native")


@slow
def test_a_git_url_installs_compiled(tmp_path):
    source = copy_of_checkout(tmp_path / "source")
    git = [program("git"), "-C", source, "-c", "user.name=Test", "-c", "user.email=test@invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        succeed(*git, *words)
    assert_installs(f"git+{source.as_uri()}", tmp_path, "native")


@slow
def test_without_a_c_compiler_the_install_is_interpreted(tmp_path):
    source = copy_of_checkout(tmp_path / "source")
    assert_installs(source, tmp_path, "python", CC=str(tmp_path / "no-such-compiler"))
