import { errorSentence } from "../../locales/errors.js";
import { button } from "../../player/dom.js";

/**
 * The header's Share button. The dialog is loaded when it is first asked for.
 * @param {import("../page.js").Page} page
 */
export function shareButton(page) {
  async function open() {
    try {
      const { openShare } = await import("./dialog.js");
      // A second click may have come while it was loading.
      if (!document.querySelector("dialog[open]")) openShare(page);
    } catch (error) {
      page.notice.fault(`${page.words.viewFailed} ${errorSentence(error, page.language)}`);
    }
  }
  return button(page.words.share, open);
}
