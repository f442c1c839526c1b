// Gives a lecture: takes the clicker from stop to stop, and puts each one's line over the page.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, iconButton } from "../../ui/buttons.js";
import { click, leadsTo, offsetFrom, showStop, showsSubject, viaTo } from "../clicker.js";
import { writeLink } from "../link.js";
import { sharedPlace } from "../share/contents.js";
import { qrCode } from "../share/qr.js";
import { isLocal, siteAddress } from "../share/site.js";
import { hasUnsavedWork, storageFault } from "../storage.js";
import { stopsOf } from "./format.js";
import {
  editLecture,
  findLecture,
  loadLecture,
  newId,
  openLecture,
  saveCopy,
  wordsOf,
} from "./library.js";

/** @param {import("../page.js").Page} page */
export function createLecturer(page) {
  const { player } = page;
  /** @type {import("../link.js").Place["lecture"]} The page's, once its stop is on screen. */
  let shown;

  /** The lecture that is being given. Another tab may have shortened it. */
  function current() {
    if (!shown || shown !== page.state.lecture) return undefined;
    const lecture = findLecture(page, shown.name);
    if (typeof lecture === "string") return undefined;
    const stops = stopsOf(lecture);
    const at = Math.min(shown.stop, stops.length) - 1;
    return at < 0 ? undefined : { name: shown.name, title: lecture.title, stops, at };
  }

  /** @type {(name: string, index: number) => void} */
  function setStop(name, index) {
    shown = { name, stop: index + 1 };
    page.update({ lecture: shown });
  }

  /** @param {boolean} isRestored The link has also said what is on screen. */
  async function open(isRestored) {
    const wanted = page.state.lecture;
    if (!wanted) return;
    await loadLecture(wanted.name);
    if (wanted !== page.state.lecture) return;
    const lecture = findLecture(page, wanted.name);
    const stops = typeof lecture === "string" ? [] : stopsOf(lecture);
    if (stops.length === 0) {
      page.update({ lecture: undefined });
      return page.fault(wordsOf(page).faults[typeof lecture === "string" ? lecture : "empty"]);
    }
    const index = Math.min(wanted.stop, stops.length) - 1;
    setStop(wanted.name, index);
    if (!isRestored) showStop(page, stops[index]);
    page.returnKeys();
  }

  /** @param {1 | -1} direction */
  function onClick(direction) {
    const now = current();
    if (!now) return;
    const target = click(page, now.stops, now.at, direction);
    if (target === undefined) return followPlayer();
    if (!(target in now.stops)) return;
    setStop(now.name, target);
    showStop(page, now.stops[target], now.stops[now.at]);
  }

  /** Playing or stepping as far as the next stop, or back before this one, changes the stop. */
  function followPlayer() {
    const now = current();
    if (!now || !showsSubject(page, now.stops[now.at])) return;
    const { name, stops, at } = now;
    const hasArrived = viaTo(stops, at + 1) && offsetFrom(page, stops[at + 1]) >= 0;
    const hasLeft = viaTo(stops, at) && offsetFrom(page, stops[at]) < 0;
    if (!hasArrived && !hasLeft) return;
    const target = hasArrived ? at + 1 : at - 1;
    const wasPlayedTo = hasArrived && (player.state.playing || "until" in player.snapshot);
    setStop(name, target);
    showStop(page, stops[target], stops[at], !wasPlayedTo);
    followPlayer();
  }
  for (const type of ["step", "update"]) player.addEventListener(type, followPlayer);

  function leave() {
    if (page.state.lecture) player.configure({ until: undefined });
    page.update({ lecture: undefined, notice: undefined });
    page.returnKeys();
  }

  /** @param {string} name */
  function showOutline(name) {
    leave();
    page.setParams({ outline: name });
    page.show("lectures");
  }

  function addScreen() {
    const words = wordsOf(page);
    const name = openLecture() ?? saveCopy({ title: words.newTitle, stops: [] });
    player.pause();
    // A stop is sent with its lecture, so it holds no more than Share would give out.
    const place = sharedPlace(page.place, undefined);
    const link = writeLink({ ...place, lecture: undefined, lang: undefined, theme: undefined });
    let text = "";
    editLecture(name, (lecture) => {
      const via = leadsTo(stopsOf(lecture).at(-1), { link }) ? "play" : undefined;
      lecture.stops.push({ id: newId(), link, via, line: "", note: "" });
      text = words.added(stopsOf(lecture).length, lecture.title || words.newTitle);
    });
    const fault = hasUnsavedWork() ? storageFault() : undefined;
    if (fault) text += `\n${page.words.storage[fault]}`;
    const action = { label: words.edit, act: () => showOutline(name) };
    page.update({ notice: { text, action, isFault: fault !== undefined } });
  }

  /** @param {string} link */
  function qrPanel(link) {
    const [site, words] = [siteAddress(), wordsOf(page)];
    const text = `${site.href}#${link.replace(/^#/, "")}`;
    return html`<aside class="lecture-qr">${guard([text, words], () => qrCode(text, words.qr))}
      <p>${isLocal(site) ? words.localAddress : site.href}</p></aside>`;
  }

  function render() {
    const now = current();
    if (!now) return nothing;
    const { name, title, stops, at } = now;
    const words = wordsOf(page);
    const { line, note, hasQr, link } = stops[at];
    const isHere = showsSubject(page, stops[at]);
    return html`<section class="lecture-bar" aria-label=${title || words.newTitle} ?data-has-line=${isHere && line}>
      <p class="lecture-line" role="status">${isHere ? line : words.away}</p>
      <p class="lecture-count note">${at + 1}/${stops.length}</p>
      <div class="actions">
        ${iconButton("back", words.previous, () => onClick(-1))}
        ${iconButton("forward", words.next, () => onClick(1))}
        ${button(words.outline, () => showOutline(name))}
        ${iconButton("close", words.leave, leave)}
      </div>
      <p class="lecture-note note">${isHere ? note : nothing}</p>
      ${isHere && hasQr ? qrPanel(link) : nothing}
    </section>`;
  }

  return { open, addScreen, render, click: onClick, isOpen: () => shown === page.state.lecture };
}
