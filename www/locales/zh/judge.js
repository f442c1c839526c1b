// What the judge found, in words. A hint says where to look, never what to write.

import { cellName } from "../format.js";
import { judgeWords } from "../judge.js";

/** @param {number | null} line */
const on = (line) => (line ? `在第 ${line} 行` : "");
/** @param {number | null} line */
const inLoop = (line) => (line ? `它当时在从第 ${line} 行开始的循环里。` : "");

const UNITS = { row: "行", column: "列", box: "宫" };
const DAMAGE = {
  prompts: "Python 交互环境的 >>> 提示符",
  margin: "每行开头多出的缩进或行号",
  spaces: "看起来像空格的其他字符",
  quotes: "弯引号或全角符号",
};

const SIGNALS = {
  SIGSEGV: "：它访问了不属于自己的内存",
  SIGABRT: "：有异常没被捕获、断言失败，或内存被写坏",
  SIGFPE: "：它除以了零",
  SIGILL: "：可能有函数没有返回值就结束了",
};

export default judgeWords({
  causes: {
    solves: (_, { size, puzzles }) => ({
      title: "你的程序是对的",
      text: `全部 ${puzzles} 道 ${size}×${size} 测试题，它都给出了正确的结果。这些题是专为发现常见错误而挑选的。`,
    }),
    counts: (_, { size, puzzles }) => ({
      title: "你的程序数得对",
      text: `全部 ${puzzles} 道 ${size}×${size} 测试题，它都给出了正确的解的个数。`,
    }),

    clash: ({ cell, other, digit, unit }, { size }) => ({
      title: `它的答案里同一${UNITS[unit]}有两个 ${digit}`,
      text: `它在 ${cellName(cell, size)} 填了 ${digit}，可是 ${cellName(other, size)} 也是 ${digit}。`,
      hint: `看看它怎样检查一${UNITS[unit]}里有没有某个数字。`,
    }),
    "changed-given": ({ cell, digit }, { size }) => ({
      title: `它改动了 ${cellName(cell, size)} 的已知数`,
      text: `那里的 ${digit} 是题目的一部分，你的程序却把它擦掉或覆盖了。`,
      hint: "看看它往哪些格子里写，又擦掉哪些格子。",
    }),
    "not-a-digit": ({ cell, value }, { size }) => ({
      title: `它在 ${cellName(cell, size)} 留下了 ${value}`,
      text: `这道题的格子里只能填 1 到 ${size} 的数字。`,
      hint: "看看它尝试哪些数字，以及擦除时写入的是什么。",
    }),
    unsolved: ({ blanks }) => ({
      title: "它没有解出这道题",
      text: `这道题有解，但你的程序结束时还有 ${blanks} 个空格。`,
      hint: "看看它拒绝了哪些数字，以及需要猜、或者猜错时它怎么做。",
    }),
    erased: ({ line }) => ({
      title: "它找到了解，随后又擦掉了",
      text: `你的程序已经填对了整个棋盘，却没有停下，${on(line)}又把它拆掉了。`,
      hint: "看看一次调用怎样告诉调用者自己成功了。",
    }),
    "not-returned": ({ line }) => ({
      title: "它找到了解，却没有交出来",
      text: `你的程序填对了一个棋盘，但${on(line)}结束时既没有返回它，也没有打印它。`,
      hint: "看看每次调用怎样处理下一次调用的结果。",
    }),
    "false-success": ({ line }) => ({
      title: "它声称解出了一道无解的题",
      text: `你的程序${on(line)}报告成功，但这道题怎么填都填不完。`,
      hint: "看看所有数字都不行时它返回什么。",
    }),
    count: ({ counted, solutions }) => ({
      title: `它数出了 ${counted} 个解`,
      text: solutions === 0 ? "这道题没有解。" : `这道题恰好有 ${solutions} 个解。`,
      hint: "看看它什么时候计数，以及计数之后是否继续搜索。",
    }),
    exception: ({ line, message }) => ({
      title: `它${on(line)}出错停止了`,
      text: message,
      hint: "看看在这道题上，这一行得到的是什么值。",
    }),
    signal: ({ name }) => ({
      title: "它在这道题上崩溃了",
      text: `系统用 ${name} 终止了它${Object(SIGNALS)[name] ?? ""}。`,
      hint: "看看它用到的每个下标，以及调用是否永不停止。",
    }),
    recursion: ({ line }) => ({
      title: "它的递归太深了",
      text: `它${on(line)}的调用超过了语言允许的深度。`,
      hint: "看看每次调用得到的棋盘是不是更接近填满。",
    }),
    loop: ({ line }) => ({
      title: `${line ? `第 ${line} 行的` : "这个"}循环永远不会结束`,
      text: "它回到了和之前完全相同的值，所以会一直转下去。",
      hint: "看看每一轮应该改变什么，包括没有数字可填的时候。",
    }),

    syntax: ({ line, message }) => ({
      title: `代码${on(line)}有语法错误`,
      text: message,
      hint: "看看那一行和它的上一行。",
    }),
    "python-2": ({ line, message }) => ({
      title: "这是 Python 2 的代码",
      text: `本页运行的是 Python 3，它${on(line)}停止了：${message}`,
      hint: "把 print x 写成 print(x)，xrange 写成 range，raw_input 写成 input，整数除法用 //。",
    }),
    pasted: ({ damage }) => ({
      title: "这段代码在复制时损坏了",
      text: `里面有${damage.map((kind) => DAMAGE[kind]).join("、")}，Python 读不懂。本页可以帮你修复。`,
    }),
    module: ({ line, name }) => ({
      title: name ? `这里没有“${name}”` : "这里缺少一个模块",
      text: `你的程序${on(line)}需要它，所以无法测试。`,
      hint: "检查名字有没有拼错。如果它是你自己的文件，请把它的代码粘贴过来，代替 import。",
    }),
    call: ({ line, message }) => ({
      title: "本页不确定该怎样调用你的程序",
      text: message
        ? `尝试的调用${on(line)}停止了，这不一定是你的错：${message}`
        : "尝试的调用没有解出题目，这不一定是你的错。",
      hint: "把调用改成你自己会写的样子，再运行一次。",
    }),
    "no-solver": () => ({
      title: "没有找到求解程序",
      text: "这段代码里没有可以传入题目的函数，它自己也不解题。",
      hint: "请粘贴完整的程序，或者把求解过程放进 solve(board) 这样的函数。",
    }),
    unreadable: () => ({
      title: "读不出它的答案",
      text: "它得到了解，也显示了一些内容，但本页无法核对这种形式。",
      hint: "让它返回解出的棋盘，或者逐行打印出来。",
    }),
    "other-rules": () => ({
      title: "这似乎是为另一种数独写的",
      text: "它有一道测试题没通过，但它可能是为别的规则或别的大小写的。",
      hint: "本页测试普通的 9×9 和 4×4 数独，以及宫为 2 行 3 列的 6×6 数独。",
    }),
    time: ({ line }, { puzzles }) => ({
      title: "时间用完了",
      text: `${inLoop(line)}${puzzles ? `它已经通过了 ${puzzles} 道测试题。` : ""}它可能只是慢，也可能永远不会结束。`,
      hint: "看看每一轮是什么让它更接近结束。",
    }),
    memory: ({ line }) => ({
      title: "内存用完了",
      text: `它${on(line)}需要的内存超过了本页能提供的。`,
      hint: "找找有没有不断变大的列表或集合。",
    }),
    stopped: ({ line }) => ({
      title: "你停止了它",
      text: `${inLoop(line)}已有的步骤都保留着。`,
    }),
    crashed: () => ({
      title: "运行中断了",
      text: "程序需要的内存或调用深度可能超过了这个浏览器的限制。已有的步骤都保留着。",
    }),
    unavailable: () => ({
      title: "运行代码所需的文件没能加载",
      text: "请检查网络连接，再运行一次。如果仍然不行，请刷新页面：网站可能已经更新。",
    }),

    "no-report": () => ({
      title: "还没有报告",
      text: "请运行测试程序，并粘贴它的全部输出。报告以 undoku= 开头。",
    }),
    "not-compiled": ({ line, message }) => ({
      title: line ? `编译器在第 ${line} 行报错` : "编译器报错了",
      text: message,
      hint: line
        ? "看看这一行和它的上一行。整个程序必须都在这一个文件里。"
        : "如果你自己的文件能通过编译，请把调用改成你自己会写的样子。",
    }),
    "other-report": () => ({
      title: "这份报告来自别的代码",
      text: "生成那个测试程序之后，代码或调用方式变了。请重新获取测试程序并运行。",
    }),
    "cut-report": ({ number, puzzle }) => ({
      title: "这份报告不完整",
      text: puzzle
        ? `它在第 ${number} 道测试题处中断，就是这里显示的这一道。`
        : "它缺少开头或结尾。",
      hint: "请粘贴全部输出。如果是在线编译器终止了程序，请在自己的电脑上运行。",
    }),
    late: ({ number, seconds }, { puzzles }) => ({
      title: `它在第 ${number} 道测试题上超时了`,
      text: `它已通过 ${puzzles} 道题，随后在这里显示的这一道上用了 ${seconds} 秒以上。它可能很慢，也可能永不结束。`,
      hint: "看看每一轮里是什么让它更接近结束，以及它是否在等待输入。",
    }),
    killed: ({ number }, { puzzles }) => ({
      title: `它在第 ${number} 道测试题上耗尽了内存或时间`,
      text: `它通过了 ${puzzles} 道题，但在这里显示的这一道上被系统终止。`,
      hint: "找找不断变大的列表，或永不结束的循环。",
    }),
    "no-process": () => ({
      title: "测试程序无法启动你的求解器",
      text: "每道题需要一个单独的进程，而运行它的地方不允许。请换一个在线编译器，或用自己的电脑。",
    }),
  },

  evidence: {
    allowed({ name, cell, digit, other, neverLooked }, size) {
      const rival = cellName(other, size);
      return `${name}() 允许在 ${cellName(cell, size)} 填 ${digit}，可是 ${rival} 已经是 ${digit}${neverLooked ? `；它根本没有看 ${rival}` : ""}。`;
    },
    refused: ({ name, cell, digit }, size) =>
      `${name}() 拒绝在 ${cellName(cell, size)} 填 ${digit}，可这正是那里该填的数字。`,
    raised: ({ message }) => `错误来自这一行：${message}`,
    stuck: () => "这就是那个永不结束的循环。",
    "only-failing": () => "这一行在没通过的题上运行了，在对比过的已通过的题上都没有运行。",
    changeable: () => "只要对这一行做一处小改动，你的程序就能通过全部测试题。",
    missing: () => "只要在这一行之后加一行，你的程序就能通过全部测试题。",
  },

  callHelp: {
    Python:
      '一行 Python。the_puzzle(blank=0) 是按行组成列表的题目；可以加上 digit=str，或在最前面写 "flat"、"text" 或 "array"。run_script("puzzle.txt") 运行你的整个程序，题目放在这个文件里，也放在标准输入里。',
    JavaScript:
      '一行 JavaScript。thePuzzle() 是按行排列的数字题目，空格为 0。需要别的形式时可以写 thePuzzle({ digit: "string", blank: "." })，或加上 layout: "flat"、"text" 或 "lines"。runScript() 运行你的整个程序。',
  },
});
