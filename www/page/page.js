import { describe } from "../api/describe.js";
import { errorSentence } from "../locales/errors.js";
import { languageOf } from "../locales/language.js";
import { PAGE_WORDS } from "../locales/page.js";
import { setAttribute } from "../player/dom.js";
import { SESSIONS } from "../player/sessions.js";
import { LESSONS } from "./lessons/lessons.js";
import { LINKED_ATTRIBUTES, readLink } from "./link.js";
import { Notice } from "./notice.js";

/** @import { Link } from "./link.js" */
/** @import { Language } from "../locales/language.js" */

export const VIEWS = /** @type {const} */ (["watch", "check", "lab", "files"]);

const OPENING_PANELS = "controls,timeline,why,score";
/** The attributes that belong to one run, and go when the puzzle does. */
const FOR_ONE_RUN = {
  step: undefined,
  until: undefined,
  autoplay: undefined,
  "hide-totals": undefined,
  "max-steps": undefined,
};

/**
 * What the page is showing. The player's attributes hold most of it, and the rest is here. Every
 * part of the page follows it by `onChange`.
 */
export class Page {
  notice = new Notice(this);
  /** @type {Language} */
  language = "en";
  /** @type {(typeof VIEWS)[number]} */
  view = "watch";
  /** @type {import("./lessons/lessons.js").Lesson | undefined} */
  lesson;
  /** How many lessons and links have been opened, so that the same one again starts afresh. */
  openings = 0;
  /** The player alone, for a frame in another site. */
  isBare = false;
  isPresenting = false;
  /** A puzzle in a link that could not be read, kept for the editor. */
  unreadText = "";
  /** @type {string[]} Earlier puzzles, for Undo. */
  #earlier = [];
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {import("../element.js").UndokuPlayer} player */
  constructor(player) {
    this.player = player;
    player.addEventListener("error", (event) => this.#onFault(event));
    player.addEventListener("change", (event) => {
      // The link's step was for the lanes that it came with.
      if (!(event instanceof CustomEvent)) return;
      if (event.detail.strategies && !event.detail.step) player.removeAttribute("step");
      this.update({});
    });
    player.ready.then(() => this.update({}));
  }

  get words() {
    return PAGE_WORDS[this.language];
  }

  /** The player's session, or nothing while the engine isn't running. */
  get session() {
    return this.player.state.lanes.length > 0 ? SESSIONS.get(this.player) : undefined;
  }

  /** What is on screen, as a link. */
  get link() {
    /** @type {Link} */
    const link = {};
    for (const name of LINKED_ATTRIBUTES) link[name] = this.player.getAttribute(name) ?? undefined;
    const { session } = this;
    if (session) {
      const { puzzle, strategies, panels } = session.settings;
      const step = String(session.race.target);
      Object.assign(link, { puzzle, strategies: strategies.join(), panels: panels.join(), step });
      if (session.outlook.isRevealed) link["hide-totals"] = undefined;
    }
    link.lesson = this.lesson?.id;
    link.view = this.view === "watch" ? undefined : this.view;
    link.bare = this.isBare ? "" : undefined;
    return link;
  }

  /**
   * Calls `listener` now and after every change, but not for each step of the clock.
   * @param {() => void} listener
   */
  onChange(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /**
   * Calls `listener` now and whenever the language changes.
   * @param {() => void} listener
   */
  onLanguage(listener) {
    /** @type {Language | undefined} */
    let language;
    this.onChange(() => {
      if (language === this.language) return;
      language = this.language;
      listener();
    });
  }

  /** @param {Partial<Pick<Page, "language" | "view" | "lesson" | "isBare" | "isPresenting">>} change */
  update(change) {
    Object.assign(this, change);
    setAttribute(this.player, "lang", this.language);
    if (this.view !== "watch") this.player.pause();
    for (const listener of this.#listeners) listener();
  }

  /** @param {Link} attributes Those that are `undefined` are removed. */
  setAttributes(attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      // Setting `step` to what it already says must still go there.
      if (value === undefined) setAttribute(this.player, name, false);
      else this.player.setAttribute(name, value);
    }
    this.update({});
  }

  /**
   * Shows a puzzle in the player, from its first step unless `more` says otherwise. The Check view
   * follows the same puzzle, so it stays on show.
   * @param {string} puzzle
   * @param {Link} [more] Other attributes.
   */
  openPuzzle(puzzle, more = {}) {
    this.#remember(puzzle);
    this.#show(puzzle, more);
  }

  /** @param {import("./lessons/lessons.js").Lesson} lesson */
  openLesson(lesson) {
    this.openings++;
    this.#remember(lesson.attributes.puzzle);
    this.#show(lesson.attributes.puzzle, lesson.attributes, lesson);
    this.session?.lookAfresh();
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Goes back to the puzzle before the latest edit or replacement. */
  undo() {
    const puzzle = this.#earlier.pop();
    if (puzzle) this.#show(puzzle, {});
  }

  /** @param {string} next */
  #remember(next) {
    const current = this.session?.race.puzzle;
    if (current && current !== next) this.#earlier.push(current);
  }

  /**
   * @param {string} puzzle
   * @param {Link} more
   * @param {Page["lesson"]} [lesson]
   */
  #show(puzzle, more, lesson) {
    this.notice.clear();
    this.unreadText = "";
    this.player.pause();
    if (lesson || this.view !== "check") this.view = "watch";
    this.lesson = lesson;
    this.setAttributes({ ...FOR_ONE_RUN, step: "0", puzzle, ...more });
  }

  /**
   * Shows what a link says. What is wrong with it is told, and the rest still opens.
   * @param {string} hash
   */
  openLink(hash) {
    const { link, unknown } = readLink(hash);
    this.openings++;
    this.unreadText = "";
    // Before there is a session, a pause would overrule the link's `autoplay`.
    if (this.session) this.player.pause();
    const spoken = [link.lang ?? "", ...navigator.languages].map(languageOf).find(Boolean);
    this.language = spoken ?? "en";
    this.lesson = LESSONS.find(({ id }) => id === link.lesson);
    const view = VIEWS.find((name) => name === (link.view ?? "watch"));
    this.view = view ?? "watch";
    this.isBare = link.bare !== undefined;

    this.notice.clear();
    if (link.lang && !languageOf(link.lang)) unknown.push(`lang=${link.lang}`);
    if (link.lesson && !this.lesson) unknown.push(`lesson=${link.lesson}`);
    if (!view) unknown.push(`view=${link.view}`);
    if (unknown.length > 0)
      this.notice.fault(this.words.link.unknown(describe(unknown.join(", "))));

    // A link that spells a lesson out has the last word on what is hidden.
    const preset = link.puzzle === undefined ? this.lesson?.attributes : undefined;
    /** @type {Link} */
    const wanted = {
      panels: this.isBare ? undefined : OPENING_PANELS,
      step: "0",
      ...preset,
      ...link,
    };
    this.setAttributes(Object.fromEntries(LINKED_ATTRIBUTES.map((name) => [name, wanted[name]])));
    this.session?.lookAfresh();
  }

  /** @param {Event} event */
  #onFault(event) {
    if (!(event instanceof CustomEvent) || !event.detail.attribute) return;
    const { attribute, error } = event.detail;
    if (attribute === "puzzle") this.unreadText = this.player.getAttribute("puzzle") ?? "";
    this.notice.fault(this.words.link.damaged(attribute, errorSentence(error, this.language)), {
      adds: true,
    });
    setAttribute(this.player, attribute, attribute === "panels" && OPENING_PANELS);
  }
}
