import { number } from "../format.js";

/** @type {typeof import("../en/share.js").default} */
export default {
  link: "链接",
  copyLink: { label: "复制链接", done: "链接已复制。" },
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

  oneFile: "离线",
  oneFileHint: "完整的 Undoku，无需联网，打开就是这一步。",
  save: "保存为单个文件",
  saved: (name) => `已开始下载：${name}`,
  notSaved: (name) => `无法获取 ${name}，请检查网络后重试。`,

  picture: "图片",
  pictureHint: "当前这一步，可用于幻灯片和试卷。",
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
    rings: "圆圈等表示还有数可试的标记",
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
    cancel: "取消",
    making: "正在生成 GIF…",
    cancelled: "已取消，没有保存任何文件。",
    made: (from, to, frames, bytes) =>
      `第 ${number(from)} 到 ${number(to)} 步，共 ${number(frames)} 帧，${number(Math.ceil(bytes / 1000))} KB。`,
  },

  tag: "标签",
  tagHint: "用于你自己的网站。请把 embed.js 放在网页旁边。",
  copyTag: { label: "复制标签", done: "标签已复制。" },
  script: "下载 embed.js",

  fresh: "每位读者一道不同的题",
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
    prose: "放进正文的链接",
    proseHint: "正文里这样的链接可以控制插图。每幅插图要有自己的 id。",
    proseLabel: "这一步",
    copyProse: { label: "复制链接", done: "已复制放进正文的链接。" },
  },

  frame: "内嵌框架",
  frameHint: "用于不允许脚本的网站。",
  copyFrame: { label: "复制框架代码", done: "框架代码已复制。" },
};
