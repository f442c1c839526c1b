const LONGEST_QUOTE = 40;

/**
 * A short name for a value of any type, for an error message. It never calls the value's own code.
 * @param {unknown} value
 * @returns {string}
 */
export function describe(value) {
  if (typeof value === "string") {
    const isLong = value.length > LONGEST_QUOTE;
    return JSON.stringify(isLong ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value !== "object" || value === null) return String(value);
  const type = typeName(value);
  return type === "Object" ? "an object" : `${/^[AEIO]/.test(type) ? "an" : "a"} ${type}`;
}

/**
 * A built-in type's name. Unlike `instanceof`, this knows values from other frames too.
 * @param {unknown} value
 * @returns {string}
 */
export function typeName(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
