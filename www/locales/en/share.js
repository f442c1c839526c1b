export default {
  link: "Link",
  copyLink: { label: "Copy link", done: "The link is copied." },
  code: "QR code of the link",
  tooLong: "This link is too long for a QR code.",
  notCopied: "The browser refused to copy. The text is selected, for you to copy.",

  isLocal:
    "Others can’t open this link: its address only works on this computer or its network. Give a public address, or save one file and send that.",
  isFile:
    "Others can’t open this link: it names a file on this computer. Give a public address, or save one file and send that.",
  isPublic:
    "The link, the code and the frame now use this address. Undoku must be published there.",
  publicAddress: "Public address of Undoku",
  notAnAddress: "That is not a web address. It should look like https://example.org/undoku/",
  hasPassword: "That address has a user name or password in it, which everyone would see.",

  oneFile: "Offline",
  oneFileHint: "All of Undoku, opening at this step with no network.",
  save: "Save as one file",
  /** @param {string} name */
  saved: (name) => `Sent to your downloads: ${name}`,
  /** @param {string} name */
  notSaved: (name) => `Could not get ${name}. Check the connection, and try again.`,

  picture: "Picture",
  pictureHint: "The boards as they are now, for slides and exams.",
  captions: "Names and counts",
  dark: "Dark colours",

  tag: "Tag",
  tagHint: "For your own site. Put embed.js beside the page.",
  copyTag: { label: "Copy tag", done: "The tag is copied." },
  script: "Download embed.js",

  frame: "Frame",
  frameHint: "For a site that allows no scripts.",
  copyFrame: { label: "Copy frame", done: "The frame is copied." },
};
