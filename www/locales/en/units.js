/** @param {import("../../replay/types.js").Unit} unit */
export const unitName = ({ unit, index }) => `${unit} ${index + 1}`;

/** @param {string} cell A row, as `r2`. */
export const rowName = (cell) => `row ${cell.slice(1)}`;
