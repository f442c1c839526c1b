/**
 * "3, 4 and 5".
 * @param {unknown[]} items
 */
export function list(items) {
  return items.length < 2 ? items.join() : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
