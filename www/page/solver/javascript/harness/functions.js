const MOST_VALUES = 2000;

/**
 * The program's functions that a line can call, and the methods of its classes.
 * @param {[string, unknown][]} variables
 * @returns {{ id: number, path: string }[]} A method's path is `Class.prototype.name`.
 */
export function functionsIn(variables) {
  const found = [];
  const waiting = new Map(variables.toReversed().map(([path, value]) => [value, path]));
  for (const [value, path] of waiting) {
    if (Object(value) !== value || Array.isArray(value) || waiting.size > MOST_VALUES) continue;
    const text = typeof value === "function" ? Function.prototype.toString.call(value) : "";
    const id = /\$undoku\.enter\((\d+)/.exec(text)?.[1];
    if (id && !/^class\b/.test(text)) found.push({ id: Number(id), path });
    for (const [name, held] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
      const isName = /^[a-z_$][\w$]*$/i.test(name) && name !== "constructor";
      if (isName && !waiting.has(held.value)) waiting.set(held.value, `${path}.${name}`);
    }
    // An exported instance may be all that there is of its class.
    const maker = Object(value).constructor;
    if (!text && !waiting.has(maker)) waiting.set(maker, `${path}.constructor`);
  }
  return found;
}
