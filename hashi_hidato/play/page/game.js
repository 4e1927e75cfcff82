// A game and its history. It is plain data, which storage.js keeps as it is:
//
//   version, id, kind, title, size, time
//   mode         play or edit
//   puzzle       its text
//   origin       what it was opened from, by which a restarted command finds it again
//   moves        a value for each slot that has one, by the slot's key: "2,3", or "2,3 2,5"
//   notes        pencil marks, likewise
//   undo, redo   patches: any of puzzle, moves and notes, with 0 for an entry to remove

const MOST_UNDONE = 1000;

export const originOf = ({ puzzle, moves }) => JSON.stringify([puzzle, moves]);

export function newGame({ kind, title, size, puzzle, moves }, mode = "play") {
  const origin = originOf({ puzzle, moves });
  const id = crypto.randomUUID();
  return {
    version: 1,
    id,
    kind,
    title,
    size,
    mode,
    origin,
    puzzle,
    moves: { ...moves },
    notes: {},
    undo: [],
    redo: [],
  };
}

/** With `merge`, it is undone together with the change before it. */
export function change(game, patch, merge = false) {
  const inverse = apply(game, patch);
  if (!inverse) return false;
  const earlier = (merge && game.undo.pop()) || {};
  const moves = { ...inverse.moves, ...earlier.moves };
  const notes = { ...inverse.notes, ...earlier.notes };
  game.undo = [...game.undo, { ...inverse, ...earlier, moves, notes }].slice(-MOST_UNDONE);
  game.redo = [];
  return true;
}

export const undo = (game) => travel(game, game.undo, game.redo);
export const redo = (game) => travel(game, game.redo, game.undo);

/** The patch that removes every one of these entries. */
export const cleared = (entries) => Object.fromEntries(Object.keys(entries).map((key) => [key, 0]));

function travel(game, from, to) {
  while (from.length) {
    const inverse = apply(game, from.pop());
    if (inverse) return to.push(inverse);
  }
}

/** The patch that takes this one back, or null if it changes nothing. */
function apply(game, patch) {
  const inverse = {};
  if (patch.puzzle && patch.puzzle !== game.puzzle) {
    [inverse.puzzle, game.puzzle] = [game.puzzle, patch.puzzle];
  }
  for (const part of ["moves", "notes"]) {
    for (const [key, value] of Object.entries(patch[part] ?? {})) {
      const before = game[part][key] ?? 0;
      if (before === (value || 0)) continue;
      (inverse[part] ??= {})[key] = before;
      if (value) game[part][key] = value;
      else delete game[part][key];
    }
  }
  return Object.keys(inverse).length ? inverse : null;
}
