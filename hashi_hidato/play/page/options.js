// The switches under Options, which hold for every game.

import { byId } from "./dom.js";
import { announce, session } from "./session.js";
import { recall, remember } from "./storage.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

// By the id of each switch, which is also its name in the storage.
const OPTIONS = {
  dark: {
    usual: () => darkSystem.matches,
    apply: (isOn) => (document.documentElement.dataset.theme = isOn ? "dark" : "light"),
  },
  "shows-clock": { usual: () => true, apply: (isOn) => (byId("clock").hidden = !isOn) },
  "draws-zoomed": { usual: () => false, apply: () => {} },
  "marks-faults": { usual: () => true, apply: () => session.game && announce() },
};

export function listen() {
  for (const [id, { usual, apply }] of Object.entries(OPTIONS)) {
    const field = byId(id);
    const load = () => apply((field.checked = recall(id) ?? usual()));
    load();
    if (id === "dark") darkSystem.onchange = load;
    field.onchange = () => {
      remember(id, field.checked === usual() ? null : field.checked);
      apply(field.checked);
    };
  }
}
