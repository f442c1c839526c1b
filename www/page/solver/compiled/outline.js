// Finds the functions and variables of a file in Java, C or C++. It matches brackets and is no
// parser: what it misses makes a worse call line, which the student can edit.

import { withoutComments } from "./recognise.js";

/**
 * A parameter, a global or a field.
 * @typedef {object} Variable
 * @property {string} name
 * @property {string} type Without modifiers, `std::` or `&`, and with aliases spelt out.
 * @property {string[]} lengths What each pair of `[]` holds, with constants spelt out.
 * @property {string} modifiers
 * @property {boolean} isReference
 * @property {string} owner Its class, or nothing.
 */

/**
 * @typedef {object} Routine
 * @property {string} name
 * @property {string} owner
 * @property {Variable} result Its `type` is empty for a constructor.
 * @property {Variable[]} parameters
 * @property {string} body Without comments.
 * @property {number} start Where the body begins in the code, just after its brace.
 */

const MODIFIERS =
  /@\w+|\b(?:public|private|protected|static|final|const|constexpr|inline|extern|virtual|synchronized|struct|explicit)\b(?: *:)?|\bstd::/g;
const DECLARATOR = /^(.*?) ?(\( ?[*&] ?)?\b(\w+)(?: ?\))?((?: ?\[[^\]]*\])*)$/;
const FLAT_BOARD = /^\w+(?:\*|\[\]) (?:board|grid|sudoku|puzzle)$/i;
const SCOPE = /\b(class|struct|namespace|enum|interface|record)\b\s*(\w*)/;
/** These bound the work on a file that is no solver, since it is redone at each edit. */
const LONGEST_HEAD = 600;
const MOST_ROUTINES = 200;

export class Outline {
  /** @type {Routine[]} */
  routines = [];
  /** @type {Variable[]} */
  variables = [];
  /** The code as `withoutComments` gives it, less its preprocessor lines. */
  text;
  /** The same with its preprocessor lines, and with its constants spelt out. */
  spelt;
  /** @type {Map<string, string>} The numbers and characters that have a name. */
  constants;
  #has81;
  /** @type {Map<string, Variable>} */
  #aliases = new Map();
  /** @type {Map<Routine, Routine[]>} */
  #calls = new Map();

  /** @param {string} code */
  constructor(code) {
    const text = withoutComments(code);
    const constants = text.matchAll(
      /(?:define +|\b(?:const|constexpr|final) [\w ]*?)(\w+)[ \t=(]+(-?\d+\b|'.')(?![ \t]*[-+*/<])/g,
    );
    this.constants = new Map([...constants].map(([, name, value]) => [name, value]));
    this.spelt = this.spell(text);
    this.#has81 = /\b81\b/.test(text);
    this.text = text.replace(/^[ \t]*#(?:.*\\\r?\n)*.*/gm, (line) => " ".repeat(line.length));
    this.#scan(0, text.length, "");
    for (const routine of this.routines) {
      // `System.out.print` in `print` is no recursion, though `copy.solve` in `solve` is.
      const isNamesake = (/** @type {RegExpExecArray} */ [, receiver, name]) =>
        receiver === "." && name === routine.name && !/solv/i.test(name);
      const calls = [...routine.body.matchAll(/(\bthis\.|\.)?\b(\w+)(?=\s*\()/g)];
      const names = [...new Set(calls.flatMap((call) => (isNamesake(call) ? [] : call[2])))];
      this.#calls.set(
        routine,
        names.flatMap((called) => this.routines.filter(({ name }) => name === called)),
      );
    }
  }

  /** @param {string} text Gives it with each constant's value in place of its name. */
  spell(text) {
    return text.replace(/\w+/g, (word) => this.constants.get(word) ?? word);
  }

  /** @param {Routine} routine Gives those that it calls itself, in the order of its text. */
  calledBy(routine) {
    return this.#calls.get(routine) ?? [];
  }

  /**
   * @param {Routine} routine
   * @returns {Routine[]} Those that it calls, itself too if it is recursive. Overloads count as one.
   */
  reachedFrom(routine) {
    const reached = new Set(this.calledBy(routine));
    for (const each of reached) for (const next of this.calledBy(each)) reached.add(next);
    return [...reached];
  }

  /** @type {(from: number, to: number, owner: string) => void} */
  #scan(from, to, owner) {
    let head = "";
    for (let at = from; at < to && this.routines.length < MOST_ROUTINES; at++) {
      const character = this.text[at];
      if (character === ";") this.#declare(head, owner);
      if (character !== "{") {
        if (character === ";") head = "";
        else if (head.length < LONGEST_HEAD && !(character <= " " && head.endsWith(" "))) {
          head += character <= " " ? " " : character;
        }
        continue;
      }
      const end = closingBracket(this.text, at);
      if (this.#define(head.trim(), at + 1, end, owner)) head = "";
      at = end;
    }
  }

  /**
   * Says whether the braces after `head` are a body, as against a list of values.
   * @type {(head: string, start: number, end: number, owner: string) => boolean}
   */
  #define(head, start, end, owner) {
    const open = head.indexOf("(");
    const before = open < 0 ? head : head.slice(0, open);
    if (before.includes("=") || head.slice(open + 1).includes(") =")) return false;
    if (open >= 0) {
      const [, result = "", scope, name] = /^(.*?)(?:(\w+)::)?(~?\w+) ?$/.exec(before) ?? [];
      const parameters = splitAtCommas(head.slice(open + 1, closingBracket(head, open)));
      this.routines.push({
        name: name ?? "",
        owner: scope ?? owner,
        result: this.#variable(`${result} result`, owner),
        parameters: parameters
          .filter((text) => !/^(void)?$|=/.test(text))
          .map((text) => this.#variable(text, "")),
        body: this.text.slice(start, end),
        start,
      });
      return true;
    }
    const [, kind, tag] = SCOPE.exec(head) ?? [];
    const alias = head.startsWith("typedef") && /^\s*(\w+)/.exec(this.text.slice(end + 1))?.[1];
    const name = kind === "namespace" ? "" : alias || tag;
    if (kind && kind !== "enum") this.#scan(start, end, [owner, name].filter(Boolean).join("."));
    return Boolean(kind) || /^(static)?$/.test(head);
  }

  /** @type {(statement: string, owner: string) => void} */
  #declare(statement, owner) {
    const text = statement.trim().replace(/^using (\w+) ?= ?(.*)/, "typedef $2 $1");
    // In C++, `board(9, vector<int>(9))` makes a vector, and other round brackets declare a function.
    const declarators = splitAtCommas(text).map((part) =>
      part.replace(/ ?=.*/, "").replace(/(> ?\w+) ?\( ?\w+ ?,.*/, "$1"),
    );
    if (/^(using|import|package)\b|\((?! ?\*)/.test(declarators[0])) return;
    const type = DECLARATOR.exec(declarators[0])?.[1].replace(/[*& ]+$/, "");
    for (const [index, declarator] of type ? declarators.entries() : []) {
      const variable = this.#variable(
        `${index > 0 ? type : ""} ${declarator}`.replace("typedef", ""),
        owner,
      );
      if (text.startsWith("typedef")) this.#aliases.set(variable.name, variable);
      else this.variables.push(variable);
    }
  }

  /** @type {(declaration: string, owner: string) => Variable} */
  #variable(declaration, owner) {
    const plain = declaration.replace(MODIFIERS, " ").replace(/\s+/g, " ").trim();
    const [, front = "", bracket = "", name = "", back = ""] = DECLARATOR.exec(plain) ?? [];
    const lengths = [
      ...`${bracket.includes("*") ? "[]" : ""}${front}${back}`.matchAll(/\[ ?(.*?) ?\]/g),
    ];
    const type = this.spell(
      front
        .replace(/\[.*?\]|&/g, "")
        .replace(/ ?([<>*,]) ?/g, "$1")
        .trim(),
    );
    const isFlat = this.#has81 && FLAT_BOARD.test(`${type}${"[]".repeat(lengths.length)} ${name}`);
    return {
      name,
      type: type
        .replace(isFlat ? "*" : "", "")
        .replace(/\w+/g, (word) => this.#aliases.get(word)?.type ?? word),
      lengths: isFlat
        ? ["81"]
        : [
            ...lengths.map(([, length]) => this.spell(length)),
            ...(this.#aliases.get(type)?.lengths ?? []),
          ],
      modifiers: declaration.match(MODIFIERS)?.join(" ") ?? "",
      isReference: `${front}${bracket}`.includes("&"),
      owner,
    };
  }
}

/**
 * @param {string} text
 * @param {number} open
 * @returns {number} The text's length, if the bracket is never closed.
 */
export function closingBracket(text, open) {
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    if ("({[".includes(text[at])) depth++;
    else if (")}]".includes(text[at]) && --depth === 0) return at;
  }
  return text.length;
}

/** @param {string} text Commas inside brackets of any kind don't part it. */
export function splitAtCommas(text) {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("([<".includes(character)) - Number(")]>".includes(character));
    if (character === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim());
}
