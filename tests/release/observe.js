// How the release's fixtures were recorded, and so how today's build is compared with them.

/** Which other buttons there are is free to change, so `button` is asked of Play alone. */
const RELEASED_PARTS = [
  ..."player lane board undos why timeline controls transport".split(" "),
  "button play",
  ..."step error panel score code tables predict".split(" "),
];

/** The result of one call of the package, as plain data. */
export function observeCall(undoku, name, args) {
  try {
    const result = undoku[name](...args);
    if (name === "grids") return [...result];
    if (name !== "trace") return result;
    const steps = [...result].map(({ type, cell, digit }) => `${type} ${cell} ${digit}`);
    const snapshots = [19, 0, Infinity].map((step) => result.at(step));
    return { first: steps.slice(0, 5), last: steps.slice(-5), snapshots };
  } catch ({ code, line, index }) {
    return { thrown: JSON.parse(JSON.stringify({ code, line, index })) };
  }
}

/** The first player's state, and which of the released parts it shows. */
export function observePlayer(frame) {
  return frame.evaluate(async (names) => {
    await customElements.whenDefined("undoku-player");
    const player = document.querySelector("undoku-player");
    await player.ready;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const isShown = (name) =>
      [...player.shadowRoot.querySelectorAll("[part]")].some(
        (element) =>
          name.split(" ").every((word) => element.part.contains(word)) && element.checkVisibility(),
      );
    return { state: player.state, parts: names.filter(isShown).join(" ") };
  }, RELEASED_PARTS);
}

/** The events of a short run, then of a bad attribute, as a listener on the player hears them. */
export function observeEvents(page) {
  return page.evaluate(async () => {
    const player = document.querySelector("undoku-player");
    const next = (type) =>
      new Promise((resolve) => {
        const note = ({ bubbles, detail: { message, error, ...detail } }) =>
          resolve({ type, bubbles, detail: JSON.parse(JSON.stringify(detail)) });
        player.addEventListener(type, note, { once: true });
      });
    const step = next("step");
    await player.seek(5);
    const heard = [await step];
    const run = ["play", "pause", "finish"].map(next);
    player.play();
    heard.push(...(await Promise.all(run)));
    const error = next("error");
    player.setAttribute("speed", "-1");
    return [...heard, await error];
  });
}
