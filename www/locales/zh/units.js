export const KINDS = { row: "行", column: "列", box: "宫" };

/** @param {import("../../replay/types.js").Unit} unit */
export const unitName = ({ unit, index }) => `第 ${index + 1} ${KINDS[unit]}`;

/** @param {string} cell A row, as `r2`. */
export const rowName = (cell) => `第 ${cell.slice(1)} 行`;
