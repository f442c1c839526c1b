/** @type {typeof import("../en/compiled.js").default} */
export default {
  private: "草稿保存在你的浏览器里，不会上传。",
  needsCode: "这是测试程序的报告。请先打开它所测试的代码，再粘贴一次。",
  take: (language) => `1. 获取 ${language} 测试程序`,
  run: "2. 在自己的电脑上或在线运行",
  copyCommand: "复制命令",
  paste: "3. 粘贴它的输出",
  check: "检查这份报告",
  stepLine: (name, line) => [`想看每一步，请在 ${name}() 的开头（第 ${line} 行之后）加上 `, ""],
  stepLineAnywhere: ["想看每一步，请在每次改动盘面之后加上 ", ""],
  addStepLine: "帮我加上",
  callHelp: (size) =>
    `用你的语言写一行。the_puzzle(board, 0) 把题目填入 ${size}×${size} 的盘面，第二个参数表示空格；the_result(…) 接收函数的返回值，the_board(…) 接收存有答案的盘面。`,
};
