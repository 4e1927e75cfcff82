// A button in a message or a dialog goes away when it is pressed. For a moment a shield takes its
// place, so that the second half of a double tap does not land on whatever was beneath.

import { html } from "./dom.js";

const DOUBLE_TAP = 500; // milliseconds

export function listen() {
  document.addEventListener("click", raise, { capture: true });
}

function raise({ target, detail: clicks, clientX, clientY }) {
  if (!clicks || !target.closest("#messages button, dialog button")) return;
  const shield = html("div", { className: "shield" });
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  shield.onmousedown = (event) => event.preventDefault(); // the keyboard's focus stays
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP);
}
