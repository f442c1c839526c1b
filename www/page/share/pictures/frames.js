// Which steps an animation shows.

/**
 * Every step from `from` to `to`. If there are more than `most`, that many, evenly spaced and with
 * both ends.
 * @param {number} from
 * @param {number} to
 * @param {number} most At least 2.
 */
export function sampleSteps(from, to, most) {
  const count = Math.min(to - from + 1, most);
  const spacing = count > 1 ? (to - from) / (count - 1) : 0;
  return Array.from({ length: count }, (_, frame) => from + Math.round(frame * spacing));
}
