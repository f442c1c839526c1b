import { h, iconButton } from "../player/dom.js";

export const CLOSE_ICON = "M3.5 3.5l9 9M12.5 3.5l-9 9";

/**
 * Opens a modal dialog, which is removed when it closes.
 * @param {import("./page.js").Page} page
 * @param {string} title
 * @param {import("../player/dom.js").Child[]} content
 */
export function openDialog(page, title, ...content) {
  const header = h(
    "div",
    { class: "dialog-header" },
    h("h2", {}, title),
    iconButton(CLOSE_ICON, page.words.close, () => dialog.close()),
  );
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    header,
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
