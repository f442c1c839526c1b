// What a program finds around it, in place of Node or a web page.

/** It is thrown to end a program. */
export const HALT = Symbol("halt");

const SHOWN_OUTPUT = 20_000;
const READ_OUTPUT = 200_000;
const STAND_INS = "$ _ prompt localStorage fetch setInterval requestAnimationFrame".split(" ");
const OWNERS = [globalThis, Object.prototype, Array.prototype, String.prototype];
const ORIGINALS = OWNERS.map((owner) => new Set(Reflect.ownKeys(owner)));

/** @param {unknown} value */
function printed(value) {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, inner) =>
      ArrayBuffer.isView(inner) || inner instanceof Set ? Array.from(Object(inner)) : inner,
    );
  } catch {
    return "{…}";
  }
}

/** Takes away what the last run added, and gives the next its own output and random numbers. */
export function freshGlobals() {
  OWNERS.forEach((owner, index) => {
    const added = Reflect.ownKeys(owner).filter((key) => !ORIGINALS[index].has(key));
    for (const key of added) Reflect.deleteProperty(owner, key);
  });
  const seen = {
    /** The start of what it printed. */
    head: "",
    /** The end, where an answer is likeliest. */
    tail: "",
    isOutputCut: false,
    /** The last missing module or object that it used. */
    standIn: "",
    /** Whether it drew a random number. */
    isByChance: false,
    /** @type {unknown[]} What its timers threw. */
    errors: [],
  };
  /** @param {unknown} text */
  function write(text) {
    seen.isOutputCut ||= seen.head.length + String(text).length > SHOWN_OUTPUT;
    if (seen.head.length < SHOWN_OUTPUT) seen.head = (seen.head + text).slice(0, SHOWN_OUTPUT);
    if (seen.tail.length > 2 * READ_OUTPUT) seen.tail = seen.tail.slice(-READ_OUTPUT);
    seen.tail += text;
  }
  const log = (/** @type {unknown[]} */ ...values) => write(`${values.map(printed).join(" ")}\n`);

  /** @type {(name: string, known?: object) => any} Whatever it is asked, it does nothing. */
  function standIn(name, known = {}) {
    const use = () => {
      seen.standIn = name;
      return proxy;
    };
    const own = { ...known, [Symbol.toPrimitive]: () => 0, [Symbol.iterator]: () => [].values() };
    /** @type {any} */
    const proxy = new Proxy(Object.bind(null), {
      get: (_, key) => (Object.hasOwn(own, key) ? Object(own)[key] : key === "then" ? 0 : use()),
      set: () => true,
      apply: use,
      construct: use,
    });
    return proxy;
  }

  let seed = 1;
  Math.random = () => {
    seen.isByChance = true;
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  /** @type {(callback: Function, delay: number, ...values: unknown[]) => void} */
  const setTimeout = (callback, _, ...values) =>
    queueMicrotask(async () => {
      try {
        await callback(...values);
      } catch (error) {
        seen.errors.push(error);
      }
    });
  const exit = () => {
    throw HALT;
  };
  const module = { exports: {} };
  const quiet = Object.keys(console).map((name) => [name, () => {}]);
  const supplied = {
    ...Object.fromEntries(STAND_INS.map((name) => [name, standIn(name)])),
    console: { ...Object.fromEntries(quiet), log, info: log, table: log, warn: log, error: log },
    document: standIn("document", {
      write: (text = "") => write(`${text}`.replace(/<br.*?>/g, "\n")),
    }),
    process: standIn("process", { stdout: { write }, argv: [], env: {}, exit }),
    require: Object.assign((/** @type {string} */ name) => standIn(name), { main: module }),
    ...{ module, exports: module.exports, window: globalThis, alert: log, setTimeout },
  };
  Object.assign(globalThis, supplied);
  /** The globals that the program has made, such as by leaving out `let`. */
  const made = () =>
    Object.entries(globalThis).filter(([name]) => !ORIGINALS[0].has(name) && !(name in supplied));
  return { seen, made, module };
}
