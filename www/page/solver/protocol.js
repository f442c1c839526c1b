// What the page and a language's runner, such as python/watcher/judge.py, say to each other. A puzzle
// is one line with `.` for a blank. Cells count from 0 in reading order, and lines of code from 1.

/** A whole Run ends within `seconds`. Of those, the puzzle on show gets `playSeconds`. */
export const LIMITS = { seconds: 28, playSeconds: 6, boards: 1_000_000 };

export const MAX_CODE_BYTES = 500_000;

/** @typedef {{ function: string, board: string }} Target */

/**
 * @typedef {object} Request
 * @property {string} code
 * @property {string} puzzle The one to play, unless the code has its own or is for another size.
 * @property {string} [call] The call line, if the student edited it.
 * @property {Target} [choice] What to follow, if the student chose.
 * @property {string} [output] What its test program printed, for a language that is run elsewhere.
 * @property {number} seconds
 * @property {number} playSeconds
 * @property {number} boards
 */

/**
 * How the code is started.
 * @typedef {object} Call
 * @property {string} line One line of Python, such as `solve(the_puzzle(blank="-"), 0)` or
 *   `run_script("puzzle.txt")`. It can be edited and sent back.
 * @property {boolean} isSure Whether it is known to be what the author meant.
 */

/**
 * Opens a recording. The `events` up to the next `recorded` belong to it.
 * @typedef {object} Following
 * @property {"play" | "witness"} run
 * @property {Target | null} target
 * @property {"calls" | "writes" | "pops" | "shows" | null} moment When it takes the board.
 * @property {Target[]} choices
 */

/**
 * Closes a recording. One that is never closed was stopped.
 * @typedef {object} Recorded
 * @property {boolean} isWhole Whether the solver returned, as against a limit or an error.
 * @property {boolean} outputCut
 */

/**
 * @typedef {object} Progress
 * @property {"call" | "play" | "battery" | "witness" | "lines"} stage
 * @property {number} done Puzzles of the battery, or changes that were tried.
 * @property {number} total 0 in the other stages.
 */

/** @typedef {"row" | "column" | "box"} Unit */

/**
 * Why a solver is `wrong`. A `line` is where it showed, which need not be the line at fault.
 * @typedef {{ kind: "clash", cell: number, other: number, digit: number, unit: Unit }
 *   | { kind: "changed-given", cell: number, digit: number }
 *   | { kind: "not-a-digit", cell: number, value: string }
 *   | { kind: "unsolved", blanks: number }
 *   | { kind: "erased" | "not-returned" | "false-success", line: number | null }
 *   | { kind: "count", counted: number, solutions: number }
 *   | { kind: "exception", line: number | null, message: string }
 *   | { kind: "signal", name: string }
 *   | { kind: "recursion" | "loop", line: number | null }} Failure
 */

/**
 * Why it is `unknown`. With `time` and `stopped`, `line` is the loop that it was in. `mended` is
 * the whole code, to put in the editor if the student asks.
 * @typedef {{ kind: "syntax" | "python-2", line: number | null, message: string }
 *   | { kind: "pasted", line: number | null, damage: Damage[], mended: string }
 *   | { kind: "module", line: number | null, name: string }
 *   | { kind: "call", line: number | null, message: string }
 *   | { kind: "no-solver" | "unreadable" | "other-rules" }
 *   | { kind: "time" | "memory" | "stopped", line: number | null }
 *   | { kind: "crashed" | "unavailable" } | ReportDoubt} Doubt
 */

/**
 * Why a test program's report shows nothing. `number` is the `puzzle`'s in the battery, from 1.
 * @typedef {{ kind: "no-report" | "other-report" | "no-process" }
 *   | { kind: "not-compiled", line: number | null, message: string }
 *   | { kind: "cut-report", number: number, puzzle: string | null }
 *   | { kind: "killed", number: number, puzzle: string }
 *   | { kind: "late", number: number, puzzle: string, seconds: number }} ReportDoubt
 */

/** @typedef {"prompts" | "margin" | "spaces" | "quotes"} Damage */

/**
 * `puzzles` counts the battery's puzzles that it passed, and `size` is the cells in their rows.
 * `board` is the result that it gave on the `witness`, with `?` for what is no digit.
 * @typedef {{ size: number, puzzles: number } & (
 *   { verdict: "right", cause: { kind: "solves" | "counts" } }
 *   | { verdict: "wrong", cause: Failure, witness: string, board: string | null }
 *   | { verdict: "unknown", cause: Doubt })} Verdict
 */

/**
 * What an experiment showed at a line. `name` is a function's.
 * @typedef {{ kind: "allowed", name: string, cell: number, digit: number, other: number,
 *     unit: Unit, neverLooked: boolean }
 *   | { kind: "refused", name: string, cell: number, digit: number }
 *   | { kind: "raised", message: string }
 *   | { kind: "stuck" | "only-failing" | "changeable" | "missing" }} Evidence
 */

/**
 * @typedef {object} Suspect
 * @property {number} line
 * @property {Evidence[]} evidence At least one. None of it gives the mend away.
 * @property {{ line: number, text: string } | null} mend With `text` in place of that line, the
 *   whole battery passes. It has two lines where one was missing, and is empty to delete one.
 */

/**
 * How a request ended. All but `finished` come from the host: what was sent before them stands.
 * @typedef {{ kind: "finished" | "time" | "stopped" | "crashed" | "unavailable" }} Ending
 */

/**
 * The watcher sends `call`, the play's recording, the `verdict`, and for `wrong` the witness's
 * recording and `suspects`, the likeliest first. `progress` and `loop` come at any time. A later
 * `call`, `verdict` or `suspects` replaces the last. The host sends the rest, and `ending` last.
 * @typedef {{ loaded: number, packages: string[], started: boolean }
 *   | { call: Call } | { progress: Progress } | { loop: number | null }
 *   | { following: Following } | { events: Uint32Array, output: string, cells: number }
 *   | { recorded: Recorded } | { verdict: Verdict } | { suspects: Suspect[] }
 *   | { ending: Ending }} Reply
 */

/**
 * Asks for a dropped file's text, as Python reads source. It gets one `Decoded`.
 * @typedef {{ decode: Uint8Array }} DecodeRequest
 * @typedef {{ text: string } | { undecodable: string }} Decoded Python's own words, if it can't.
 */
