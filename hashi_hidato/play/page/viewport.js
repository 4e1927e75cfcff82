// Zoom and pan. Points are [x, y], in the picture's units unless they are called screen points.

import { byId } from "./dom.js";

const LARGEST_FIT = 2.5; // pixels for each unit; a cell is 40 units
const LARGEST = 3.5;
const MARGIN = 45; // units around a cell that is brought into view

const picture = byId("picture");
let box = [0, 0, 1, 1];
let centre = [0, 0];
let scale = 1;
let isFitted = true;
let subject = []; // the points that a message is about, until the player moves the view

const room = () => [picture.clientWidth, picture.clientHeight];
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** The view stays if the picture is of the same size as before. */
export function frame(newBox) {
  isFitted ||= String(newBox) !== String(box);
  box = newBox;
  byId("stage").style.setProperty("--tallness", box[3] / box[2]);
  update();
}

export const isZoomed = () => scale > fittingScale();

export function fit() {
  isFitted = true;
  update();
}

/** The place under the screen point stays there. */
export function zoom(factor, screenPoint) {
  const fixed = screenPoint ? pointAt(screenPoint) : centre;
  const before = scale;
  subject = [];
  scale = clamp(scale * factor, fittingScale(), LARGEST);
  isFitted = scale === fittingScale();
  centre = centre.map((middle, axis) => fixed[axis] + ((middle - fixed[axis]) * before) / scale);
  update();
}

export function pan(pixels) {
  subject = [];
  centre = centre.map((middle, axis) => middle - pixels[axis] / scale);
  update();
}

export function reveal(point) {
  centre = centre.map((middle, axis) => {
    const reach = Math.max(0, room()[axis] / scale / 2 - MARGIN);
    return clamp(middle, point[axis] - reach, point[axis] + reach);
  });
  update();
}

/** Zooms out as far as it must to show them all, and again if the screen is turned. */
export function keepInView(points) {
  subject = points;
  if (!points.length) return;
  const [low, high] = [Math.min, Math.max].map((extreme) =>
    [0, 1].map((axis) => extreme(...points.map((point) => point[axis]))),
  );
  const scales = room().map((pixels, axis) => pixels / (high[axis] - low[axis] + 2 * MARGIN));
  scale = Math.max(Math.min(scale, ...scales), fittingScale());
  isFitted ||= !isZoomed();
  [low, high].forEach(reveal);
}

/** Whether the board is in view at this screen point. A ruler may cover it. */
export function shows([x, y]) {
  const covers = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom;
  };
  return covers(picture) && ![...picture.querySelectorAll(".rulers rect")].some(covers);
}

export function pointAt(screenPoint) {
  const { x, y } = new DOMPoint(...screenPoint).matrixTransform(picture.getScreenCTM().inverse());
  return [x, y];
}

function fittingScale() {
  return Math.min(room()[0] / box[2], room()[1] / box[3], LARGEST_FIT) || 1;
}

function update() {
  scale = isFitted ? fittingScale() : Math.max(scale, fittingScale());
  document.body.classList.toggle("zoomed", isZoomed()); // which may give it more room
  const size = room().map((pixels) => pixels / scale);
  centre = centre.map((middle, axis) => {
    const slack = Math.max(0, box[axis + 2] - size[axis]) / 2;
    const fitted = box[axis] + box[axis + 2] / 2;
    return clamp(middle, fitted - slack, fitted + slack);
  });
  const [left, top] = centre.map((middle, axis) => middle - size[axis] / 2);
  picture.setAttribute("viewBox", [left, top, ...size].join(" "));
  // The rulers stay in view, as the sentences name rows and columns.
  picture
    .querySelector(".rows")
    ?.setAttribute("transform", `translate(${Math.max(0, left - box[0])} 0)`);
  picture
    .querySelector(".columns")
    ?.setAttribute("transform", `translate(0 ${Math.max(0, top - box[1])})`);
}

new ResizeObserver(() => {
  update();
  keepInView(subject);
}).observe(byId("board"));
