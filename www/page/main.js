import { UndokuPlayer } from "../element.js";
import { LANGUAGE_TAGS } from "../locales/language.js";
import { followAddress } from "./address.js";
import { fillHeader } from "./header.js";
import { listenToKeys } from "./keyboard.js";
import { currentHash } from "./one-file.js";
import { Page } from "./page.js";
import { followLayout } from "./present.js";
import { createPresentBar } from "./present-bar.js";
import { followTheme } from "./theme.js";
import { followViews } from "./views.js";
import { listenForPuzzles } from "./watch/intake.js";
import { createWatch } from "./watch/watch.js";

const player = document.querySelector("undoku-player");
const header = document.querySelector("header");
const main = document.querySelector("main");
if (!(player instanceof UndokuPlayer && player.parentElement && header && main)) {
  throw new Error("index.html lacks the page's frame");
}

const page = new Page(player);
page.openLink(currentHash());
page.onLanguage(() => {
  document.documentElement.lang = LANGUAGE_TAGS[page.language];
  document.title = page.words.title;
});
followTheme(page);
followLayout(page);
followAddress(page);
fillHeader(page, header);
main.append(page.notice.element, createPresentBar(page));
const shownView = followViews(page, main, createWatch(page, player.parentElement));
listenToKeys(page, () => shownView()?.playback);
listenForPuzzles(page, () => shownView()?.takeFile);
