// A lesson's words over the player. Its answer shows exactly when the player's totals do.

import { html, nothing } from "lit-html";
import { button, iconButton } from "../../ui/buttons.js";
import { menuHeading, menuItem } from "../../ui/menu.js";
import { clickWithin } from "../clicker.js";
import { endingOf, openingOf } from "./facts.js";
import { COURSES, LESSONS } from "./lessons.js";

/** @import { Page } from "../page.js" */
/** @import { Lesson } from "./lessons.js" */

/** @param {Page} page */
export function lessonItems(page) {
  const { lesson: labels, lessons } = page.words;
  return /** @type {(keyof typeof COURSES)[]} */ (Object.keys(COURSES)).map((course) => [
    menuHeading(labels.courses[course]),
    COURSES[course].map((lesson, index) =>
      menuItem(`${index + 1}. ${lessons[lesson.id].title}`, () => page.openLesson(lesson), {
        isCurrent: lesson === page.state.lesson,
      }),
    ),
  ]);
}

/** @param {Page} page */
export function createLessonStrip(page) {
  const { player } = page;
  const openings = factsCache(openingOf, page.redraw);
  const endings = factsCache(endingOf, page.redraw);
  const isAnswered = () => "revealed" in player.snapshot;
  let wasPastStart = false;

  function loadFacts() {
    const { lesson } = page.state;
    if (lesson) openings.load(lesson);
    if (lesson && isAnswered()) endings.load(lesson);
  }

  function enter() {
    wasPastStart = false;
    loadFacts();
  }

  /** @param {boolean} isShown */
  function showAnswer(isShown) {
    if (page.state.lesson)
      player.configure({ "hide-totals": "", revealed: isShown ? "" : undefined });
  }

  /** @param {1 | -1} direction */
  function turn(direction) {
    const { lesson } = page.state;
    const next = lesson ? LESSONS[LESSONS.indexOf(lesson) + direction] : LESSONS[0];
    if (next) page.openLesson(next);
    // The last lesson lacks the button that led to it.
    page.returnKeys();
  }

  /** @param {1 | -1} direction */
  function click(direction) {
    if (!clickWithin(page, page.state.lesson?.stops ?? [], direction)) turn(direction);
  }

  player.addEventListener("update", loadFacts);
  // Going back to the start hides the answer again, so that a teacher can rehearse. In a lecture,
  // each stop says whether it shows.
  player.addEventListener("step", () => {
    const isPastStart = player.state.step > Number(page.state.lesson?.attributes.step);
    if (wasPastStart && !isPastStart && !page.state.lecture) showAnswer(false);
    wasPastStart = isPastStart;
  });

  /** The lesson's words are about its own lanes, and where they stop. More lanes may follow them. */
  function hasOtherLanes() {
    const { lanes, attributes } = /** @type {Lesson} */ (page.state.lesson);
    const { strategies, "all-solutions": all } = player.snapshot;
    const shown = strategies?.split(",");
    return (
      shown && (all !== attributes["all-solutions"] || lanes.some((name, at) => name !== shown[at]))
    );
  }

  function words() {
    const lesson = /** @type {Lesson} */ (page.state.lesson);
    const { title, question, text, answer } = page.words.lessons[lesson.id];
    if (hasOtherLanes()) {
      const { otherLanes, restore } = page.words.lesson;
      const link = button(restore, () => page.openLesson(lesson), { class: "link" });
      return html`<h2>${title}</h2> <div class="lesson-body"><p role="status">${otherLanes} ${link}</p></div>`;
    }
    const [opening, ending] = [openings.get(lesson), endings.get(lesson)];
    const answerText = ending ? answer(ending) : page.words.lesson.counting;
    return html`<h2 aria-live="polite">${title}</h2> <p class="lesson-question">${question}</p>
      <div class="lesson-body" ?data-answered=${isAnswered()}>
        <p class="lesson-text">${opening && text(opening)}</p>
        <p class="lesson-answer" role="status">${isAnswered() ? answerText : ""}</p>
      </div>`;
  }

  function actions() {
    const labels = page.words.lesson;
    function close() {
      page.update({ lesson: undefined });
      player.configure({ "hide-totals": undefined, start: 0 });
    }
    return html`<div class="actions lesson-actions">
      ${button(labels.answer, () => showAnswer(!isAnswered()), { isPressed: isAnswered(), isDisabled: hasOtherLanes() })}
      ${page.state.lesson === LESSONS.at(-1) ? nothing : button(labels.next, () => turn(1))}
      ${page.state.isPresenting ? nothing : iconButton("close", labels.close, close)}
    </div>`;
  }

  const keys = { a: () => showAnswer(!isAnswered()), "[": () => turn(-1), "]": () => turn(1) };
  return { enter, words, actions, click, keys };
}

/**
 * Computes each lesson's facts once.
 * @template Facts
 * @param {(lesson: Lesson) => Facts | Promise<Facts>} compute
 * @param {() => void} onLoaded
 */
function factsCache(compute, onLoaded) {
  /** @type {Map<Lesson, Facts | undefined>} */
  const known = new Map();
  return {
    get: (/** @type {Lesson} */ lesson) => known.get(lesson),
    async load(/** @type {Lesson} */ lesson) {
      if (known.has(lesson)) return;
      known.set(lesson, undefined);
      known.set(lesson, await compute(lesson));
      onLoaded();
    },
  };
}
