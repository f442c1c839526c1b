import { number } from "../format.js";
import { count } from "./plural.js";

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
  pictureHint: "This step, for slides and exams.",
  morePictures: "GIF and more options…",
  picturesTitle: "Pictures and animation",
  preview: "Preview of the picture",
  contentsTitle: "What to show",
  contents: {
    boards: "Boards",
    tree: "Tree",
    code: "Code",
    sentence: "Sentence",
    captions: "Names and counts",
    dark: "Dark colours",
    rings: "Rings, and other signs of digits still to try",
  },
  still: "This step",
  animation: {
    title: "Animation",
    from: "From step",
    to: "To step (or the end)",
    frames: "Most frames",
    seconds: "Seconds a frame",
    hint: "A looping GIF, 1280×720. With more steps than frames, it shows evenly spaced steps, each with its true counts.",
    make: "Make GIF",
    cancel: "Cancel",
    making: "Making the GIF…",
    cancelled: "Cancelled. Nothing was saved.",
    /** @param {number} from @param {number} to @param {number} frames @param {number} bytes */
    made: (from, to, frames, bytes) =>
      `Steps ${number(from)} to ${number(to)} in ${count(frames, "frame")}, ${number(Math.ceil(bytes / 1000))} KB.`,
  },

  tag: "Tag",
  tagHint: "For your own site. Put embed.js beside the page.",
  copyTag: { label: "Copy tag", done: "The tag is copied." },
  script: "Download embed.js",

  fresh: "A different puzzle for each reader",
  figure: {
    open: "Small figure…",
    title: "A small figure for an article",
    parts: {
      board: "Board",
      header: "Name and count",
      labels: "Row and column labels",
      tree: "Tree",
      code: "Code",
      why: "Sentence",
      candidates: "Digits that fit",
      timeline: "Timeline",
    },
    controls: "Controls",
    kindsOfControls: { steps: "Step buttons", controls: "All", none: "None" },
    range: "Only these steps",
    highlight: "Light up",
    prose: "Link for your text",
    proseHint: "A link like this in your text drives the figure. Give each figure its own id.",
    proseLabel: "this step",
    copyProse: { label: "Copy link", done: "The link for your text is copied." },
  },

  frame: "Frame",
  frameHint: "For a site that allows no scripts.",
  copyFrame: { label: "Copy frame", done: "The frame is copied." },
};
