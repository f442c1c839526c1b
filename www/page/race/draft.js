const BLANK = ".";

/** A puzzle that is being edited: its cursor, and the earlier versions for Undo. */
export class Draft {
  cursor = 0;
  /** @type {string[]} */
  #earlier = [];
  /** The cursor got where it is by typing, so Backspace takes back the cell before it. */
  #isTyping = false;

  /** @param {string} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {number} cell */
  moveTo(cell) {
    if (cell !== this.cursor) this.#isTyping = false;
    this.cursor = cell;
  }

  /** @param {string} puzzle */
  replace(puzzle) {
    if (puzzle !== this.puzzle) this.#earlier.push(this.puzzle);
    this.#show(puzzle);
  }

  /** @param {number} size */
  clear(size) {
    this.replace(BLANK.repeat(size * size));
    this.cursor = 0;
  }

  undo() {
    this.#show(this.#earlier.pop() ?? this.puzzle);
  }

  /** @param {string} puzzle */
  #show(puzzle) {
    this.puzzle = puzzle;
    if (this.cursor >= puzzle.length) this.cursor = 0;
    this.#isTyping = false;
  }

  /** @param {string} [mark] A digit, or nothing for a blank. The cursor stays. */
  write(mark = BLANK) {
    this.replace([...this.puzzle].with(this.cursor, mark).join(""));
  }

  /** @param {string} [mark] The same, and the cursor moves on. */
  type(mark) {
    this.write(mark);
    this.#isTyping = this.cursor < this.puzzle.length - 1;
    if (this.#isTyping) this.cursor++;
  }

  backspace() {
    const goesBack = this.#isTyping || this.puzzle[this.cursor] === BLANK;
    if (goesBack) this.cursor = Math.max(this.cursor - 1, 0);
    this.write();
  }
}
