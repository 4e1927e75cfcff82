"""Which Pyodide the page as a file takes, and how it treats a file that is not Pyodide's."""

import json
import shutil
from base64 import b64encode
from hashlib import sha256

import pytest
from games import HIDATO
from hosts import PYODIDE, WATCH_WORKERS, publish, write_page
from support import missing

from hashi_hidato.play import runtime

pytestmark = [pytest.mark.slow, pytest.mark.once]

EARLIER = PYODIDE.with_name("pyodide-314.0.8")
FILES = list(runtime.HASHES[runtime.VERSION])
# In a worker: takes on a device's traits, and notes which of Pyodide's modules with GC it compiles.
AS_DEVICE = """([trait, value]) => {
    Object.defineProperty(navigator, trait, { value });
    self.withGC = [];
    const note = ([bytes]) => {
        const text = new TextDecoder().decode(bytes);
        withGC.push(...["trampoline_call", "JsvError_Check"].filter((name) => text.includes(name)));
        return [bytes];
    };
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (...parts) => compile(...note(parts));
    WebAssembly.Module = new Proxy(Module, { construct: (_, parts) => new Module(...note(parts)) });
}"""
IPHONE, IPAD = ["userAgent", "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3)"], ["platform", "MacIntel"]


def test_the_hashes_are_those_of_the_packages():
    found = {}
    for package in [*PYODIDE.parent.glob("pyodide*")] or missing("the npm package pyodide"):
        version = json.loads((package / "package.json").read_text())["version"]
        found[version] = {
            name: f"sha256-{b64encode(sha256((package / name).read_bytes()).digest()).decode()}"
            for name in FILES
        }
    assert found == runtime.HASHES


@pytest.mark.parametrize(
    ("package", "modules"), [(PYODIDE, 0), (EARLIER, 2)], ids=["ours", "earlier"]
)
def test_either_copy_runs_and_ours_spares_ios_the_modules_with_gc(
    new_player, site, package, modules
):
    site.pyodide, player = package, new_player()
    player.page.add_init_script(WATCH_WORKERS)
    player.page.add_init_script("""Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
        window.starts = new Promise((allow) => (window.allowStarts = allow))""")
    player.page.goto(publish(site, "a.html", "hidato", HIDATO))
    player.waits_until(lambda: len(player.page.workers) == 2)
    for worker, device in zip(player.page.workers, (IPHONE, IPAD), strict=True):
        worker.evaluate(AS_DEVICE, device)
    player.page.evaluate("allowStarts()")
    player.wait_for_board()
    player.click("Hint")
    player.sees("Where to look")
    assert [worker.evaluate("withGC.length") for worker in player.page.workers] == [modules] * 2


@pytest.mark.parametrize("name", FILES)
def test_no_file_that_was_changed_reaches_a_worker(new_player, site, name):
    site.pyodide = shutil.copytree(PYODIDE, site.folder / "changed")
    (site.pyodide / name).write_bytes((PYODIDE / name).read_bytes()[:-1] + b"?")
    player = new_player().visit(publish(site, "a.html", "hidato", HIDATO))
    player.sees(f"Its file {name} is damaged, or is not that of Pyodide {runtime.VERSION}.")
    assert not player.page.workers


def test_the_default_address_must_have_our_version(new_player, site):
    def answer(route):
        if route.request.url.endswith("/pyodide.mjs"):  # the others never arrive
            headers = {"Access-Control-Allow-Origin": "*"}
            route.fulfill(path=EARLIER / "pyodide.mjs", headers=headers)

    player = new_player()
    player.page.route("https://*/**", answer)
    player.visit(write_page(site.folder / "a.html", "hidato", [HIDATO]).as_uri())
    player.sees(f"is not that of Pyodide {runtime.VERSION}")


def test_a_file_that_was_cut_short_does_not_stay_in_the_cache(new_visitor, site):
    site.cut_short("pyodide.asm.mjs")
    player = new_visitor().visit(publish(site, "a.html", "hidato", HIDATO))
    player.reload()
    player.click("Hint")
    player.sees("Where to look")
    assert site.asked.count("/pyodide/pyodide.asm.mjs") == 2  # the reload took the good copy


def test_try_again_goes_past_a_cache_that_mixes_two_versions(new_player, site):
    site.wrong["pyodide.mjs"] = EARLIER / "pyodide.mjs"
    player = new_player().visit(publish(site, "a.html", "hidato", HIDATO))
    player.sees("Python did not start")
    player.click("Try again")
    player.waits_until(lambda: site.asked.count("/pyodide/pyodide.mjs") == 2)
