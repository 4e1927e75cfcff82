// Which numbers a Hidato has on its board, as clues or as moves.

import { session } from "./session.js";

/** 0 for an empty cell or a hole. */
export function numberAt(key) {
  const { board, game } = session;
  return (board.slots.has(key) ? game.moves[key] : Number(board.cells[key].content)) || 0;
}

export const isEmpty = (key) => session.board.slots.has(key) && !numberAt(key);

export const cellsByNumber = () =>
  new Map(session.board.keys.filter(numberAt).map((key) => [numberAt(key), key]));

/** The one empty cell that touches both the number before and the number after, if there is one. */
export function onlyPlaceOf(number, placed = cellsByNumber()) {
  const [before, after] = [number - 1, number + 1].map((each) => emptyBeside(placed.get(each)));
  const places = before.filter((key) => after.includes(key));
  return places.length === 1 ? places[0] : null;
}

export const emptyBeside = (key) => (key ? session.board.neighboursOf(key).filter(isEmpty) : []);

/** From the lowest up. */
export function missingNumbers() {
  const placed = cellsByNumber();
  const all = Array.from({ length: session.board.largest }, (_, index) => index + 1);
  return all.filter((number) => !placed.has(number));
}
