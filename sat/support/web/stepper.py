"""A page of frames to step through. Each shape is in it once, and knows the frames that show it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Generic, TypeVar

from sat.support.web import zoom
from sat.support.web.markup import element, page, tagged

T = TypeVar("T", bound=Hashable)
Spans = list[tuple[int, int]]  # the first and the last frame of each


class Timeline(Generic[T]):
    """An item stays until others are put in its place, so the work grows with the changes."""

    def __init__(self) -> None:
        self._spans: dict[T, Spans] = defaultdict(list)
        self._places: dict[Hashable, tuple[int, list[T]]] = {}

    def put(self, place: Hashable, items: Iterable[T], frame: int) -> None:
        first, earlier = self._places.get(place, (0, []))
        for item in earlier if first < frame else ():
            spans = self._spans[item]
            is_unbroken = spans and spans[-1][0] <= first <= spans[-1][1] + 1
            start, end = spans.pop() if is_unbroken else (first, first)
            spans.append((start, max(end, frame - 1)))
        self._places[place] = frame, list(items)

    def close(self, frame_count: int) -> Iterator[tuple[T, Spans]]:
        for place in self._places:
            self.put(place, (), frame_count)
        return iter(self._spans.items())


def steps(spans: Spans) -> str:
    return " ".join(f"{first}-{last}" for first, last in spans)


def timed_shape(markup: str, spans: Spans, frame_count: int) -> str:
    if spans == [(0, frame_count - 1)]:
        return markup
    display = "inline" if any(first == 0 for first, _ in spans) else "none"
    return element("g", markup, data_steps=steps(spans), display=display)


def stepping_page(
    title: str,
    summary: str,
    board: str,
    sections: list[str],
    *,
    controls: str = zoom.SWITCH,
    below: str = "",
    style: str = "",
    script: str = "",
) -> str:
    """`sections` has the words of each frame. `script` can listen for the event "frame"."""
    body = f"""\
<header>{tagged("h1", title)}{tagged("p", summary, "note")}</header>
<main>
{board}
<div class="panel">
<nav aria-label="Steps">
<button id="previous" type="button">&larr; <span>Previous</span></button>
<button id="next" type="button">Next &rarr;</button>
<input id="slider" type="range" max="{len(sections) - 1}" value="0" aria-label="Step"
 autocomplete="off">
{controls}
</nav>
<div id="steps" aria-live="polite">
{"".join(sections)}</div>
{below}
</div>
</main>"""
    return page(
        title, body, style=zoom.STYLE + _STYLE + style, script=zoom.SCRIPT + _SCRIPT + script
    )


_STYLE = """\
header p { margin: 0 0 .75rem; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: .75rem 2rem; align-items: start; --tallest: 55vh; }
.board { max-height: var(--tallest); overflow: auto; }
.board svg { width: calc(1.5 * var(--width)); max-height: var(--tallest); margin: 0 auto; }

/* The buttons come before the words, so they stay put as the words change length. */
nav { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; margin-bottom: .75rem; }
button { flex: 1 1 40%; min-height: 2.75rem; border: 2px solid #0b57d0; border-radius: .4rem; color: #0b57d0; background: #fff; font: inherit; font-weight: bold; cursor: pointer; touch-action: manipulation; }
#next { color: #fff; background: #0b57d0; }
nav button[aria-disabled="true"] { opacity: .35; cursor: default; }
#slider { flex: 1 1 50%; min-width: 0; height: 2.75rem; margin: 0; accent-color: #0b57d0; }
#steps { min-height: 8rem; }
#steps h2 { display: inline; margin-right: .4em; }
.rule { display: inline-block; padding: 0 .6em; border: 1px solid #999; border-radius: 1em; font-size: .875rem; }
.keys { font-size: .875rem; }
#steps ol { margin: .5rem 0; padding-left: 1.5rem; }
summary { padding: .25rem 0; cursor: pointer; }
details p { margin-top: 0; color: #555; }
.supposing { padding-left: .6rem; border-left: 4px solid #5a189a; font-weight: bold; }
#steps li::marker { color: #00707a; font-weight: bold; }
.failure { padding-left: .6rem; border-left: 4px solid #c1121f; }
.solved { margin-bottom: 0; color: #1b7a2f; font-size: 1.15rem; font-weight: bold; }

@media (min-width: 46rem) {
  main { grid-template-columns: minmax(0, auto) minmax(18rem, 24rem); justify-content: start; --tallest: max(100vh - 7.5rem, 16rem); }
}
@media (hover: none) {
  .keys { display: none; }
}
@media print {
  main { display: block; --tallest: 170mm; }
  nav, .keys { display: none; }
  #steps section { display: block; break-inside: avoid; }
}
"""

# For a page whose frames are a board and a few sentences.
ONE_SCREEN = """\
@media screen and (min-width: 46rem) {
  .board { position: sticky; top: .5rem; }
}
/* On a phone the page does not scroll. The board gives way to long words, and then these scroll. */
@media screen and (max-width: 46rem), screen and (max-height: 32rem) {
  body { display: flex; flex-direction: column; height: 100vh; height: 100dvh; padding: .3rem .6rem 3.25rem; font-size: .9375rem; line-height: 1.3; }
  header { display: flex; flex: none; gap: .6rem; align-items: baseline; white-space: nowrap; }
  header h1, header p { margin: 0 0 .2rem; overflow: hidden; text-overflow: ellipsis; }
  header h1 { flex: none; max-width: 50%; font-size: 1rem; }
  header p { font-size: .8rem; }
  main { display: flex; flex: 1; flex-direction: column; gap: .4rem; align-items: stretch; min-height: 0; --tallest: 55vh; }
  .board { display: flex; flex: 0 1000 auto; flex-direction: column; min-height: 33vh; }
  .board svg { min-height: 0; }
  .board.zoomed { --zoom: .8; }
  .board.zoomed svg { flex: none; }
  .panel { flex: 1 1 auto; min-height: 0; overflow: auto; }
  nav { position: fixed; right: 0; bottom: 0; left: 0; flex-wrap: nowrap; margin: 0; padding: .25rem .6rem; background: #fff; }
  nav button { flex: none; min-width: 3.25rem; padding: 0 .6rem; }
  nav span { position: absolute; width: 1px; overflow: hidden; white-space: nowrap; clip-path: inset(50%); }
  .zoom { flex: none; }
  #steps { min-height: 0; }
  #steps h2 { font-size: 1rem; }
  #steps p, #steps ol { margin: .25rem 0; }
  summary { padding: .15rem 0; }
  .below { height: 0; }  /* so that the board does not give way to it */
  .keys { display: none; }
}
@media screen and (max-height: 32rem) and (orientation: landscape) {
  body { padding-bottom: .3rem; }
  header { margin-left: calc(42% + .6rem); }
  main { --tallest: 100vh; }
  .board { position: fixed; top: 0; left: 0; width: 42%; height: 100%; }
  .panel { margin: 0 0 2.95rem calc(42% + .6rem); }
  nav { left: 42%; }
}
"""

_SCRIPT = """\
const [previous, next, slider] =
  ["previous", "next", "slider"].map((id) => document.getElementById(id));
const board = document.querySelector(".board");  // a page may have none
const texts = [...document.querySelectorAll("#steps section")];
const lastFrame = texts.length - 1;
// data-steps="3-3 7-9" shows a shape in frames 3, 7, 8 and 9. Frame 0 is the start.
const shapes = [...document.querySelectorAll("[data-steps]")].map((element) => ({
  element,
  spans: element.dataset.steps.split(" ").map((span) => span.split("-").map(Number)),
}));
let hasChosenZoom = false;
let current = 0;
let remembering;

function show(frame) {
  current = Math.max(0, Math.min(frame, lastFrame));
  for (const { element, spans } of shapes) {
    const shown = spans.some(([first, last]) => first <= current && current <= last);
    const display = shown ? "inline" : "none";
    if (element instanceof HTMLElement) element.toggleAttribute("hidden", !shown);
    else if (element.getAttribute("display") !== display) element.setAttribute("display", display);
  }
  texts.forEach((text, index) => { text.hidden = index !== current; });
  document.querySelector(".panel").scrollTop = 0;
  slider.value = current;
  slider.setAttribute("aria-valuetext", texts[current].querySelector("h2").textContent);
  // A button that is really disabled loses the focus, and some browsers then drop the keys.
  previous.setAttribute("aria-disabled", current === 0);
  next.setAttribute("aria-disabled", current === lastFrame);
  if (board) aim();
  dispatchEvent(new Event("frame"));
  remember();
}

// A frame with data-whole needs all its points at once, unless the reader asks for the full zoom.
function aim() {
  const { focus, whole } = texts[current].dataset;
  fitZoom(board, whole !== undefined && !hasChosenZoom ? focus : "");
  bringIntoView(board, focus);
}

// The address holds the frame, for a reload or a link. Browsers refuse a flood of changes to it.
function remember() {
  clearTimeout(remembering);
  if (addressed() === current) return;
  try { history.replaceState(null, "", `#${current}`); } catch { /* tried again below */ }
  if (addressed() !== current) remembering = setTimeout(remember, 1000);
}

function addressed() {
  return parseInt(location.hash.slice(1), 10) || 0;
}

previous.addEventListener("click", () => show(current - 1));
next.addEventListener("click", () => show(current + 1));
slider.addEventListener("input", () => show(slider.valueAsNumber));
addEventListener("hashchange", () => show(addressed()));
document.addEventListener("keydown", (event) => {
  const frame = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: lastFrame }[event.key];
  if (frame === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(frame);
});
show(addressed());
if (board) {
  const zoom = document.querySelector(".zoom input");
  zoom.addEventListener("change", () => { hasChosenZoom = true; });
  addZoom(board, zoom, aim);
}
"""
