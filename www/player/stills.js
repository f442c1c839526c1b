// What a player would show at any step, as data and with no element. Exported pictures are painted
// from this, so making them never moves the player on screen.

import { wholeLimit } from "../ui/tree/nodes.js";
import { laneLooks } from "./board/looks.js";
import { Session } from "./model/session.js";
import { readState } from "./model/state.js";
import { sentenceOf } from "./reason.js";

/** @typedef {Awaited<ReturnType<Stills["take"]>>} Still */

export class Stills {
  #session;

  /** @param {import("./attributes.js").Attributes} snapshot */
  constructor(snapshot) {
    this.#session = new Session(readState(snapshot).state);
  }

  get shape() {
    return this.#session.race.shape;
  }

  /**
   * Goes to `step`, or the end if that is sooner.
   * @param {number} step
   * @param {number} [line]
   * @returns The step that was reached, and the selected lane there.
   */
  async seek(step, line) {
    await this.#session.skipTo(step, line);
    return { step: this.#session.step, moment: this.#session.moment };
  }

  /**
   * @param {import("../locales/player.js").Words} words
   * @param {boolean} hasTree Whether to find the selected lane's tree, which may take a while.
   */
  async take(words, hasTree) {
    const session = this.#session;
    await session.race.settled;
    const { race, state, line, hidesNext } = session;
    const lanes = race.moments.map((moment, lane) => ({
      moment,
      looks: laneLooks(session, lane),
      sentence: sentenceOf(session, lane, words),
    }));
    const tree = hasTree
      ? await race.lanes[state.lane].findTree(wholeLimit(state.puzzle))
      : undefined;
    return { state, lanes, line, hidesNext, tree };
  }

  /** Gives the runs' wasm memory back. */
  free() {
    this.#session.free();
  }
}
