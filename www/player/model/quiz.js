/** @import { Finding } from "./types.js" */

/**
 * The next question, and the steps for which it is the next.
 * @typedef {object} Plan
 * @property {number} lane
 * @property {number} maxSteps A higher limit may bring more questions.
 * @property {number} from
 * @property {number} to
 * @property {Finding | null} [question] Absent while it is being looked for.
 */

/** The core looks a little over this far ahead for a telling moment. */
const SEARCHED_STEPS = 300;

/** The `predict` panel's questions about one lane, and the tally of answers. */
export class Quiz {
  asked = 0;
  right = 0;
  /** @type {{ isRight: boolean } | undefined} */
  answer;
  #race;
  #onChange;
  /** @type {Plan | undefined} */
  #plan;
  #wasAboutGuess = true;

  /**
   * @param {import("./race.js").Race} race
   * @param {() => void} onChange
   */
  constructor(race, onChange) {
    this.#race = race;
    this.#onChange = onChange;
  }

  /** The step that playing must not go past. */
  get barrier() {
    if (!this.#plan) return this.#race.step;
    return this.#plan.question === null ? this.#plan.to + 1 : this.#plan.to;
  }

  /** The question about the step on show, answered or not. */
  get question() {
    const question = this.#plan?.question;
    return question?.step === this.#race.step ? question : undefined;
  }

  get isAsking() {
    return this.question !== undefined && this.answer === undefined;
  }

  /**
   * Looks for a new question if the clock has left the last one behind.
   * @param {number} lane
   */
  follow(lane) {
    const { step, maxSteps } = this.#race;
    const plan = this.#plan;
    const isForThisRun = plan?.lane === lane && plan.maxSteps === maxSteps;
    if (!isForThisRun || step < plan.from || step > plan.to) this.moveOn(lane);
  }

  /**
   * Drops the question on show, and looks for one further on.
   * @param {number} lane
   */
  async moveOn(lane) {
    const { step, lanes, moments, maxSteps } = this.#race;
    const isOver = moments[lane].outcome !== null;
    // Questions thin out, so that a long run still ends.
    const from = step + 1 + Math.floor(step / 4);
    const aboutGuess = !this.#wasAboutGuess;
    /** @type {Plan} */
    const plan = { lane, maxSteps, from: step, to: step };
    this.#plan = plan;
    this.answer = undefined;
    plan.question = await lanes[lane].find((core) => core.question(from, aboutGuess));
    plan.to = plan.question?.step ?? (isOver ? Infinity : from + SEARCHED_STEPS);
    if (plan.question) this.#wasAboutGuess = plan.question.next === null;
    this.#onChange();
  }

  /** @param {number | boolean} given A cell, or whether the guess survives. */
  respond(given) {
    const { question } = this;
    if (!question || this.answer) return;
    const isRight = given === (question.next?.cell ?? question.fate?.kind === "kept");
    this.answer = { isRight };
    this.asked++;
    if (isRight) this.right++;
    this.#onChange();
  }
}
