import { UndokuPlayer } from "../element.js";
import { init } from "../engine/load.js";
import { nextTask } from "../engine/next-task.js";
import { RETURN_KEYS, returnKeysAfterClick } from "../ui/focus.js";
import { followAddress } from "./address.js";
import { keepAttempts } from "./attempts.js";
import { drawPage } from "./draw.js";
import { listenToKeys } from "./keyboard.js";
import { followMedia } from "./media.js";
import { currentHash } from "./one-file.js";
import { Page } from "./page.js";
import { listenForPuzzles } from "./race/intake.js";
import { createView } from "./race/view.js";
import { warnOfUnsavedWork } from "./storage-warning.js";

const player = document.querySelector("undoku-player");
const top = document.querySelector("header");
const main = document.querySelector("main");
if (!(player instanceof UndokuPlayer && top && main)) {
  throw new Error("index.html lacks the page's frame");
}

// Loading the modules is a long task already. The player waits for a later task than this one.
nextTask().then(() => start(player, { top, main }));

/**
 * @param {UndokuPlayer} player
 * @param {{ top: HTMLElement, main: HTMLElement }} frame
 */
function start(player, { top, main }) {
  // Learn's words drive it by this name.
  player.id = "player";
  const page = new Page(player, () => {
    drawPage(page, { top, main });
    writeAddress();
  });
  const writeAddress = followAddress(page);
  page.views.set("watch", createView(page));
  keepAttempts(page);
  followMedia(page);
  listenToKeys(page);
  listenForPuzzles(page);
  warnOfUnsavedWork(page);
  document.addEventListener("click", returnKeysAfterClick);
  document.addEventListener(RETURN_KEYS, page.returnKeys);

  // The link's language shows at once. Its puzzle can be checked when the engine is running, which
  // is just before the player reads its attributes. If the engine fails, the player says so.
  for (const part of [top, main]) part.replaceChildren();
  page.openLink(currentHash());
  init().then(
    () => {
      page.update({ isReady: true });
      page.openLink(currentHash());
    },
    () => {},
  );
}
