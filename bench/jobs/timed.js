/**
 * Times `work` alone, and not the wording of its results.
 * @template Result
 * @param {() => Result[]} work
 * @param {(result: Result) => string} [word]
 * @returns {import("../support/race.js").Turn}
 */
export function timed(work, word = String) {
  const start = performance.now();
  const results = work();
  const seconds = (performance.now() - start) / 1000;
  return { seconds, results: results.map((result) => word(result)) };
}
