// What reads the same in every language.

/**
 * "4,157". `Intl` would hold the page's start up for 30 ms while it loads its data.
 * @param {number} value
 */
export function number(value) {
  return String(value).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** @param {number} cell */
export function cellName(cell) {
  return `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
}

/**
 * "4.6 × 10⁴⁸".
 * @param {number} value
 */
export function scientific(value) {
  const [mantissa, exponent] = value.toExponential(1).split("e+");
  return `${mantissa} × 10${superscript(Number(exponent))}`;
}

/** @param {number} value */
export function superscript(value) {
  return Array.from(String(value), (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
}
