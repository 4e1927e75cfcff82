// Puts the server's shapes into the picture. Each layer has parts for writing, notes and marks.

import { byId, svg } from "./dom.js";
import * as viewport from "./viewport.js";

const layers = byId("layers");
const painted = new WeakMap(); // a part's markup, so that what has not changed is left alone
let drawn = {}; // the moves that the writing shows

const shapesOf = (slot) => layers.querySelectorAll(`[data-slot="${slot}"]`);

export function drawBoard(board) {
  layers.innerHTML = board.markup;
  drawn = {};
  viewport.frame(board.box);
}

/** Without shapes, the sketch stays. */
export function drawWriting(shapes, moves) {
  if (!shapes) return rubOutJudgement();
  paint("writing", shapes);
  drawn = { ...moves };
}

/** Shows moves at once, in rough. The server's drawing follows. */
export function sketchWriting(moves, slots, sketch) {
  for (const slot of Object.keys({ ...drawn, ...moves })) {
    if (drawn[slot] === moves[slot] || !slots.has(slot)) continue;
    const added = moves[slot] ? sketch(slot, moves[slot]) : [];
    for (const shape of shapesOf(slot)) {
      painted.delete(shape.parentNode);
      shape.remove();
    }
    for (const [layer, shape] of added) {
      const part = layers.querySelector(`.${layer} > [data-part=writing]`);
      painted.delete(part);
      part.append(svg("g", { "data-slot": slot }, shape));
    }
  }
  drawn = { ...moves };
}

/** Of the writing, only the moves stay. */
export function rubOutJudgement() {
  for (const shape of layers.querySelectorAll("[data-part=writing] > :not([data-slot])")) {
    painted.delete(shape.parentNode);
    shape.remove();
  }
}

/** Pairs of a layer and a shape. */
export function drawNotes(notes) {
  const partOf = (layer) => layers.querySelector(`.${layer} > [data-part=notes]`);
  for (const part of layers.querySelectorAll("[data-part=notes]")) part.replaceChildren();
  for (const [layer, shape] of notes) partOf(layer).append(shape);
}

export function drawMarks({ layers: shapes = {}, hides = [] } = {}) {
  paint("marks", shapes);
  for (const shape of layers.querySelectorAll(".rubbed")) shape.classList.remove("rubbed");
  for (const slot of hides) shapesOf(slot).forEach((shape) => shape.classList.add("rubbed"));
}

function paint(name, shapes) {
  for (const part of layers.querySelectorAll(`[data-part=${name}]`)) {
    const markup = shapes[part.parentNode.getAttribute("class")] ?? "";
    if (painted.get(part) !== markup) part.innerHTML = markup;
    painted.set(part, markup);
  }
}
