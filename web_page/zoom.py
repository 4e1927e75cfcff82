"""A switch that enlarges a board, and keeps in view what a sentence is about."""

SWITCH = '<label class="zoom"><input type="checkbox" autocomplete="off"> Zoom</label>'

STYLE = """\
.zoom { display: inline-flex; gap: .4rem; align-items: center; min-height: 2.75rem; }
.zoom input { width: 1.25rem; height: 1.25rem; margin: 0; }

@media screen {
  .board.zoomed { max-height: var(--tallest, 70vh); overflow: auto; }
  .board.zoomed svg { min-width: calc(var(--zoom, .8) * var(--width)); max-height: none; }
}
@media screen and (min-width: 46rem) {
  .board.zoomed { --zoom: 1.25; }
}
@media print {
  .zoom { display: none; }
  .rulers g { transform: none; }
}
"""

SCRIPT = """\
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
