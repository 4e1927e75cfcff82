// Steps through the frames of a page. It follows zoom.js in one script.
/* global fitZoom, bringIntoView, addZoom */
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
