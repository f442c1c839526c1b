// The keys. A player hears them only while it has the focus, and keeps them from its host.

/** @typedef {Record<string, () => unknown>} Keys */

/**
 * @param {import("./model/playback.js").Playback} playback
 * @returns {Keys}
 */
export function clockKeys(playback) {
  return {
    " ": () => playback.toggle(),
    k: () => playback.toggle(),
    ArrowLeft: () => playback.stepBy(-1),
    ArrowRight: () => playback.stepBy(1),
    Home: () => playback.goTo(0),
    End: () => playback.goTo(Infinity),
  };
}

/**
 * @param {import("./model/session.js").Session} session
 * @returns {Keys}
 */
export function sessionKeys(session) {
  const { outlook, race } = session;
  return {
    ...clockKeys(session.playback),
    n: () => session.jump("nextDeadEnd"),
    p: () => session.jump("previousDeadEnd"),
    s: () => session.jump("skipGuess"),
    w: () => session.jump("costliestGuess"),
    l: () => session.look({ lane: (outlook.lane + 1) % race.lanes.length }),
    t: () => session.setEnlarged(!outlook.isEnlarged),
    "+": () => session.zoomBy(2),
    "=": () => session.zoomBy(2),
    "-": () => session.zoomBy(0.5),
    0: () => session.zoomBy(0),
  };
}

/**
 * Acts on a key, unless the focused control has its own use for it.
 * @param {KeyboardEvent} event
 * @param {Keys} keys
 */
export function handleKey(event, keys) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = Object.hasOwn(keys, key) ? keys[key] : undefined;
  const isNative = isForControl(event);
  if (action || isNative) event.stopPropagation();
  if (!action || isNative) return;
  event.preventDefault();
  action();
}

/** @param {KeyboardEvent} event */
function isForControl(event) {
  const [target] = event.composedPath();
  if (!(target instanceof Element) || /^(Tab|Escape|Page.*|\?)$/.test(event.key)) return false;
  if (target.matches("select, textarea, input:not([type=range], [type=checkbox])")) return true;
  return target.matches("button, a, summary, [type=checkbox]") && /^( |Enter)$/.test(event.key);
}
