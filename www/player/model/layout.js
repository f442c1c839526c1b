// Where a player's parts go, and how tall it is. This depends only on its width and its attributes,
// so nothing moves as it plays. The style sheets take each part's height from here. Lengths are in em.

/** @import { State } from "./state.js" */

/** The panels that get a box of their own, left to right, with the least width of each. */
const BOX_WIDTHS = { tree: 12, code: 22, tables: 19, score: 17 };

/** @typedef {keyof typeof BOX_WIDTHS} BoxedPanel */
/** @typedef {Pick<State, "strategies" | "allSolutions" | "panels" | "hide" | "enlarged" | "layout"> & { puzzle?: string }} LayoutRequest */

/**
 * @typedef {object} PlayerLayout
 * @property {boolean} isNarrow A phone, or a column like one.
 * @property {boolean} hasLanes Boards or timelines are shown.
 * @property {boolean} hasLaneTabs One lane shows at a time, and each has a tab.
 * @property {number} tabRows
 * @property {number} lanesWidth All the lanes together.
 * @property {number} boxGrowth How much wider than its least width each box beside them is.
 * @property {"full" | "short" | "stacked"} header How much of a lane's header there is room for.
 * @property {boolean} wrapsNames A strategy of three parts or more has two lines for its name.
 * @property {boolean} sharesSentence One sentence, the selected lane's, runs under everything.
 * @property {boolean} hasDetail A header has a line for further counts.
 * @property {BoxedPanel[][]} boxes Panels that share a box have tabs.
 * @property {number} boxRows The rows of boxes under the lanes; 0 if they stand beside them.
 * @property {Record<string, number>} heights Each part's, or 0 if it is not shown.
 * @property {number} fixedHeight In `flow`, the height of all but the board.
 * @property {number} boardSide In `flow`, the most room that the width leaves for a board.
 * @property {number} leastHeight In `flow`, what the boxes beside the lanes need.
 */

const NARROW = 36;
const GAP = 1;
/** A lane's widths: the least, the usual, and those that its parts need. `flexGrow` is its share of spare width, against a box's 1. */
const LANE = { least: 9, usual: 13, shortHeader: 22, sentence: 20, fullHeader: 31, flexGrow: 1.2 };
/** In a column of text, a board beside its tree or code keeps to this height. */
const FIGURE = { width: 54, height: 27.6 };
/** On a phone, the board gives way so that its code or its question is on the same screen. */
const PHONE = { height: 42, leastBoard: 16, leastWithDomains: 21 };
/** Beside several lanes, a tree gets up to two more columns of nodes. */
const TREE_GROWTH = 5;
const TAB_WIDTH = 6.5;
const STACKED_HEIGHT = 13;
const BOX = { besideHeight: 20, rowHeight: 22, narrowHeight: 12, rowWidth: 22 };
/** The longest sentence on one line, in a wide font. */
const SENTENCE_WIDTH = 68;
/** The same for an exercise's longest reason, a tie that is broken twice. */
const REASON_WIDTH = 84;
const LINE = 1.35;
/** The gap above each part. */
const SPACING = { inLane: 0.25, around: 0.4 };
const LARGEST_BOARD = 28;
/** A board of ten rows or more. Its text tells, because layout can't wait for the engine to read it. */
const MANY_SQUARES = /queens:\s*\d\d/i;

/**
 * @param {LayoutRequest} request
 * @param {number} width
 * @returns {PlayerLayout}
 */
export function layOut(request, width) {
  const { puzzle = "", strategies, allSolutions, panels, hide, enlarged, layout } = request;
  const has = (/** @type {State["panels"][number]} */ panel) => panels.includes(panel);
  const isNarrow = width < NARROW;
  const isClock = strategies.length === 0;
  const hasBoard = !isClock && !hide.includes("board");
  const hasLanes = hasBoard || has("timeline");
  const laneCount = hasLanes ? strategies.length : 0;
  // The scoreboard gives way to an enlarged timeline.
  const boxed = /** @type {BoxedPanel[]} */ (Object.keys(BOX_WIDTHS)).filter(
    (panel) => has(panel) && !(enlarged && panel === "score"),
  );
  const { boxes, boxRows } = placeBoxes(boxed, laneCount, width, layout === "flow");

  const beside = boxRows > 0 ? [] : boxes;
  const room = width - widthOf(beside);
  const isStacked = enlarged && !isNarrow;
  const hasExercise = has("predict") || has("practice");
  // A race for the score shows both boards even on a phone, unless there is detail to read in them.
  const isDetailed = has("candidates") || hasExercise || MANY_SQUARES.test(puzzle);
  const isDuel = laneCount === 2 && String(boxed) === "score" && !isDetailed;
  const isCrowded = (isNarrow && !isDuel) || room < (isStacked ? NARROW : laneCount * LANE.least);
  const hasLaneTabs = strategies.length > 1 && (isCrowded || !hasLanes);
  const tabRows = !hasLaneTabs ? 0 : width / strategies.length < TAB_WIDTH ? 2 : 1;
  const columns = hasLaneTabs || isStacked ? 1 : Math.max(laneCount, 1);
  // A lone board shares what is to spare with the boxes beside it. Several lanes keep most of it.
  const isSharing = columns === 1 && !isStacked && beside.some(([panel]) => panel !== "score");
  const spare = room - (hasLanes ? LANE.usual : -GAP);
  const boxGrowth = isSharing
    ? Math.max(spare, 0) / (beside.length + (hasLanes ? LANE.flexGrow : 0))
    : columns > 1 && beside.flat().includes("tree")
      ? Math.min(Math.max(room - columns * (LANE.sentence + GAP), 0) / beside.length, TREE_GROWTH)
      : 0;
  const lanesWidth = room - boxGrowth * beside.length;
  const laneWidth = (lanesWidth - GAP * (columns - 1)) / columns;

  const isTight = laneWidth < LANE.sentence || (isSharing && layout !== "fill");
  const sharesSentence = !hasLanes || ((!isNarrow || columns > 1) && isTight);
  const sentenceWidth = sharesSentence ? width : isStacked ? laneWidth * 0.37 : laneWidth;
  const sentenceLines = Math.min(Math.ceil(SENTENCE_WIDTH / sentenceWidth), 5);
  const isTitleOnly = hasLaneTabs || isStacked || layout === "present";
  const isFull = laneWidth >= LANE.fullHeader && !isTitleOnly;
  const header = isFull
    ? "full"
    : laneWidth >= LANE.shortHeader || hasLaneTabs
      ? "short"
      : "stacked";
  const wrapsNames = header === "stacked" && strategies.some((name) => name.split("-").length > 2);

  const hasDetail = isFull || has("lookups") || allSolutions;

  const isPresent = layout === "present";
  const titles = header === "short" ? 2 : wrapsNames ? 4.2 : 3.5;
  const heights = {
    tabs: tabRows && 0.4 + 2.5 * tabRows,
    header: hasLanes && !hide.includes("header") ? titles + (hasDetail && !isFull ? LINE : 0) : 0,
    why: has("why") ? sentenceLines * LINE : 0,
    timeline: !has("timeline") ? 0 : enlarged ? 14.75 : isNarrow || isPresent ? 2.4 : 4.2,
    exercise: hasExercise ? exerciseHeight(strategies, has("practice"), width) : 0,
    below: boxRows && boxRows * (isNarrow ? BOX.narrowHeight : BOX.rowHeight) - SPACING.around,
    scrubber: has("controls") ? 1.7 : 0,
    buttons: !(has("controls") || has("steps")) ? 0 : isNarrow ? 2.5 : isPresent ? 1.9 : 2.3,
  };
  const { tabs, why, exercise, below, scrubber, buttons } = heights;
  const inLanes = isStacked
    ? (hasLaneTabs ? 1 : laneCount) * STACKED_HEIGHT
    : stack(SPACING.inLane, heights.header, sharesSentence ? 0 : why, heights.timeline);
  // A wide clock has its scrubber beside its buttons.
  const controls = buttons + (isClock && !isNarrow ? 0 : scrubber);
  const around = stack(SPACING.around, tabs, sharesSentence ? why : 0, exercise, below, controls);
  const isFigure = isSharing && width < FIGURE.width;
  const isPinched = isNarrow && (hasExercise || boxed.some((panel) => panel !== "score"));
  const leastBoard = has("candidates") ? PHONE.leastWithDomains : PHONE.leastBoard;
  const boardLimit = isFigure
    ? Math.max(FIGURE.height - inLanes - around, LANE.usual)
    : isPinched
      ? Math.max(PHONE.height - inLanes - around, leastBoard)
      : Infinity;
  return {
    ...{ isNarrow, hasLanes, hasLaneTabs, tabRows, lanesWidth, boxGrowth, header, wrapsNames },
    ...{ sharesSentence, hasDetail, boxes, boxRows, heights },
    fixedHeight: inLanes + around,
    boardSide: hasBoard && !isStacked ? Math.min(laneWidth, boardLimit) : 0,
    leastHeight: beside.length > 0 ? around + BOX.besideHeight : 0,
  };
}

/**
 * Three lines beside the answers, or on a phone above them, and more where a reason needs them.
 * @param {string[]} strategies
 * @param {boolean} isPractice
 * @param {number} width
 */
function exerciseHeight(strategies, isPractice, width) {
  const [isNarrow, answersWidth] = [width < NARROW, isPractice ? 36 : 24];
  const textWidth = isNarrow ? width - 1 : Math.max(width * 0.4 - 2, width - answersWidth);
  const isPlain = strategies.every((name) => name === "naive");
  const lines = isPlain ? 3 : Math.min(Math.max(Math.ceil(REASON_WIDTH / textWidth), 3), 6);
  return lines * 1.25 + (!isNarrow ? 0.45 : isPractice ? 4.85 : 3.45);
}

/** @type {(gap: number, ...heights: number[]) => number} */
const stack = (gap, ...heights) =>
  heights.reduce((total, height) => total + (height && height + gap), 0);

/** @param {BoxedPanel[]} box */
export const widthOfBox = (box) => Math.max(...box.map((panel) => BOX_WIDTHS[panel]));

/** @param {BoxedPanel[][]} boxes */
const widthOf = (boxes) => boxes.reduce((total, box) => total + widthOfBox(box) + GAP, 0);

/**
 * Beside the lanes if they fit. If not, they go under them where the height is free to grow, and
 * elsewhere the last ones share a box.
 * @param {BoxedPanel[]} panels
 * @param {number} laneCount
 * @param {number} width
 * @param {boolean} canGrow
 */
function placeBoxes(panels, laneCount, width, canGrow) {
  const boxes = panels.map((panel) => [panel]);
  if (panels.length === 0) return { boxes, boxRows: 0 };
  if (width < NARROW) return { boxes: [panels], boxRows: 1 };
  const fits = () => laneCount * LANE.usual + widthOf(boxes) <= width;
  if (canGrow && !fits()) {
    return { boxes, boxRows: Math.ceil(panels.length / Math.floor(width / BOX.rowWidth)) };
  }
  while (boxes.length > 1 && !fits()) boxes.push(boxes.splice(-2).flat());
  return { boxes, boxRows: 0 };
}

/**
 * A player's height in `flow`, as layout.css works it out unless the host limits the board.
 * @param {PlayerLayout} layout
 */
export function flowHeight({ fixedHeight, boardSide, leastHeight }) {
  return Math.max(leastHeight, fixedHeight + Math.min(boardSide, LARGEST_BOARD));
}
