/** @type {typeof import("../en/strategies.js").default} */
export default {
  presets: {
    naive: { name: "朴素", short: "朴素", rule: "选第一个空格", inTextbook: "最基本的回溯" },
    forward: {
      name: "前向检查",
      short: "前向检查",
      rule: "先检查相关的格子",
      inTextbook: "即教材中的 FC",
    },
    optimized: {
      name: "优化",
      short: "优化",
      rule: "选可填数字最少的格子",
      inTextbook: "类似 MRV，但遇到只剩一个数的格子就不再找",
    },
    book: {
      name: "优化：书中代码（差一错误）",
      short: "书中代码",
      rule: "同“优化”，但从不统计最大的数字",
      inTextbook: "写错了的 MRV",
    },
    singles: {
      name: "唯一位置",
      short: "唯一位置",
      rule: "还会找数字的唯一位置",
      inTextbook: "“优化”加隐性唯一数",
    },
  },

  cellRule: {
    first: { name: "第一个空格", short: "首格", rule: "选第一个空格" },
    mrv: { name: "MRV", short: "MRV", rule: "选剩余数字最少的格子" },
    "mrv-degree": { name: "MRV + 度", short: "MRV+度", rule: "并列时选相关空格最多的" },
  },
  digitOrder: {
    ascending: { name: "最小的", short: "", rule: "从小到大依次试" },
    lcv: { name: "LCV", short: "LCV", rule: "先试排除选择最少的数字" },
  },
  inference: {
    none: { name: "不看", short: "", rule: "只看选中的格子" },
    fc: { name: "前向检查", short: "FC", rule: "任何一格无数可填就回头" },
    mac: { name: "弧相容", short: "MAC", rule: "顺着被迫填的数字往下推" },
    norvig: { name: "Norvig", short: "Norvig", rule: "顺着被迫的数字和唯一位置往下推" },
  },

  menu: {
    title: "策略",
    textbook: "人工智能教材中的策略",
    usual: {
      mrv: "最少剩余值（MRV）",
      "mrv-degree": "MRV 加度启发式",
      "mrv-lcv": "MRV 加最少约束值（LCV）",
      "first-mac": "维护弧相容（MAC）",
      "mrv-norvig": "Norvig 的约束传播",
    },
    build: "自己组合",
    cellRule: "选哪一格",
    digitOrder: "先试哪个数字",
    inference: "向前看多远",
  },
};
