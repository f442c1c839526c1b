// Follows the board that a program writes to, or passes to a recursive function.

import { solves } from "../../grid.js";
import { BOARD, CHANGE, changesTo, eventOf, WRITE } from "../../recording.js";
import { boardOf, likeness } from "./boards.js";

export class Recorder {
  /** @type {number[]} */
  events;
  boards = 1;
  /** @type {unknown} */
  followed;
  isSolved = false;
  hasWritten = false;
  /** @type {number | null} The line that first changed a solved board. */
  erasedOn = null;
  #puzzle;
  #board;
  #logged;
  #goesOn;

  /**
   * @param {string} puzzle
   * @param {boolean} goesOn Whether the log goes on after a solution.
   */
  constructor(puzzle, goesOn) {
    this.#puzzle = this.#board = this.#logged = puzzle;
    this.#goesOn = goesOn;
    this.events = [...changesTo("", puzzle, CHANGE, 0), eventOf(BOARD, 0)];
  }

  /** @type {(value: unknown, line: number, isStep: boolean) => void} */
  wrote(value, line, isStep) {
    // Copying a solution into another board is no step.
    if (!this.isSolved && value !== this.followed && this.#isBoard(value)) this.followed = value;
    this.#see(WRITE, line, isStep);
  }

  /** @type {(values: unknown[], line: number) => void} */
  called(values, line) {
    this.followed = values.find((value) => this.#isBoard(value)) ?? this.followed;
    this.#see(CHANGE, line, true);
  }

  /** @param {string} [answer] It may have turned up in a board that wasn't followed. */
  finish(answer) {
    if (answer && !this.isSolved) this.followed = answer;
    this.#see(CHANGE, 0, true);
  }

  /** @param {unknown} value */
  #isBoard(value) {
    return likeness(boardOf(value), this.#puzzle) === 1;
  }

  /** @type {(kind: typeof WRITE | typeof CHANGE, line: number, isStep: boolean) => void} */
  #see(kind, line, isStep) {
    const board = boardOf(this.followed);
    if (board.length !== this.#puzzle.length) return;
    const isNew = board !== this.#board;
    if (this.isSolved && isNew && kind === WRITE) this.erasedOn ??= line;
    if (this.isSolved && !this.#goesOn) return;
    this.events.push(...changesTo(this.#board, board, kind, line));
    this.#board = board;
    this.hasWritten ||= isNew && likeness(board, this.#puzzle) === 1;
    const isSolution = isNew && solves(board, this.#puzzle);
    this.isSolved ||= isSolution;
    if (!(isStep || isSolution) || board === this.#logged) return;
    this.events.push(eventOf(BOARD, line));
    this.#logged = board;
    this.boards++;
  }
}
