/**
 * The player's attributes on the first screen, which hides its result until the race has been run.
 * The scoreboard has its room from the start, so that nothing moves then.
 */
export const FIRST_SCREEN = { panels: "controls,timeline,why,score", "hide-totals": "" };
