// Chooses the function that solves, and writes the line that calls it.

import { blankOf, formOf, inRows, making, qualified, sizeOf } from "./boards.js";
import { closingBracket, splitAtCommas } from "./outline.js";
import { withoutComments } from "./recognise.js";

/** @import { Outline, Routine, Variable } from "./outline.js" */

/**
 * @typedef {object} Plan
 * @property {string} line Empty if no solver was found.
 * @property {boolean} isSure The code leaves only one way to call it.
 * @property {number} size
 * @property {{ name: string, start: number, board: string }} [search] The recursive function.
 */

const READS_INPUT =
  /\b(?:cin|f?scanf(?:_s)?|getline|f?gets|getchar)\b|\.(?:next\w*|readLine)\s*\(\s*\)/;
const MAKES_PUZZLES = /generat|creat|random|remove|shuffle|test|hint|print|menu|play/i;
const BOARD_NAME = /board|grid|sudo|puzzle|mat|cells|table|field/i;
const ANSWER_NAME = /sol|ans|res/i;
const SCALAR = /^(?:(?:un)?signed ?)?(?:int|short|long|size_t|bool|boolean|char)?$/;

/** @type {(name: string, text: string) => boolean} */
const mentions = (name, text) => new RegExp(`\\b${name}\\b`).test(text);

/**
 * @param {string} code
 * @param {Outline} outline
 * @param {boolean} isJava
 * @returns {Plan}
 */
export function planCall(code, outline, isJava) {
  const size = sizeOf(withoutComments(code));
  const main = outline.routines.find(({ name }) => name === "main");
  const readsInput = (/** @type {Routine} */ routine) =>
    [routine, ...outline.reachedFrom(routine)].some(({ body }) => READS_INPUT.test(body));
  const solvers = rankSolvers(outline).filter((routine) => !readsInput(routine));
  const call = solvers
    .map((entry) => new Call(code, outline, entry, isJava, size))
    .find(({ board }) => board);
  const search = call?.search;
  // Where reading the puzzle also sets up what the search needs, only the whole program will do.
  if (main && readsInput(main) && (!call || call.lacksSetUp)) {
    return { line: mainCall(code, main, call?.board, isJava, size), isSure: false, size, search };
  }
  if (!call) return { line: "", isSure: false, size };
  const rivals = solvers.filter((other) => other !== call.entry && !call.reached.includes(other));
  return {
    line: call.line(),
    isSure: call.isLeetCode || (call.isPlain && rivals.length === 0),
    size,
    search,
  };
}

/**
 * The functions that lead to a recursive one or are named as solvers, the likeliest to start with first.
 * @param {Outline} outline
 */
function rankSolvers(outline) {
  const reach = new Map(outline.routines.map((routine) => [routine, outline.reachedFrom(routine)]));
  const leadsTo = (/** @type {Routine} */ from, /** @type {Routine} */ to) =>
    reach.get(from)?.includes(to);
  const solvers = outline.routines.filter(
    (routine) =>
      routine.name !== "main" &&
      routine.result.type &&
      (/solve(?!d)/i.test(routine.name) ||
        reach.get(routine)?.some((other) => leadsTo(other, other))),
  );
  const isInner = (/** @type {Routine} */ routine) =>
    solvers.some(
      (other) =>
        !MAKES_PUZZLES.test(other.name) && leadsTo(other, routine) && !leadsTo(routine, other),
    );
  const penalty = (/** @type {Routine} */ routine) =>
    1000 * Number(MAKES_PUZZLES.test(routine.name) && !/solve/i.test(routine.name)) +
    100 * Number(!/solv/i.test(routine.name)) +
    10 * Number(isInner(routine)) +
    routine.parameters.length;
  return solvers.sort((a, b) => penalty(a) - penalty(b));
}

/**
 * Runs the program's own `main`, with the puzzle on its input.
 * @type {(code: string, main: Routine, board: Variable | undefined, isJava: boolean, size: number) => string}
 */
function mainCall(code, main, board, isJava, size) {
  const isText = board ? /char|string/.test(board.type) : code.includes("'.'");
  const blank = isText && code.includes("'.'") ? "'.'" : "'0'";
  const between =
    /"\s*%\d*s"|\.charAt|\.toCharArray|\bgetline|\bf?gets\b|- *'0'/.test(code) &&
    !code.includes(".split(")
      ? ""
      : " ";
  const cases = /\bwhile\s*\(\s*\w+\s*--/.test(main.body) ? "1\\n" : "";
  const rows = /(?:>>|&)\s*[nN]\s*[;)]|\b[nN]\s*=\s*\w+\.nextInt/.test(main.body)
    ? `${size}\\n`
    : "";
  const run = isJava ? `${main.owner}.main(new String[0])` : "run_main()";
  return `the_input("${cases}${rows}", "${between}", "\\n", ${blank}); ${run};`;
}

/** A direct call of one function. */
class Call {
  #code;
  #outline;
  #isJava;
  #size;
  /** @type {string[]} */
  #statements = [];

  /**
   * @param {string} code
   * @param {Outline} outline
   * @param {Routine} entry
   * @param {boolean} isJava
   * @param {number} size
   */
  constructor(code, outline, entry, isJava, size) {
    this.#code = code;
    this.#outline = outline;
    this.#isJava = isJava;
    this.#size = size;
    this.entry = entry;
    this.reached = [entry, ...outline.reachedFrom(entry)];
    /** The globals and fields that it uses. */
    this.state = outline.variables.filter(({ name }) =>
      this.reached.some(({ body }) => mentions(name, body)),
    );
    /** A parameter that is a struct or an object with a board in it. */
    this.holder = entry.parameters.find((parameter) => this.#boardIn(parameter));
    this.board =
      likeliestBoard(entry.parameters) ??
      (this.holder && this.#boardIn(this.holder)) ??
      likeliestBoard(this.state);
  }

  /** @param {Variable} holder */
  #boardIn({ type }) {
    return likeliestBoard(
      this.#outline.variables.filter(({ owner }) => owner && owner === type.replace("*", "")),
    );
  }

  get isLeetCode() {
    const { name, parameters } = this.entry;
    const isSignature =
      name === "solveSudoku" && parameters[0] === this.board && /char/.test(parameters[0].type);
    return (
      isSignature &&
      parameters.length === (this.entry.owner ? 1 : 3) &&
      this.#code.includes("'.'") &&
      !this.lacksSetUp
    );
  }

  /** Whether it takes the board and nothing that has to be guessed. */
  get isPlain() {
    const { parameters } = this.entry;
    const known = this.#argumentsInCode();
    return (
      parameters.every((parameter, at) => parameter === this.board || known[at]) &&
      parameters.some((parameter) => parameter === this.board) &&
      blankOf(this.board, this.#code).isPlain &&
      !this.lacksSetUp &&
      // It may be for a larger board, or keep its answer in a variable.
      !/\b(?:12|16|25)\b/.test(withoutComments(this.#code)) &&
      this.state.every(({ modifiers }) => /const|final/.test(modifiers)) &&
      Boolean(this.search)
    );
  }

  /** Whether it needs variables that other functions fill. */
  get lacksSetUp() {
    const tables = this.entry.parameters.filter(
      (each) => each !== this.board && each.lengths.length > 0,
    );
    return tables.length > 0 || this.#setters().length > 0;
  }

  /** The functions outside the search, constructors aside, that write to what the search uses. */
  #setters() {
    const names = this.state
      .filter((variable) => variable !== this.board)
      .map(({ name }) => name)
      .join("|");
    const writes = new RegExp(
      `(?<!\\b(?:int|bool|boolean|char) )\\b(?:${names})\\b(?:\\[[^;=]*\\])*\\s*(?:[|^+]?=(?!=)|\\+\\+|\\.(?:push|emplace|add|insert))|(?:>>\\s*|&|memset\\s*\\()(?:${names})\\b`,
    );
    const others = this.#outline.routines.filter(
      (routine) => routine.result.type && !this.reached.includes(routine),
    );
    return names ? others.filter(({ body }) => writes.test(body)) : [];
  }

  /** @returns {Plan["search"]} */
  get search() {
    const recursive = this.reached.filter((routine) =>
      this.#outline.reachedFrom(routine).includes(routine),
    );
    // An overload that only starts the search has no loop.
    const routine = recursive.find(({ body }) => /\b(?:for|while)\b/.test(body)) ?? recursive[0];
    if (!routine) return undefined;
    const board = likeliestBoard(routine.parameters) ?? this.board;
    const holder = routine.parameters.find((parameter) => this.#boardIn(parameter) === board);
    const prefix = holder ? holder.name + (holder.type.endsWith("*") ? "->" : ".") : "";
    return (
      board && {
        name: routine.name,
        start: routine.start,
        board: inRows(board, prefix + board.name, this.#isJava),
      }
    );
  }

  line() {
    const { entry, board, holder } = this;
    if (!board) return "";
    const isInstance = entry.owner && !entry.result.modifiers.includes("static");
    const owner = holder?.type.replace("*", "") ?? (isInstance ? entry.owner : "");
    const constructors = this.#constructorsOf(owner.split(".").pop());
    const isParameter = entry.parameters.includes(board);
    const loader = isParameter
      ? undefined
      : constructors.find(({ parameters }) => parameters.some(formOf));
    const given = isParameter ? board : loader?.parameters.find(formOf);

    if (given) this.#load(given, "puzzle", true);
    if (owner) this.#construct(owner, loader ?? constructors[0]);
    const path = (/** @type {Variable | Routine} */ { name, owner: home }) =>
      !home
        ? name
        : home === owner
          ? `solver.${name}`
          : `${home}${this.#isJava ? "." : "::"}${name}`;
    const boardName = isParameter ? "puzzle" : path(board);
    if (!given) this.#load(board, boardName, false);
    for (const setter of this.#setters().filter((each) => this.#isSetUp(each))) {
      this.#statements.push(`${path(setter)}(${this.#arguments(setter, boardName)})`);
    }

    const call = `${path(entry)}(${this.#arguments(entry, boardName)})`;
    const { result } = entry;
    if (!formOf(result))
      this.#statements.push(SCALAR.test(result.type) ? `the_result(${call})` : call);
    else if (this.#isJava) this.#statements.push(`the_board(${call})`);
    else this.#statements.push(`${qualified(result)} answer = ${call}`, "the_board(answer)");
    const copies = this.state.filter(
      (each) => each !== board && formOf(each) === "array" && ANSWER_NAME.test(each.name),
    );
    const boards = [inRows(board, boardName, this.#isJava), ...copies.map(path)];
    return [...this.#statements, ...boards.map((name) => `the_board(${name})`)]
      .map((statement) => `${statement};`)
      .join(" ");
  }

  /** @type {(board: Variable, name: string, isNew: boolean) => void} */
  #load(board, name, isNew) {
    const isJava = this.#isJava;
    const { blank } = blankOf(board, this.#code);
    this.#statements.push(...making(board, name, { isJava, size: this.#size, isNew }));
    this.#statements.push(`the_puzzle(${inRows(board, name, isJava)}, ${blank})`);
  }

  /** @param {string | undefined} type The one with the fewest parameters comes first. */
  #constructorsOf(type) {
    const constructors = this.#outline.routines.filter(
      ({ name, result }) => name === type && !result.type,
    );
    return constructors.sort((a, b) => a.parameters.length - b.parameters.length);
  }

  /** @param {Routine} routine Whether it is one such as `init(board)`, which can be called first. */
  #isSetUp({ name, parameters, body }) {
    return (
      /init|set_?up|prep|build|pre_?proc/i.test(name) &&
      parameters.every(formOf) &&
      !READS_INPUT.test(body)
    );
  }

  /** @type {(owner: string, maker: Routine | undefined) => void} */
  #construct(owner, maker) {
    const list = maker ? this.#arguments(maker, "puzzle") : "";
    const inCpp = `static ${owner.replaceAll(".", "::")} solver${list && `(${list})`}`;
    this.#statements.push(this.#isJava ? `${owner} solver = new ${owner}(${list})` : inCpp);
  }

  /** The numbers that the code itself starts the solver with, by position. */
  #argumentsInCode() {
    const { name, parameters } = this.entry;
    for (const { body } of this.#outline.routines.filter(
      (routine) => !this.reached.includes(routine),
    )) {
      const found = new RegExp(`\\b${name}\\s*\\(`).exec(body);
      const open = found ? found.index + found[0].length - 1 : 0;
      const list = found ? splitAtCommas(body.slice(open + 1, closingBracket(body, open))) : [];
      if (found && list.length === parameters.length)
        return list.map((text) => this.#valueOf(text, body));
    }
    return [];
  }

  /** @type {(argument: string, body: string) => string | undefined} */
  #valueOf(argument, body) {
    if (/^(?:-?\d+|true|false)$/.test(argument)) return argument;
    if (!/^\w+$/.test(argument)) return undefined;
    const local = new RegExp(`\\bint ${argument} ?= ?(\\d+);`).exec(body)?.[1];
    return local ?? this.#outline.constants.get(argument);
  }

  /** @type {(routine: Routine, boardName: string) => string} */
  #arguments(routine, boardName) {
    const known = routine === this.entry ? this.#argumentsInCode() : [];
    const board = likeliestBoard(routine.parameters);
    const list = routine.parameters.map((parameter, at) => {
      if (parameter === board) return boardName;
      if (parameter.isReference && parameter !== this.holder)
        return this.#guess(parameter, routine.body);
      if (parameter === this.holder) return parameter.type.endsWith("*") ? "&solver" : "solver";
      return known[at] ?? this.#guess(parameter, routine.body);
    });
    return list.join(", ");
  }

  /**
   * A number that names a size and is never advanced is the size. Everything else starts empty.
   * @type {(parameter: Variable, body: string) => string}
   */
  #guess(parameter, body) {
    const { name, type, lengths, isReference } = parameter;
    const isAdvanced = new RegExp(`\\b${name}\\s*(?:\\+\\s*1\\b|\\+\\+)|\\+\\+${name}\\b`).test(
      body,
    );
    const number = /^[nm]$|size|len|dim/i.test(name) && !isAdvanced ? this.#size : 0;
    if (SCALAR.test(type) && lengths.length === 0 && !isReference)
      return type.startsWith("bool") ? "false" : String(number);
    const dimensions = lengths.map((length) => `[${Number(length) || this.#size + 1}]`).join("");
    const [maker] = this.#constructorsOf(type);
    if (this.#isJava && maker)
      return `new ${maker.owner}(${maker.parameters.map(() => 0).join(", ")})`;
    if (this.#isJava) return `new ${type.replace(/^List\b/, "ArrayList")}${dimensions || "()"}`;
    const values =
      type === "int*" ? `[] = {${Array(this.#size).fill(number).join(", ")}}` : dimensions;
    this.#statements.push(`static ${qualified(parameter).replace(/\*$/, "")} ${name}${values}`);
    return type.endsWith("*") && type !== "int*" ? `&${name}` : name;
  }
}

/** @param {Variable[]} variables */
function likeliestBoard(variables) {
  const boards = variables.filter(formOf);
  const named = boards.filter(({ name }) => BOARD_NAME.test(name));
  return named.find(({ name }) => !ANSWER_NAME.test(name)) ?? named[0] ?? boards[0];
}
