import { cellName, number, scientific, superscript } from "../format.js";

/** @type {typeof import("../en/lessons.js").default} */
export default {
  "first-backtrack": {
    title: "第一次回溯",
    text: () =>
      "求解器在第一个空格里填入可填的最小数字。圆圈表示这一格还有别的数字可填。它刚刚遇到了第一条死路。",
    question: "哪些数字会被撤销？它会在哪里换一个数字？",
    answer: ({ turn, total }) =>
      `它从最新的开始撤销 ${turn.undos} 个数字，退到最后一个圆圈，改试 ${turn.digit}（${cellName(turn.cell)}）。全程共撤销 ${total("naive").undos} 次。`,
  },
  "smallest-first": {
    title: "为什么先填候选最少的格子",
    text: ({ blanks, fillings, candidateFillings }) =>
      `这 ${blanks} 个空格有 9${superscript(blanks)} 种填法，约 ${scientific(fillings)}。只用每格的候选数，各格候选数个数之积约为 ${scientific(candidateFillings)}。而每填一个数，别的格子的候选数还会减少。`,
    question: "如果总是选候选数最少的格子，一共要走多少步？",
    answer: ({ total }) =>
      `只要 ${number(total("optimized").steps)} 步，每格一步：总有一格只剩一个候选数，搜索树从不分叉。按顺序填则要 ${number(total("naive").steps)} 步。`,
  },
  classic: {
    title: "经典题",
    text: () =>
      "两个求解器都是先填一个数，继续往下，失败了就撤销。区别只有一个：“朴素”选第一个空格，“优化”选候选数最少的格子。",
    question: "它们各要撤销多少次：十次、上百次，还是几千次？",
    answer: ({ total }) =>
      `“朴素”要 ${number(total("naive").undos)} 次，“优化”要 ${number(total("optimized").undos)} 次。差别全在于选格子的顺序。`,
  },
  "seven-or-zero": {
    title: "是 7 还是 0？",
    text: () =>
      "一本算法书在这道题上与自己的代码不一致：书中讲的规则和印出的代码会做出不同的选择。两条赛道都还没有猜过，但有一条马上就要猜了。",
    question: "书中代码接下来选哪一格？它该选这一格吗？",
    answer: ({ costliest: { cell, digit, options, cost, step }, total }) =>
      `它的扫描从不统计 9，所以 ${cellName(cell)}（候选数 ${options.join(" 和 ")}）看起来别无选择。它猜了 ${digit}（第 ${step} 步），全部 ${cost} 次撤销都由此而来。按书中讲的规则，撤销次数是 ${total("optimized").undos}。`,
  },
  "forward-checking": {
    title: "前向检查的得与失",
    text: () =>
      "前向检查填格子的顺序和“朴素”一样。但每填一个数，它都会查看同行、同列、同宫的所有空格，只要有一格没有候选数就立刻回头。",
    question: "它撤销得会更少。它做的工作也会更少吗？",
    answer({ total }) {
      const [naive, forward] = [total("naive"), total("forward")];
      return `撤销从 ${number(naive.undos)} 次降到 ${number(forward.undos)} 次，查询却只从 ${number(naive.lookups)} 次降到 ${number(forward.lookups)} 次：现在每填一个数约需 ${Math.round(forward.lookups / forward.placements)} 次查询，而不是一次。`;
    },
  },
  "early-guess": {
    title: "一次过早的猜测",
    text: ({ latest }) =>
      `求解器一路退回了第一个空格，现在改试 ${latest.digit}（${cellName(latest.cell)}）。接下来的一切都建立在这个数字之上。`,
    question: "如果这个数字是错的，求解器要多久才会发现？",
    answer: ({ costliest, total }) =>
      `它确实错了，代价是撤销 ${number(costliest.cost)} 次，而全程一共 ${number(total("naive").undos)} 次。只有之后的尝试全部失败，猜测才会被撤销，所以错得越早，代价越大。`,
  },
  "brute-force": {
    title: "专克暴力搜索的题",
    text: () =>
      "这道题只有一个解，专门用来为难从左上角开始、先试小数字的求解器。它的第一行是空的，答案是 987654321。",
    question: "“朴素”要走多少步？“优化”能幸免吗？",
    answer: ({ total }) =>
      `“朴素”要走 ${number(total("naive").steps)} 步：在第一行，正确的数字总是它最后才试的那个。“优化”要走 ${number(total("optimized").steps)} 步。`,
  },
  reversed: {
    title: "同一道题，数字倒过来",
    text: () =>
      "这就是专克暴力搜索的那道题，只是每个数字 d 都换成了 10 − d。对人来说，难度和原来完全一样。",
    question: "给数字换个名字，对求解器有影响吗？",
    answer: ({ total }) =>
      `“朴素”现在只要 ${number(total("naive").steps)} 步，比“优化”的 ${number(total("optimized").steps)} 步还少：整个第一行它都一试就中。步数里有很大的运气成分。`,
  },
  upset: {
    title: "“优化”总会赢吗？",
    text: () =>
      "选候选数最少的格子能让搜索树保持狭窄。但这只是经验法则：它告诉你在哪里猜，却不告诉你哪个数字是对的。",
    question: "这道题你押哪个求解器？",
    answer: ({ total }) =>
      `“朴素”赢了，撤销次数是 ${number(total("naive").undos)} 比 ${number(total("optimized").undos)}。一道题说明不了什么：“实验”页可以跑一千道。`,
  },
  "no-solution": {
    title: "无解",
    text: () =>
      "这是经典题再加一个已知数：1 放在 r1c3。行、列、宫里都没有重复，盘面是合法的，却无法填完。",
    question: "搜索怎样发现无解？最后它的盘面上还剩什么？",
    answer({ total }) {
      const [naive, optimized] = [total("naive"), total("optimized")];
      return `它试遍所有可能，又全部撤销，最后只剩已知数：“朴素”填入 ${number(naive.placements)} 次、撤销 ${number(naive.undos)} 次，“优化”是 ${optimized.placements} 次和 ${optimized.undos} 次。`;
    },
  },
};
