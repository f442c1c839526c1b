// One puzzle, and the same with one more digit, so that nothing else tells the three apart.

export const EXAMPLES = {
  valid: "3.....762...62..3.6.21.....4..93......82.43......75..9.....28.5.9..18...831.....7",
  /** Only a box has the repeat, so it takes the index arithmetic to find it. */
  repeat: "3.....762...62..3.6.21.....4..93......82.43....4.75..9.....28.5.9..18...831.....7",
  /** Every strategy has to search before it fails, but briefly enough to watch. */
  unsolvable: "3.....762...62.93.6.21.....4..93......82.43......75..9.....28.5.9..18...831.....7",
};

/** @typedef {keyof typeof EXAMPLES} Example */

export const EXAMPLE_NAMES = /** @type {Example[]} */ (Object.keys(EXAMPLES));
