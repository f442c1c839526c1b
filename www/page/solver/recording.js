// What the watcher saw of a run: the log's boards, and the student's line behind each change.
// python/watcher/recorder.py draws the bits of an event.

export const WRITE = 0;
export const CHANGE = 1;
export const BOARD = 2;
const RETURN = 3;
const BOARDS_IN_A_BATCH = 4096;

/** @param {number} event */
const lineOf = (event) => event >>> 13;
/** @param {number} event */
const kindOf = (event) => (event >> 11) & 3;
/** @param {number} event */
const cellOf = (event) => (event >> 4) & 127;
/** @param {number} event */
const digitOf = (event) => event & 15;

/**
 * The events that lead from one board to another, both spelt as in grid.js.
 * @param {string} before It is empty for the first board.
 * @param {string} after
 * @param {typeof WRITE | typeof CHANGE} kind
 * @param {number} line
 */
export function changesTo(before, after, kind, line) {
  const events = [];
  for (let cell = 0; cell < after.length; cell++) {
    if (after[cell] === before[cell]) continue;
    events.push(eventOf(kind, line) | (cell << 4) | ".123456789?".indexOf(after[cell]));
  }
  return events;
}

/** @type {(kind: number, line: number) => number} */
export const eventOf = (kind, line) => (line << 13) | (kind << 11);

/**
 * The events of a log.
 * @param {string[]} boards The puzzle is the first.
 * @param {number[]} [lines] The line that made each.
 */
export function eventsOf(boards, lines = []) {
  const events = boards.flatMap((board, index) => [
    ...changesTo(boards[index - 1] ?? "", board, CHANGE, lines[index] ?? 0),
    eventOf(BOARD, lines[index] ?? 0),
  ]);
  return Uint32Array.from(events);
}

export class Recording {
  /** The number of cells on its board. */
  cells = 0;
  /** What the program printed. */
  output = "";
  /** @type {number[]} */
  events = [];
  /** @type {number[]} For each board of the log, where its event is. */
  #boardEvents = [];

  get boards() {
    return this.#boardEvents.length;
  }

  /** @param {{ events: Uint32Array, output: string, cells: number }} news */
  add({ events, output, cells }) {
    for (const event of events) {
      if (kindOf(event) === BOARD) this.#boardEvents.push(this.events.length);
      this.events.push(event);
    }
    this.output += output;
    this.cells = cells;
  }

  /**
   * The log's boards end to end, some thousands at a time. Each batch overwrites the last.
   * @param {boolean} withoutLeftovers Writing to a cell then also clears those filled after it,
   *   as it does in the mind of a solver that keeps tables and never erases.
   */
  *batches(withoutLeftovers) {
    const board = new Uint8Array(this.cells);
    const batch = new Uint8Array(this.cells * BOARDS_IN_A_BATCH);
    /** @type {number[]} */
    const path = [];
    let length = 0;
    for (let at = 0; at < this.events.length; at++) {
      const event = this.events[at];
      if (kindOf(event) === BOARD) {
        batch.set(board, length);
        length = (length + this.cells) % batch.length;
        if (length === 0) yield batch;
      } else if (kindOf(event) !== RETURN) {
        const cell = cellOf(event);
        if (withoutLeftovers && at > this.#boardEvents[0]) {
          const level = path.lastIndexOf(cell);
          if (level >= 0) for (const later of path.splice(level)) board[later] = 0;
          if (digitOf(event) > 0) path.push(cell);
        }
        board[cell] = digitOf(event);
      }
    }
    yield batch.subarray(0, length);
  }

  /**
   * The line that made one of the steps to a board.
   * @param {number} index The board's.
   * @param {{ type: "place" | "undo", cell: number, digit: number }} step
   */
  lineOfStep(index, { type, cell, digit }) {
    const events = this.#eventsBefore(index);
    const onCell = events.filter((event) => kindOf(event) <= CHANGE && cellOf(event) === cell);
    const made = onCell.find((event) => (digitOf(event) === digit) === (type === "place"));
    // Where nothing is erased, returning is what takes a digit back.
    const isErased = made !== undefined && kindOf(made) === WRITE;
    const returned =
      type === "undo" && !isErased && events.find((event) => kindOf(event) === RETURN);
    return lineOf(returned || (made ?? this.events[this.#boardEvents[index]])) || null;
  }

  /** @param {number} index */
  #eventsBefore(index) {
    return this.events.slice(this.#boardEvents[index - 1] ?? 0, this.#boardEvents[index]);
  }
}
