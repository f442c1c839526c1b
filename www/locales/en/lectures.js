import { number } from "../format.js";

/** For each stop of a built-in lecture, its line for the class and its note for the teacher. */
const stops = {
  race: [
    "Two programs solve the same Sudoku. How often will each take a digit back?",
    "Collect guesses. The next click plays the race, and another skips to its end.",
  ],
  "race-result": [
    "Both try digits and undo them. Why such a gap?",
    "Leave the question open: the lecture answers it.",
  ],
  rules: [
    "Which digit fits in row 4, column 1?",
    "Name the cell r4c1, as the rest of the lecture does.",
  ],
  fits: [
    "A digit fits if its row, its column and its box don’t have it yet.",
    "Fitting now doesn’t make a digit right.",
  ],
  try: [
    "The first empty cell, and the smallest digit that fits: call out two moves.",
    "Each click makes one move. Point at the ring, which marks a guess.",
  ],
  "dead-end": [
    "No digit fits in r1c4. This is a dead end.",
    "Have the class say what blocks each digit.",
  ],
  undo: [
    "What is the least that we can take back?",
    "Only the latest digit. Three clicks finish the row.",
  ],
  undone: [
    "Choose, explore, un-choose: that is backtracking.",
    "Write the three words where they stay in view.",
  ],
  tree: [
    "Each digit that is tried becomes a circle in a tree.",
    "The next click plays to a deeper dead end.",
  ],
  "how-far-back": [
    "Another dead end. How far back must the solver go?",
    "To the nearest dashed circle. Each click makes one undo.",
  ],
  "all-the-way": [
    "All the way: the very first digit was wrong.",
    "The board is always one path in the tree.",
  ],
  code: ["solve() answers one question: can this board be finished?", "Each click runs one line."],
  call: [
    "It places a digit, and calls itself to ask again.",
    "The call stack is the path in the tree. The next click plays to the dead end.",
  ],
  false: ["No digit fits, so this call answers False.", "Ask who gets that answer."],
  "un-choose": [
    "False goes up one call, which undoes its digit.",
    "This is the line that students forget.",
  ],
  "base-case": [
    "Much later, the board is full. This call answers True.",
    "The base case. Ask what the waiting calls do now.",
  ],
  true: [
    "True goes up through every call, and nothing is undone.",
    "So the solution is still on the board.",
  ],
  fillings: [
    "With no rules, how many ways are there to fill the empty cells?",
    "Take a vote on the three numbers.",
  ],
  pruning: [
    "Nothing grows under a dead end. That is pruning.",
    "Count the digits in the tree together.",
  ],
  "your-turn": [
    "Your turn: scan the code, and be the solver.",
    "Everyone makes the steps on their phone. The code needs a public address.",
  ],
  "early-guess": [
    "Back to the big puzzle. If this first digit is wrong, when will the solver know?",
    "The next click plays to its undo.",
  ],
  "early-guess-answer": [
    "An early mistake costs the most.",
    "In the timeline, a wrong guess is as wide as what it cost.",
  ],
  fewest: [
    "Which cell would you fill first, and why?",
    "Let them look for a cell with one small digit.",
  ],
  "fewest-answer": [
    "Take the cell with the fewest choices: minimum remaining values (MRV).",
    "This is all that Optimized does differently from Naive.",
  ],
  "every-solution": [
    "Now list every solution. How many has the empty board?",
    "Point at the one line of the code that differs.",
  ],
  "every-solution-answer": [
    "Count a solution, undo it, and go on.",
    "Each mark on the timeline is a solution.",
  ],
  "four-queens": [
    "Another problem: four queens, and none may attack another.",
    "Give the class a minute to find a solution on paper.",
  ],
  "four-queens-found": [
    "Choose, explore, un-choose: the same search finds a solution.",
    "Ask whether anyone found another.",
  ],
  "four-queens-tree": ["This is the whole tree.", "Each green leaf is a solution."],
  "same-code": [
    "Apart from names, the two programs differ only in the lit lines.",
    "Ask which lines are the problem, and which are the method.",
  ],
  "eight-queens": [
    "Eight queens. How many solutions, and how large a tree?",
    "Take guesses at both.",
  ],
  "eight-queens-answer": [
    "Backtracking fits any problem that is solved a choice at a time.",
    "Ask for other such problems: timetables, mazes, map colouring.",
  ],
  domains: [
    "Forward checking will undo less. Will it also do less work?",
    "A cell is a variable. Each click makes one step: watch values leave the domains.",
  ],
  "empty-domain": [
    "Fail as soon as any domain is empty.",
    "Forward checking turns back here, while Naive goes on.",
  ],
  lookups: [
    "Far fewer undos, but each step costs more lookups.",
    "A lookup works out one cell’s domain.",
  ],
  arcs: [
    "Can a solver tell at once that its first placement is wrong?",
    "Ask what a cell with one value left does to its neighbours.",
  ],
  "arcs-answer": [
    "Propagation sees a dead end that forward checking misses.",
    "Follow the framed cells on the right.",
  ],
  propagate: [
    "The same step in the code: forced values leave their neighbours’ domains.",
    "Each click removes one value.",
  ],
  "wipe-out": [
    "A domain is empty, so the call fails without trying a digit.",
    "This is AC-3, run after every placement.",
  ],
  ties: [
    "The shaded cells tied under MRV. Can it matter which one is taken?",
    "Read under each board how its tie was broken.",
  ],
  degree: [
    "Break ties by degree: take the cell with the most empty neighbours.",
    "Choose variables so as to fail early.",
  ],
  lcv: ["Same cells, same digits. What can the order of the digits save?", "Take bets."],
  "lcv-answer": [
    "Try the least constraining value first (LCV).",
    "Choose values so as to succeed early.",
  ],
  "lcv-by-hand": [
    "Here LCV picks another digit for r1c3. Which solver will undo less?",
    "Count together the neighbours that would lose each digit.",
  ],
  "lcv-loses": ["LCV is only a rule of thumb.", "So are MRV and degree."],
  parts: [
    "Each lane adds one part. Which part saves the most undos?",
    "Take a vote before you play.",
  ],
  "parts-answer": [
    "Inference and ordering help each other.",
    "Compare differences, and then ratios.",
  ],
  skiena: [
    "Will our MRV make exactly as many calls as a textbook’s solver?",
    "The next click skips to the end.",
  ],
  "skiena-answer": [
    "The same rules give the same counts, in anyone’s program.",
    "Students can check their own solvers in this way.",
  ],
  "twenty-queens": [
    "Twenty queens. Do Sudoku’s heuristics carry over?",
    "A row is a variable, and its free squares are its domain.",
  ],
  "twenty-queens-answer": [
    "MRV and forward checking know nothing about Sudoku.",
    "They need only variables, domains and constraints.",
  ],
  lab: [
    "One puzzle proves nothing. Here are weak and strong inference, on a thousand.",
    "The Lab runs by itself. Norvig’s inference is arc consistency, and a digit’s last place.",
  ],
  "lab-lookups": [
    "Inference has a price: the same runs, counted in lookups.",
    "Ask where the extra work no longer pays.",
  ],
};

export default {
  stops,
  titles: { first: "A first lecture", ai: "An AI lecture" },
  columns: { stop: "Stop", minute: "Minute", click: "The clicker" },
  line: "Line for the class",
  note: "Note for the teacher",
  via: "To get here, the clicker",
  vias: { jump: "jumps", play: "plays", step: "makes single steps" },

  previous: "Back in the lecture",
  next: "On in the lecture",
  outline: "All stops",
  leave: "Leave the lecture",
  away: "This screen is not in the lecture. PageUp returns to it, and PageDown goes on.",
  qr: "QR code of this screen",
  localAddress: "Phones can’t open this address. Give a public one in Share.",
  faults: {
    missing: "This lecture is not in this browser. Its author can send it with Share, in Lectures.",
    damaged:
      "This lecture is damaged, or its link was cut short. Ask for the link again, or for the file.",
    newer: "This lecture was made with a newer Undoku. Open it on the site where it was made.",
    empty: "This lecture has no stops yet.",
  },

  create: "New lecture",
  newTitle: "My lecture",
  title: "Title",
  howToAdd:
    "Set up any screen, and choose More → Add this screen to my lecture. A stop with no line keeps its screen’s own words.",
  isSaved: "All of this is saved in this browser as you type.",
  /** @param {number} stop @param {string} title */
  added: (stop, title) => `Added as stop ${stop} of “${title}”.`,
  edit: "Edit the lecture",
  start: "Start",
  share: "Share as a link or file",
  copy: "Make my own copy",
  /** @param {string} title */
  copyOf: (title) => `${title} (copy)`,
  /** @param {number} step */
  step: (step) => `step ${number(step)}`,
  end: "the end",
  up: "Move up",
  down: "Move down",
  showQr: "Show its QR code",
  deleteStop: "Delete",
  deleteLecture: "Delete the lecture",
  deleted: "Deleted.",
  undo: "Undo",
  /** @param {number} items */
  bin: (items) => `Deleted (${items})`,
  restore: "Restore",
};
