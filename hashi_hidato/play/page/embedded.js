// What the page as a file was written with, and the questions that this answers without Python.

import { byId } from "./dom.js";

const FNV_START = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

export const embedded = JSON.parse(byId("embedded").textContent);

/** A response with what `packed` in prepared.py has made. */
export function unpacked(text) {
  const { body } = new Response(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  return new Response(body.pipeThrough(new DecompressionStream("deflate")));
}

/** Of a puzzle that the file was written with. */
export const preparedBoard = async (fields) => (await repliesFor(fields))?.board;

/**
 * A reply to "position" that has no drawing and tells no faults. It has `solved` only if the moves
 * are those of a solution that the file knows, since it may not know them all.
 */
export async function roughPosition(fields) {
  const replies = await repliesFor(fields);
  const values = replies?.board.slots.map((slot) => fields.moves[slot] ?? 0);
  const isSolved = replies?.solved.includes(fingerprint(values));
  return isSolved ? { faults: [], solved: true } : { faults: [] };
}

function repliesFor({ kind, puzzle }) {
  const entry = embedded.prepared.find((each) => each.kind === kind && each.puzzle === puzzle);
  return entry && (entry.unpacked ??= unpacked(entry.replies).json());
}

function fingerprint(values) {
  const step = (state, value) => BigInt.asUintN(64, (state ^ BigInt(value)) * FNV_PRIME);
  return values.reduce(step, FNV_START).toString(16);
}
