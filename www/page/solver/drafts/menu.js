// The Drafts menu, and the dialog that renames, restores and deletes.

import { html } from "lit-html";
import { dateAndTime } from "../../../locales/format.js";
import { button } from "../../../ui/buttons.js";
import { menu, menuItem } from "../../../ui/menu.js";
import { download } from "../../download.js";
import { selectField } from "../../fields.js";

/** @import { Context } from "../view.js" */

/** @param {Context} context */
export function draftsMenu(context) {
  const { drafts, actions, page } = context;
  const words = context.words.drafts;
  const stored = drafts.all().map(({ id, name, time }) =>
    menuItem(name, () => actions.openDraft(id), {
      hint: timeOf(page, time),
      isCurrent: id === drafts.current.id,
    }),
  );
  const items = [
    menuItem(words.new, actions.newDraft),
    menuItem(words.open, actions.chooseFile),
    menuItem(words.download, () => downloadDraft(context)),
    menuItem(words.manage, () => openDraftDialog(context)),
    stored.length > 0 ? [html`<hr>`, stored] : [],
  ];
  const { name } = drafts.current;
  return menu(html`<span>${name}</span>`, items, { name: words.menu(name), class: "drafts" });
}

/** @param {Context} context */
function downloadDraft({ drafts: { current }, mode, language }) {
  const { name, text } = current;
  const extensions = mode === "code" ? language.extensions : [".txt"];
  const hasExtension = extensions.some((extension) => name.endsWith(extension));
  download(hasExtension ? name : name + extensions[0], new Blob([text]));
}

/** @param {Context} context */
function openDraftDialog({ page, drafts, words: { drafts: words } }) {
  let chosen = 0;
  let isDeleting = false;
  let { id, name } = drafts.current;
  const rename = () => {
    if (drafts.current.id === id && drafts.current.name !== name) drafts.rename(name.trim());
  };
  const close = page.openDialog({
    title: words.title,
    class: "draft-dialog",
    render,
    onClose: rename,
  });

  /** @param {() => void} action */
  const closing = (action) => () => {
    action();
    close();
  };

  function render() {
    /** @param {{ target: HTMLInputElement }} event */
    const onInput = ({ target }) => {
      name = target.value;
    };
    const askToDelete = () => {
      isDeleting = true;
      page.redraw();
    };
    return html`<label>${words.name}
        <input maxlength="80" .value=${name} @input=${onInput} @change=${rename}></label>
      ${versions()}
      <div class="actions">${
        isDeleting
          ? html`<p role="alert">${words.confirm}</p>
            ${button(words.keep, close)}${button(
              words.deleteForGood,
              closing(() => drafts.remove()),
            )}`
          : button(words.delete, askToDelete, { class: "quiet" })
      }</div>`;
  }

  function versions() {
    const all = drafts.versions();
    if (!all[chosen]) return html`<p class="note">${words.noVersions}</p>`;
    const picker = selectField({
      label: words.versions,
      values: [...all.keys()],
      chosen,
      nameOf: (index) =>
        words.version(timeOf(page, all[index].time), all[index].text.trimEnd().split("\n").length),
      onChoose(index) {
        chosen = index;
        page.redraw();
      },
    });
    return html`${picker}
      <textarea readonly wrap="off" rows="12" aria-label=${words.preview} .value=${all[chosen].text}></textarea>
      <div class="actions">
        ${button(
          words.restore,
          closing(() => drafts.restore(all[chosen])),
          { class: "primary" },
        )}
        <span class="note">${words.restoreNote}</span>
      </div>`;
  }
}

/**
 * @param {Context["page"]} page
 * @param {number} time
 */
function timeOf({ language }, time) {
  return time ? dateAndTime(time, language) : "";
}
