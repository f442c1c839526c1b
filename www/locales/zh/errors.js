import { number } from "../format.js";

/** @type {Record<string, string>} */
const STRATEGY_NAMES = {
  naive: "朴素",
  forward: "前向检查",
  optimized: "优化",
  book: "书中代码",
  singles: "唯一位置",
};

const USE_CONSOLE = "请改用命令行程序，如“sudoku solve FILE”";

/** @typedef {Record<string, (reason: Record<string, any>) => string>} Sentences By `reason.kind`. */

/** @type {Sentences} The errors that a player can show: those of loading, puzzles and attributes. */
export const playerErrors = {
  noWasm: () => "Undoku 需要支持 SIMD 的 WebAssembly，而此浏览器不支持或已将其关闭",
  wasmForbidden: () =>
    "本页的内容安全策略禁止 WebAssembly：请在 script-src 中加入 'wasm-unsafe-eval'",
  wasmMissing: () => "无法下载 Undoku 的 WebAssembly 文件",

  empty: () => "输入为空",
  binary: () => "输入是图片或其他二进制文件，不是文本；如果它是文本，请另存为 UTF-8",
  noPuzzle: () => "文本中没有找到题目",
  several: ({ puzzles }) => `文本中有 ${number(puzzles)} 道题，而这里只能放一道`,
  cellCount: ({ line, cells }) => `第 ${line} 行：这道题有 ${cells} 格，应为 81 格`,
  rowLength: ({ line, cells }) => `第 ${line} 行：这一行有 ${cells} 格，应为 9 格`,
  rowCount: ({ line, rows }) => `第 ${line} 行：从这里开始的盘面有 ${rows} 行，应为 9 行`,
  gridSize: ({ line, size }) =>
    `第 ${line} 行：这是 ${size}×${size} 的题目，只支持 4×4、6×6 和 9×9`,
  mixedSizes: ({ line, size, first }) =>
    `第 ${line} 行：这是 ${size}×${size} 的题目，而第一道题是 ${first}×${first}`,
  smallCellCount: ({ line, cells, size }) =>
    `第 ${line} 行：这里有 ${cells} 格，而 ${size}×${size} 的题目应有 ${size} 行，每行 ${size} 格`,
  smallRowCount: ({ line, rows, size }) =>
    `第 ${line} 行：从这里开始的盘面有 ${rows} 行，应为 ${size} 行`,
  headerOrCells: ({ line }) =>
    `第 ${line} 行：第一行或第一列依次递增，无法确定是格子还是标号。请把题目写成一行，或检查是否少了一行或一列`,
  rowsOrColumns: ({ line }) => `第 ${line} 行：无法确定这些键表示行还是列，请写成行的列表`,
  countsFromZero: ({ line, size }) =>
    `第 ${line} 行：这道题有 0 和另一种空格记号，却没有 ${size}，数字可能是从 0 算起的。请用数字 1 到 ${size}，空格只用一种记号`,
  tallBoxes: ({ line }) => `第 ${line} 行：这道 6×6 的宫高三行，只支持两行三列的宫，请把行和列互换`,
  digitTooHigh: ({ line, digit, size }) =>
    `第 ${line} 行：${size}×${size} 的题目只用数字 1 到 ${size}，不能有 ${digit}`,
  rounded: ({ line, text }) =>
    `第 ${line} 行：电子表格把这道题舍入成了数字 ${text}，请把该列的格式设为文本，再重新输入题目`,
  missingPuzzle: ({ line }) => `第 ${line} 行：这一行没有题目，而相邻的行都有`,
  clueList: ({ line }) => `第 ${line} 行：这些行像是“行、列、数字”的列表，请写出完整的盘面`,
  workbook: () => "输入是电子表格或压缩文件，不是文本：请把表格另存为 CSV",
  notACell: ({ line, text }) => `第 ${line} 行：“${text}”不能作为一格（应为 1-9，空格写 . 或 0）`,
  ambiguous: ({ line }) => `第 ${line} 行：无法确定盘面的边界，请把空格写成 . 或 0`,
  tooLong: ({ line }) => `第 ${line} 行：这一行超过 16 MB，请每行只写一道题`,
  inputTooLarge: ({ limit }) => `输入超过 ${number(Math.round(limit / 1e6))} MB，请改用命令行程序`,
  queensSize: ({ found, min, max }) =>
    `queens:N 中的 N 应为 ${min} 到 ${max} 的整数，而不是“${found}”`,
  queensStrategy: ({ strategy }) =>
    `${strategy} 对 N 皇后没有意义：book 会漏数数独的一个数字，singles 和 norvig 要在行、列、宫里为数字找位置。可以改用 mrv-fc`,
  sudokuOnly: () => "这里只能用数独：queens:N 可用于 compare、trace 和播放器",

  unknownChoice: ({ option, found, choices }) =>
    `${option} 应为 ${choices.join("、")} 之一，而不是 ${found}`,
  outOfRange: ({ option, found, min, max }) =>
    `${option} 应为${max === Infinity ? `不小于 ${min}` : ` ${min} 到 ${max}`} 的整数，而不是 ${found}`,
  unknownStrategy: ({ name }) => `没有名为“${name}”的策略`,
  laneCount: ({ found }) => `strategies 应有 1 到 5 个名称，而不是 ${found} 个`,
  notAStepRange: ({ option, found }) =>
    `${option} 应为先小后大的两个步数，如 5..9，而不是 ${found}`,
  notAPlace: ({ found }) => `highlight 应为盘面上的格子或区域，如 r2c3 r4 c1，而不是 ${found}`,
  onePuzzle: ({ option }) => `${option} 只能用于数独，因为 N 皇后每种大小只有一道题`,
  oldBrowser: () => "Undoku 需要 Safari 16.4、Chrome 117、Firefox 121 或更新的版本",
  notASpeed: ({ found }) => `speed 应为 auto、max 或大于 0 的每秒步数，而不是 ${found}`,
};

/** @type {Sentences} The errors that only the site can show. `embed.js` leaves them out. */
export const siteErrors = {
  workersForbidden: () =>
    "此页需要 Web Worker，而浏览器或本站的内容安全策略禁止了它：请允许“worker-src 'self' blob:”，或改用命令行程序",
  notReady: () => "Undoku 尚未加载：请先 await init()",
  tooLargeToPaste: ({ limit }) => `内容超过 ${limit / 1e6} MB：请存为文件，再到“文件”页中打开`,
  fileTooLarge: ({ limit }) => `文件超过 ${limit / 1e6} MB：${USE_CONSOLE}`,
  tooManyPuzzles: ({ limit }) => `文件中的题目超过 ${number(limit)} 道：${USE_CONSOLE}`,
  fileUnreadable: () => "它是文件夹，或在选中之后被修改或移动了",
  noBoardInLog: () => "日志里没有盘面：请在递归函数的最开头打印盘面",
  notALog: () => "这是一组不同的题目，不是求解器的日志",
  otherPuzzle: ({ found }) => `日志开头是另一道题：${found}`,
  otherSizeInLog: ({ index }) => `日志的第 ${number(index + 1)} 个盘面与第一个大小不同`,
  notText: ({ found }) => `需要文本或字节，而不是 ${found}`,
  notABoard: ({ found }) => `盘面应为文本或数组，而不是 ${found}`,
  notAList: ({ found }) => `需要盘面的数组，而不是 ${found}`,
  arrayLength: ({ found }) =>
    `盘面应有 81 格或 9 行（小盘面为 16 或 36 格，4 或 6 行），而这个数组有 ${found} 项`,
  arrayRow: ({ row, size, found }) => `第 ${row} 行应有 ${size} 格，实际是 ${found}`,
  arrayCell: ({ name, size, found }) => `${name} 是 ${found}：每格应为 1–${size}，空格写 0 或 "."`,
  notAnObject: ({ option, found }) => `${option} 应为对象，而不是 ${found}`,
  notAnArray: ({ option, found }) => `${option} 应为数组，而不是 ${found}`,
  notARange: ({ option, found }) => `${option} 应为范围（如 [10, 20]），而不是 ${found}`,
  unknownOption: ({ option, found, choices }) =>
    `${option} 中没有“${found}”，可用的有 ${choices.join("、")}`,
  unknownDifficulty: ({ name }) => `没有名为“${name}”的难度`,
  unknownSymmetry: ({ name }) => `没有名为“${name}”的对称方式`,
  gridCount: ({ count }) => `终盘的数量应为 1 到 10,000,000，而不是 ${count}`,

  conflict: () => "已知数互相冲突，无法评定难度",
  unsolvable: () => "题目无解，无法评定难度",
  multiple: () => "题目不止一个解，无法评定难度",
  smallBoard: ({ shape: { size } }) => `只有 9×9 的题目能评定难度，而这道题是 ${size}×${size}`,
  noDifficulty: ({ shape: { size } }) =>
    `只有 9×9 的题目有难度，${size}×${size} 的没有：请改为指定已知数或撤销次数`,
  impossibleClues: () =>
    "没有这样的题目：唯一解的题目有 17 到 81 个已知数（6×6 为 8 到 36 个，4×4 为 4 到 16 个）",
  tooFewBlanks: () => "已知数太多，剩下的空格达不到所要求的难度或撤销次数",
  impossibleUndos: ({ strategy }) =>
    `对“${STRATEGY_NAMES[strategy] ?? strategy}”的撤销次数要求与其他条件矛盾`,
  workLimit: () => "在计算上限内没有找到符合要求的题目：请放宽范围或换一个种子",
};
