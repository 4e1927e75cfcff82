// Gives each marked figure its zoom. It follows zoom.js in one script.
/* global addZoom, bringIntoView */
for (const figure of document.querySelectorAll(".figure")) {
  const [board, zoom] = [".board", ".zoom input"].map((name) => figure.querySelector(name));
  if (zoom) addZoom(board, zoom, () => bringIntoView(board, figure.dataset.focus));
}
