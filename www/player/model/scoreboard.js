import { suits } from "../../replay/shape.js";
import { CLASSIC } from "./state.js";

/** @import { Run } from "../../replay/run.js" */

/** `book` stands next to `optimized`, the rule that it gets wrong. */
const USUAL_ROWS = ["naive", "forward", "book", "optimized", "singles"];

/** The whole runs that the `score` panel compares. Some are in no lane. */
export class Scoreboard {
  /** @type {Run[]} */
  rows = [];
  /** @type {{ step: number, undos: number } | undefined} On the classic, the book's needless guess. */
  bookSlip;
  #race;

  /**
   * @param {import("./race.js").Race} race
   * @param {() => void} onChange
   */
  constructor(race, onChange) {
    this.#race = race;
    this.naive = race.runOf("naive");
    /** The run whose lookups are set against Naive's. `first` is Naive by another name. */
    this.rival =
      race.lanes.find((run) => run !== this.naive && run.strategy !== "first") ??
      race.runOf("optimized");
    if (this.#isBookRace) this.#findBookSlip().then(onChange);
  }

  get #isBookRace() {
    return this.#race.puzzle === CLASSIC && !this.#race.allSolutions;
  }

  /** @param {boolean} all Whether the usual strategies join those of the lanes. */
  show(all) {
    const race = this.#race;
    const lanes = race.lanes.map((run) => run.strategy);
    const usual = USUAL_ROWS.filter((name) => suits(name, race.shape.problem));
    const names = [...new Set([...usual, ...lanes])].filter(
      (name) => all || lanes.includes(name) || (name === "book" && this.#isBookRace),
    );
    this.rows = names.map((name) => race.runOf(name));
  }

  /** Whether the rival needs fewer lookups than Naive. An unfinished run only bounds its own. */
  get saving() {
    const { naive, rival } = this;
    const saved = naive.progress.tally.lookups - rival.progress.tally.lookups;
    if (saved > 0 && rival.hasEnded) return "yes";
    if (saved < 0 && naive.hasEnded) return "no";
    if (rival.hasEnded && naive.hasEnded) return "even";
    return rival.progress.complete && naive.progress.complete ? "unknown" : "counting";
  }

  async #findBookSlip() {
    const book = this.#race.runOf("book");
    await book.counted();
    const guess = await book.find((core) => core.costliestGuess());
    if (guess?.fate?.kind === "undone")
      this.bookSlip = { step: guess.step, undos: guess.fate.cost };
  }
}
