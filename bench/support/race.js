// Times two contenders in short alternating turns, so that a machine's drift falls on both.

/** @typedef {{ seconds: number, results: string[] }} Turn */

/**
 * Does the work for each item, and times itself.
 * @typedef {(items: string[]) => Turn | Promise<Turn>} Contender
 */

/**
 * @typedef {object} Race
 * @property {string[]} items
 * @property {Contender} ours
 * @property {Contender} theirs
 * @property {(item: string, ours: string, theirs: string) => void} check Throws at a wrong result.
 */

const TURN_SECONDS = 0.03;
const WARM_UP_TURNS = 5;
const TURNS = 15;

/**
 * The median of each side's items a second, and the median of the turns' ratios.
 * @param {Race} race
 * @returns {Promise<import("./table.js").Figures>}
 */
export async function race({ items, ours, theirs, check }) {
  const rates = [];
  let size = Math.min(items.length, 8);
  for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
    const slice = sample(items, size, turn);
    const [our, their] = await takeTurn(ours, theirs, slice, turn % 2 === 0);
    for (const [index, item] of slice.entries()) {
      check(item, our.results[index], their.results[index]);
    }
    if (turn >= WARM_UP_TURNS) {
      rates.push([size / our.seconds, size / their.seconds]);
    } else {
      const fitting = (size * TURN_SECONDS) / Math.max(our.seconds, their.seconds);
      size = Math.min(items.length, Math.ceil(fitting));
    }
  }
  return {
    unit: "/s",
    ours: median(rates.map(([our]) => our)),
    theirs: median(rates.map(([, their]) => their)),
    ratio: median(rates.map(([our, their]) => our / their)),
  };
}

/**
 * @param {Contender} ours
 * @param {Contender} theirs
 * @param {string[]} items
 * @param {boolean} weStart
 */
async function takeTurn(ours, theirs, items, weStart) {
  if (weStart) return [await ours(items), await theirs(items)];
  return [await theirs(items), await ours(items)].reverse();
}

/**
 * Evenly spaced items, because files are often sorted by difficulty.
 * @param {string[]} items
 * @param {number} size
 * @param {number} offset
 */
function sample(items, size, offset) {
  const step = items.length / size;
  return Array.from(
    { length: size },
    (_, n) => items[(Math.floor(n * step) + offset) % items.length],
  );
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
