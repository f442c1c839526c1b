// What stands beside the board: where to look, and what to do next.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "../../ui/buttons.js";
import { LIMITS } from "./protocol.js";
import { openSendDialog } from "./sent/dialog.js";
import { headline, kindOfInput, rivalOf, strategyName } from "./wording.js";

/** @import { Context } from "./view.js" */

/**
 * @param {Context} context
 * @param {import("./replay.js").Replay | undefined} replay The one on show.
 */
export function advice(context, replay) {
  const { page, words, actions, result, mode, isOld, viewing, drafts, guest } = context;
  const { verdict, suspects = [] } = result?.watched ?? {};
  const { hint } = headline(context);
  const cause = verdict?.cause;
  const rival = replay && strategyName(rivalOf(replay.review), page.language);
  const { input, notALog } = result ?? {};
  const text = input && "log" in input && typeof input.log === "string" ? input.log : "";
  return [
    suspects.length > 0 || hint ? html`<h3 class="note">${words.hint}</h3>` : nothing,
    suspects.length > 0 ? suspectList(context) : hint && html`<p>${hint}</p>`,
    cause?.kind === "pasted" &&
      !isOld &&
      !guest &&
      button(words.code.repair, () => {
        drafts.restore({ text: cause.mended });
        actions.run();
      }),
    text &&
      notALog &&
      notALog !== "source" &&
      button(words.log.use[notALog], () => actions.takeText(text)),
    replay && result?.mistake && button(words.toMistake, () => goToMistake(context)),
    result?.witness &&
      result.play &&
      !viewing.showsPlay &&
      button(words.toPlay, () => actions.view({ showsPlay: true })),
    rival && button(words.race(rival), () => actions.view({ isRacing: true })),
    verdict && !result?.isRunning && !isOld && button(words.sent.send, () => send(context)),
    mode === "code" && !guest && button(words.welcome.edit, actions.editPuzzle),
    kindOfInput(context) === "code" &&
      !result &&
      html`<p class="note">${words.welcome.limits(LIMITS.seconds)}</p>`,
  ].map((part) => part || nothing);
}

/** @param {Context} context */
function send(context) {
  const { guest, result, drafts } = context;
  const { name, text: code } = drafts.current;
  if (result) openSendDialog(context, guest ?? { name, code, result });
}

/** @param {Context} context */
function suspectList(context) {
  const { words, result, viewing } = context;
  const { suspects = [], verdict } = result?.watched ?? {};
  const items = suspects.map(({ line, evidence, mend }, index) => {
    const isPressed = index === (viewing.suspect ?? 0);
    const seen = evidence.map((each) => words.judge.evidence(each, verdict?.size ?? 0));
    // This is homework, so the change stays behind a click.
    const change =
      mend &&
      html`<details><summary>${words.mend.show}</summary>
        <p class="note">${words.mend[mend.text ? "replace" : "delete"](mend.line)}</p>
        ${mend.text ? html`<pre>${mend.text.trim()}</pre>` : nothing}</details>`;
    return html`<li>
      ${button(words.line(line), () => goToMistake(context, index), { isPressed })}
      ${seen.join(" ")}${change ?? nothing}</li>`;
  });
  return keyed(result, html`<ol class="suspects">${items}</ol>`);
}

/**
 * @param {Context} context
 * @param {number} [suspect] The one to light.
 */
function goToMistake({ page, actions, result, viewing }, suspect = viewing.suspect) {
  // The witness's player opens at the mistake by itself.
  if (!viewing.showsPlay && result?.mistake) {
    page.shownPlayer?.pause();
    page.shownPlayer?.seek(result.mistake.step);
  }
  actions.view({ showsPlay: false, suspect });
}
