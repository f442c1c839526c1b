import { number, scientific, superscript } from "../format.js";
import { list } from "./list.js";
import { count } from "./plural.js";

/**
 * @typedef {object} LessonWords
 * @property {string} title
 * @property {(opening: import("../../page/lessons/facts.js").Opening) => string} text
 * @property {string} question
 * @property {(ending: import("../../page/lessons/facts.js").Ending) => string} answer
 */

/** @satisfies {Record<string, LessonWords>} */
const lessons = {
  "first-backtrack": {
    title: "A first backtrack",
    text: ({ step }) =>
      `The solver fills the first empty cell with the smallest digit that fits. A ring marks a cell where another digit would fit too. At step ${step} it meets its first dead end.`,
    question: "Which digits does it then undo, and where does it try something new?",
    answer: ({ turn }) =>
      `It undoes ${count(turn.undos, "placement")}, latest first, back to the last ring, and tries ${turn.digit} in ${turn.cell}.`,
  },
  "smallest-first": {
    title: "Why the cell with the fewest choices",
    text: ({ blanks, fillings, candidateFillings }) =>
      `These ${blanks} empty cells can be filled in 9${superscript(blanks)} ways, about ${scientific(fillings)}. The small digits are those that fit each cell: its candidates. Using only those at the start leaves about ${scientific(candidateFillings)} ways.`,
    question: "Which cell would you fill first, and why?",
    answer: ({ next }) =>
      `Start with ${next.cell}, where only ${next.digit} fits. With one candidate there is nothing to guess, and each placement takes candidates from other cells. Here there is always such a cell.`,
  },
  classic: {
    title: "The classic puzzle",
    text: () =>
      "Both solvers place a digit, go on, and undo it if that fails. They differ in one thing: Naive takes the first empty cell, and Optimized the one where the fewest digits fit.",
    question: "How many undos will each need: ten, a hundred, thousands?",
    answer: ({ total }) =>
      `Naive needs ${number(total("naive").undos)} and Optimized ${number(total("optimized").undos)}. The order of the cells is the whole difference.`,
  },
  "seven-or-zero": {
    title: "7 or 0?",
    text: ({ step }) =>
      `An algorithms book and its own code disagree about this puzzle: the rule that it describes makes other choices than the code that it prints. Up to step ${step} neither has guessed.`,
    question: "Where does the book’s code first guess, and does it have to?",
    answer: ({ costliest: { cell, digit, options, cost, step }, total }) =>
      `Its code never counts the digit 9, so ${cell}, where ${options.join(" and ")} fit, seems to have one choice. It guesses ${digit} at step ${step}, which costs all ${count(cost, "undo")}. The rule as described needs ${total("optimized").undos}.`,
  },
  "forward-checking": {
    title: "What forward checking buys",
    text: () =>
      "The small digits are each cell’s domain: the values that it can still take. Forward checking fills cells in Naive’s order, but strikes each placed digit from its neighbours’ domains, and turns back if one is empty.",
    question: "It will undo less. Will it also do less work?",
    answer({ total }) {
      const [naive, forward] = [total("naive"), total("forward")];
      return `Undos fall from ${number(naive.undos)} to ${number(forward.undos)}, but lookups only from ${number(naive.lookups)} to ${number(forward.lookups)}: each placement now costs about ${Math.round(forward.lookups / forward.placements)} lookups, not one.`;
    },
  },
  "arc-consistency": {
    title: "What arc consistency sees",
    text: () =>
      "Both solvers fill cells in the same order. Forward checking strikes out only the digit that it placed. Arc consistency goes on: any cell with one value left strikes that value from its neighbours too.",
    question:
      "The first placement empties no neighbour’s domain. Can a solver already tell if it is wrong?",
    answer: ({ next, deadEnd, total }) =>
      `The ${next.digit} in ${next.cell} forces ${list(deadEnd.chain.map(({ digit, cell }) => `${digit} in ${cell}`))}, which leaves nothing for ${deadEnd.cell}. Arc consistency sees that, and needs ${count(total("first-mac").undos, "undo")} in all. Forward checking needs ${number(total("first-fc").undos)}.`,
  },
  degree: {
    title: "Breaking ties by degree",
    text: () =>
      "Minimum remaining values (MRV) takes the cell with the smallest domain. Cells that tie are shaded. Plain MRV takes the first of them, and the degree heuristic the one with the most empty neighbours.",
    question: "The tied cells have equally few values. Can it matter which one is taken?",
    answer: ({ total }) =>
      `Degree cuts the undos from ${number(total("mrv").undos)} to ${number(total("mrv-degree").undos)}. A guess with many empty neighbours narrows many domains, so a wrong one tends to fail sooner.`,
  },
  lcv: {
    title: "Which digit first?",
    text: () =>
      "Both solvers choose cells by MRV. One tries a cell’s digits from the lowest up. The other starts with the least constraining value (LCV): the digit that the fewest empty neighbours could still take.",
    question: "They have the same digits to try. What can the order save?",
    answer: ({ total }) =>
      `The undos fall from ${number(total("mrv").undos)} to ${number(total("mrv-lcv").undos)}. The search stops at its first solution, so a wrong digit that comes after the right one is never tried.`,
  },
  "lcv-by-hand": {
    title: "LCV on a small board",
    text: () =>
      "Both solvers take the first empty cell, and one orders its digits by LCV. The board is small enough to count for yourself how many neighbours would lose each digit.",
    question: "Which solver will undo less?",
    answer: ({ total }) =>
      `The solver without LCV wins, with ${count(total("first").undos, "undo")} to ${number(total("first-lcv").undos)}. The digit that rules out least need not be right, and when it is wrong, it leaves the most to search through.`,
  },
  "part-by-part": {
    title: "Adding one part at a time",
    text: () =>
      "The first lane is plain backtracking. Each lane after it adds one part to the lane before: forward checking, then MRV, then degree, then LCV.",
    question: "Which part saves the most undos here?",
    answer: ({ undos }) =>
      `Forward checking saves most. Lane by lane, the undos are ${list(undos.map(number))}. MRV divides them by the largest factor. This puzzle was picked so that every part helps; the Lab tries a thousand others.`,
  },
  skiena: {
    title: "Skiena’s table",
    text: () =>
      "Skiena’s The Algorithm Design Manual counts a solver’s calls on three puzzles: one for each placement, and one to start. This is the hard one. Its “most constrained square, with look ahead” is MRV.",
    question: "Will our MRV make exactly as many calls as the book’s solver?",
    answer({ total, others }) {
      const runs = [total("mrv"), total("first-fc"), ...others];
      const [mrv, first, easy, medium, ...last] = runs.map((run) => number(run.placements + 1));
      return `They match: ${mrv} here, and ${easy} and ${medium} on the other two. Its ${list(last)} for an “arbitrary square” match forward checking that takes the last empty cell. Taking the first, it needs ${first} here.`;
    },
  },
  "early-guess": {
    title: "One early guess",
    text: ({ step, latest }) =>
      `At step ${step} the solver has come all the way back to its first empty cell, and tries ${latest.digit} in ${latest.cell}. Everything that it does next rests on that digit.`,
    question: "If that digit is wrong, how long until the solver finds out?",
    answer: ({ costliest, total }) =>
      `The guess is wrong, and costs ${number(costliest.cost)} of the run’s ${count(total("naive").undos, "undo")}. A guess is only undone when everything under it has failed, so early mistakes cost the most.`,
  },
  "brute-force": {
    title: "A puzzle against brute force",
    text: () =>
      "This puzzle has one solution, and was built to hurt a solver that starts at the top left and tries small digits first. Its first row is empty, and solves to 987654321.",
    question: "How many steps will Naive make? Is Optimized safe?",
    answer: ({ total }) =>
      `Naive makes ${count(total("naive").steps, "step")}: in the first row, the right digit is always the last that it tries. Optimized makes ${number(total("optimized").steps)}.`,
  },
  reversed: {
    title: "The same puzzle, digits reversed",
    text: () =>
      "This is the puzzle against brute force with every digit d replaced by 10 − d. For a person it is exactly as hard as before.",
    question: "Does renaming the digits matter to a solver?",
    answer: ({ total }) =>
      `Yes. Naive makes only ${count(total("naive").steps, "step")}: its first try is right all along the first row. Much of a count is luck.`,
  },
  upset: {
    title: "Does Optimized always win?",
    text: () =>
      "Taking the cell with the fewest candidates leaves few digits to try. It is a rule of thumb: it says where to guess, and nothing about which digit is right.",
    question: "Which solver would you bet on here?",
    answer: ({ total }) =>
      `Naive wins, with ${count(total("naive").undos, "undo")} to ${number(total("optimized").undos)}. One puzzle proves nothing either way: the Lab runs a thousand.`,
  },
  "no-solution": {
    title: "No solution",
    text: () =>
      "This is the classic puzzle with one more given, a 1 in r1c3. No row, column or box repeats a digit, so the board is valid, and yet it can’t be completed.",
    question: "How does a search find out, and what is on its board at the end?",
    answer({ total }) {
      const [naive, optimized] = [total("naive"), total("optimized")];
      return `It tries everything and undoes it all, so only the givens are left: ${count(naive.placements, "placement")} and ${count(naive.undos, "undo")} for Naive, ${optimized.placements} and ${optimized.undos} for Optimized.`;
    },
  },
  "every-solution": {
    title: "Every solution",
    text: () =>
      "To list every solution, the solver counts a full board, and then undoes its last digit as if it had failed. It stops when the first cell has no digit left to try.",
    question: "In how many ways can this empty board be filled?",
    answer: ({ total, others: [found, proved] }) =>
      `The empty board has ${count(total("naive").solutions, "solution")}. The same search proves a solution unique: the classic puzzle’s is found after ${count(found.placements, "placement")}, and is known to be the only one after ${number(proved.placements)}.`,
  },
  "four-queens": {
    title: "Four queens",
    text: () =>
      "Put a queen in each row, so that no two share a column or a diagonal. The search is the same: a row takes the place of a cell, and a column that of a digit.",
    question: "How many solutions are there, and how large is the whole tree?",
    answer: ({ total, others: [first] }) =>
      `There are ${count(total("naive").solutions, "solution")}, mirror images of each other. The first is found after ${count(first.placements, "placement")}, and the whole tree has only ${total("naive").placements}.`,
  },
  "eight-queens": {
    title: "Eight queens",
    text: ({ fillings }) =>
      `With a queen in each row and no other rule, there are ${number(fillings)} boards. The solver lists every solution, and never goes on from a queen that is attacked.`,
    question: "How many of those boards are solutions? How many boards will it look at?",
    answer: ({ total }) =>
      `It finds ${count(total("naive").solutions, "solution")} in a tree of ${count(total("naive").placements + 1, "node")}: one for each placement, and the empty board. Pruning skips all the rest.`,
  },
  "twenty-queens": {
    title: "Twenty queens",
    text: () =>
      "Both solvers stop at their first solution. One fills the rows from the top. The other takes the row with the fewest free squares (MRV), and turns back as soon as any row has none.",
    question: "These rules were made for Sudoku. Will they help with queens?",
    answer: ({ total }) =>
      `The rules help: ${count(total("first").placements, "placement")} fall to ${number(total("mrv-fc").placements)}. They speak only of variables and their domains, so they carry over to any such problem.`,
  },
};

export default /** @type {Record<keyof typeof lessons, LessonWords>} */ (lessons);
