import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { SIZES } from "../../api/board.js";
import { SYMMETRIES } from "../../api/generate.js";
import { DIFFICULTIES } from "../../api/grade.js";
import { strategyNames } from "../../api/strategy.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import { menu } from "../../ui/menu.js";
import { pickSeveral } from "../../ui/strategy-picker.js";
import { laneWords } from "../../ui/strategy-words.js";
import { generateInSlices } from "../generating.js";
import { Job } from "../job.js";
import { loadWork, remember } from "../storage.js";

/** The fields are stored as they are typed, so that a request can be adjusted later. */
const STORED_FIELDS = "custom-puzzle";

/**
 * A form for a puzzle with any ranges of clues and undos.
 * @param {import("../page.js").Page} page
 */
export function openCustomPuzzle(page) {
  const { custom: words, difficulties, searching } = page.words.newPuzzle;
  /** @type {Record<string, string>} */
  const stored = { size: "9", ...Object(loadWork(STORED_FIELDS)) };
  const inLanes = page.player.snapshot.strategies?.split(",") ?? [];
  const playerWords = PLAYER_WORDS[page.language];
  /** @type {string[]} The strategies that have a row for their undos. */
  let limited = strategyNames().filter(
    (name) => inLanes.includes(name) || stored[`${name}-from`] || stored[`${name}-to`],
  );
  const job = new Job(page);

  /** @type {(name: string, label: string) => unknown} */
  const field = (name, label) =>
    html`<input name=${name} type="number" min="0" max=${Number.MAX_SAFE_INTEGER} step="1"
      value=${stored[name] ?? ""} aria-label=${label}>`;
  /** @type {(name: string, label: string) => unknown} */
  const range = (name, label) =>
    html`<span>${label}</span>${field(`${name}-from`, words.from(label))}${field(`${name}-to`, words.to(label))}`;
  /** @type {(name: string, label: string, choices: string[][]) => unknown} */
  const choice = (name, label, choices) =>
    html`<label>${label}<select name=${name}>${choices.map(
      ([value, text]) =>
        html`<option value=${value} ?selected=${value === stored[name]}>${text}</option>`,
    )}</select></label>`;

  const onInput = (/** @type {Event} */ event) => change(fieldsOf(event));

  /** @param {Record<string, string>} fields A search for the earlier values stops. */
  function change(fields) {
    remember(STORED_FIELDS, JSON.stringify(Object.assign(stored, fields)));
    job.reset();
  }

  /** @param {string[]} names A row that goes takes its range with it. */
  function limit(names) {
    const gone = limited.find((name) => !names.includes(name));
    limited = names;
    change(gone ? { [`${gone}-from`]: "", [`${gone}-to`]: "" } : {});
  }

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    if (job.isRunning) return;
    const options = optionsFrom(fieldsOf(event));
    const ranges = [options.clues, ...Object.values(options.undos ?? {})];
    job.run(async (signal) => {
      if (ranges.some((ends) => ends && ends[1] < ends[0])) throw new Error(words.backwards);
      job.stage(() => searching);
      page.openPuzzle((await generateInSlices(options, signal)).puzzle);
      close();
      return () => "";
    });
  }

  const render = () => html`<form class="custom" @input=${onInput} @submit=${onSubmit}>
    <p class="note">${words.hint}</p>
    <div class="ranges">
      ${menu(playerWords.strategies.menu.title, pickSeveral(playerWords, limited, limit))}
      <span class="note">${words.least}</span><span class="note">${words.most}</span>
      ${range("clues", words.clues)}
      ${repeat(limited, String, (name) => range(name, words.undos(laneWords(playerWords, name).short)))}
    </div>
    <div class="choices">
      ${choice(
        "size",
        words.size,
        SIZES.map((size) => [String(size), `${size}×${size}`]),
      )}
      ${choice("difficulty", words.difficulty, [["", words.anyDifficulty], ...Object.entries(difficulties)])}
      ${choice("symmetry", words.symmetry, Object.entries(words.symmetries))}
      <label>${words.seed}${field("seed", words.seed)}</label>
    </div>
    <div class="actions">
      <button class="primary">${words.generate}</button>
      ${job.render()}
    </div>
  </form>`;
  const close = page.openDialog({ title: words.title, render, onClose: () => job.cancel() });
}

/** @param {Event} event One that a form has heard. */
function fieldsOf({ currentTarget }) {
  const fields = new FormData(/** @type {HTMLFormElement} */ (currentTarget));
  return Object.fromEntries(Array.from(fields, ([name, value]) => [name, String(value)]));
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
    size: SIZES.find((size) => String(size) === fields.size),
    symmetry: SYMMETRIES.find((name) => name === fields.symmetry),
    difficulty: DIFFICULTIES.find((name) => name === fields.difficulty),
    clues: range("clues"),
    undos: Object.fromEntries(strategyNames().map((name) => [name, range(name)])),
  };
}
