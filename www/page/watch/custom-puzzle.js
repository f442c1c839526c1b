import { SYMMETRIES } from "../../api/generate.js";
import { DIFFICULTIES } from "../../api/grade.js";
import { strategyNames } from "../../api/strategy.js";
import { errorSentence } from "../../locales/errors.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import { button, h, setAttribute, setText } from "../../player/dom.js";
import { openDialog } from "../dialog.js";
import { generateInSlices } from "./generating.js";

/** @type {Record<string, string>} What the fields said last time, so that a request can be adjusted. */
let remembered = {};

/**
 * A form for a puzzle with any ranges of clues and undos.
 * @param {import("../page.js").Page} page
 */
export function openCustomPuzzle(page) {
  const { custom: words, difficulties, searching } = page.words.newPuzzle;
  const { strategies } = PLAYER_WORDS[page.language];
  /** @type {AbortController | undefined} */
  let running;

  /** @type {(name: string, label: string) => HTMLInputElement} */
  const field = (name, label) =>
    h("input", {
      name,
      type: "number",
      min: 0,
      max: Number.MAX_SAFE_INTEGER,
      step: 1,
      value: remembered[name],
      "aria-label": label,
    });
  /** @type {(name: string, label: string) => HTMLElement[]} */
  const range = (name, label) => {
    const from = field(`${name}-from`, words.from(label));
    const to = field(`${name}-to`, words.to(label));
    const check = () =>
      to.setCustomValidity(to.valueAsNumber < from.valueAsNumber ? words.backwards : "");
    for (const end of [from, to]) end.addEventListener("input", check);
    return [h("span", {}, label), from, to];
  };
  /** @type {(name: string, label: string, choices: string[][]) => HTMLElement} */
  const choice = (name, label, choices) => {
    const options = choices.map(([value, text]) =>
      h("option", { value, selected: value === remembered[name] }, text),
    );
    return h("label", {}, label, h("select", { name }, ...options));
  };

  const status = h("p", { role: "status" });
  const submit = h("button", { class: "primary" }, words.generate);
  const cancel = button(page.words.cancel, () => (running ? running.abort() : dialog.close()));
  const form = h(
    "form",
    { class: "custom", onsubmit },
    h("p", { class: "note" }, words.hint),
    h(
      "div",
      { class: "ranges" },
      ...["", words.least, words.most].map((text) => h("span", { class: "note" }, text)),
      ...range("clues", words.clues),
      ...strategyNames().flatMap((name) => range(name, words.undos(strategies[name].short))),
    ),
    h(
      "div",
      { class: "choices" },
      choice("difficulty", words.difficulty, [
        ["", words.anyDifficulty],
        ...DIFFICULTIES.map((name) => [name, difficulties[name]]),
      ]),
      choice(
        "symmetry",
        words.symmetry,
        SYMMETRIES.map((name) => [name, words.symmetries[name]]),
      ),
      h("label", {}, words.seed, field("seed", words.seed)),
    ),
    status,
    h("div", { class: "actions" }, submit, cancel),
  );
  const dialog = openDialog(page, words.title, form);
  dialog.addEventListener("close", () => running?.abort());

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (running) return;
    remembered = Object.fromEntries(
      Array.from(new FormData(form), ([name, value]) => [name, String(value)]),
    );
    running = new AbortController();
    setAttribute(status, "class", false);
    setText(status, searching);
    try {
      const generated = await generateInSlices(optionsFrom(remembered), running.signal);
      setText(status, "");
      if (!generated) return;
      dialog.close();
      page.openPuzzle(generated.puzzle);
    } catch (error) {
      setAttribute(status, "class", "fault");
      setText(status, errorSentence(error, page.language));
    } finally {
      running = undefined;
    }
  }
}

/**
 * @param {Record<string, string>} fields
 * @returns {import("../../api.js").GenerateOptions}
 */
function optionsFrom(fields) {
  /** @type {(name: string) => [number, number] | undefined} */
  const range = (name) => {
    const [from, to] = [fields[`${name}-from`], fields[`${name}-to`]];
    return from || to ? [Number(from), to ? Number(to) : Infinity] : undefined;
  };
  return {
    seed: fields.seed ? Number(fields.seed) : undefined,
    symmetry: SYMMETRIES.find((name) => name === fields.symmetry),
    difficulty: DIFFICULTIES.find((name) => name === fields.difficulty),
    clues: range("clues"),
    undos: Object.fromEntries(strategyNames().map((name) => [name, range(name)])),
  };
}
