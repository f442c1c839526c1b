// The Lectures view: every lecture's outline, in which a teacher orders and rewords their own.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import en from "../../locales/en/learn.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import zh from "../../locales/zh/learn.js";
import { problemOf, shapeOf } from "../../replay/shape.js";
import { button } from "../../ui/buttons.js";
import { laneWords } from "../../ui/strategy-words.js";
import { leadsTo, placeOf } from "../clicker.js";
import { selectField } from "../fields.js";
import { SCREENS } from "../learn/screens.js";
import { share } from "../share/share.js";
import { END, VIAS } from "../stop.js";
import { hasUnsavedWork, onChangeElsewhere, storageFault } from "../storage.js";
import { storageWarning } from "../storage-warning.js";
import { VIEWS } from "../views.js";
import { BUILT_IN } from "./built-in.js";
import { stopsOf } from "./format.js";
import * as library from "./library.js";

/** @import { Lecture, LectureStop } from "./format.js" */

/**
 * @param {import("../page.js").Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  const words = () => library.wordsOf(page);
  const openName = () => page.params.outline ?? library.openLecture() ?? BUILT_IN[0];
  const titleOf = (/** @type {Lecture} */ { title }) => title || words().newTitle;
  /** @type {ReturnType<typeof storageFault>} */
  let cannotSave;
  onChangeElsewhere(library.STORED, page.redraw);

  /** @param {string} name */
  async function open(name) {
    if (library.isOwn(name)) library.setOpenLecture(name);
    cannotSave = storageFault();
    await library.loadLecture(name);
    page.setParams({ outline: name });
  }

  /** @type {(edit: (lecture: Lecture) => unknown, name?: string) => void} */
  function edit(change, name = openName()) {
    library.editLecture(name, change);
    if (cannotSave || hasUnsavedWork()) cannotSave = storageFault();
    page.redraw();
  }

  /** @type {(id: string | undefined, patch: Partial<Lecture & LectureStop>, name?: string) => void} Changes a stop, or with no id the lecture. */
  function set(id, patch, name) {
    const find = (/** @type {Lecture} */ { stops }) => stops.find((stop) => stop.id === id) ?? {};
    edit((lecture) => Object.assign(id === undefined ? lecture : find(lecture), patch), name);
  }

  /** @param {string} [id] What is deleted is only marked, so it can be restored at any time. */
  function remove(id) {
    const name = openName();
    set(id, { isDeleted: true });
    if (id === undefined) open(library.openLecture() ?? BUILT_IN[0]);
    const act = () => {
      page.update({ notice: undefined });
      restore(name, id);
    };
    page.tell(words().deleted, { label: words().undo, act });
    page.returnKeys();
  }

  /** @type {(name: string, id?: string) => void} */
  function restore(name, id) {
    set(id, { isDeleted: undefined }, name);
    open(name);
  }

  /** @type {(id: string, by: 1 | -1, click: Event) => void} */
  function move(id, by, { currentTarget }) {
    edit((lecture) => {
      const [{ stops }, kept] = [lecture, stopsOf(lecture)];
      const at = kept.findIndex((stop) => stop.id === id);
      const [from, to] = [kept[at], kept[at + by]].map((stop) => stops.indexOf(stop));
      if (from >= 0 && to >= 0) [stops[from], stops[to]] = [stops[to], stops[from]];
    });
    // An element that is moved loses the focus.
    queueMicrotask(() => /** @type {HTMLElement} */ (currentTarget).focus());
  }

  /** @param {LectureStop} stop What is on its screen. */
  function describe(stop) {
    const { view, lesson, params, player } = placeOf(stop);
    const lanes = (player.strategies ?? "")
      .split(",")
      .map((lane) => laneWords(PLAYER_WORDS[page.language], lane).short);
    const { puzzle = "" } = player;
    const queens =
      problemOf(puzzle) === "queens" && `${shapeOf(puzzle).size} ${page.words.queens.unit}`;
    const race = lesson ? [page.words.lessons[lesson.id].title] : [queens, lanes.join(", ")];
    const screen = SCREENS.find(({ id }) => id === params.screen);
    const step = Number(player.step ?? 0);
    const parts = [
      page.words.views[view],
      ...(view === "watch" ? race : [screen && { en, zh }[page.language].screens[screen.id].title]),
      VIEWS[view].hasPlayer && (step < END ? words().step(step) : words().end),
    ];
    return parts.filter(Boolean).join(" · ");
  }

  /** @type {(label: string, text: string, onInput: (text: string) => void) => unknown} */
  function textField(label, text, onInput) {
    /** @param {{ target: HTMLTextAreaElement }} event */
    const listener = ({ target }) => onInput(target.value);
    return html`<label class="field"><span>${label}</span>
      <textarea rows="1" .value=${live(text)} @input=${listener}></textarea></label>`;
  }

  /** @type {(stop: LectureStop, before: LectureStop | undefined) => unknown} */
  function stopFields(stop, before) {
    const { id, line, note, via, hasQr = false } = stop;
    const viaField = selectField({
      label: words().via,
      values: [undefined, ...VIAS],
      chosen: via,
      nameOf: (name) => words().vias[name ?? "jump"],
      onChoose: (name) => set(id, { via: name }),
    });
    return html`${textField(words().line, line, (text) => set(id, { line: text }))}
      ${textField(words().note, note, (text) => set(id, { note: text }))}
      <div class="actions">
        ${button(words().up, (click) => move(id, -1, click))}
        ${button(words().down, (click) => move(id, 1, click))}
        ${button(words().deleteStop, () => remove(id))}
        <label><input type="checkbox" .checked=${live(hasQr)} @change=${() => set(id, { hasQr: !hasQr })}>${words().showQr}</label>
        ${leadsTo(before, stop) ? viaField : nothing}
      </div>`;
  }

  /** @type {(name: string, lecture: Lecture) => unknown} */
  function outline(name, lecture) {
    const [stops, isOwn] = [stopsOf(lecture), library.isOwn(name)];
    const isDisabled = stops.length === 0;
    const items = repeat(
      stops,
      (stop, index) => (isOwn ? `${name} ${stop.id}` : index),
      (stop, index) => html`<li class="card">
        ${button(`${index + 1}. ${describe(stop)}`, () => page.giveLecture(name, index + 1), { class: "link" })}
        ${isOwn ? stopFields(stop, stops[index - 1]) : html`<p><b>${stop.line}</b></p><p>${stop.note}</p>`}
      </li>`,
    );
    // In a form a pressed button keeps the focus, so a stop can be moved again and again.
    return html`<form>
      ${isOwn ? textField(words().title, lecture.title, (title) => set(undefined, { title })) : html`<h3>${titleOf(lecture)}</h3>`}
      <div class="actions">
        ${button(words().start, () => page.giveLecture(name), { class: "primary", isDisabled })}
        ${button(words().share, (click) => share(page, click), { isDisabled })}
        ${button(words().copy, () => open(library.saveCopy({ ...lecture, title: words().copyOf(titleOf(lecture)) })))}
        ${isOwn ? button(words().deleteLecture, () => remove()) : nothing}
      </div>
      ${isOwn ? html`<p class="note">${words().howToAdd} ${cannotSave ? nothing : words().isSaved}</p>` : nothing}
      ${isOwn ? storageWarning(page, cannotSave) : nothing}
      ${lecture.isDeleted ? html`<p class="fault">${words().deleted} ${button(words().restore, () => restore(name))}</p>` : nothing}
      <ol>${items}</ol>
    </form>`;
  }

  /** The deleted lectures, and the open one's deleted stops. */
  function bin() {
    /** @type {(text: string, name: string, id?: string) => unknown} */
    const item = (text, name, id) =>
      html`<li>${button(words().restore, () => restore(name, id))} ${text}</li>`;
    const items = library.ownLectures().flatMap((lecture) => {
      if (lecture.isDeleted) return item(titleOf(lecture), lecture.name);
      return lecture.stops
        .filter(({ isDeleted }) => isDeleted && lecture.name === openName())
        .map((stop) => item(stop.line || describe(stop), lecture.name, stop.id));
    });
    if (items.length === 0) return nothing;
    return html`<details><summary>${words().bin(items.length)}</summary><ul>${items}</ul></details>`;
  }

  function render() {
    const name = openName();
    const lecture = library.findLecture(page, name);
    const listed = [
      ...BUILT_IN.map((each) => ({ name: each, title: words().titles[each], stops: [] })),
      ...library.ownLectures().filter(({ isDeleted }) => !isDeleted),
    ];
    const tabs = listed.map((each) =>
      button(titleOf(each), () => open(each.name), { isPressed: each.name === name }),
    );
    const create = () => open(library.saveCopy({ title: words().newTitle, stops: [] }));
    return html`<div class="lectures">
      <h2>${page.words.views.lectures}</h2>
      <div class="actions">${tabs}${button(words().create, create, { class: "link" })}</div>
      ${typeof lecture === "string" ? html`<p class="fault">${words().faults[lecture]}</p>` : outline(name, lecture)}
      ${bin()}
    </div>`;
  }

  return {
    render,
    enter: () => open(openName()),
    async sharedPlace() {
      const lecture = { name: await library.sentName(page, openName()), stop: 1 };
      return { ...page.place, lecture };
    },
  };
}
