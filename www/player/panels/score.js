import { number } from "../../locales/format.js";
import { button, h, setChildren, setText } from "../dom.js";
import { CLASSIC } from "../settings.js";

/** @import { Run } from "../model/run.js" */
/** @import { Strategy } from "../model/types.js" */

/** @type {Strategy[]} The book's code stands next to the rule that it was meant to be. */
const ROW_ORDER = ["naive", "forward", "book", "optimized", "singles"];

/** The totals of whole runs, and what they say about this puzzle. */
export class ScorePanel {
  #context;
  #isClassic;
  #rows = h("ul", { class: "rows" });
  #payment = h("p", { class: "remark" });
  #book = h("p", { class: "remark", hidden: true });
  #toggle;
  #totals;
  #veil;
  /** What the rows were last written from. */
  #written = "";

  /** @param {import("../view.js").Context} context */
  constructor(context) {
    const { session } = context;
    const words = context.words.panels.score;
    this.#context = context;
    this.#isClassic = session.race.puzzle === CLASSIC;
    const toggle = () => session.look({ showsAllStrategies: !session.outlook.showsAllStrategies });
    this.#toggle = button("", toggle, { class: "link" });
    this.#totals = h("div", {}, this.#rows, this.#toggle, this.#payment, this.#book);
    const reveal = button(words.reveal, () => session.look({ isRevealed: true }));
    this.#veil = h("div", { class: "veil" }, h("p", { class: "note" }, words.hidden), reveal);
    const title = h("div", { class: "panel-title" }, h("b", {}, words.title));
    this.element = h("div", { class: "score" }, title, this.#veil, this.#totals);
  }

  write() {
    const { session } = this.#context;
    const { race, outlook, settings, isConcealed } = session;
    const words = this.#context.words.panels.score;
    const shown = ROW_ORDER.filter(
      (strategy) =>
        outlook.showsAllStrategies ||
        settings.strategies.includes(strategy) ||
        (this.#isClassic && strategy === "book"),
    );
    const runs = shown.map((strategy) => race.runOf(strategy));
    const scanner = race.runOf(
      settings.strategies.find((strategy) => strategy !== "naive") ?? "optimized",
    );
    const naive = race.runOf("naive");
    const progress = [...runs, scanner, naive].map((run) => [
      run.progress.steps,
      run.progress.complete,
    ]);
    const source = [isConcealed, shown, progress].join();
    if (source === this.#written) return;
    this.#written = source;

    this.#veil.hidden = !isConcealed;
    this.#totals.hidden = isConcealed;
    if (isConcealed) {
      for (const part of [this.#rows, this.#payment, this.#book]) setChildren(part);
      return;
    }
    const most = Math.max(1, ...runs.map((run) => run.progress.tally.undos));
    setChildren(this.#rows, ...runs.map((run) => this.#row(run, most)));
    setText(this.#toggle, outlook.showsAllStrategies ? words.showFewer : words.showAll);
    this.#toggle.hidden = new Set(settings.strategies).size === ROW_ORDER.length;
    this.#payment.hidden = naive.progress.tally.lookups === 0;
    this.#writePayment(scanner, naive);
    if (this.#isClassic) this.#writeBookRemark();
  }

  /**
   * @param {Run} run
   * @param {number} most
   */
  #row(run, most) {
    const { words } = this.#context;
    const { work, outcomes } = words.panels.score;
    const { complete, tally } = run.progress;
    const outcome = complete ? tally.outcome : "counting";
    const bar = h("span", { class: "bar" });
    // Linear, so that the picture doesn't shrink the gap.
    bar.style.width = tally.undos ? `max(2px, ${(100 * tally.undos) / most}%)` : "0";
    return h(
      "li",
      {},
      h("span", {}, words.strategies[run.strategy].name),
      " ",
      h("b", {}, atLeast(run, tally.undos)),
      bar,
      " ",
      h(
        "span",
        { class: "note" },
        work(tally.placements, tally.lookups),
        outcome !== "solved" && ` · ${outcomes[outcome]}`,
      ),
    );
  }

  /**
   * @param {Run} scanner
   * @param {Run} naive
   */
  #writePayment(scanner, naive) {
    const { words } = this.#context;
    const { payTitle, pays, lookups } = words.panels.score;
    const [ours, theirs] = [scanner, naive].map((run) => atLeast(run, run.progress.tally.lookups));
    const figures = lookups(words.strategies[scanner.strategy].short, ours, theirs);
    setChildren(
      this.#payment,
      h("b", {}, payTitle),
      ` ${pays[payment(scanner, naive)]} ${figures}`,
    );
  }

  async #writeBookRemark() {
    const { session, change } = this.#context;
    const words = this.#context.words.panels.score;
    const [book, optimized] = [session.race.runOf("book"), session.race.runOf("optimized")];
    this.#book.hidden = !hasEnded(book) || !hasEnded(optimized);
    if (this.#book.hidden) return;
    const title = words.bookTitle(book.progress.tally.undos, optimized.progress.tally.undos);
    const guess = await book.find((core) => core.costliestGuess());
    if (!guess || session.isFreed || session.isConcealed) return;
    const see = () => change({ strategies: "book,optimized", step: guess.step });
    const link = button(words.seeStep(guess.step), see, { class: "link", "data-key": "book-step" });
    setChildren(this.#book, h("b", {}, title), ` ${words.book} `, link);
  }
}

/** @param {Run} run */
function hasEnded(run) {
  return run.progress.complete && !run.isStopped;
}

/**
 * @param {Run} run
 * @param {number} count
 */
function atLeast(run, count) {
  return `${number(count)}${hasEnded(run) ? "" : "+"}`;
}

/**
 * A run that hasn't ended only bounds its lookups from below.
 * @param {Run} scanner
 * @param {Run} naive
 */
function payment(scanner, naive) {
  const saved = naive.progress.tally.lookups - scanner.progress.tally.lookups;
  if (saved > 0 && hasEnded(scanner)) return "yes";
  if (saved < 0 && hasEnded(naive)) return "no";
  if (hasEnded(scanner) && hasEnded(naive)) return "even";
  return scanner.progress.complete && naive.progress.complete ? "unknown" : "counting";
}
