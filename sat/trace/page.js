// The literals, the trail and the conflicts of a search. It follows stepper.js in one script.
/* global board, previous, next, texts, current, show, bringIntoView */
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

function holding() {
  return new Set([...trail.querySelectorAll("button:not([hidden] *)")].map((button) => Number(button.dataset.literal)));
}

function mark(literal) {
  chosen = literal;
  document.querySelectorAll(".chosen").forEach((element) => element.classList.remove("chosen"));
  chosenLine.textContent = "";
  if (!literal) return;
  const why = texts[current].querySelector(`[data-why][data-literal="${literal}"]`)?.dataset.why;
  const verb = holding().has(literal) ? ":" : " does not hold now. It would mean:";
  chosenLine.textContent = `Literal ${literal}${verb} ${about(literal).words}${why ? `, ${why}` : ""}.`;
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
  const held = holding();
  for (const button of clauses.querySelectorAll("button")) {
    const literal = Number(button.dataset.literal);
    button.className = held.has(literal) ? "true" : held.has(-literal) ? "false" : "";
  }
  reveal(clauses.querySelector("li:not([hidden], :has(button:not(.false)))"));
}

function update() {
  addButtons();
  if (clauses) markClauses();
  mark(0);
  for (const [button, target] of Object.values(jumps)) button.setAttribute("aria-disabled", target() === undefined);
  document.querySelectorAll("main, #steps").forEach((part) => { part.scrollTop = 0; });
  texts[current].querySelectorAll(".graph").forEach(centre);
  trail.scrollTop = trail.scrollHeight;
}

function centre(graph) {
  graph.classList.toggle("overflowing", graph.scrollWidth > graph.clientWidth + 8 || graph.scrollHeight > graph.clientHeight + 8);
  graph.scrollTop = (graph.scrollHeight - graph.clientHeight) / 2;
}

for (const [button, target] of Object.values(jumps)) button.addEventListener("click", () => show(target() ?? current));
document.addEventListener("click", chooseAt);
document.addEventListener("toggle", ({ target }) => target.open && target.matches(":focus-within") && reveal(target), true);
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[role=button]")) chooseAt(event);
  // A presenter's remote sends PageUp and PageDown.
  const button = jumps[event.key]?.[0] ?? { PageUp: previous, PageDown: next }[event.key];
  if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  button.click();
});
addEventListener("frame", update);
update();
