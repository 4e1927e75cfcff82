"""The page as one file, in which Pyodide runs our own source in place of the server."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZipFile, ZipInfo

from hashi_hidato.budget import Budget
from hashi_hidato.play import keeping, runtime
from hashi_hidato.play.base import Adapter
from hashi_hidato.play.choices import index_html
from hashi_hidato.play.prepared import Prepared, packed
from hashi_hidato.play.question import Reply
from hashi_hidato.tasks.generate import generate
from puzzle_model.base import P
from sat.support import backend
from sat.support.options import Settings
from sat.support.web.markup import escaped

FIRST_SIZE, FIRST_GRADE, FIRST_SEED = 7, "easy", 1
PAGE = files(__package__).joinpath("page")


def first_game(adapter: Adapter[P], rules: Settings) -> Prepared:
    """For a visitor with no earlier game, who should not wait for one to be made."""
    generator = adapter.puzzle_type.generator(FIRST_SIZE, FIRST_SIZE, None, rules)
    goal = generator.goal(FIRST_GRADE, None)
    solution = generate(adapter.puzzle_type, generator, goal, FIRST_SEED, Budget())
    game = keeping.game(adapter, solution.puzzle, None, Budget())
    return Prepared({**game, "remarks": [], "label": FIRST_GRADE.capitalize()}, [solution])


def html(
    start: Reply, games: Sequence[Prepared], title: str, folder: str, time_limit: float
) -> str:
    """`start` is as for the server. The `games` are those that it names."""
    data = {
        "start": start,
        "prepared": [game.for_the_file() for game in games],
        "runtime": runtime.description(folder),
        "timeLimit": time_limit,
        "source": packed(_source()),
    }
    page = index_html()
    sheets = list(re.finditer(r'<link rel="stylesheet" href="(.+)">\n', page))
    style = "".join(_text(sheet[1]) for sheet in sheets)
    modules = _json({"imports": dict(_modules())})
    policy = _policy(folder, style, modules)
    parts = {
        '<meta charset="utf-8">': '<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        "<title>Hashi and Hidato": f"<title>{escaped(title)}",
        '"icon.svg"': f'"{_data_url("image/svg+xml", _text("icon.svg"))}"',
        "".join(sheet[0] for sheet in sheets): f"<style>{style}</style>\n",
        '<script type="module" src="main.js"></script>': f'<script type="importmap">{modules}'
        f"""</script>\n<script type="module" src="{_script_url('import "page/main.js";')}">"""
        "</script>",
        "</body>": f'<script type="application/json" id="embedded">{_json(data)}</script>\n</body>',
    }
    # In one pass, so that nothing is looked for in a user's text.
    return re.sub("|".join(map(re.escape, parts)), lambda tag: parts[tag[0]], page)


def _modules() -> Iterator[tuple[str, str]]:
    """An import map. A data URL has no folder, so "./dom.js" becomes the name "page/dom.js"."""
    for name in sorted(file.name for file in PAGE.iterdir() if file.name.endswith(".js")):
        code = _text("pyodide.js" if name == "http.js" else name)
        if name != "pyodide.js":
            yield f"page/{name}", _script_url(re.sub(r'"\./(\w+\.js)"', r'"page/\1"', code))


def _source() -> bytes:
    """A zip file. It is left to be compressed as a whole, which makes it a third smaller."""
    root, archive = Path(backend.ROOT), BytesIO()
    paths = (
        path
        for package in backend.PACKAGES
        for suffix in ("py", "css", "js")
        for path in (root / package).rglob(f"*.{suffix}")
        if path.with_name("__init__.py").exists()  # which leaves out the page itself
    )
    with ZipFile(archive, "w") as zipped:
        for name in sorted(path.relative_to(root).as_posix() for path in paths):
            entry = ZipInfo(name)  # with no date, and from no system in particular
            entry.create_system = 0
            zipped.writestr(entry, (root / name).read_text(encoding="utf-8"))
    return archive.getvalue()


def _policy(folder: str, style: str, modules: str) -> str:
    """The page fetches the runtime, checks it and hands it to its workers. No script is remote."""
    address = folder.removeprefix("//") if urlsplit(folder).netloc else "'self'"
    return (
        f"default-src 'none'; connect-src {address} blob:; "
        f"script-src {_digest(modules)} data: 'wasm-unsafe-eval'; worker-src data:; "
        f"style-src {_digest(style)}; img-src data: blob:; base-uri 'none'; form-action 'none'"
    )


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _text(name: str) -> str:
    return PAGE.joinpath(name).read_text(encoding="utf-8")


def _json(content: object) -> str:
    """With no < that could end its script element."""
    return json.dumps(content, separators=(",", ":")).replace("<", "\\u003c")


def _script_url(code: str) -> str:
    return _data_url("text/javascript", code)


def _data_url(media_type: str, text: str) -> str:
    return f"data:{media_type};base64,{b64encode(text.encode()).decode()}"
