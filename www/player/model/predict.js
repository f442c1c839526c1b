// The exercise's questions about what comes next. Each, and its answer, follows from the step on show.

import { isOpenGuess, nextOption } from "../../replay/placement.js";
import { Exercise } from "./exercise.js";
import { QUESTIONS } from "./state.js";

/** @import { QuestionKind } from "./state.js" */
/** @import { Moment, Placement } from "../../replay/types.js" */

/**
 * @typedef {object} Prediction
 * @property {QuestionKind} kind
 * @property {"cell" | "digit" | "result"} answeredBy
 * @property {string} answer
 * @property {Placement} placement The one that the question or its answer is about.
 * @property {number} [undos] Those that the answer foretells.
 */

/** How many steps it waits for the kind of question that is due, before any kind will do. */
const MOST_STEPS_FOR_KIND = 12;

/** @type {Record<QuestionKind, (moment: Moment) => Omit<Prediction, "kind"> | undefined>} */
const ASK = {
  back({ deadEnd, isSolution, path }) {
    const level = deadEnd || isSolution ? path.findLastIndex(isOpenGuess) : -1;
    if (level < 0) return undefined;
    const [placement, undos] = [path[level], path.length - level];
    return { answeredBy: "cell", answer: String(placement.cell), placement, undos };
  },
  digit({ last }) {
    const digit = last?.type === "undo" && nextOption(last.placement);
    if (digit) return { answeredBy: "digit", answer: String(digit), placement: last.placement };
  },
  returns({ last, solutions }) {
    // A search for all solutions returns neither True nor False.
    if (last?.type !== "undo" || solutions !== undefined) return undefined;
    const { placement } = last;
    return { answeredBy: "result", answer: isOpenGuess(placement) ? "later" : "false", placement };
  },
  cell({ step, last, next }) {
    if (last?.type !== "place" || next?.cell == null || next.options.length === 0) return undefined;
    const { cell, options } = next;
    const placement = { cell, digit: options[0], options, step: step + 1 };
    return { answeredBy: "cell", answer: String(cell), placement };
  },
};

export class Predict extends Exercise {
  /** Playing looks for a question at each step from this one on. */
  #due = 0;
  #step = Infinity;
  #turn = 0;
  /** @type {{ cell: number, from: number, to: number } | undefined} What the last explanation covered. */
  #explained;

  /** The question about the step on show, answered or not. */
  get question() {
    return this.#questionOf(this.session.state.question);
  }

  /**
   * @param {QuestionKind | null} kind
   * @returns {Prediction | undefined} Nothing if this step has no question of that kind.
   */
  #questionOf(kind) {
    const { target, step, moment } = this.session;
    const question = kind && target === step && moment.outcome === null && ASK[kind](moment);
    return question ? { kind, ...question } : undefined;
  }

  get isAsking() {
    return this.question !== undefined && this.session.state.answer === null;
  }

  get locksLane() {
    return this.question !== undefined;
  }

  /** The cell that the explanation is about. */
  get markedCell() {
    return this.isAsking ? undefined : this.question?.placement.cell;
  }

  /** The furthest step that playing may go to in one frame. */
  get playableEnd() {
    const { moment, step } = this.session;
    return moment.outcome ? Infinity : Math.max(this.#due, step + 1);
  }

  /** @returns {Record<string, boolean>} Whether each question's first answer was right. */
  get #marks() {
    const stored = this.session.attempts.get(this.name);
    return typeof stored === "object" ? { ...stored } : {};
  }

  get tally() {
    const marks = Object.values(this.#marks);
    return { asked: marks.length, right: marks.filter(Boolean).length };
  }

  /** Called when the clock has come to a step. */
  arrive() {
    const { playback, step } = this.session;
    if (!playback.isPlaying || step < this.#step) this.#postpone();
    this.#step = step;
  }

  /** Puts the next question some way off. The gaps grow, so that a long run has few questions. */
  #postpone() {
    const { step } = this.session;
    this.#due = step + 1 + Math.floor(step / 4);
    if (!this.question) return;
    const { placement, undos = 0 } = this.question;
    this.#explained = { cell: placement.cell, from: step, to: step + undos };
  }

  /** Stops playing at a question, if one is due. The kinds take turns. */
  askIfDue() {
    const { playback, step } = this.session;
    if (!playback.isPlaying || step < this.#due) return;
    const kinds = QUESTIONS.map((_, later) => QUESTIONS[(this.#turn + later) % QUESTIONS.length]);
    const allowed = step < this.#due + MOST_STEPS_FOR_KIND ? kinds.slice(0, 1) : kinds;
    const question = allowed.find((kind) => this.#isFair(this.#questionOf(kind)));
    if (!question) return;
    this.#turn = QUESTIONS.indexOf(question) + 1;
    playback.pause();
    this.session.update({ question });
    this.#postpone();
  }

  /**
   * An explanation gives away all about its cell, and about the undos on the way there.
   * @param {Prediction | undefined} question
   */
  #isFair(question) {
    if (!question || !this.#explained) return question !== undefined;
    const [{ cell, from, to }, { step }] = [this.#explained, this.session];
    return question.placement.cell !== cell && (step < from || step > to);
  }

  /** @param {{ cell: number, digit?: number }} picked */
  pick({ cell, digit }) {
    if (this.question?.answeredBy === "cell") this.respond(String(cell));
    else if (digit && cell === this.question?.placement.cell) this.write(digit);
  }

  /** @param {number} digit */
  write(digit) {
    if (this.question?.answeredBy === "digit") this.respond(String(digit));
  }

  /** @param {string} answer Only the first answer to a question counts. */
  respond(answer) {
    if (!this.isAsking) return;
    const { attempts, state } = this.session;
    const isRight = answer === this.question?.answer;
    attempts.set(this.name, { [`${state.step} ${state.question}`]: isRight, ...this.#marks });
    this.session.update({ answer });
    this.#postpone();
  }
}
