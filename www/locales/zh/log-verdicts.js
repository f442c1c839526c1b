const UNITS = { row: "行", column: "列", box: "宫" };
const DIGIT_RANGE = "看看它尝试的数字范围。";

/** @type {typeof import("../en/log-verdicts.js").default} */
export default {
  faults: {
    "not-a-digit": ({ cell }) => ({
      title: `它在 ${cell} 写入了不是数字的内容`,
      text: "那里的值既不是这道题可用的数字，也不是它表示空格的记号。",
      hint: DIGIT_RANGE,
    }),
    "changed-given": ({ cell, digit }) => ({
      title: `它改动了 ${cell} 的已知数`,
      text: `那里的 ${digit} 是题目给出的，而你的求解器把它擦掉或覆盖了。`,
      hint: "看看它往哪些格里写，又擦掉哪些格。",
    }),
    clash: ({ cell, other, digit, unit }) => ({
      title: `它在同一${UNITS[unit]}里留下了两个 ${digit}`,
      text: `${other} 已经有 ${digit}，你的求解器却把 ${digit} 填入 ${cell}，而且没有撤销。`,
      hint: `看看它怎样检查一${UNITS[unit]}里有没有某个数字。`,
    }),
    "left-behind": ({ cell, other, digit }) => ({
      title: `它把 ${digit} 留在了 ${cell}`,
      text: `你的求解器退回去改动 ${other}，可后来填入的 ${digit} 还留在盘面上。`,
      hint: "看看一个数字失败之后，它所在的格怎么样了。如果你是有意不擦的，请为了日志把它擦掉。",
    }),
    "missed-digit"({ cell, digit, wasNeverPlaced, neverErased }) {
      const hint = neverErased
        ? "它从未撤销过任何数字。看看猜错之后它做了什么，以及它会访问哪些格。"
        : "看看它拒绝了哪些数字，又在什么时候放弃。";
      if (!cell) {
        return {
          title: "它放弃了一个仍然有解的盘面",
          text: "这个盘面上的数字全都正确，而你的求解器没有再尝试。",
          hint,
        };
      }
      return {
        title: `它从未在 ${cell} 尝试 ${digit}`,
        text: `这个盘面上的数字全都正确，${digit} 也能填入 ${cell}。你的求解器没有试它就退回去了。`,
        hint:
          wasNeverPlaced && !neverErased ? `它在任何地方都没有填过 ${digit}。${DIGIT_RANGE}` : hint,
      };
    },
  },
  solved: { title: "它找到了解", text: "从日志看不出它随后有没有返回这个解。" },
  unsolvable: {
    title: "这道题无解",
    text: "你的求解器没有改动已知数。从日志看不出它最后给出了什么答案。",
  },
  conflict: {
    title: "这道题的已知数互相冲突",
    text: "某一行、列或宫从一开始就有重复的数字，所以本来就没有解。",
  },
  incomplete: {
    start: {
      title: "日志缺少开头",
      text: "第一个盘面不是题目本身，因此无法判断。终端只保留最后若干行：请把输出存成文件，再拖到这里。",
    },
    end: {
      title: "日志在找到解之前就结束了",
      text: "可能是日志被截断了，也可能是求解器放弃了。仅凭这些盘面无法区分。",
    },
    "last-board": {
      title: "日志在即将解出时结束了",
      text: "最后一个盘面仍然有解。请在递归的终止条件之前打印盘面，并在求解结束后再打印一次。",
    },
  },
  ifWhole: (title, hint) => `如果这就是完整的日志：${title}。${hint}`,
  tooLong: (boards) => ({
    title: "这份日志超出了本页的上限",
    text: `本页最多读取 ${boards} 个盘面，其中还没有出现解。命令行程序的“sudoku review”没有这个限制。`,
  }),
  unreadable: "无法把它当作日志读取",
  notALog: {
    code: { title: "这是源代码，不是日志", text: "网站可以直接评判它。" },
    source: {
      title: "这是程序的源代码，不是日志",
      text: "请加上第 1 步的那一行，在你的电脑上运行，再把输出粘贴过来。",
    },
    puzzles: {
      title: "这是题目，不是日志",
      text: "日志里求解器的每一步都有一个盘面，而这段文字里没有任何步骤。",
    },
  },
};
