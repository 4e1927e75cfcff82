// A game and its history. It is plain data, which storage.js keeps as it is:
//
//   version, id, kind, title, size, time
//   mode         play or edit
//   puzzle       its text
//   origin       what it was opened from, by which a restarted command finds it again
//   moves        a value for each slot that has one, by the slot's key: "2,3", or "2,3 2,5"
//   notes        pencil marks, likewise; and "solution", once that has been shown
//   undo, redo   patches: any of puzzle, attempt, moves and notes, with 0 for an entry to remove
//
// A game may lack these:
//
//   revision     how often it has been stored, and last by which `tab`
//   source       "link" if it came from one with moves; "tab" if it was split off another game
//   solved       whether its moves were last found to solve it
//   attempt      not 0 once it was solved and then restarted; each attempt has its own clock
//   isNamed      whether the player chose the title
//   checkpoint   the moves and notes to return to

const MOST_UNDONE = 1000;
const SOURCES = { link: "from a link", tab: "another tab's copy" };

export const nameOf = (kind) => ({ hashi: "Hashi", hidato: "Hidato" })[kind];
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-"); // needs no HTTPS
export const titled = (words) => ({ title: words.trim() || null, isNamed: true });
export const originOf = ({ puzzle, moves }) => JSON.stringify([puzzle, moves]);

export const wasSolved = (game) => Boolean(game.solved || game.attempt);

export const areSameMoves = (one, other) =>
  Object.keys({ ...one, ...other }).every((slot) => one[slot] === other[slot]);

/** Whether the game was opened with just these moves. */
export const beganWith = (game, moves) => areSameMoves(JSON.parse(game.origin)[1], moves);

/** Such as "Monday (from a link)". */
export const titleOf = (game) =>
  [game.title, game.source && `(${SOURCES[game.source]})`].filter(Boolean).join(" ");

/** For a list: how far it is, and what tells it from a game that began on the blank board. */
export const progressWords = (game) => [
  !game.source && !beganWith(game, {}) && "opened with moves",
  wasSolved(game) ? "✓ solved" : `${Object.keys(game.moves).length} filled in`,
];

export function newGame({ kind, title, size, puzzle, moves, notes, source }, mode = "play") {
  return {
    version: 1,
    id: randomId(),
    kind,
    title,
    size,
    mode,
    origin: originOf({ puzzle, moves }),
    source,
    puzzle,
    moves: { ...moves },
    notes: { ...notes },
    undo: [],
    redo: [],
  };
}

/** Whether it holds nothing of the player's, not even moves that it was opened with. */
export function isUntouched(game) {
  const isBlank = [game.moves, game.notes, game.undo, game.redo].every(
    (part) => !Object.keys(part).length,
  );
  return isBlank && game.origin === originOf(game) && !game.isNamed && !game.checkpoint;
}

/** Whether one copy of a game has work of the player's that the other lacks. */
export function holdsMore(one, other) {
  const differs = (field) => JSON.stringify(one[field]) !== JSON.stringify(other[field]);
  return Boolean(
    inverseOf(other, one) ||
      (one.isNamed && differs("title")) ||
      (one.checkpoint && differs("checkpoint")),
  );
}

/** With `merge`, it is undone together with the change before it. */
export function change(game, patch, merge = false) {
  const inverse = inverseOf(game, patch);
  if (!inverse) return false;
  apply(game, patch);
  const earlier = (merge && game.undo.pop()) || {};
  const moves = { ...inverse.moves, ...earlier.moves };
  const notes = { ...inverse.notes, ...earlier.notes };
  game.undo = [...game.undo, { ...inverse, ...earlier, moves, notes }].slice(-MOST_UNDONE);
  game.redo = [];
  return true;
}

/** The last of the undo or redo patches, once those that would change nothing are dropped. */
export function nextPatch(game, patches) {
  while (patches.length && !inverseOf(game, patches.at(-1))) patches.pop();
  return patches.at(-1);
}

/** Applies that patch, and puts its inverse with the other patches. */
export function travel(game, from, to) {
  to.push(inverseOf(game, nextPatch(game, from)));
  apply(game, from.pop());
}

/** The patch that removes every one of these entries. */
export const cleared = (entries) => Object.fromEntries(Object.keys(entries).map((key) => [key, 0]));

/** The patch that leaves just these moves and notes. */
export const patchTo = (game, { moves, notes }) => ({
  moves: { ...cleared(game.moves), ...moves },
  notes: { ...cleared(game.notes), ...notes },
});

/** The patch that would take this one back, or null if it changes nothing. */
function inverseOf(game, patch) {
  const inverse = {};
  if (patch.puzzle && patch.puzzle !== game.puzzle) inverse.puzzle = game.puzzle;
  const attempt = game.attempt ?? 0;
  if ((patch.attempt ?? attempt) !== attempt) inverse.attempt = attempt;
  for (const part of ["moves", "notes"]) {
    for (const [key, value] of Object.entries(patch[part] ?? {})) {
      const before = game[part][key] ?? 0;
      if (before !== (value || 0)) (inverse[part] ??= {})[key] = before;
    }
  }
  return Object.keys(inverse).length ? inverse : null;
}

function apply(game, patch) {
  game.puzzle = patch.puzzle ?? game.puzzle;
  game.attempt = patch.attempt ?? game.attempt;
  game.solved = false;
  for (const part of ["moves", "notes"]) {
    for (const [key, value] of Object.entries(patch[part] ?? {})) {
      if (value) game[part][key] = value;
      else delete game[part][key];
    }
  }
}
