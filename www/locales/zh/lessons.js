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
      `先填 ${next.cell}，那里只能填 ${next.digit}。只有一个候选数就不用猜，而每填一个数，别的格子的候选数还会减少。这道题里总有这样的格子。`,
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
      "小字是每格的值域，即它还能取的值。前向检查填格子的顺序和“朴素”一样，但每填一个数，就把它从相关格子的值域中划去，只要有值域变空就立刻回头。",
    question: "它撤销得会更少。它做的工作也会更少吗？",
    answer({ total }) {
      const [naive, forward] = [total("naive"), total("forward")];
      return `撤销从 ${number(naive.undos)} 次降到 ${number(forward.undos)} 次，查询却只从 ${number(naive.lookups)} 次降到 ${number(forward.lookups)} 次：现在每填一个数约需 ${Math.round(forward.lookups / forward.placements)} 次查询，而不是一次。`;
    },
  },
  "arc-consistency": {
    title: "弧相容能看到什么",
    text: () =>
      "两个求解器填格子的顺序相同。前向检查只划去刚填的那个数字。弧相容还会继续：任何一格只剩一个值时，也把这个值从它的相关格子中划去。",
    question: "第一次填入没有让任何相关格子的值域变空。求解器此时能看出它对不对吗？",
    answer: ({ next, deadEnd, total }) =>
      `${next.cell} 填 ${next.digit} 迫使 ${deadEnd.chain.map(({ digit, cell }) => `${cell} 填 ${digit}`).join("、")}，于是 ${deadEnd.cell} 无数可填。弧相容看得到这一点，总共只撤销 ${number(total("first-mac").undos)} 次，前向检查则要 ${number(total("first-fc").undos)} 次。`,
  },
  degree: {
    title: "用度来打破并列",
    text: () =>
      "最少剩余值（MRV）选值域最小的格子，并列的格子带底色。普通的 MRV 取其中第一个，度启发式则取相关空格最多的那个。",
    question: "并列的格子剩余的值一样少。选哪一个有关系吗？",
    answer: ({ total }) =>
      `度启发式把撤销从 ${number(total("mrv").undos)} 次减到 ${number(total("mrv-degree").undos)} 次。相关空格多的猜测会缩小更多的值域，所以猜错了往往暴露得更早。`,
  },
  lcv: {
    title: "先试哪个数字？",
    text: () =>
      "两个求解器都按 MRV 选格子。一个从小到大试数字，另一个先试最少约束值（LCV）：还能取这个数字的相关空格最少。",
    question: "要试的数字是一样的，换个顺序能省下什么？",
    answer: ({ total }) =>
      `撤销从 ${number(total("mrv").undos)} 次降到 ${number(total("mrv-lcv").undos)} 次。搜索找到第一个解就停止，所以排在正确数字之后的错误数字根本不会被试到。`,
  },
  "lcv-by-hand": {
    title: "小盘面上的 LCV",
    text: () =>
      "两个求解器都选第一个空格，其中一个按 LCV 给数字排序。盘面很小，你可以自己数一数每个数字会让多少相关格子失去它。",
    question: "哪个求解器撤销得更少？",
    answer: ({ total }) =>
      `不用 LCV 的求解器赢了，撤销次数是 ${number(total("first").undos)} 比 ${number(total("first-lcv").undos)}。排除得最少的数字未必是对的，而它一旦错了，留下要搜索的分支也最多。`,
  },
  "part-by-part": {
    title: "每次加一个部件",
    text: () =>
      "第一条赛道是最基本的回溯。之后每条赛道都比前一条多一个部件，依次是前向检查、MRV、度和 LCV。",
    question: "在这道题上，哪个部件省下的撤销最多？",
    answer: ({ undos }) =>
      `前向检查省得最多：撤销次数依次是 ${undos.map(number).join("、")}。按倍数算则是 MRV 降得最多。这道题是特意挑的，每个部件都有用；“实验”页可以在一千道题上比较两种策略。`,
  },
  skiena: {
    title: "Skiena 的表格",
    text: () =>
      "Skiena 的《算法设计手册》统计了求解器在三道题上的调用次数：每填一个数算一次，开始时再加一次。这是其中的难题。书中的“约束最多的格子，加向前看”就是 MRV。",
    question: "我们的 MRV 的调用次数会和书中的完全一样吗？",
    answer({ total, others }) {
      const runs = [total("mrv"), total("first-fc"), ...others];
      const [mrv, first, easy, medium, ...last] = runs.map((run) => number(run.placements + 1));
      return `调用次数完全一样：这道题是 ${mrv} 次，另两道是 ${easy} 和 ${medium} 次。书中“任选格子”的 ${last.join("、")} 次，是前向检查每次选最后一个空格的结果；选第一个空格时，这道题要 ${first} 次。`;
    },
  },
  "early-guess": {
    title: "一次过早的猜测",
    text: ({ step, latest }) =>
      `在第 ${step} 步，求解器一路退回了第一个空格，改试 ${latest.digit}（${latest.cell}）。接下来的一切都建立在这个数字之上。`,
    question: "如果这个数字是错的，求解器要多久才会发现？",
    answer: ({ costliest, total }) =>
      `这个猜测是错的，代价是撤销 ${number(costliest.cost)} 次，而全程一共 ${number(total("naive").undos)} 次。只有之后的尝试全部失败，猜测才会被撤销，所以错得越早，代价越大。`,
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
  "every-solution": {
    title: "全部的解",
    text: () =>
      "要列出全部的解，求解器填满盘面后先记一次数，再像失败了一样撤销最后一个数字。第一个空格没有数字可试时，它才停下。",
    question: "这个空盘面有多少种填法？",
    answer: ({ total, others: [found, proved] }) =>
      `空盘面有 ${number(total("naive").solutions)} 个解。同样的搜索还能证明解是唯一的：经典题填入 ${number(found.placements)} 次就找到了解，到 ${number(proved.placements)} 次才知道没有别的解。`,
  },
  "four-queens": {
    title: "四皇后",
    text: () =>
      "每行放一个皇后，任何两个都不能同列或同斜线。搜索还是同一个：行相当于格子，列相当于数字。",
    question: "一共有几个解？整棵树有多大？",
    answer: ({ total, others: [first] }) =>
      `有 ${total("naive").solutions} 个解，互为镜像。放 ${first.placements} 次就找到第一个，整棵树也只有 ${total("naive").placements} 次放置。`,
  },
  "eight-queens": {
    title: "八皇后",
    text: ({ fillings }) =>
      `每行放一个皇后而不管别的规则，有 ${number(fillings)} 种摆法。求解器会列出全部的解，但从不在受攻击的皇后之后继续往下走。`,
    question: "其中有多少种是解？求解器要看多少个棋盘？",
    answer: ({ total }) =>
      `它找到 ${total("naive").solutions} 个解，树上有 ${number(total("naive").placements + 1)} 个节点：每次放置一个，再加上空棋盘。其余的都被剪枝跳过了。`,
  },
  "twenty-queens": {
    title: "二十皇后",
    text: () =>
      "两个求解器都在找到第一个解时停止。一个从上到下逐行放。另一个选可放位置最少的行（MRV），只要有一行无处可放就立刻回头。",
    question: "这些规则是为数独定的。它们对皇后问题也有用吗？",
    answer: ({ total }) =>
      `这些规则有用：放置从 ${number(total("first").placements)} 次降到 ${number(total("mrv-fc").placements)} 次。它们只涉及变量和值域，所以能搬到任何同类问题上。`,
  },
};
