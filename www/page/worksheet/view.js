// The Worksheet view: a form, and the sheets that it makes, as they will be printed.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import en from "../../locales/en/worksheet.js";
import { errorSentence } from "../../locales/errors.js";
import zh from "../../locales/zh/worksheet.js";
import { readRequest, renderForm } from "./form.js";
import { sheets } from "./sheets.js";
import { makeVersions } from "./versions.js";

/**
 * @typedef {object} SheetSet
 * @property {import("./versions.js").Request} request
 * @property {import("./versions.js").Version[]} versions
 * @property {boolean} isDone No more versions will come.
 * @property {AbortController} making
 */

/**
 * @param {import("../page.js").Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  const wordsNow = () => ({ en, zh })[page.language];
  /** @type {SheetSet | undefined} */
  let set;

  function readForm() {
    try {
      return { request: readRequest(page, wordsNow().form) };
    } catch (error) {
      return { fault: errorSentence(error, page.language) };
    }
  }

  async function remake() {
    const { request } = readForm();
    if (JSON.stringify(request) === JSON.stringify(set?.request)) return;
    set?.making.abort();
    set = request && { request, versions: [], isDone: false, making: new AbortController() };
    if (!set) return;
    const made = set;
    try {
      for await (const version of makeVersions(made.request, made.making.signal)) {
        made.versions.push(version);
        page.redraw();
      }
    } catch (error) {
      if (!made.making.signal.aborted) page.fault(errorSentence(error, page.language));
    }
    made.isDone = true;
    page.redraw();
  }

  /** @param {SheetSet} set */
  function status({ request, versions, isDone }) {
    const words = wordsNow();
    if (!isDone) return words.making(versions.length, request.count);
    if (versions.length === 0) return words.noneFound;
    const made = words.made(versions.length);
    return versions.length < request.count ? `${words.noMoreFound} ${made}` : made;
  }

  function render() {
    const words = wordsNow();
    const { fault } = readForm();
    const ready = set?.isDone && set.versions.length > 0 ? set : undefined;
    const pages = () => (ready ? sheets(ready.request, ready.versions, page.language) : nothing);
    return html`<div class="view worksheet">
      <div class="sheet-setup">
        <h2>${words.title}</h2>
        <p>${words.about}</p>
        ${renderForm(page, words.form, { onChange: remake, canPrint: ready !== undefined })}
        <p class="fault" role="alert" ?hidden=${!fault}>${fault}</p>
        <p role="status">${set ? status(set) : nothing}</p>
      </div>
      <div class="sheets" role="group" aria-label=${words.preview} tabindex="0"
        >${guard([ready, page.language], pages)}</div>
    </div>`;
  }

  return { render, enter: remake };
}
