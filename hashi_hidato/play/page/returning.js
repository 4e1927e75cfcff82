// Going back many moves at once: to the blank board, or to the checkpoint. Undo reverses either.

import { patchTo } from "./game.js";
import { say } from "./messages.js";
import { annotate, change, session } from "./session.js";

export function restart() {
  const { game } = session;
  const attempt = game.solved ? Date.now() : game.attempt;
  const lines = ["Restart clears your moves and pencil marks. Undo brings them back."];
  if (game.solved) lines.push("The puzzle still counts as solved, and the clock starts afresh.");
  const hasChanged = change({ ...patchTo(game, { moves: {}, notes: {} }), attempt });
  say("advice", { heading: hasChanged ? "Restarted" : "The board is blank", lines });
}

/** Sets one, or else asks what to do with the one that is set. */
export function checkpoint() {
  if (!session.game.checkpoint) return setCheckpoint();
  const actions = [
    ["Return to the checkpoint", returnToCheckpoint],
    ["Set it here instead", setCheckpoint],
    ["Remove it", removeCheckpoint],
  ];
  say("advice", { heading: "A checkpoint is set", actions });
}

function setCheckpoint() {
  const { moves, notes } = session.game;
  annotate({ checkpoint: { moves: { ...moves }, notes: { ...notes } } });
  const lines = ["Try your guess. To come back here, press Checkpoint again."];
  say("advice", { heading: "Checkpoint set", lines });
}

function returnToCheckpoint() {
  const hasChanged = change(patchTo(session.game, session.game.checkpoint));
  const lines = hasChanged ? ["Undo brings back what you did after it."] : [];
  say("advice", { heading: "You are at the checkpoint", lines });
}

function removeCheckpoint() {
  annotate({ checkpoint: null });
  say("advice", { heading: "Checkpoint removed" });
}
