// Small changes to one line of a program. The line whose change passes every test is the one at fault.

import { lineOf, parseCode, walk } from "./instrument.js";

/** @typedef {{ line: number, start: number, end: number, text: string }} Edit */

/** Each of a group may have been written for another. */
const ALIKE = [
  "< <= > >=",
  "+ - * / %",
  "=== !== == != =",
  "&& ||",
  "++ --",
  "+= -= =",
  "true false",
  "break continue",
  "floor ceil round",
  "in of",
  "| & ^",
  "|= &= ^=",
  "3 9",
  '0 "."',
  "0 '.'",
].map((group) => group.split(" "));
/** A change that wrote to one of these would break the harness too. */
const BUILT_IN = /^([A-Z][a-z]\w*|JSON|performance)$/;
const NEAR_LINES = 6;

/**
 * @param {string} code
 * @returns {Edit[]} The likeliest first. Some make code that can't be parsed.
 */
export function editsOf(code) {
  /** @type {import("acorn").Token[]} */
  const tokens = [];
  /** @type {Edit[][]} */
  const [small, added, removed, renamed] = [[], [], [], []];
  /** @type {(at: { start: number, end: number }) => string} */
  const textOf = ({ start, end }) => code.slice(start, end);
  /** @type {(at: any, text: string) => Edit} */
  const edit = (at, text) => ({ line: lineOf(at), start: at.start, end: at.end, text });
  /** @type {{ start: number, end: number }[]} */
  const bodies = [];
  /** @type {string[]} */
  const stores = [];

  walk(parseCode(code, tokens), (node, ancestors) => {
    if ("params" in node) bodies.push(node);
    if (!ancestors.some((outer) => "params" in outer)) return;
    const [text, { start, end }] = [textOf(node), Object(node.loc)];
    if (node.type === "AssignmentExpression" && Object(node.left).computed)
      stores.push(textOf(node.left));
    if (/^(If|For.*|While|Expression)Statement$/.test(node.type)) {
      const blanks = stores.slice(-1).flatMap((cell) => [`${cell} = 0;`, `${cell} = ".";`]);
      const indent = /^\s*/.exec(code.slice(node.start - start.column, node.start))?.[0];
      const after = { loc: { start: end }, start: node.end, end: node.end };
      for (const line of [...blanks, "return false;", "return true;"])
        added.push(edit(after, `\n${indent}${line}`));
    }
    if (start.line !== end.line) return;
    if (/^(If|Expression|Return|Break|Continue)Statement$/.test(node.type))
      removed.push(edit(node, ""));
    if (node.type === "ExpressionStatement" && node.expression.type === "CallExpression") {
      const call = textOf(node.expression);
      small.push(edit(node, `return ${text}`), edit(node, `if (${call}) return true;`));
    } else if (node.type === "MemberExpression" && node.computed && Object(node.object).computed) {
      const { object, property } = Object(node.object);
      small.push(edit(node, `${textOf(object)}[${textOf(node.property)}][${textOf(property)}]`));
    } else if ("operator" in node && "right" in node && node.type !== "AssignmentExpression") {
      removed.push(edit(node, textOf(node.left)), edit(node, textOf(node.right)));
      if (node.operator === "/") small.push(edit(node, `Math.floor(${text})`));
    } else if (node.type === "UnaryExpression") small.push(edit(node, textOf(node.argument)));
    else if (node.type === "CallExpression")
      added.push(edit(node, `!${text}`), edit(node, `${text} * 3`));
    else if (node.type === "Identifier")
      renamed.push(edit(node, `${text} + 1`), edit(node, `String(${text})`));
  });

  const inFunctions = tokens.filter((token) =>
    bodies.some(({ start, end }) => start <= token.start && token.end <= end),
  );
  const names = inFunctions.filter(
    (token) =>
      token.type.label === "name" && code[token.start - 1] !== "." && !BUILT_IN.test(textOf(token)),
  );
  for (const token of inFunctions) {
    const text = textOf(token);
    const others = ALIKE.flatMap((group) => (group.includes(text) ? group : []));
    if (token.type.label === "num") others.push(String(Number(text) + 1), String(Number(text) - 1));
    small.push(...others.map((other) => edit(token, other)));
  }
  for (const token of names) {
    const near = names.filter(
      (other) => Math.abs(lineOf(Object(other)) - lineOf(Object(token))) <= NEAR_LINES,
    );
    const isIndex = code[token.start - 1] === "[";
    (isIndex ? small : renamed).push(
      ...[...new Set(near.map(textOf))].map((other) => edit(token, other)),
    );
  }
  return [small, added, removed, renamed].flat().filter((each) => each.text !== textOf(each));
}

/** @type {(code: string, edit: Edit) => string} */
export const edited = (code, { start, end, text }) => code.slice(0, start) + text + code.slice(end);

/**
 * @param {string} code
 * @param {Edit} edit One that passes every test.
 * @returns {import("../protocol.js").Suspect}
 */
export function suspectOf(code, edit) {
  const { line } = edit;
  const isAdded = edit.text.startsWith("\n");
  const lines = edited(code, edit)
    .split("\n")
    .slice(line - 1, isAdded ? line + 1 : line);
  const text = lines.join("\n").trimEnd();
  return { line, evidence: [{ kind: isAdded ? "missing" : "changeable" }], mend: { line, text } };
}
