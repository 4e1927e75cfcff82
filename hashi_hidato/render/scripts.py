"""The pages' JavaScript, in a module for the same reason as `styles.py`."""

ZOOM = """\
"use strict";

// Scrolls a board to show as many of these points ("x,y x,y ...") as fit, the first for certain.
function bringIntoView(board, points) {
  const matrix = board.querySelector("svg").getScreenCTM();
  const outer = board.getBoundingClientRect();
  const [ruler, cell] = [30 * matrix.a, 44 * matrix.a];
  let box;
  for (const point of points.split(" ").filter(Boolean)) {
    const { x, y } = new DOMPoint(...point.split(",").map(Number)).matrixTransform(matrix);
    const [left, top, right, bottom] = box ?? [x, y, x, y];
    const grown = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    const fits = grown[2] - grown[0] + ruler + cell <= board.clientWidth
      && grown[3] - grown[1] + ruler + cell <= board.clientHeight;
    if (fits || !box) box = grown;
  }
  if (box) board.scrollBy(
    (box[0] + box[2] - ruler - board.clientWidth) / 2 - outer.left,
    (box[1] + box[3] - ruler - board.clientHeight) / 2 - outer.top,
  );
  pinRulers(board);
}

function pinRulers(board) {
  const scale = board.querySelector("svg").getScreenCTM().a;
  const [x, y] = [board.scrollLeft / scale, board.scrollTop / scale];
  board.querySelector(".rulers .rows")?.setAttribute("transform", `translate(${x} 0)`);
  board.querySelector(".rulers .columns")?.setAttribute("transform", `translate(0 ${y})`);
}

function addZoom(board, checkbox, focus) {
  const apply = () => {
    board.classList.toggle("zoomed", checkbox.checked);
    bringIntoView(board, focus());
  };
  board.addEventListener("scroll", () => pinRulers(board));
  addEventListener("resize", () => pinRulers(board));
  checkbox.addEventListener("change", apply);
  apply();
}
"""

REPORT = """\
for (const figure of document.querySelectorAll(".figure")) {
  const [board, zoom] = [".board", ".zoom input"].map((name) => figure.querySelector(name));
  if (zoom) addZoom(board, zoom, () => figure.dataset.focus);
}
"""

WALKTHROUGH = """\
const [previous, next, slider] =
  ["previous", "next", "slider"].map((id) => document.getElementById(id));
const board = document.querySelector(".board");
const texts = [...document.querySelectorAll("#steps section")];
const lastFrame = texts.length - 1;
// data-steps="3-3 7-9" shows a shape in frames 3, 7, 8 and 9. Frame 0 is the blank puzzle.
const shapes = [...board.querySelectorAll("[data-steps]")].map((element) => ({
  element,
  spans: element.dataset.steps.split(" ").map((span) => span.split("-").map(Number)),
}));
const SMALLEST_SCALE = 0.55;  // below which the numbers are too small to read
let current = 0;
let remembering;

function show(frame) {
  current = Math.max(0, Math.min(frame, lastFrame));
  for (const { element, spans } of shapes) {
    const shown = spans.some(([first, last]) => first <= current && current <= last);
    const display = shown ? "inline" : "none";
    if (element.getAttribute("display") !== display) element.setAttribute("display", display);
  }
  texts.forEach((text, index) => { text.hidden = index !== current; });
  slider.value = current;
  slider.setAttribute("aria-valuetext", texts[current].querySelector("h2").textContent);
  // A button that is really disabled loses the focus, and some browsers then drop the keys.
  previous.setAttribute("aria-disabled", current === 0);
  next.setAttribute("aria-disabled", current === lastFrame);
  bringIntoView(board, texts[current].dataset.focus);
  remember();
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
const zoom = document.querySelector(".zoom input");
zoom.checked = board.querySelector("svg").getScreenCTM().a < SMALLEST_SCALE;
addZoom(board, zoom, () => texts[current].dataset.focus);
"""
