// Playing Hashi. hidato.js and editor.js offer the same functions, for gestures and keys.

import { least, placeOf } from "./board.js";
import { cursor, point } from "./cursor.js";
import { isPressed, svg } from "./dom.js";
import { practise } from "./lesson.js";
import { change, session } from "./session.js";

const BRIDGE_GAP = 7;
const MOST_SLANT = 0.6; // a drag that is nearer to a diagonal means neither direction
const DIRECTIONS = { up: [0, -1], left: [-1, 0], right: [1, 0], down: [0, 1] };

const endsOf = (link) => link.split(" ").map((key) => session.board.at(key));
const isIsland = (key) => Boolean(key && session.board.cells[key].content);

export const stops = () => session.board.keys.filter(isIsland);

export function describe(island) {
  const { moves, notes } = session.game;
  const links = Object.entries(DIRECTIONS).flatMap(([name, direction]) => {
    const link = linkFrom(island, direction);
    return link ? [`${name} ${moves[link] ?? notes[link] ?? "none"}`] : [];
  });
  return `island ${session.board.cells[island].content}. Bridges: ${links.join(", ")}`;
}

export function sketch(link, count) {
  const [[x1, y1], [x2, y2]] = endsOf(link);
  return Array.from({ length: Math.min(count, 4) }, (_, bridge) => {
    const aside = (bridge - (count - 1) / 2) * BRIDGE_GAP;
    const [right, down] = y1 === y2 ? [0, aside] : [aside, 0];
    return [
      "bridges",
      svg("line", { x1: x1 + right, y1: y1 + down, x2: x2 + right, y2: y2 + down }),
    ];
  });
}

/** A cross lies beneath any bridge that passes over it. */
export function note(link, mark) {
  const [x, y] = session.board.notePoints[link];
  return [mark === "×" ? "crosses" : "pencil", svg("text", { x, y: y + 7, class: "sign" }, mark)];
}

/** An island is held, and a tap on its neighbour joins the two. So does a tap between them. */
export function tap(at, inPencil) {
  const island = session.board.cellAt(at, 0.95);
  const link = isIsland(island) ? linkBetween(cursor.held, island) : linkAt(at);
  if (link) cycle(link, inPencil);
  const held = !link && isIsland(island) && island !== cursor.held ? island : null;
  point({ held, here: held ?? cursor.here });
}

/** The functions of a drag, if one can start here. */
export function drag(from, inPencil) {
  const island = session.board.cellAt(from, 1.2);
  if (!isIsland(island)) return null;
  return {
    move(to) {
      const [right, down] = [to[0] - from[0], to[1] - from[1]];
      const direction =
        Math.abs(right) > Math.abs(down) ? [Math.sign(right), 0] : [0, Math.sign(down)];
      const [aside, along] = [right, down].map(Math.abs).sort((a, b) => a - b);
      const isClear = along > 0.7 * session.board.radius && aside < along * MOST_SLANT;
      point({ here: island, held: null, aimed: isClear ? linkFrom(island, direction) : null });
    },
    end: () => cursor.aimed && cycle(cursor.aimed, inPencil),
  };
}

/** Whether the arrow built a bridge. If not, it moves the cursor. */
export function arrow(direction, withShift) {
  if (!withShift && !cursor.held) return false;
  const link = linkFrom(cursor.here, direction);
  if (link) cycle(link, isPressed("pencil"));
  point({ held: null });
  return true;
}

export function key(name) {
  point({ held: name === "Enter" && !cursor.held ? cursor.here : null });
}

function cycle(link, inPencil) {
  const { moves, notes } = session.game;
  if (inPencil) {
    const marks = moves[link] ? [0, "?"] : [0, "×", "?"];
    return change({ notes: { [link]: marks[marks.indexOf(notes[link] ?? 0) + 1] } });
  }
  const count = (moves[link] ?? 0) + 1;
  change({
    moves: { [link]: count > session.board.rules.max_bridges ? 0 : count },
    notes: { [link]: 0 },
  });
  practise();
}

function linkBetween(one, other) {
  return [`${one} ${other}`, `${other} ${one}`].find((link) => session.board.slots.has(link));
}

function linkFrom(island, [right, down]) {
  const [row, column] = placeOf(island);
  const lies = ([r, c]) => Math.sign(c - column) === right && Math.sign(r - row) === down;
  return linkBetween(
    island,
    session.board.neighboursOf(island).find((other) => lies(placeOf(other))),
  );
}

/** Where two links cross, the one that is in use comes first. */
function linkAt([x, y]) {
  const { board, game } = session;
  const gap = (link) => {
    const [[x1, y1], [x2, y2]] = endsOf(link);
    if (y1 === y2) return x1 < x && x < x2 ? Math.abs(y - y1) : Infinity;
    return y1 < y && y < y2 ? Math.abs(x - x1) : Infinity;
  };
  const near = [...board.slots].filter((link) => gap(link) <= board.radius);
  return least(near, (link) => gap(link) - (game.moves[link] ? board.radius / 2 : 0));
}
