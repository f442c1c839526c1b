import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, LONG_RUN } from "../support/puzzles.js";
import { importSource } from "../support/sources.js";

const wasm = await importSource("#wasm");
const { generate, trace } = await importSource("api.js");
const { Run } = await importSource("replay/run.js");
const { buildTree, wholeLimit } = await importSource("ui/tree/nodes.js");
const { wholeColumns } = await importSource("ui/tree/columns.js");
const { layOutTree, scrollToCurrent } = await importSource("ui/tree/layout.js");
const { linesOf } = await importSource("replay/lines.js");
const { PLAYER_WORDS } = await importSource("locales/player.js");

const SMALL = "3......31.3..314";
/** In em: Present at 1024×768 beside the board and the code, a phone, and a wide column. */
const BOXES = [
  { width: 12, height: 20 },
  { width: 22, height: 11 },
  { width: 60, height: 20 },
];

/** Gives the tree at each of `steps`, or at every step of the run. */
function treesOf(puzzle, strategy, steps, options, recording) {
  const run = new Run(puzzle, strategy, 2e8, () => {}, { recording });
  const trees = (steps ?? Array.from({ length: run.progress.steps + 1 }, (_, step) => step)).map(
    (step) => {
      while (!run.approach(step));
      const moment = run.moment();
      let found;
      while (found?.moment !== moment) found = run.tree(wholeLimit(puzzle));
      return { ...buildTree(found, options), found, moment };
    },
  );
  run.free();
  return trees;
}

const allNodes = (node) => [node, ...node.children.flatMap(allNodes)];

function spell({ kind, digit, children, isCurrent }) {
  const sign = { root: "start", deadEnd: "x", untried: `${digit}?`, undone: `-${digit}` }[kind];
  const below = children.length > 0 ? `(${children.map(spell).join(" ")})` : "";
  return `${sign ?? digit}${isCurrent ? "*" : ""}${below}`;
}

const smallRuns = Array.from({ length: 40 }, (_, seed) => generate({ size: 4, seed }).puzzle)
  .concat(SMALL, ".".repeat(16), "1.......2....3..")
  .flatMap((puzzle) => ["naive", "first-lcv", "mrv"].map((name) => treesOf(puzzle, name)))
  .filter((trees) => trees.at(-1).moment.placements <= 30);

test("the tree has the path, the undone branches, the dead ends and the digits to try", () => {
  const trees = treesOf(SMALL, "naive", [0, 2, 3, 11, 25]);
  assert.deepEqual(
    trees.map(({ root }) => spell(root)),
    [
      "start*",
      "start(1(2*(x*) 4?) 2? 4?)",
      "start(1(-2*(x) 4?) 2? 4?)",
      "start(1(-2(x) 4(2(-2(-4(x)) 4(2*(x*))))) 2? 4?)",
      "start(-1(-2(x) -4(-2(-2(-4(x)) -4(-2(x))))) 2(4(1(4(1(2(4(2(2*)))))))) 4?)",
    ],
  );
  assert.equal(allNodes(trees[4].root).filter(({ kind }) => kind === "kept").length, 9);
  const [asked] = treesOf(SMALL, "naive", [3], { hidesUntried: true });
  assert.equal(spell(asked.root), "start(1(-2*(x)))");
});

test("a solver's log has the same tree, but for the digits that it never printed", () => {
  const run = trace(SMALL);
  const boards = [...run].flatMap(({ type }, index) =>
    type === "place" ? run.at(index + 1).board : [],
  );
  const reviewer = new wasm.Reviewer(undefined, true);
  reviewer.feed(new TextEncoder().encode([SMALL, ...boards, ""].join("\n")));
  const log = reviewer.finish("printed");
  const logged = treesOf(SMALL, "log", undefined, undefined, log);
  assert.deepEqual(
    logged.map(({ root }) => spell(root)),
    treesOf(SMALL, "naive", undefined, { hidesUntried: true }).map(({ root }) => spell(root)),
  );
  assert.equal(layOutTree(logged.at(-1), BOXES[0], 1).labels.length, 9);
});

test("line by line, a dead end and the solution show only once the code has found them", () => {
  const [deadEnd, solved] = treesOf(SMALL, "naive", [2, 25]);
  const countsByLine = ({ found, moment }, wanted) =>
    linesOf(moment).map(
      (line) =>
        allNodes(buildTree(found, { line }).root).filter(({ kind }) => kind === wanted).length,
    );
  const failure = linesOf(deadEnd.moment).findIndex(({ statement }) => statement === "fail");
  assert.equal(countsByLine(deadEnd, "deadEnd").indexOf(1), failure);
  assert.deepEqual([...new Set(countsByLine(solved, "kept"))], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("a visited node keeps its column, and a digit is tried where it was waiting", () => {
  assert.ok(smallRuns.some((trees) => trees.at(-1).moment.undos >= 10));
  for (const trees of smallRuns) {
    let before = new Map();
    for (const { root } of trees) {
      const places = [...wholeColumns(root).places];
      for (const [{ key, kind }, { column }] of places) {
        if (kind !== "untried" && before.has(key)) assert.equal(column, before.get(key));
      }
      before = new Map(places.map(([{ key }, { column }]) => [key, column]));
    }
  }
});

test("a 4×4 run of up to 30 placements fits each box, with no node on another", () => {
  for (const tree of smallRuns.flat()) {
    for (const box of BOXES) {
      const { marks, height } = layOutTree(tree, box, 1);
      assert.equal(height, box.height);
      marks.forEach(({ x, y, radius }, index) => {
        assert.ok(x >= radius && x + radius <= box.width, `x is ${x}`);
        assert.ok(y >= radius && y + radius <= box.height, `y is ${y}`);
        const touches = (other) => Math.hypot(other.x - x, other.y - y) < other.radius + radius;
        assert.ok(!marks.slice(0, index).some(touches));
      });
    }
  }
});

test("a low box turns the tree on its side, and the levels never change their spacing", () => {
  const trees = treesOf(SMALL, "naive");
  const forms = BOXES.map((box) => {
    const layouts = trees.map((tree) => layOutTree(tree, box, 1));
    assert.equal(new Set(layouts.map(({ levelPitch }) => levelPitch)).size, 1);
    assert.ok(layouts.at(-1).marks.every(({ radius }) => radius > 0.7));
    return layouts[0].isAcross;
  });
  assert.deepEqual(forms, [false, true, false]);
});

test("a long run folds each finished branch, and their costs add up to the undos", () => {
  const trees = [
    ...treesOf(CLASSIC, "naive", [1, 9, 2601, 7170, 8365]),
    ...treesOf(CLASSIC, "book", [19, 40]),
    ...treesOf(LONG_RUN, "naive", [3_000_001]),
  ];
  for (const tree of trees) {
    const nodes = allNodes(tree.root);
    const folded = nodes.filter(({ kind }) => kind === "folded");
    assert.equal(
      folded.reduce((sum, { cost }) => sum + cost, 0),
      tree.moment.undos,
    );
    assert.ok(folded.every(({ children }) => children.length === 0));

    const [box] = BOXES;
    const layout = layOutTree(tree, box, 1);
    const top = scrollToCurrent(layout, box.height);
    const { y, radius } = layout.marks.findLast(({ node }) => node.isCurrent);
    assert.ok(y - radius >= top && y + radius <= top + box.height);
    assert.equal(scrollToCurrent(layout, box.height, top), top);
    assert.ok(layout.marks.every((mark) => mark.x + mark.radius <= box.width));
  }
});

test("in a narrow box every count has a readable card, and the counts still add up", () => {
  for (const tree of treesOf(LONG_RUN, "naive", [3_000_001, 9_000_000])) {
    for (const width of [12, 17]) {
      const { marks } = layOutTree(tree, { width, height: 30 }, 1);
      const cards = marks.filter(({ node }) => node.kind === "folded");
      assert.equal(
        cards.reduce((sum, { node }) => sum + node.cost, 0),
        tree.moment.undos,
      );
      for (const card of cards) {
        assert.ok(card.radius > 0.95, `a radius of ${card.radius} em`);
        const beside = marks.filter((mark) => mark !== card && mark.y === card.y);
        assert.ok(
          beside.every(({ x, radius }) => Math.abs(x - card.x) > 1.22 * card.radius + radius),
        );
      }
    }
  }
});

test("on its side, a tree's labels have room on their line", () => {
  const { labels, labelSize } = layOutTree(
    treesOf(SMALL, "naive").at(-1),
    { width: 23, height: 10 },
    1,
  );
  assert.ok(labelSize > 0.8);
  for (const [index, { x, y }] of labels.entries()) {
    const onItsLine = labels
      .slice(0, index)
      .filter((other) => Math.abs(other.y - y) < labelSize * 0.99);
    assert.ok(onItsLine.every((other) => x - other.x > 3 * labelSize));
  }
});

test("a node names its own cell where its level's label names another", () => {
  const marksOf = (seed) => {
    const { puzzle } = generate({ size: 6, seed, undos: { mrv: [4, 6] } });
    const { marks, labels } = layOutTree(treesOf(puzzle, "mrv").at(-1), BOXES[2], 1);
    return marks.map((mark) => ({ ...mark, label: labels[mark.node.level - 1]?.cell }));
  };
  const marks = [1, 2, 3, 4, 5, 6].flatMap(marksOf);
  const strays = marks.filter(({ node, label }) => node.parent && node.cell !== label);
  assert.ok(strays.length > 0);
  for (const { node } of strays) {
    const last = marks.find((mark) => mark.node === node.parent.children.at(-1));
    assert.ok(last.cellLabelRoom > 0);
  }
});

test("a cost is shortened to fit its node, and never rounded up", () => {
  const costs = [7, 9999, 10_000, 999_999, 16_746_786, 5e11];
  assert.deepEqual(costs.map(PLAYER_WORDS.en.tree.shortCount), [
    "7",
    "9999",
    "10k",
    "999k",
    "16M",
    "500B",
  ]);
  assert.deepEqual(costs.slice(2).map(PLAYER_WORDS.zh.tree.shortCount), [
    "1万",
    "99万",
    "1千万",
    "5千亿",
  ]);
});
