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
  pictureHint: "当前的盘面，可用于幻灯片和试卷。",
  captions: "名称与计数",
  dark: "深色",

  tag: "标签",
  tagHint: "用于你自己的网站。请把 embed.js 放在网页旁边。",
  copyTag: { label: "复制标签", done: "标签已复制。" },
  script: "下载 embed.js",

  frame: "内嵌框架",
  frameHint: "用于不允许脚本的网站。",
  copyFrame: { label: "复制框架代码", done: "框架代码已复制。" },
};
