import { number } from "../format.js";

/** @type {typeof import("../en/share.js").default} */
export default {
  summaries: {
    race: ["读者会看到这场比赛的这一步。"],
    lesson: ["读者会看到这节课的这一步。"],
    learn: ["读者会看到入门教程的这一页、这一步。"],
    practice: "读者会从头开始做这个练习。",
    predict: "读者会从这一步开始做这个练习。",
    fresh: "每位读者都会用各自的一道题做这个练习。",
    noAttempt: "不包含你的作答和得分。",
    solver: [
      "读者会看到“你的求解器”和这道题，编辑器里是他们自己的内容。",
      "不包含你的代码、日志和评判结果。要交评判结果，请用“发送这份报告”。",
    ],
    check: ["读者会看到这个盘面的校验过程，停在这一步。"],
    lab: [
      "读者会看到带有这些设置的“实验”页，按“运行”即可得到相同的计数。",
      "不包含你的结果。要发送结果，请用“下载 CSV”。",
    ],
    labWithFile: [
      "读者会看到带有这些设置的“实验”页。",
      "不包含你的文件和结果。请另外发送文件，或用“下载 CSV”。",
    ],
    files: ["读者会看到没有打开任何文件的“文件”页。", "不包含你的文件和它的答案。"],
    worksheet: ["读者会得到这些可打印的练习纸。", "不包含答案。"],
    worksheetWithKeys: ["读者会得到这些练习纸和答案。", "请不要发给学生。"],
    lectures: [
      "读者会从第一站看到这份讲稿现在的内容，包括备注。",
      "不包含之后的修改。修改后请重新分享。",
    ],
    guide: ["读者会看到教师指南。"],
  },
  options: { fresh: "每位读者一道不同的题", keys: "附上答案（给其他教师）" },

  link: { name: "链接", copy: "复制链接", copied: "链接已复制。" },
  copyIsOld: "你复制的还是这次改动之前的内容，请重新复制。",
  code: "链接的二维码",
  tooLong: "链接太长，无法生成二维码。",
  notCopied: "浏览器不允许自动复制。文字已选中，请手动复制。",

  isLocal:
    "别人打不开这个链接：它的地址只在本机或局域网内有效。请填写公开地址，或保存为单个文件再发送。",
  isFile: "别人打不开这个链接：它指向本机上的文件。请填写公开地址，或保存为单个文件再发送。",
  isPublic: "链接、二维码和内嵌框架已改用这个地址。请确认 Undoku 已发布在那里。",
  publicAddress: "Undoku 的公开地址",
  notAnAddress: "这不是网址。网址应形如 https://example.org/undoku/",
  hasPassword: "这个地址里含有用户名或密码，分享后所有人都能看到。",

  file: {
    name: "离线",
    hint: "打开后与链接相同，无需联网。",
    hintWithoutPython: "无需联网。能读取日志，但不能运行代码。",
    isOld: "你保存的文件还是这次改动之前的，请重新保存。",
    save: "保存为单个文件",
  },
  saved: (name) => `已开始下载：${name}`,
  notSaved: (name) => `无法获取 ${name}，请检查网络后重试。`,

  picture: "图片",
  pictureHints: {
    usual: "当前这一步，带提示。用于试卷请看更多选项。",
    exam: "当前这一步，不带提示，可用于试卷。",
    onePuzzle: "你这道题的当前一步，每位读者看到的都一样。",
  },
  morePictures: "GIF 动图和更多选项…",
  picturesTitle: "图片与动图",
  preview: "图片预览",
  contentsTitle: "显示哪些内容",
  contents: {
    boards: "盘面",
    tree: "搜索树",
    code: "代码",
    sentence: "说明文字",
    captions: "名称与计数",
    dark: "深色",
    hints: "圆圈、理由等提示（用于试卷时请取消）",
  },
  still: "当前这一步",
  animation: {
    title: "动图",
    from: "从第几步",
    to: "到第几步（不填则到结尾）",
    frames: "最多帧数",
    seconds: "每帧秒数",
    hint: "循环播放的 GIF，1280×720。步数多于帧数时等间隔抽取，每一帧的计数都是那一步的真实值。",
    make: "生成 GIF",
    making: "正在生成 GIF…",
    cancelled: "已取消，没有保存任何文件。",
    oneFrame: "这个范围只有一帧。请扩大范围，或把这一步存为图片。",
    pastEnd: (last) => `搜索在第 ${number(last)} 步结束，请从更早的一步开始。`,
    made: (from, to, frames, bytes) =>
      `第 ${number(from)} 到 ${number(to)} 步，共 ${number(frames)} 帧，${number(Math.ceil(bytes / 1000))} KB。`,
  },

  tag: {
    name: "标签",
    hint: "用于你自己的网站。请把 embed.js 放在网页旁边。",
    hintWithoutLesson: "只有播放器，不含课程文字。需要 embed.js。",
    copy: "复制标签",
    copied: "标签已复制。",
  },
  script: "下载 embed.js",

  figure: {
    open: "小插图…",
    title: "文章里的小插图",
    parts: {
      board: "盘面",
      header: "名称和计数",
      labels: "行列标号",
      tree: "搜索树",
      code: "代码",
      why: "说明句",
      candidates: "能填的数字",
      timeline: "时间线",
    },
    controls: "控件",
    kindsOfControls: { steps: "单步按钮", controls: "全部", none: "无" },
    range: "只含这些步",
    highlight: "高亮",
    prose: { name: "放进正文的链接", copy: "复制链接", copied: "已复制放进正文的链接。" },
    proseHint: "把这个链接放进正文，点击后插图会跳到预览当前的这一步。",
    proseLabel: "这一步",
  },

  frame: {
    name: "内嵌框架",
    hint: "用于不允许脚本的网站。",
    hintWithoutLesson: "内容同上，用于不允许脚本的网站。",
    copy: "复制框架代码",
    copied: "框架代码已复制。",
  },
};
