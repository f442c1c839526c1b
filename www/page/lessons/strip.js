import { button, h, iconButton, setChildren, setText } from "../../player/dom.js";
import { CLOSE_ICON } from "../dialog.js";
import { menu, menuItem } from "../menu.js";
import { endingOf, openingOf } from "./facts.js";
import { LESSONS } from "./lessons.js";

/** @import { Page } from "../page.js" */

/** @param {Page} page */
export function lessonMenu(page) {
  return menu(page.words.lesson.menu, (close) => lessonItems(page, close));
}

/**
 * @param {Page} page
 * @param {() => void} close Closes the menu that holds them.
 */
export function lessonItems(page, close) {
  return LESSONS.map((lesson, index) =>
    menuItem(`${index + 1}. ${page.words.lessons[lesson.id].title}`, "", () => {
      close();
      page.openLesson(lesson);
    }),
  );
}

/**
 * The lesson's words above the player. A presentation without a lesson has the site's title there.
 * @param {Page} page
 */
export function createLessonStrip(page) {
  const strip = h("div", { class: "lesson" });
  let shown = "";
  page.onChange(() => {
    const lesson = page.session && page.lesson;
    const wanted = [lesson?.id, page.openings, page.language, page.isPresenting].join();
    if (wanted === shown) return;
    shown = wanted;
    const hadFocus = strip.matches(":focus-within");
    strip.hidden = !lesson && !page.isPresenting;
    const leave =
      !page.isPresenting &&
      iconButton(CLOSE_ICON, page.words.lesson.close, () => closeLesson(page));
    setChildren(
      strip,
      ...(lesson ? lessonParts(page, lesson) : [h("h2", {}, page.words.title)]),
      leave,
    );
    if (hadFocus) strip.querySelector("h2")?.focus();
  });
  // On a phone the words push the board down, so playing brings it up.
  page.player.addEventListener("play", () => {
    if (page.lesson && !page.isBare) page.player.scrollIntoView({ block: "nearest" });
  });
  return strip;
}

/** @param {Page} page */
function closeLesson(page) {
  page.update({ lesson: undefined });
  page.setAttributes({ "hide-totals": undefined });
}

/**
 * @param {Page} page
 * @param {import("./lessons.js").Lesson} lesson
 */
function lessonParts(page, lesson) {
  const labels = page.words.lesson;
  const words = page.words.lessons[lesson.id];
  const text = h("p", { class: "lesson-text" });
  const question = h("p", { class: "lesson-question" }, words.question);
  const answer = h("p", { class: "lesson-answer", role: "status" });
  openingOf(lesson).then((opening) => setText(text, words.text(opening)));

  const toggle = button(
    labels.showAnswer,
    async () => {
      const isAsked = toggle.getAttribute("aria-expanded") !== "true";
      toggle.setAttribute("aria-expanded", String(isAsked));
      setText(toggle, isAsked ? labels.hideAnswer : labels.showAnswer);
      setText(answer, isAsked ? labels.counting : "");
      page.session?.look({ isRevealed: isAsked });
      page.update({});
      if (!isAsked) return;
      const ending = await endingOf(lesson);
      if (answer.textContent) setText(answer, words.answer(ending));
    },
    { "aria-expanded": "false" },
  );
  const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  const actions = h(
    "div",
    { class: "actions" },
    toggle,
    next && button(labels.next, () => page.openLesson(next)),
  );
  return [h("h2", { tabindex: -1 }, words.title), question, text, answer, actions];
}
