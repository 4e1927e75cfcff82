"""What the product imports, which back end it picks, and how it installs."""

import ast
import os
import shutil
import sys
import venv
import zipapp
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from support import EXAMPLES, ROOT, capture, command_line, dimacs, program, saved, serving

from hashi_hidato.play.choices import index_html
from sat.support import backend

pytestmark = pytest.mark.once

PACKAGES = backend.PACKAGES
SCRIPTS = ["hashi", "hidato"]
BUILD_FILES = [
    "setup.py",
    "pyproject.toml",
    "README.md",
    "MANIFEST.in",
    ".gitattributes",
    ".gitignore",
]
BUILD_PATIENCE = 900  # seconds; compiling takes minutes on a busy machine
OUTSIDE = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONPATH", "HASHI_HIDATO_BACKEND")
}


def imports(path):
    """The full names of the modules that a file imports, at its top or inside a function."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def foreign_imports(paths):
    known = {*PACKAGES, *sys.stdlib_module_names, "typing_extensions"}  # that one, for mypy alone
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
    assert [name for name in imports(path) if other in name.split(".")] == []


def copy_of_checkout(folder, with_build=False):
    ignore = shutil.ignore_patterns("__pycache__", *([] if with_build else ["built"]))
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package, ignore=ignore)
    for name in [*(f"{script}.py" for script in SCRIPTS), *BUILD_FILES]:
        shutil.copy(ROOT / name, folder)
    return folder


def succeed(*words, cwd=None, **variables):
    result = capture(words, cwd=cwd, env={**OUTSIDE, **variables}, patience=BUILD_PATIENCE)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def back_end(folder, **variables):
    """Which one is named, after checking that it is the one that every module came from."""
    modules = [
        name.removesuffix(".pxd").replace("/", ".") for _, name in backend.compiled_sources()
    ]
    script = (
        "import importlib, sys; from sat.support import backend\n"
        "print(backend.BACKEND)\n"
        "print(*(importlib.import_module(module).__file__ for module in sys.argv[1:]))"
    )
    name, *files = succeed(sys.executable, "-c", script, *modules, cwd=folder, **variables).split()
    assert {file.endswith(".py") for file in files} == {name == "python"}
    return name


def assert_plays(*command, cwd):
    with serving([*command, "play"], cwd, OUTSIDE) as address:
        for file in (ROOT / "hashi_hidato/play/page").iterdir():
            expected = index_html().encode() if file.name == "index.html" else file.read_bytes()
            assert urlopen(address + file.name).read() == expected
        question = b'{"kind": "hashi", "puzzle": "1.1"}'
        request = Request(address + "verdict", question, {"Origin": address.rstrip("/")})
        assert urlopen(request).read() == b'{"status": "unique"}'
    name = Path(command[-1]).stem
    written = succeed(*command, "play", "-o", "-", cwd=cwd)
    assert written == succeed(sys.executable, ROOT / f"{name}.py", "play", "-o", "-")


def assert_traces(installed, here, source, folder):
    """The installed command draws the same page of a search as the checkout's does."""
    pages = folder / "installed.html", folder / "here.html"
    for command, cwd, page in zip((installed, here), (folder, ROOT), pages, strict=True):
        result = capture([*command, source, "--trace-to", page], cwd=cwd, env=OUTSIDE)
        assert result.returncode in (0, 10), result.stderr
    assert "addEventListener" in pages[0].read_text("utf-8")
    assert pages[0].read_bytes() == pages[1].read_bytes()


def test_a_bare_checkout_is_interpreted_and_serves_the_page(tmp_path):
    assert back_end(copy_of_checkout(tmp_path)) == "python"
    assert_plays(sys.executable, "-S", "hashi.py", cwd=tmp_path)


def test_the_interpreted_back_end_can_be_forced(compiled):
    assert back_end(ROOT) == "native"
    assert back_end(ROOT, HASHI_HIDATO_BACKEND="python") == "python"


@pytest.mark.parametrize(
    "edited",
    [
        "sat/engine.py",
        "sat/engine.pxd",
        "sat/support/flat.pyx",
        "sat/literals.py",
        "encoders/hidato/clauses.py",
    ],
)
def test_a_stale_build_is_never_used(compiled, tmp_path, edited):
    path = copy_of_checkout(tmp_path, with_build=True) / edited
    original = path.read_bytes()
    path.write_bytes(original + b"# edited\n")
    assert back_end(tmp_path) == "python"
    files = [EXAMPLES / "hashi_tiny.txt"] * 2
    result = capture([sys.executable, "hashi.py", *files, "--jobs", 2], cwd=tmp_path, env=OUTSIDE)
    assert (result.returncode, result.stderr.count("stale")) == (0, 1)
    path.write_bytes(original)
    assert back_end(tmp_path) == "native"


def test_a_build_for_another_python_is_never_used(compiled, tmp_path):
    for module in list(
        (copy_of_checkout(tmp_path, with_build=True) / "sat" / "support").rglob("*.so")
    ):
        module.rename(module.with_name(module.name.split(".")[0] + ".cpython-20-other.so"))
    assert back_end(tmp_path) == "python"


def test_every_module_with_declarations_is_compiled():
    declared = {path for package in PACKAGES for path in (ROOT / package).rglob("*.pxd")}
    assert declared == {ROOT / name for _, name in backend.compiled_sources()}


def test_a_zipapp_makes_a_page(tmp_path):
    folder, archive = copy_of_checkout(tmp_path / "app"), tmp_path / "hashi.pyz"
    main = "hashi_hidato.cli.start:hashi"
    zipapp.create_archive(folder, archive, main=main)
    page = succeed(sys.executable, archive, "explain", "3:1a1f", "--format", "html")
    assert "@media print" in page and "addEventListener" in page


def test_a_users_own_modules_do_not_get_in_the_way(tmp_path):
    for name in ("puzzles", "native", "workbench"):
        (tmp_path / f"{name}.py").write_text("raise ImportError")
    script = "import hashi; print(hashi.solve('1.1'))"
    assert succeed(sys.executable, "-c", script, cwd=tmp_path, PYTHONPATH=str(ROOT)) == "1-1\n"


@pytest.mark.parametrize("module", [*SCRIPTS, "sat"])
def test_an_old_python_gets_one_sentence(module):
    script = f"import runpy, sys; sys.version_info = (3, 9); runpy.run_module({module!r})"
    result = capture([sys.executable, "-c", script], cwd=ROOT)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "3.10" in result.stderr


def commit_all(source):
    git = [program("git"), "-C", source, "-c", "user.name=Test", "-c", "user.email=test@invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        succeed(*git, *words)
    return source


def test_a_clone_that_asks_for_crlf_still_runs(tmp_path):
    source = commit_all(copy_of_checkout(tmp_path / "source"))
    succeed(program("git"), "clone", "-c", "core.autocrlf=true", source, tmp_path / "clone")
    assert succeed(tmp_path / "clone" / "hashi.py", "--version").startswith("hashi ")


USERS_SCRIPT = """\
import hashi, hidato, sat
solution, numbering = hashi.solve("1.1"), hidato.solve("1 .")
assert solution and numbering
reveal_type((solution.bridges, numbering.grid, sat.Solver().solve()))
"""
ITS_TYPES = "tuple[list[list[int]], list[list[int | None]], bool]"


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
        assert_traces([commands / script], command_line(script), example, folder)
    assert_plays(commands / "hidato", cwd=commands)
    assert succeed(commands / "python", "-m", "sat", "--version", cwd=commands).startswith("sat ")
    python = commands / "python"
    formula = saved(folder, "formula.cnf", dimacs([[1, 2], [1, -2]]))
    assert_traces([python, "-m", "sat"], command_line("sat"), formula, folder)
    for wish, back_end_used in ("", expected), ("python", "python"):
        script = "import sat.engine; print(sat.engine.__file__)"
        file = Path(succeed(python, "-c", script, cwd=commands, HASHI_HIDATO_BACKEND=wish).strip())
        assert file.parts[-3:-1] == ("site-packages", "sat")
        assert (file.suffix == ".py") == (back_end_used == "python")
    (commands / "mine.py").write_text(USERS_SCRIPT)
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", python, "mine.py"]
    assert ITS_TYPES in succeed(*mypy, cwd=commands).replace("builtins.", "")


@pytest.mark.slow
def test_a_wheel_that_is_built_from_the_sdist_installs_compiled(tmp_path):
    """Unoptimised, which is much quicker to compile. `make build` has the real flags."""
    source = copy_of_checkout(tmp_path / "source")
    compiler = saved(tmp_path, "cc", f'#!/bin/sh\nexec {program("cc")} "$@" -O0')
    compiler.chmod(0o755)
    build = sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path
    succeed(*build, cwd=source, CC=str(compiler))
    shutil.rmtree(source)
    (wheel,) = tmp_path.glob("*.whl")
    assert_installs(wheel, tmp_path, "native")


@pytest.mark.slow
def test_without_a_c_compiler_a_git_url_installs_interpreted(tmp_path):
    url = f"git+{commit_all(copy_of_checkout(tmp_path / 'source')).as_uri()}"
    assert_installs(url, tmp_path, "python", CC=str(tmp_path / "no-such-compiler"))


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_plain_solve_imports_only_what_it_needs(script):
    words = [sys.executable, "-X", "importtime", ROOT / f"{script}.py"]
    result = capture([*words, EXAMPLES / f"{script}_assignment.txt"])
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0 and "hashi_hidato.pipeline" in imported
    unwanted = {"json", "argparse", "render", "local_search", "deduction", "generators"}
    unwanted |= {"formula", "cardinality", "at_most_one", "sums", "stats"}
    assert [name for name in imported if unwanted.intersection(name.split("."))] == []


def test_a_function_that_cannot_be_inlined_stops_the_build(tmp_path):
    header = copy_of_checkout(tmp_path) / "sat" / "literals.py"
    header.write_text(f"{header.read_text()}\n\ndef twice(n):\n    n += n\n    return n\n")
    result = capture([sys.executable, "setup.py", "build_ext", "--inplace"], cwd=tmp_path)
    assert result.returncode != 0
    assert "twice is inlined" in result.stderr
