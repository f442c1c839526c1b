import { html, nothing, render } from "lit-html";
import { nextTask } from "../engine/next-task.js";
import { playerErrorSentence } from "../locales/errors.js";
import { LANGUAGE_TAGS } from "../locales/language.js";
import { playerWords } from "../locales/player.js";
import { STILL_MS } from "../replay/pace.js";
import { paintCanvases } from "../ui/canvas.js";
import { focusPrompt, RETURN_KEYS, returnKeysAfterClick } from "../ui/focus.js";
import { prefersReducedMotion } from "../ui/motion.js";
import { isPrinting } from "../ui/printing.js";
import { readHostSettings } from "./host.js";
import { layOut } from "./model/layout.js";
import { stage } from "./stage.js";
import { playerStyles } from "./styles/sheet.js";

/** @import { Session } from "./model/session.js" */
/** @import { AttributeFault, State } from "./model/state.js" */

/** The width, in em, that a player which is not displayed is laid out for. */
const USUAL_WIDTH = 48;

/**
 * @typedef {object} RenderInput
 * @property {import("./model/layout.js").LayoutRequest & Pick<State, "lang" | "theme">} state
 * @property {Session} [session] Absent before the engine has loaded, and after a fatal fault.
 * @property {AttributeFault[]} faults
 * @property {import("./stage.js").Context["choose"]} choose
 */

/** The element's shadow tree, in its theme and language. */
export class Screen {
  box = document.createElement("div");
  #host;
  #root;
  /** @type {ReturnType<typeof readHostSettings> | undefined} */
  #hostSettings;
  #paintedAt = -Infinity;

  /** @param {HTMLElement} host */
  constructor(host) {
    const { box } = this;
    this.#host = host;
    Object.assign(box, { className: "undoku player", tabIndex: -1 });
    box.setAttribute("part", "player");
    box.setAttribute("role", "group");
    box.addEventListener("click", returnKeysAfterClick);
    box.addEventListener(RETURN_KEYS, () => focusPrompt(box));
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.append(box);
  }

  /** Adopts the style sheet. Moving to another document drops it, so each insertion calls this. */
  attach() {
    const adopted = this.#root.adoptedStyleSheets;
    const sheet = adopted && playerStyles(this.#host.ownerDocument);
    if (sheet && !adopted.includes(sheet)) this.#root.adoptedStyleSheets = [sheet, ...adopted];
    this.forgetHostSettings();
  }

  /** Makes the next `render` read the host page's language and theme again. */
  forgetHostSettings() {
    this.#hostSettings = undefined;
  }

  /**
   * Brings all but the canvases up to date.
   * @param {RenderInput} scene
   */
  render({ state, session, faults, choose }) {
    const { box } = this;
    this.#hostSettings ??= readHostSettings(this.#host);
    const language = state.lang ?? this.#hostSettings.language;
    const hostTheme = this.#hostSettings.isDark ? "dark" : "light";
    const screenTheme = state.theme === "auto" ? hostTheme : state.theme;
    const theme = isPrinting() ? "light" : screenTheme;
    const [usual, name] = [playerWords(language, session?.race.shape.problem), session?.log?.name];
    const words = name ? { ...usual, log: { ...usual.log, name } } : usual;
    const width = box.clientWidth / Number.parseFloat(getComputedStyle(box).fontSize);
    const layout = layOut(state, width || USUAL_WIDTH);
    const attributes = {
      lang: LANGUAGE_TAGS[language],
      "aria-label": words.player,
      "data-theme": theme,
      "data-layout": state.layout,
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (box.getAttribute(name) !== value) box.setAttribute(name, value);
    }

    const messages = faults.map(({ attribute, error }) => {
      const cause = playerErrorSentence(error, language);
      return attribute ? words.badAttribute(attribute, cause) : cause;
    });
    const hadFocus = this.#root.activeElement !== null;
    const prompt = this.#prompt;
    render(
      html`<p class="fault" part="error" role="alert" ?hidden=${faults.length === 0}>${messages.join("\n")}</p>
      ${session || faults.length === 0 ? stage(layout, session && { session, words, layout, choose }) : nothing}`,
      box,
    );
    const focus = this.#root.activeElement;
    const hasLostFocus = !focus || focus.closest("[hidden], :disabled");
    if (hadFocus && (hasLostFocus || this.#prompt !== prompt)) focusPrompt(box);
  }

  /** Does the first layout and the first board's painting, which load fonts, in a task each. */
  async warmUp() {
    await nextTask();
    this.box.getBoundingClientRect();
    await nextTask();
    paintCanvases(this.box.querySelector(".board") ?? this.box);
    await nextTask();
  }

  get #prompt() {
    return this.box.querySelector("[data-prompt]")?.getAttribute("data-prompt");
  }

  /** @param {boolean} isFast With reduced motion, a fast run is shown as stills. */
  paint(isFast) {
    if (isFast && performance.now() - this.#paintedAt < STILL_MS && prefersReducedMotion()) return;
    this.#paintedAt = performance.now();
    paintCanvases(this.box);
  }
}
