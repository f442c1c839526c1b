// Writes the line that calls one function, and says whether that line involves a guess.

import { ANSWER_NAME, formOf, inRows, likeliestBoard, making, qualified } from "./boards.js";
import { blankOf, firstRowOf } from "./conventions.js";
import { closingBracket, splitAtCommas } from "./outline.js";

/** @import { Outline, Routine, Variable } from "./outline.js" */

export const READS_INPUT =
  /\b(?:cin|f?scanf(?:_s)?|getline|f?gets|getchar)\b|\.(?:next\w*|readLine)\s*\(\s*\)/;
const WRITES_FILE = /\b(?:fopen|freopen|fprintf|fputc|o?fstream|\w+Writer|Files)\b/;
/** Its answer may be only a yes or a no. */
const QUESTION = /^(?:is|can|has|check)|solvable/i;
const SCALAR = /^(?:(?:un)?signed ?)?(?:int|short|long|size_t|bool|boolean|char)?$/;

/** @param {Variable} variable */
const isScalar = ({ type, lengths }) => SCALAR.test(type) && lengths.length === 0;
/** @param {Variable} variable A final array or list can still be filled. */
const isConstant = (variable) =>
  variable.modifiers.includes("const") ||
  (variable.modifiers.includes("final") && isScalar(variable));
/** @type {(name: string, text: string) => number} */
const mentions = (name, text) => text.split(new RegExp(`\\b${name}\\b`)).length - 1;

/** A direct call of one function. */
export class Call {
  #outline;
  #isJava;
  #size;
  /** @type {string[]} */
  #statements = [];

  /**
   * @param {Outline} outline
   * @param {Routine} entry
   * @param {boolean} isJava
   * @param {number} size
   */
  constructor(outline, entry, isJava, size) {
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

  get blank() {
    return this.board && blankOf(this.board, this.reached, this.#outline);
  }

  get firstRow() {
    return this.board ? firstRowOf(this.board, this.#outline, this.#size) : 0;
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
      this.#outline.spelt.includes("'.'") &&
      this.blank?.blank === "'.'" &&
      this.#size === 9 &&
      this.firstRow === 0 &&
      !this.lacksSetUp
    );
  }

  /** Whether a failure on the first puzzle would be the solver's, and not this call's. */
  get isPlain() {
    return this.#takesPlainly && this.#answersPlainly && Boolean(this.search);
  }

  /** Whether it takes the board as the call gives it, and nothing that has to be guessed. */
  get #takesPlainly() {
    const { entry, board } = this;
    const known = this.#argumentsInCode();
    const isKnown = (/** @type {Variable} */ parameter, /** @type {number} */ at) =>
      parameter === board || (known[at] !== undefined && !parameter.isReference);
    // A function that only starts the search may first put its own puzzle in a global board.
    const isGlobal =
      (!board?.owner || board.modifiers.includes("static")) &&
      this.#outline.calledBy(entry).includes(entry) &&
      this.reached.every((other) => other === entry || other.name !== entry.name);
    // The cells may hold bits, and not digits.
    const hasBits = /\]\s*=[^=;]*\b1\s*<</.test(this.#outline.text);
    // Its first cell may be at 1, 1, with a box found as `(row - 1) / 3`.
    const startsAtOne =
      this.firstRow === 1 || known.includes("1") || /- *1 *\) *\/ *3/.test(this.#outline.spelt);
    return (
      (entry.parameters.some((parameter) => parameter === board) || isGlobal) &&
      entry.parameters.every(isKnown) &&
      Boolean(this.blank?.isPlain) &&
      Boolean(board?.lengths.every((length) => /^[\d +*]*$/.test(length))) &&
      !hasBits &&
      !startsAtOne &&
      !this.lacksSetUp
    );
  }

  /** Whether its answer can only be where the call looks: in the board, returned or printed. */
  get #answersPlainly() {
    const { name, result } = this.entry;
    return (
      (result.type === "void" || isScalar(result) || Boolean(formOf(result))) &&
      !QUESTION.test(name) &&
      this.state.every((each) => each === this.board || isConstant(each)) &&
      !this.reached.some(({ body }) => WRITES_FILE.test(body))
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

  /** @returns {import("./plan.js").Plan["search"]} */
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
    if (!formOf(result)) this.#statements.push(isScalar(result) ? `the_result(${call})` : call);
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
    const size = this.#size + this.firstRow;
    this.#statements.push(...making(board, name, { isJava, size, isNew }));
    this.#statements.push(`the_puzzle(${inRows(board, name, isJava)}, ${this.blank?.blank})`);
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
    // A variable that is used elsewhere may have changed by then, unless it is the size.
    if (local)
      return mentions(argument, body) === 2 || Number(local) === this.#size ? local : undefined;
    return this.#outline.constants.get(argument);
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
    if (isScalar(parameter) && !isReference)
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
