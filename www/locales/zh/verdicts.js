/** @param {number | null} line */
const on = (line) => (line ? `在第 ${line} 行` : "");

const UNITS = { row: "行", column: "列", box: "宫" };
const NO_FAULT = "这本身不算错误。已经走过的步骤都保留着。";
const SHOW = "请在递归函数的最开头加一行 show(board)（换成你的盘面变量名），然后再运行一次。";
const DIGIT_RANGE = "看看它尝试的数字范围。";

/** @type {import("../../page/solver/wording.js").Tellings} */
export default {
  solved: ({ isLog }) => ({
    title: isLog ? "它找到了解" : "它解出了这道题",
    text: isLog
      ? "从日志看不出它随后有没有返回这个解。"
      : "有些错误的求解器也能碰巧解对一道题，不妨多试几道。",
  }),
  unsolvable: ({ isLog }) => ({
    title: "这道题无解",
    text: isLog
      ? "你的求解器没有改动已知数。从日志看不出它最后给出了什么答案。"
      : "你的求解器没有给出解就结束了，也没有改动已知数。",
  }),
  conflict: () => ({
    title: "这道题的已知数互相冲突",
    text: "某一行、列或宫从一开始就有重复的数字，所以本来就没有解。",
  }),

  "not-a-digit": ({ cell, stranger, line }) => ({
    title: stranger ? `它在 ${cell} 写入了 ${stranger}` : `它在 ${cell} 写入了不是数字的内容`,
    text: `${on(line)}写入的值既不是这道题可用的数字，也不是它表示空格的记号。`,
    hint:
      /[1-9]/.test(stranger.replace("-1", "")) || !stranger
        ? DIGIT_RANGE
        : "比较一下：它擦除一格时写入什么，判断空格时又在找什么。",
  }),
  "changed-given": ({ cell, digit, line }) => ({
    title: `它改动了 ${cell} 的已知数`,
    text: `那里的 ${digit} 是题目给出的，而你的求解器${on(line)}把它擦掉或覆盖了。`,
    hint: "看看它往哪些格里写，又擦掉哪些格。",
  }),
  clash: ({ cell, other, digit, unit, line, mixesTypes }) => ({
    title: `它在同一${UNITS[unit]}里留下了两个 ${digit}`,
    text: `${other} 已经有 ${digit}，你的求解器却${on(line)}把 ${digit} 填入 ${cell}，而且没有撤销。`,
    hint: mixesTypes
      ? `盘面里既有数也有字符串，而 ${digit} 不等于 "${digit}"。看看它比较的值是什么类型。`
      : `看看它怎样检查一${UNITS[unit]}里有没有某个数字。`,
  }),
  "left-behind": ({ cell, other, digit, line, isLog }) => ({
    title: `它把 ${digit} 留在了 ${cell}`,
    text: `你的求解器${on(line)}退回去改动 ${other}，可后来填入的 ${digit} 还留在盘面上。`,
    hint: `看看一个数字失败之后，它所在的格怎么样了。${isLog ? "如果你是有意不擦的，请为了日志把它擦掉。" : ""}`,
  }),
  "missed-digit"({ cell, digit, line, isLog, mayBeCut, wasNeverPlaced, neverErased }) {
    const isWhole = "日志完整吗？中途被打断的运行也会这样结束。";
    const hint = neverErased
      ? "它从未撤销过任何数字。看看猜错之后它做了什么，以及它会访问哪些格。"
      : "看看它拒绝了哪些数字，又在什么时候放弃。";
    if (!cell) {
      return {
        title: "它放弃了一个仍然有解的盘面",
        text: `这个盘面上的数字全都正确。你的求解器没有再尝试，就${on(line)}放弃了。`,
        hint: isLog ? isWhole : hint,
      };
    }
    const advice =
      wasNeverPlaced && !neverErased ? `它在任何地方都没有填过 ${digit}。${DIGIT_RANGE}` : hint;
    return {
      title: `它从未在 ${cell} 尝试 ${digit}`,
      text: `这个盘面上的数字全都正确，${digit} 也能填入 ${cell}。你的求解器没有试它，就${on(line)}放弃了。`,
      hint: mayBeCut ? isWhole + advice : advice,
    };
  },

  erased: ({ line }) => ({
    title: "它找到了解，随后又擦掉了",
    text: `这个盘面就是解，但你的求解器没有停下，${on(line)}把它拆掉了。`,
    hint: "看看一次调用怎样告诉调用者它已经成功。",
  }),
  "not-returned": ({ line }) => ({
    title: "它找到了解，却没有返回",
    text: `这个盘面就是解，但最外层的调用${on(line)}结束时没有带回它。`,
    hint: "看看每次调用怎样处理下一层调用的结果。",
  }),
  "false-success": ({ line }) => ({
    title: "它声称解出了一道无解的题",
    text: `你的求解器${on(line)}返回了 True，但这道题怎么填都填不完。`,
    hint: "看看所有数字都不行时它返回什么。",
  }),
  syntax: ({ line, message }) => ({
    title: `Python 读不懂${line ? `第 ${line} 行` : "这段代码"}`,
    text: message,
    hint: "看看这一行和它的上一行。如果代码不是 Python，请选择“其他语言”。",
  }),
  exception: ({ line, message }) => ({
    title: `它${on(line)}出错停止了`,
    text: message,
    hint: "看看在这个盘面上，这一行用到的值各是多少。",
  }),
  recursion: ({ line }) => ({
    title: "它无休止地调用自己",
    text: `${on(line)}发起的调用一层套一层，都没有返回，超过了 Python 允许的深度。`,
    hint: "看看每次调用拿到的盘面是不是更接近填满。",
  }),
  loop: ({ line }) => ({
    title: `第 ${line} 行的循环原地打转`,
    text: "它带着同样的值一圈又一圈地执行，盘面始终没有变化。",
    hint: "看看每一圈应该改变什么，包括没有数字可填的时候。",
  }),

  incomplete: () => ({
    title: "日志在找到解之前就结束了",
    text: "如果只差一格，请把打印盘面的那一行移到递归的终止条件之前。",
  }),
  "log-cut": ({ boards }) => ({
    title: "这份日志超出了本页的上限",
    text: `本页最多读取 ${boards} 个盘面，其中还没有出现解。命令行程序的“sudoku review”没有这个限制。`,
  }),
  stopped: () => ({ title: "你停止了运行", text: "已经走过的步骤都保留着。" }),
  time: ({ seconds }) => ({ title: `过了 ${seconds} 秒，它还在运行`, text: NO_FAULT }),
  steps: ({ boards }) => ({ title: `过了 ${boards} 个盘面，它还在运行`, text: NO_FAULT }),
  crashed: () => ({
    title: "Python 的空间用完了",
    text: "程序需要的内存或调用深度超过了此浏览器的限度。已经走过的步骤都保留着。",
  }),
  unavailable: () => ({
    title: "无法加载 Python",
    text: "请检查网络，然后再运行一次。如果是浏览器或本站禁止了它，你仍然可以检查日志：请选择“其他语言”。",
  }),
  package: ({ message }) => ({
    title: `缺少 ${message}`,
    text: `你的代码导入了 ${message}，但无法从 Pyodide 的发行版下载它。请检查网络，然后再运行一次。`,
  }),
  module: ({ message, line }) => ({
    title: `这里没有 ${message}`,
    text: `你的代码${on(line)}用到了它，而浏览器里的 Python 没有这个模块。如果它是你自己的文件，请把它的代码也粘贴进来。`,
  }),
  input: ({ message, line }) => ({
    title: `它${on(line)}需要文件或键盘输入`,
    text: `这里两者都没有，input() 只能读到题目。请把题目直接写在代码里。（${message}）`,
  }),
  "no-board": () => ({ title: "没有找到可以跟踪的盘面", text: SHOW }),
  "no-change": ({ board }) => ({
    title: `它从未改动 ${board}`,
    text: "可能是你的求解器没有填入任何数字，也可能是跟踪错了盘面。",
    hint: `如果盘面没错，看看它怎样寻找空格、怎样检查数字。否则，${SHOW}`,
  }),
  "own-puzzle": () => ({
    title: "它只解自己的那道题",
    text: "只有作为参数传入或直接写在代码里的题目，才能换成别的题。",
  }),
};
