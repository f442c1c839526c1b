// One step as a picture for slides and exams: its boards, tree, code and sentence.

import { number } from "../../../locales/format.js";
import { playerWords } from "../../../locales/player.js";
import { readLayout } from "../../../player/attributes.js";
import { Stills } from "../../../player/stills.js";
import { named } from "../../../replay/placement.js";
import { cellsNamed, squareOf } from "../../../replay/shape.js";
import { paintBoard, plainLooks, undoneLook } from "../../../ui/board/paint.js";
import { laneWords } from "../../../ui/strategy-words.js";
import { layOutTree, scrollToCurrent } from "../../../ui/tree/layout.js";
import { buildTree } from "../../../ui/tree/nodes.js";
import { paintTree, treeText } from "../../../ui/tree/paint.js";
import { arrange, naturalSize } from "./arrange.js";
import { codePart } from "./code.js";
import { measureIn, paletteOf } from "./formats.js";
import { wrap } from "./wrap.js";

/** @import { Attributes } from "../../../player/attributes.js" */
/** @import { Rect } from "../../../ui/board/paint.js" */
/** @import { Palette } from "../../../ui/palette.js" */
/** @import { Still } from "../../../player/stills.js" */
/** @import { Part, Picture } from "./formats.js" */
/** @import { Span } from "./wrap.js" */

export const CONTENTS = /** @type {const} */ ([
  "boards",
  "tree",
  "code",
  "sentence",
  "captions",
  "dark",
  "hints",
]);

/**
 * Without `hints` a picture can be an exam question. It shows the steps that were made, and nothing
 * about why, which digits fit, or what comes next.
 * @typedef {Record<(typeof CONTENTS)[number], boolean>} Contents
 */

/**
 * @typedef {object} Scene
 * @property {Still} still
 * @property {Contents} contents
 * @property {import("../../../locales/player.js").Words} words
 * @property {Palette} palette
 */

/** Font sizes in pixels, large enough for the back of a hall. */
const TEXT = { name: 25, counts: 20, sentence: 26, tree: 21, label: 22 };
const TREE_TITLE_HEIGHT = 36;
const LINE_HEIGHT = 1.3;

/**
 * What the player shows, but in light colours.
 * @param {Attributes} snapshot
 * @returns {Contents}
 */
export function contentsOnScreen(snapshot) {
  const { panels, hide } = readLayout(snapshot);
  const [tree, code] = [panels.includes("tree"), panels.includes("code")];
  return {
    boards: !hide.includes("board") || !(tree || code),
    tree,
    code,
    sentence: panels.includes("why"),
    captions: !hide.includes("header"),
    hints: true,
    dark: false,
  };
}

/**
 * @param {Attributes} snapshot
 * @param {import("../../../locales/language.js").Language} language
 * @param {Contents} contents
 */
export function pictureAt(snapshot, language, contents) {
  const stills = new Stills(snapshot);
  return pictureOf(stills, language, contents).finally(() => stills.free());
}

/**
 * @param {Stills} stills
 * @param {import("../../../locales/language.js").Language} language
 * @param {Contents} contents
 * @param {import("./arrange.js").Size} [size]
 * @returns {Promise<Picture>}
 */
export async function pictureOf(stills, language, contents, size) {
  const words = playerWords(language, stills.shape.problem);
  const still = await stills.take(words, contents.tree);
  const { strategies, lane: selected, hide } = still.state;
  const palette = { ...paletteOf(contents.dark ? "dark" : "light"), textSize: TEXT.label };
  const scene = { still, contents, words, palette };
  const { width, height } = size ?? naturalSize(contents, strategies.length);
  const boxes = arrange(contents, strategies.length, { width, height });

  const parts = [
    ...boxes.lanes.flatMap(({ board, caption, sentence }, lane) => [
      boardPart(scene, board, lane, !hide.includes("labels")),
      caption && captionPart(scene, caption, lane),
      sentence && sentencePart(scene, sentence, lane, false),
    ]),
    ...(boxes.tree && still.tree ? treeParts(scene, still.tree, boxes.tree) : []),
    boxes.code && codePart(scene, boxes.code),
    boxes.sentence && sentencePart(scene, boxes.sentence, selected, strategies.length > 1),
  ];
  const names = strategies.map((strategy) => laneWords(words, strategy).name);
  // Without captions the picture may be a question, and its title must not answer it.
  const title = contents.captions ? words.boardOf(names.join(" / ")) : "Undoku";
  return { width, height, title, palette, parts: parts.filter((part) => part !== undefined) };
}

/** @type {(scene: Scene, box: Rect, lane: number, hasLabels: boolean) => Part} */
function boardPart({ still, contents, palette }, box, lane, hasLabels) {
  const looks = contents.hints ? still.lanes[lane].looks : examLooks(still, lane);
  const frame = { ...box, hasLabels, shape: still.lanes[lane].moment.shape };
  return { box, paint: (pen) => paintBoard(pen, frame, looks, palette) };
}

/**
 * The digits, the latest step and the author's highlights. It starts from a plain board, so that a
 * new kind of mark on screen can't leak into an exam.
 * @param {Still} still
 * @param {number} lane
 */
function examLooks({ lanes, state }, lane) {
  const { board, last, shape } = lanes[lane].moment;
  const looks = plainLooks(state.puzzle, board);
  for (const cell of state.highlight.flatMap((name) => cellsNamed(name, shape))) {
    looks[cell].fill = "highlight";
  }
  if (last?.type === "place") looks[squareOf(last.placement, shape)].frames = ["placed"];
  if (last?.type === "undo")
    Object.assign(looks[squareOf(last.placement, shape)], undoneLook(last));
  return looks;
}

/** @type {(scene: Scene, lane: number) => string[]} The latest step, without its reason. */
function examSentence({ still, words: { reasons } }, lane) {
  const { last, shape } = still.lanes[lane].moment;
  if (!last) return [reasons.start(0)[0], ""];
  const placement = named(last.placement, shape);
  return [
    last.type === "place" ? reasons.place(placement) : reasons.undo(placement, 0, undefined)[0],
    "",
  ];
}

/** @type {(scene: Scene, box: Rect, lane: number) => Part} */
function captionPart({ still, words, palette }, box, lane) {
  const { step, placements, undos, solutions } = still.lanes[lane].moment;
  const { name } = laneWords(words, still.state.strategies[lane]);
  const undone = `${number(undos)} ${words.undos(undos)}`;
  const found = solutions === undefined ? [] : [words.solutions(solutions)];
  const counts = [words.controls.step(step), words.placed(placements), undone, ...found].join(
    " · ",
  );
  const lines = [
    { text: name, colour: palette.ink, isBold: true, size: TEXT.name, baseline: 24 },
    { text: counts, colour: palette.muted, size: TEXT.counts, baseline: 53 },
  ];
  return {
    box,
    paint(pen) {
      for (const line of lines) {
        const size = Math.floor(Math.min(line.size, box.width / measureIn(palette.font)(line)));
        pen.text(line.text, box.width / 2, line.baseline, size, line.colour, line.isBold);
      }
    },
  };
}

/** @type {(scene: Scene, box: Rect, lane: number, namesLane: boolean) => Part} */
function sentencePart(scene, box, lane, namesLane) {
  const { still, contents, words, palette } = scene;
  const [lead, rest] = contents.hints ? still.lanes[lane].sentence : examSentence(scene, lane);
  const whose = words.whose(laneWords(words, still.state.strategies[lane]).short);
  /** @type {Span[]} */
  const spans = [
    { text: namesLane ? whose : "", colour: palette.ink },
    { text: `${lead} `, colour: palette.ink, isBold: true },
    { text: rest, colour: palette.ink },
  ];
  // An SVG may be shown in a wider font than it was measured in.
  const linesAt = (/** @type {number} */ size) =>
    wrap(spans, (box.width * 0.95) / size, measureIn(palette.font));
  let size = TEXT.sentence;
  while ((linesAt(size).length + 0.4) * size * LINE_HEIGHT > box.height) size--;
  return {
    box,
    paint(pen) {
      linesAt(size).forEach((line, index) => {
        pen.write(line, 0, (index + 1.15) * size * LINE_HEIGHT, size, palette.font);
      });
    },
  };
}

/** @type {(scene: Scene, found: NonNullable<Still["tree"]>, box: Rect) => Part[]} The title and the tree. */
function treeParts({ still, contents, words, palette }, found, whole) {
  const tree = contents.hints
    ? buildTree(found, { hidesUntried: still.hidesNext, line: still.line })
    : buildTree(found, { hidesUntried: true });
  if (!contents.hints) removeHints(tree.root);

  const title = {
    text: words.tree[tree.title],
    colour: palette.muted,
    isBold: true,
  };
  const titleSize = Math.min(TEXT.tree, (0.95 * whole.width) / measureIn(palette.font)(title));
  const box = {
    ...whole,
    y: whole.y + TREE_TITLE_HEIGHT,
    height: whole.height - TREE_TITLE_HEIGHT,
  };
  const layout = layOutTree(tree, box, TEXT.tree);
  // The box begins between two levels, so that no node is cut in half.
  const { levelPitch } = layout;
  const top = Math.ceil(scrollToCurrent(layout, box.height) / levelPitch) * levelPitch;
  const text = treeText(words.tree, found.moment.shape);
  const height = layout.height > box.height ? box.height - (box.height % levelPitch) : box.height;
  return [
    {
      box: { ...whole, height: TREE_TITLE_HEIGHT },
      paint: (pen) => pen.write([title], 0, 24, titleSize, palette.font),
    },
    { box: { ...box, height }, top, paint: (pen) => paintTree(pen, layout, text, palette) },
  ];
}

/**
 * Removes the dead end that the search has just met, and the gaps that untried digits would fill.
 * @param {import("../../../ui/tree/nodes.js").Tree["root"]} node
 */
function removeHints(node) {
  node.children = node.children.filter(({ kind, isCurrent }) => kind !== "deadEnd" || !isCurrent);
  node.optionCount = Math.max(node.children.length, 1);
  node.children.forEach(removeHints);
}
