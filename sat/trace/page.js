// The literals, the trail and the conflicts of a search. It follows stepper.js in one script.
/* global board, texts, current, show, bringIntoView */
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
