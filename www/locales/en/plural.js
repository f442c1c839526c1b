import { number } from "../format.js";

/**
 * "1 undo", "4,157 undos".
 * @param {number} amount
 * @param {string} noun
 */
export function count(amount, noun) {
  return `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}
