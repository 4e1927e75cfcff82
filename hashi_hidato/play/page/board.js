// The board as the server describes it, with questions about its geometry.
// A cell's key is "row,column", counted from 0.

export class Board {
  constructor(puzzle, description) {
    Object.assign(this, description);
    this.puzzle = puzzle;
    this.slots = new Set(description.slots);
    this.keys = Object.keys(this.cells);
    this.beside = new Map(this.keys.map((key) => [key, []]));
    for (const [one, other] of this.neighbours.map((pair) => pair.split(" "))) {
      this.beside.get(one).push(other);
      this.beside.get(other).push(one);
    }
    const { at, corners } = this.cells[this.keys[0]];
    /** From the centre of a cell to its nearest side. */
    this.radius = Math.min(
      ...corners.map((corner, n) => distance(at, halfway(corner, corners.at(n - 1)))),
    );
  }

  at(key) {
    return this.cells[key].at;
  }

  neighboursOf(key) {
    return this.beside.get(key);
  }

  /** The cell whose centre is nearest, if that is within so many times the radius. */
  cellAt(point, reach = 2) {
    const key = least(this.keys, (each) => distance(this.at(each), point));
    return distance(this.at(key), point) <= reach * this.radius ? key : null;
  }

  /** Left and right follow the reading order, so that every stop can be reached. */
  stopFrom(key, [right, down], stops) {
    const [row, column] = placeOf(key);
    const order = (stop) => placeOf(stop)[0] - row || placeOf(stop)[1] - column;
    if (right > 0) return stops.find((stop) => order(stop) > 0) ?? key;
    if (right < 0) return stops.findLast((stop) => order(stop) < 0) ?? key;
    const ahead = stops.filter((stop) => (placeOf(stop)[0] - row) * down > 0);
    const inLine = ahead.filter((stop) => placeOf(stop)[1] === column);
    return (
      least(inLine.length ? inLine : ahead, (stop) => distance(this.at(stop), this.at(key))) ?? key
    );
  }
}

export const placeOf = (key) => key.split(",").map(Number);
export const placeWords = (key) => `row ${placeOf(key)[0] + 1}, column ${placeOf(key)[1] + 1}`;
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const halfway = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export function least(items, cost) {
  let best;
  let lowest = Infinity;
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}
