import { number } from "../format.js";
import { count } from "./plural.js";

export default {
  /** What the reader will get, and anything on screen that they won't. */
  summaries: {
    race: ["Readers get this race, at this step."],
    lesson: ["Readers get this lesson, at this step."],
    learn: ["Readers get this screen of Learn, at this step."],
    practice: "Readers get this exercise, from its start.",
    predict: "Readers get this exercise, at this step.",
    fresh: "Each reader gets this exercise on a puzzle of their own.",
    noAttempt: "Your answers and score are not included.",
    solver: [
      "Readers get Your solver with this puzzle, and an editor of their own.",
      "Your code, your log and their verdict are not included. To hand a verdict in, use “Send this review”.",
    ],
    check: ["Readers get Check on this board, at this step."],
    lab: [
      "Readers get the Lab with these settings, and press Run for the same counts.",
      "Your results are not included. To send them, use Download CSV.",
    ],
    labWithFile: [
      "Readers get the Lab with these settings.",
      "Your file and your results are not included. Send the file too, or use Download CSV.",
    ],
    files: [
      "Readers get the Files view, with no file open.",
      "Your file and its solutions are not included.",
    ],
    worksheet: ["Readers get these worksheets to print.", "The answer keys are not included."],
    worksheetWithKeys: [
      "Readers get these worksheets and their answer keys.",
      "Don’t give this to students.",
    ],
    lectures: [
      "Readers get this lecture as it is now, from its first stop, with its notes.",
      "Later edits are not included. Share it again after those.",
    ],
    guide: ["Readers get the teacher’s guide."],
  },
  options: {
    fresh: "A different puzzle for each reader",
    keys: "Include the answer keys, for another teacher",
  },

  link: { name: "Link", copy: "Copy link", copied: "The link is copied." },
  copyIsOld: "What you copied is from before this change. Copy it again.",
  code: "QR code of the link",
  tooLong: "This link is too long for a QR code.",
  notCopied: "The browser refused to copy. The text is selected, for you to copy.",

  isLocal:
    "Others can’t open this link: it works only on this computer or its network. Give a public address, or send one saved file.",
  isFile:
    "Others can’t open this link: it names a file on this computer. Give a public address, or send one saved file.",
  isPublic:
    "The link, the QR code and the frame now use this address. Undoku must be published there.",
  publicAddress: "Public address of Undoku",
  notAnAddress: "That is not a web address. It should look like https://example.org/undoku/",
  hasPassword: "That address has a user name or password in it, which everyone would see.",

  file: {
    name: "Offline",
    hint: "Opens as the link does, with no network.",
    hintWithoutPython: "Needs no network. It reads logs, but can’t run code.",
    isOld: "The file that you saved is from before this change. Save it again.",
    save: "Save as one file",
  },
  /** @param {string} name */
  saved: (name) => `Sent to your downloads: ${name}`,
  /** @param {string} name */
  notSaved: (name) => `Could not get ${name}. Check the connection, and try again.`,

  picture: "Picture",
  pictureHints: {
    usual: "This step with its hints. For an exam, see the options.",
    exam: "This step without hints, for an exam.",
    onePuzzle: "This step of your puzzle, the same for every reader.",
  },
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
    hints: "Rings and other hints (untick for an exam)",
  },
  still: "This step",
  animation: {
    title: "Animation",
    from: "From step",
    to: "To step (or the end)",
    frames: "Most frames",
    seconds: "Seconds per frame",
    hint: "A looping GIF, 1280×720. With more steps than frames, it shows evenly spaced steps, each with its true counts.",
    make: "Make GIF",
    making: "Making the GIF…",
    cancelled: "Cancelled. Nothing was saved.",
    oneFrame: "That range has only one frame. Make it longer, or save this step as a picture.",
    /** @param {number} last */
    pastEnd: (last) => `The search ends at step ${number(last)}. Start the GIF before that.`,
    /** @param {number} from @param {number} to @param {number} frames @param {number} bytes */
    made: (from, to, frames, bytes) =>
      `Steps ${number(from)} to ${number(to)} in ${count(frames, "frame")}, ${number(Math.ceil(bytes / 1000))} KB.`,
  },

  tag: {
    name: "Tag",
    hint: "For your own site. Put embed.js beside the page.",
    hintWithoutLesson: "The player, without the lesson’s text. It needs embed.js.",
    copy: "Copy tag",
    copied: "The tag is copied.",
  },
  script: "Download embed.js",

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
      candidates: "What still fits",
      timeline: "Timeline",
    },
    controls: "Controls",
    kindsOfControls: { steps: "Step buttons", controls: "All", none: "None" },
    range: "Only these steps",
    highlight: "Highlight",
    prose: {
      name: "Link for your text",
      copy: "Copy link",
      copied: "The link for your text is copied.",
    },
    proseHint: "In your text, this link takes the figure to the step that the preview is at.",
    proseLabel: "this step",
  },

  frame: {
    name: "Frame",
    hint: "For a site that allows no scripts.",
    hintWithoutLesson: "The same, for a site that allows no scripts.",
    copy: "Copy frame",
    copied: "The frame is copied.",
  },
};
