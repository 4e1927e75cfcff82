"""The pages' JavaScript, in a module for the same reason as `styles.py`."""

WALKTHROUGH = """\
"use strict";

const [previous, next, slider, zoom] =
  ["previous", "next", "slider", "zoom"].map((id) => document.getElementById(id));
const board = document.querySelector(".board");
const texts = [...document.querySelectorAll("#steps section")];
const lastStep = texts.length - 1;
// data-steps="3-3 7-9" shows a shape at steps 3, 7, 8 and 9. Step 0 is the blank puzzle.
const shapes = [...board.querySelectorAll("[data-steps]")].map((element) => ({
  element,
  spans: element.dataset.steps.split(" ").map((span) => span.split("-").map(Number)),
}));
let current = 0;

function show(step) {
  current = Math.max(0, Math.min(step, lastStep));
  for (const { element, spans } of shapes) {
    const shown = spans.some(([first, last]) => first <= current && current <= last);
    const display = shown ? "inline" : "none";
    if (element.getAttribute("display") !== display) element.setAttribute("display", display);
  }
  texts.forEach((text, index) => { text.hidden = index !== current; });
  slider.value = current;
  // A button that is really disabled loses the focus, and some browsers then drop the keys.
  previous.setAttribute("aria-disabled", current === 0);
  next.setAttribute("aria-disabled", current === lastStep);
  centreOnMove();
}

function centreOnMove() {
  const move = board.querySelector('.new [display="inline"]');
  if (!move) return;
  const [inner, outer] = [move.getBoundingClientRect(), board.getBoundingClientRect()];
  board.scrollBy(
    (inner.left + inner.right - outer.left - outer.right) / 2,
    (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
  );
}

previous.addEventListener("click", () => show(current - 1));
next.addEventListener("click", () => show(current + 1));
slider.addEventListener("input", () => show(slider.valueAsNumber));
zoom.addEventListener("change", () => {
  board.classList.toggle("zoomed", zoom.checked);
  centreOnMove();
});
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: lastStep }[event.key];
  if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(step);
});
show(0);
"""
