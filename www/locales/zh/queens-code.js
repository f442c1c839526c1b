import { rowName } from "./units.js";

const MOST_LISTED = 8;

/** @type {(column: number, row: string) => string} */
const square = (column, row) => `${rowName(row)}第 ${column} 列`;

/** @type {typeof import("../en/queens-code.js").default} */
export default {
  about: (name) => `用回溯法解 N 皇后：${name}。输出每行皇后所在的列。运行命令：`,
  lines: {
    start: ["第一次调用 solve()。", "每次调用只放一个皇后，其余的交给下一次 solve()。"],
    notFull: (rows) => ["棋盘还没放满。", `还有 ${rows} 行没有皇后，这次调用继续。`],
    notNone: (row) => ["还有一行要放。", `它是${rowName(row)}，这次调用继续。`],
    noEmptyCell: ["找一个空行。", "已经没有空行，所以 row 是 None。"],
    full: ["棋盘已放满。", "每行都有一个皇后，且互不攻击。"],

    domains: ["求出每行的值域。", "一行的值域就是不受任何皇后攻击的列。"],
    infer: {
      fc: ["向前看。", "前向检查：每个空行是否都还有列可放？"],
      mac: ["向前看。", "某个位置若攻击另一行剩下的所有位置，就去掉它。"],
    },
    loses: (column, row) => `${rowName(row)}去掉第 ${column} 列。`,
    clash: (column, row, _unit, held) =>
      `${rowName(row)}的皇后沿${held === column ? "同一列" : "斜线"}攻击它。`,
    forced: (_column, row) => `皇后放在那里，${rowName(row)}就无处可放。`,

    choose: (row) => `选择${rowName(row)}。`,
    first: "它是第一个空行。",
    fewest: (columns) =>
      columns === 0 ? "它已无处可放。" : `它还剩 ${columns} 列可放，没有哪行比它更少。`,
    degree: (rows) => `有 ${rows} 行剩下的列并列最少，度也相同，这一行排在最前。`,
    scanStopped: (columns) => `它${columns === 0 ? "已无处可放" : "只剩一列可放"}，扫描到此为止。`,

    nextDigit: (column, row) => [
      `循环取到第 ${column} 列。`,
      `${rowName(row)}的皇后能放在那里吗？`,
    ],
    nextOption: (column, row, options) => [
      `循环取到第 ${column} 列。`,
      options.length > 1 && options.length <= MOST_LISTED
        ? `${rowName(row)}要依次试第 ${options.join("、")} 列。`
        : `${rowName(row)}共有 ${options.length} 列可试。`,
    ],
    loopEnds: ["循环结束。", "已经没有列可试。"],
    fits: (column, row) => [`${square(column, row)}可以放皇后。`, "没有皇后攻击这个位置。"],
    misfit: (column, row) => `${square(column, row)}不能放皇后。`,
    place: (column, row) => [`在${square(column, row)}放皇后。`, "先留着它，再去试放其余各行。"],
    call: (column, row) => [
      "solve() 调用自己。",
      `这次调用把皇后留在${square(column, row)}，等待新的调用返回。`,
    ],
    falseComesBack: (column, row) => [
      "返回来的是 False。",
      `皇后在${square(column, row)}时其余各行放不下，所以要撤销它。`,
    ],
    explored: (column, row) => [
      "返回来的是 False。",
      `皇后在${square(column, row)}时的所有放法都试过了，所以要撤销它。`,
    ],
    undo: (column, row) => [`撤销${square(column, row)}的皇后。`, "棋盘恢复原样，循环继续。"],
    trueComesBack: (column, row) => [
      "返回来的是 True。",
      `皇后在${square(column, row)}时其余各行都放好了，所以保留它。`,
    ],
    succeed: (row) => ["返回 True。", `负责${rowName(row)}的调用结束，把结果告诉调用它的那一层。`],

    noDigit: (row) => `${rowName(row)}的每个位置都受攻击。`,
    emptyDomain: (row) => `${rowName(row)}的列全被去掉了。`,
    allFailed: (row) => `${rowName(row)}的各列都试过了，都不行。`,
    allTried: (row) => `${rowName(row)}的各列都试过了。`,
  },
};
