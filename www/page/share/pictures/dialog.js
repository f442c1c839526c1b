// Share's second dialog: what a picture holds, with a preview, and the animation.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, canvas } from "../../../player/shared.js";
import { newStatus } from "../sharing.js";
import { animationForm } from "./animation-form.js";
import { paintPicture, toPng, toSvg } from "./formats.js";
import { CONTENTS, openSession, pictureOf } from "./picture.js";

/** @import { Sharing } from "../sharing.js" */
/** @import { Picture } from "./formats.js" */

/** A picture needs one of these. */
const DRAWINGS = /** @type {const} */ (["boards", "tree", "code"]);

/**
 * @param {Sharing} sharing
 * @param {() => Promise<Picture>} take
 */
export function stillButtons({ status, stillName }, take) {
  return [
    button("SVG", () => status.save(`${stillName}.svg`, () => take().then(toSvg))),
    button("PNG", () => status.save(`${stillName}.png`, () => take().then(toPng))),
  ];
}

/**
 * @param {import("../../page.js").Page} page
 * @param {Sharing} outer
 * @param {import("./picture.js").Contents} contents The reader's choices change it.
 */
export function openPictures(page, outer, contents) {
  const sharing = { ...outer, status: newStatus(page, outer.words) };
  const { words, status } = sharing;
  const session = openSession(sharing.place.player);
  const animation = animationForm(page, session.state, contents, sharing);
  const take = () => pictureOf(session, page.language, contents);
  /** @type {Picture | undefined} */
  let preview;

  async function refresh() {
    try {
      preview = await take();
    } catch (error) {
      if (!session.race.isFreed) throw error;
    }
    page.redraw();
  }

  /** @param {(typeof CONTENTS)[number]} name */
  function choice(name) {
    const drawings = DRAWINGS.filter((drawing) => contents[drawing]);
    const toggle = () => {
      contents[name] = !contents[name];
      refresh();
    };
    return html`<label><input type="checkbox" .checked=${live(contents[name])} @change=${toggle}
      ?disabled=${String(drawings) === name}>${words.contents[name]}</label>`;
  }

  /** @param {Picture} picture */
  function shown(picture) {
    const ratio = `--ratio: ${picture.width / picture.height}`;
    return html`<div role="img" aria-label=${words.preview} .style=${ratio}
      >${canvas(({ context, width }) => paintPicture(context, picture, width / picture.width))}</div>`;
  }

  const render = () => html`${status.render()}
    <div class="pictures">
      <div class="picture-preview">${preview ? shown(preview) : nothing}</div>
      <div class="share-ways">
        <fieldset><legend>${words.contentsTitle}</legend>${CONTENTS.map(choice)}</fieldset>
        <section><h3>${words.still}</h3><div class="actions">${stillButtons(sharing, take)}</div></section>
        ${animation.render()}
      </div>
    </div>`;

  function onClose() {
    animation.cancel();
    session.free();
  }

  page.openDialog({ title: words.picturesTitle, render, onClose });
  refresh();
}
