// Enlarges a board, and keeps in view what a sentence is about. It comes first in a page's script.
/* exported fitZoom, bringIntoView, addZoom */
"use strict";

const SMALLEST_SCALE = 0.55;  // below which the numbers are too small to read with ease; or --smallest-scale
const SMALLEST_FITTED = 0.45;
const [RULER, CELL] = [30, 44];

const pointsIn = (text) => text.split(" ").filter(Boolean).map((each) => each.split(",").map(Number));

// Zooms out as far as it takes to show all these points, within reason. With none, zooms back in.
function fitZoom(board, points) {
  board.style.removeProperty("--fitting");
  if (!points) return;
  const scales = [board.clientWidth, board.clientHeight].map((room, axis) => {
    const places = pointsIn(points).map((point) => point[axis]);
    return room / (Math.max(...places) - Math.min(...places) + RULER + CELL + 2);
  });
  board.style.setProperty("--fitting", Math.max(SMALLEST_FITTED, Math.min(...scales)));
}

// Scrolls a board to show as many of these points ("x,y x,y ...") as fit, the first for certain.
function bringIntoView(board, points) {
  const matrix = board.querySelector("svg").getScreenCTM();
  const outer = board.getBoundingClientRect();
  const [ruler, cell] = [RULER * matrix.a, CELL * matrix.a];
  let box;
  for (const point of pointsIn(points)) {
    const { x, y } = new DOMPoint(...point).matrixTransform(matrix);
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

// `aim` brings the right place into view. It runs again when the board's room changes.
function addZoom(board, checkbox, aim) {
  const apply = () => {
    board.classList.toggle("zoomed", checkbox.checked);
    aim();
  };
  const smallest = Number(getComputedStyle(board).getPropertyValue("--smallest-scale")) || SMALLEST_SCALE;
  checkbox.checked = board.querySelector("svg").getScreenCTM().a < smallest;
  board.addEventListener("scroll", () => pinRulers(board));
  new ResizeObserver(() => requestAnimationFrame(aim)).observe(board);
  checkbox.addEventListener("change", apply);
  apply();
}
