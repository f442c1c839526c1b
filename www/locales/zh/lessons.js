import { number, scientific, superscript } from "../format.js";

/** @type {typeof import("../en/lessons.js").default} */
export default {
  "first-backtrack": {
    title: "第一次回溯",
    text: ({ step }) =>
      `求解器在第一个空格里填入能填的最小数字。圆圈表示这一格还有别的数字可填。在第 ${step} 步，它遇到第一条死路。`,
    question: "随后哪些数字会被撤销？它会在哪里换一个数字？",
    answer: ({ turn }) =>
      `它从最新的开始撤销 ${turn.undos} 个数字，退到最后一个圆圈，改试 ${turn.digit}（${turn.cell}）。`,
  },
  "smallest-first": {
    title: "为什么先填候选最少的格子",
    text: ({ blanks, fillings, candidateFillings }) =>
      `这 ${blanks} 个空格有 9${superscript(blanks)} 种填法，约 ${scientific(fillings)}。小字是每格能填的数字，叫候选数。只用开始时的候选数，还剩约 ${scientific(candidateFillings)} 种。`,
    question: "你会先填哪一格？为什么？",
    answer: ({ next }) =>
      `${next.cell}，那里只能填 ${next.digit}。只有一个候选数就不用猜，而每填一个数，别的格子的候选数还会减少。这道题里总有这样的格子。`,
  },
  classic: {
    title: "经典题",
    text: () =>
      "两个求解器都是先填一个数，继续往下，失败了就撤销。区别只有一个：“朴素”选第一个空格，“优化”选可填数字最少的格子。",
    question: "它们各要撤销多少次：十次、上百次，还是几千次？",
    answer: ({ total }) =>
      `“朴素”要 ${number(total("naive").undos)} 次，“优化”要 ${number(total("optimized").undos)} 次。差别全在于选格子的顺序。`,
  },
  "seven-or-zero": {
    title: "是 7 还是 0？",
    text: ({ step }) =>
      `一本算法书在这道题上与自己的代码不一致：书中讲的规则和印出的代码会做出不同的选择。到第 ${step} 步为止，两者都没有猜过。`,
    question: "书中代码在哪里第一次猜？它非猜不可吗？",
    answer: ({ costliest: { cell, digit, options, cost, step }, total }) =>
      `它的代码从不统计 9，所以 ${cell}（候选数 ${options.join(" 和 ")}）看起来别无选择。它猜了 ${digit}（第 ${step} 步），全部 ${cost} 次撤销都由此而来。按书中讲的规则，撤销次数是 ${total("optimized").undos}。`,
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
    text: ({ step, latest }) =>
      `在第 ${step} 步，求解器一路退回了第一个空格，改试 ${latest.digit}（${latest.cell}）。接下来的一切都建立在这个数字之上。`,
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
      `有影响。“朴素”只要 ${number(total("naive").steps)} 步：整个第一行它都一试就中。步数里有很大的运气成分。`,
  },
  upset: {
    title: "“优化”总会赢吗？",
    text: () =>
      "选候选数最少的格子，要试的数字就少。但这只是经验法则：它告诉你在哪里猜，却不告诉你哪个数字是对的。",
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
