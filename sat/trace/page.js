// The literals, the trail and the conflicts of a search. It follows stepper.js in one script.
/* global board, texts, current, show, bringIntoView */
const [chosenLine, trail, clauses] = ["chosen", "trail", "clauses"].map((id) => document.getElementById(id));
const glossary = JSON.parse(chosenLine.dataset.literalsKnown);
const conflicts = texts.flatMap((text, frame) => text.matches(".conflict") ? [frame] : []);
const jumps = {
  ArrowUp: [document.getElementById("previous-conflict"), () => conflicts.findLast((frame) => frame < current)],
  ArrowDown: [document.getElementById("next-conflict"), () => conflicts.find((frame) => frame > current)],
};
let chosen = 0;

function about(literal) {
  const [place, words = "it gets no value in this search", label, isPlacing] = glossary[literal] ?? [];
  return { place, words, label, isPlacing };
}

// Buttons are made when they are first shown, as a long search has tens of thousands.
function addButtons() {
  for (const list of document.querySelectorAll("[data-literals]:empty:not([hidden], [hidden] *)")) {
    const isOnTrail = trail.contains(list);
    for (const literal of list.dataset.literals.split(" ").filter(Boolean)) {
      const { words, label, isPlacing } = about(literal);
      const button = document.createElement("button");
      button.dataset.literal = literal;
      button.textContent = (isOnTrail && label) || literal;
      button.title = words;
      button.classList.toggle("ruling-out", isOnTrail && !isPlacing);
      list.append(button);
    }
  }
}

function mark(literal) {
  chosen = literal;
  document.querySelectorAll(".chosen").forEach((element) => element.classList.remove("chosen"));
  chosenLine.textContent = "";
  if (!literal) return;
  const why = texts[current].querySelector(`[data-why][data-literal="${literal}"]`)?.dataset.why;
  chosenLine.textContent = `Literal ${literal}: ${about(literal).words}${why ? `, ${why}` : ""}.`;
  const same = [literal, -literal].map((each) => `[data-literal="${each}"], [data-ends~="${each}"]`);
  const place = `[data-place="${about(literal).place}"]`;
  document.querySelectorAll([place, ...same]).forEach((element) => element.classList.add("chosen"));
}

function chooseAt(event) {
  const literal = Number(event.target.closest("[data-literal]")?.dataset.literal);
  if (!literal) return;
  mark(literal === chosen ? 0 : literal);
  const place = board?.querySelector("[data-place].chosen");
  if (place) bringIntoView(board, place.dataset.focus);
  if (clauses && !clauses.contains(event.target)) reveal(clauses.querySelector("li:not([hidden]) .chosen"));
}

function reveal(element) {
  element?.scrollIntoView({ block: "nearest" });
}

function markClauses() {
  const buttons = trail.querySelectorAll("button:not([hidden] *)");
  const holding = new Set([...buttons].map((button) => Number(button.dataset.literal)));
  for (const button of clauses.querySelectorAll("button")) {
    const literal = Number(button.dataset.literal);
    button.className = holding.has(literal) ? "true" : holding.has(-literal) ? "false" : "";
  }
  reveal(clauses.querySelector("li:not([hidden], :has(button:not(.false)))"));
}

function update() {
  addButtons();
  if (clauses) markClauses();
  mark(chosen);
  for (const [button, target] of Object.values(jumps)) button.setAttribute("aria-disabled", target() === undefined);
  document.getElementById("steps").scrollTop = 0;
  trail.scrollTop = trail.scrollHeight;
  const graph = texts[current].querySelector(".graph");
  if (graph) graph.scrollTop = (graph.scrollHeight - graph.clientHeight) / 2;
}

for (const [button, target] of Object.values(jumps)) button.addEventListener("click", () => show(target() ?? current));
document.addEventListener("click", chooseAt);
document.addEventListener("toggle", ({ target }) => target.open && target.matches(":focus-within") && reveal(target), true);
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[role=button]")) chooseAt(event);
  if (!(event.key in jumps) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  jumps[event.key][0].click();
});
addEventListener("frame", update);
update();
