// The Worksheet view: a form, and the sheets that it makes, as they will be printed.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import en from "../../locales/en/worksheet.js";
import { errorSentence } from "../../locales/errors.js";
import zh from "../../locales/zh/worksheet.js";
import { button } from "../../ui/buttons.js";
import { Job } from "../job.js";
import { readSettings, renderForm } from "./form.js";
import { hasKeys, seedParams } from "./link.js";
import { sheets } from "./sheets.js";
import { MOST_STEPS, makeVersions } from "./versions.js";

/** @import { Settings, Version } from "./versions.js" */

/**
 * @param {import("../page.js").Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  const words = () => ({ en, zh })[page.language];
  const job = new Job(page);
  /** @type {{ settings: Settings, versions: Version[] } | undefined} Always for the form's present values. */
  let made;

  function readForm() {
    try {
      return { settings: readSettings(page, words().form) };
    } catch (error) {
      return { fault: errorSentence(error, page.language) };
    }
  }

  function remake() {
    const { settings } = readForm();
    if (made && JSON.stringify(settings) === JSON.stringify(made.settings)) return;
    made = undefined;
    if (settings) job.run((signal) => make(settings, signal));
    else job.reset();
  }

  /** @type {(settings: Settings, signal: AbortSignal) => Promise<() => string>} */
  async function make(settings, signal) {
    /** @type {Version[]} */
    const versions = [];
    const report = job.stage(() => words().making(versions.length, settings.count));
    for await (const version of makeVersions(settings, signal)) {
      report(versions.push(version) / settings.count);
    }
    signal.throwIfAborted();
    if (versions.length === 0)
      return () => (settings.puzzle ? words().tooLong(MOST_STEPS) : words().noneFound);
    made = { settings, versions };
    return () => {
      const total = words()[hasKeys(page.params) ? "made" : "madeWithoutKeys"](versions.length);
      return versions.length < settings.count ? `${words().noMoreFound} ${total}` : total;
    };
  }

  function newSet() {
    // A seed of six digits is easy to copy from paper.
    page.setParams(seedParams(String(Math.floor(1e5 + Math.random() * 9e5)), "thisBrowser"));
    remake();
  }

  /** @param {boolean} isRestored */
  function enter(isRestored) {
    const isBlank = !Object.entries(page.params).some(
      ([name, value]) => name.startsWith("sheet-") && value !== undefined,
    );
    if (isBlank && !isRestored) return newSet();
    // A link without a seed has always meant seed 1. Written out, that outlasts a visit to another view.
    if (isBlank) page.setParams(seedParams("1", "everyone"));
    remake();
  }

  function render() {
    const { fault, settings } = readForm();
    const withKeys = hasKeys(page.params);
    const pages = () => (made ? sheets(made, withKeys, page.language) : nothing);
    return html`<div class="view worksheet">
      <div class="sheet-setup">
        <h2>${words().title}</h2>
        <p>${withKeys ? words().about : words().aboutWithoutKeys}</p>
        ${withKeys ? renderForm(page, words().form, remake) : nothing}
        <div class="actions">
          ${button(words().form.print, () => print(), { class: "primary", isDisabled: !made })}
          ${settings?.puzzle && withKeys ? nothing : button(withKeys ? words().form.newSet : words().form.ownSet, newSet)}
        </div>
        <p class="fault" role="alert" ?hidden=${!fault}>${fault}</p>
        ${job.render()}
      </div>
      <div class="sheets" role="group" aria-label=${words().preview} tabindex="0"
        >${guard([made, withKeys, page.language], pages)}</div>
    </div>`;
  }

  return { render, enter };
}
