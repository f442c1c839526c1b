import { errorSentence } from "../locales/errors.js";
import { LANGUAGE_TAGS } from "../locales/language.js";
import { PLAYER_WORDS } from "../locales/player.js";
import { h, setAttribute, setText } from "./dom.js";
import { handleKey, sessionKeys } from "./keys.js";
import { STILL_MS } from "./model/pace.js";
import { reservedRoom } from "./reserve.js";
import { playerStyles } from "./styles/sheet.js";
import { isDarkAround, languageAround, prefersReducedMotion } from "./surroundings.js";
import { View } from "./view.js";

/** @import { Session } from "./model/session.js" */
/** @import { Fault, Settings } from "./settings.js" */

/** The element's shadow tree: its faults, and a view of its session, in its theme and language. */
export class Screen {
  #host;
  #change;
  #faults = h("p", { class: "fault", part: "error", role: "alert", hidden: true });
  /** @type {Session | undefined} */
  #session;
  /** @type {View | undefined} */
  #view;
  /** @type {{ language: import("../locales/language.js").Language, isDark: boolean } | undefined} */
  #around;
  #paintedAt = -Infinity;
  /** @type {HTMLElement | undefined} */
  #room;

  /**
   * @param {HTMLElement} host
   * @param {import("./view.js").Context["change"]} change
   */
  constructor(host, change) {
    this.#host = host;
    this.#change = change;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (this.#session?.shows("controls")) handleKey(event, sessionKeys(this.#session));
    };
    const props = {
      class: "undoku player",
      part: "player",
      role: "group",
      tabindex: -1,
      onkeydown,
    };
    this.box = h("div", props, this.#faults);
    this.root = host.attachShadow({ mode: "open" });
    this.root.append(this.box);
  }

  /** Gets ready for a place on a page. A visit to another document drops adopted sheets. */
  attach() {
    const sheet = playerStyles(this.#host.ownerDocument);
    const adopted = this.root.adoptedStyleSheets;
    if (sheet && !adopted.includes(sheet)) this.root.adoptedStyleSheets = [sheet, ...adopted];
    const reserve = this.#host.getAttribute("reserve");
    if (this.#room || !reserve) return;
    this.#room = reservedRoom(reserve);
    this.box.append(this.#room);
  }

  /** Makes the next `write` look at the host page again. */
  forgetSurroundings() {
    this.#around = undefined;
  }

  /**
   * Brings all but the canvases up to date.
   * @param {Session | undefined} session
   * @param {Fault[]} faults
   * @param {Settings | undefined} settings
   */
  write(session, faults, settings) {
    this.#around ??= { language: languageAround(this.#host), isDark: isDarkAround(this.#host) };
    const { language, isDark } = this.#around;
    const words = PLAYER_WORDS[language];
    const theme = settings?.theme ?? "auto";
    setAttribute(this.box, "lang", LANGUAGE_TAGS[language]);
    setAttribute(this.box, "aria-label", words.player);
    setAttribute(this.box, "data-against-host", theme === (isDark ? "light" : "dark"));
    setAttribute(this.box, "data-theme", theme === "auto" ? (isDark ? "dark" : "light") : theme);
    setAttribute(this.box, "data-layout", settings?.layout ?? "flow");

    const messages = faults.map(({ attribute, error }) => {
      const cause = errorSentence(error, language);
      return attribute ? words.badAttribute(attribute, cause) : cause;
    });
    setText(this.#faults, messages.join("\n"));
    this.#faults.hidden = faults.length === 0;
    if (session || faults.length > 0) this.#room?.remove();

    const focus = this.root.activeElement;
    const isSame = session && this.#view?.fits(session, words);
    if (!isSame) this.#replaceView(session && new View({ session, words, change: this.#change }));
    this.#session = session;
    this.#view?.write();
    if (focus) this.#keepFocus(focus);
  }

  /** Has the browser lay the player out now, and not in the middle of `paint`. */
  layOut() {
    this.box.getBoundingClientRect();
  }

  paint() {
    const isTooSoon = performance.now() - this.#paintedAt < STILL_MS;
    if (this.#session?.playback.isFast && isTooSoon && prefersReducedMotion()) return;
    this.#paintedAt = performance.now();
    this.#view?.paint();
  }

  /** @param {View | undefined} view */
  #replaceView(view) {
    this.#view?.element.remove();
    this.#view?.free();
    this.#view = view;
    this.#paintedAt = -Infinity;
    if (view) this.box.append(view.element);
  }

  /**
   * If the focused control has gone, its successor takes the focus, or else the player.
   * @param {Element} focus
   */
  #keepFocus(focus) {
    const current = this.root.activeElement;
    if (current && !current.closest("[hidden]")) return;
    const key = focus.isConnected ? null : focus.getAttribute("data-key");
    const successor = key && this.box.querySelector(`[data-key="${key}"]`);
    (successor instanceof HTMLElement ? successor : this.box).focus({ preventScroll: true });
  }
}
