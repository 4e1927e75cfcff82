"""The CSS and JavaScript that the page of a search adds to those of any stepping page."""

STYLE = """\
[hidden] { display: none !important; }
body { max-width: none; padding: .6rem 1rem; }
header { display: flex; flex-wrap: wrap; gap: 0 1rem; align-items: baseline; }
header h1 { font-size: 1.25rem; }
header p, #steps p { max-width: none; }
nav { margin-bottom: .5rem; }
nav button { flex: 0 1 auto; min-height: 2.25rem; padding: 0 .6rem; }
#slider { flex: 1 1 4rem; height: 2.25rem; }
.zoom { min-height: 2.25rem; }
#chosen { min-height: 1.5em; margin: .25rem 0; color: #6f2da8; font-weight: bold; }
.key { gap: .2rem 1rem; margin: .25rem 0; }
[data-place] { visibility: hidden; }
[data-place].chosen { visibility: visible; }

button[data-literal] { min-height: 0; margin: 1px; padding: 0 .25em; border: 1px solid #aab; border-radius: .25rem; color: inherit; font-size: .875em; font-weight: normal; white-space: nowrap; }
button[data-literal].chosen { outline: 3px solid #6f2da8; }
#steps i { color: #555; }
#steps table { border-collapse: collapse; }
#steps th, #steps td { padding: .15rem 1rem .15rem 0; border-bottom: 1px solid #e4e4e4; text-align: left; vertical-align: baseline; overflow-wrap: normal; }
#steps td:first-child { min-width: 17em; }
#steps details td:first-child { min-width: 0; }
#steps .short { flex: none; max-height: 4.9em; overflow: auto; }
#steps .learnt { margin: .3rem 0; padding: .15rem .6rem; border-left: 4px solid #1b7a2f; background: #eef8ef; }
#steps .note, #steps summary { margin: .2rem 0; font-size: .875rem; }

.graph { overflow: auto; }
.graph svg { display: block; width: 100%; max-width: calc(1.3 * var(--width)); font-size: 12px; text-anchor: middle; }
body:has(.zoom :checked) .graph svg { width: calc(1.3 * var(--width)); max-height: none; }
.graph rect { stroke: #555; }
.graph path { fill: none; stroke: #8a8f98; }
.graph path.cut { stroke: #c1121f; stroke-width: 2.5; stroke-dasharray: 7 4; }
.graph text.cut { fill: #c1121f; font-size: 14px; font-weight: bold; }
.graph [data-literal] { cursor: pointer; outline: none; }
.graph g:has(.chosen) rect, .graph :focus-visible rect, .graph path.chosen { stroke: #6f2da8; stroke-width: 2.5; }
.graph text.chosen { fill: #6f2da8; font-weight: bold; }

#trail { margin: .4rem 0 0; padding: 0 0 0 2.6rem; border-top: 2px solid #999; overflow: auto; font-size: .875rem; }
#trail::before { position: sticky; top: 0; display: block; margin-left: -2.6rem; background: #fff; content: "The trail, by level"; font-weight: bold; }
#trail b { padding: 0 .3em; background: #ffe59a; }
#trail li + li { border-top: 1px solid #e4e4e4; }

#clauses { display: flex; flex-wrap: wrap; gap: .3rem; align-content: start; max-height: var(--tallest); margin: 0; padding: 3px; overflow: auto; counter-reset: given; list-style: none; }
#clauses li { padding: 0 .25rem; border: 1px solid #999; border-radius: .3rem; }
#clauses li::before { margin-right: .3em; color: #666; font-size: .7em; content: counter(given); counter-increment: given; }
#clauses .new::before { color: #1b7a2f; font-weight: bold; content: "L"; }
#clauses button { margin: 0; padding: 0 .15em; border-color: transparent; background: none; }
#clauses .true { color: #1b7a2f; font-weight: bold; text-decoration: underline; }
#clauses .false { color: #c1121f; font-style: italic; }
#clauses li:has(.true) { border-color: #ddd; opacity: .6; }
#clauses li:not(:has(button:not(.false))) { border-color: #c1121f; outline: 2px solid #c1121f; background: #ffd0cc; }

@media screen and (min-width: 46rem) {
  html { font-size: clamp(90%, 1.1vw, 140%); }
  body { display: flex; flex-direction: column; height: 100vh; }
  main { flex: 1; grid-template: minmax(0, 1fr) / min-content minmax(0, 1fr); gap: 1.25rem; min-height: 0; --tallest: max(100vh - 11rem, 14rem); }
  .board { width: clamp(33vw, var(--width), 48vw); }
  .board.zoomed { --zoom: .9; }
  .board svg { width: 100%; }
  #clauses { width: 40vw; }
  .panel { display: flex; flex-direction: column; height: 100%; }
  #steps { display: flex; flex: 0 1 auto; flex-direction: column; min-height: 0; overflow: auto; }
  #trail { flex: 1 0 0; min-height: 30%; }
  #steps:has(.conflict:not([hidden])) + #trail { min-height: 15%; }
  .conflict { display: flex; flex-direction: column; min-height: 0; }
  .conflict:has([open]) { flex: none; }
  .conflict .graph { flex: 0 1 auto; min-height: 5rem; }
  .conflict .graph svg { max-height: max(100vh - 22rem, 12rem); }
}
"""

SCRIPT = """\
const [chosenLine, trail, clauses] = ["chosen", "trail", "clauses"].map((id) => document.getElementById(id));
const variables = JSON.parse(chosenLine.dataset.variables);  // [place, words if true, words if false]
const conflicts = texts.flatMap((text, frame) => text.matches(".conflict") ? [frame] : []);
const jumps = {
  ArrowUp: [document.getElementById("previous-conflict"), () => conflicts.findLast((frame) => frame < current)],
  ArrowDown: [document.getElementById("next-conflict"), () => conflicts.find((frame) => frame > current)],
};
let chosen = 0;

function wordsOf(literal) {
  const words = variables[Math.abs(literal)]?.[literal > 0 ? 1 : 2];
  return words || `variable ${Math.abs(literal)} is ${literal > 0}`;
}

// Buttons are made when they are first shown, as a long search has tens of thousands.
function addButtons() {
  for (const list of document.querySelectorAll("[data-literals]:empty:not([hidden], [hidden] *)")) {
    for (const literal of list.dataset.literals.split(" ").filter(Boolean)) {
      const button = document.createElement("button");
      button.dataset.literal = button.textContent = literal;
      button.title = wordsOf(literal);
      list.append(button);
    }
  }
}

function choose(literal) {
  chosen = literal;
  document.querySelectorAll(".chosen").forEach((element) => element.classList.remove("chosen"));
  chosenLine.textContent = literal ? `${literal}: ${wordsOf(literal)}` : "";
  if (!literal) return;
  const marks = document.querySelectorAll(`[data-place="${variables[Math.abs(literal)]?.[0]}"]`);
  const same = [literal, -literal].map((each) => `[data-literal="${each}"], [data-ends~="${each}"]`);
  for (const element of [...marks, ...document.querySelectorAll(same)]) element.classList.add("chosen");
  if (marks.length) bringIntoView(board, marks[0].dataset.focus);
}

function colourClauses() {
  const buttons = trail.querySelectorAll("button:not([hidden] *)");
  const holding = new Set([...buttons].map((button) => Number(button.dataset.literal)));
  for (const button of clauses.querySelectorAll("button")) {
    const literal = Number(button.dataset.literal);
    button.className = holding.has(literal) ? "true" : holding.has(-literal) ? "false" : "";
  }
  clauses.querySelector("li:not([hidden], :has(button:not(.false)))")?.scrollIntoView({ block: "nearest" });
}

function update() {
  addButtons();
  if (clauses) colourClauses();
  choose(chosen);
  for (const [button, target] of Object.values(jumps)) button.setAttribute("aria-disabled", target() === undefined);
  document.getElementById("steps").scrollTop = 0;
  trail.scrollTop = trail.scrollHeight;
  const graph = texts[current].querySelector(".graph");
  if (graph) graph.scrollTop = (graph.scrollHeight - graph.clientHeight) / 2;
}

function chooseAt(event) {
  const literal = Number(event.target.closest("[data-literal]")?.dataset.literal);
  if (literal) choose(literal === chosen ? 0 : literal);
}

for (const [button, target] of Object.values(jumps)) button.addEventListener("click", () => show(target() ?? current));
document.addEventListener("click", chooseAt);
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof SVGElement) chooseAt(event);
  if (!(event.key in jumps) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  jumps[event.key][0].click();
});
addEventListener("frame", update);
update();
"""
