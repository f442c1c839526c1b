// Rewrites a student's JavaScript so that the harness can call it, watch it and stop it. Each line
// stays where it was, so an error's stack names the student's own lines.

import { parse } from "acorn";

/** @typedef {import("acorn").AnyNode} Node */

/**
 * @typedef {object} NamedFunction
 * @property {string} name
 * @property {number} line
 * @property {string[]} params Those that have no default.
 * @property {boolean} hasDefaults
 * @property {string[]} calls The names of the functions that it calls.
 * @property {boolean} isRecursive
 * @property {Record<string, string>} shifts For `n + 1` in a call of itself, `{ n: "+" }`.
 */

const IS_MODULE = /^\s*(import\s*[\w{*"']|export\b)/m;
/** Few other literals have so many digits and so few letters. The harness looks more closely. */
const MAY_BE_PUZZLE = /^[^1-9]*([1-9][^1-9]*){4,}$/;

/**
 * Throws acorn's SyntaxError, which has a `loc`.
 * @param {string} code
 * @param {import("acorn").Token[]} [onToken]
 */
export function parseCode(code, onToken) {
  const sourceType = IS_MODULE.test(code) ? "module" : "script";
  const lenient = { allowAwaitOutsideFunction: true, allowReturnOutsideFunction: true };
  return parse(code, { ecmaVersion: "latest", sourceType, locations: true, onToken, ...lenient });
}

/**
 * Visits each node after those inside it.
 * @param {Node} node
 * @param {(node: Node, ancestors: Node[]) => void} visit The nearest ancestor is the last.
 * @param {Node[]} [ancestors]
 */
export function walk(node, visit, ancestors = []) {
  ancestors.push(node);
  // The search for a line walks each changed program, and `flat` would take most of its time.
  for (const field of Object.values(node)) {
    if (typeof field !== "object") continue;
    for (const child of Array.isArray(field) ? field : [field]) {
      if (typeof child?.type === "string") walk(child, visit, ancestors);
    }
  }
  ancestors.pop();
  visit(node, ancestors);
}

/** @param {Node} node */
export const lineOf = (node) => node.loc?.start.line ?? 0;

/** @type {(node: any) => string | undefined} The last name in `a`, `a.b` or `this.#c`. */
const nameIn = (node) => node?.name ?? (node?.computed ? undefined : node?.property?.name);

/** @type {(node: any) => boolean} Whether it is `Array(…)`, `Array.from(…)` or the like. */
const makesArray = ({ callee }) => (callee?.object ?? callee)?.name === "Array";

/** @type {(node: Node, parent: any) => string | undefined} */
function functionName(node, parent) {
  if (!node.type.includes("Function")) return undefined;
  const given = parent.type.includes("Function") ? null : (parent.id ?? parent.key ?? parent.left);
  const isDefault = parent.type === "ExportDefaultDeclaration";
  return nameIn(given) ?? nameIn(Object(node).id) ?? (isDefault ? "default" : undefined);
}

/**
 * @param {import("acorn").Function & Node} node
 * @param {string} name
 * @returns {NamedFunction}
 */
function outlineOf(node, name) {
  /** @type {{ name: string, values: any[] }[]} */
  const calls = [];
  walk(node, (inner) => {
    if ("callee" in inner)
      calls.push({ name: nameIn(inner.callee) ?? "", values: inner.arguments });
  });
  const ownCalls = calls.filter((call) => [name, nameIn(node.id)].includes(call.name));
  const shifted = ownCalls.flatMap(({ values }) => values).filter(({ left }) => left?.name);
  const params = node.params.flatMap((param) => nameIn(param) ?? []);
  return {
    name,
    line: lineOf(node),
    params,
    hasDefaults: params.length < node.params.length,
    calls: calls.map((call) => call.name),
    isRecursive: ownCalls.length > 0,
    shifts: Object.fromEntries(shifted.map(({ left, operator }) => [left.name, operator])),
  };
}

/**
 * @param {string} code
 * @param {string[]} calls Lines that can start it.
 * @returns {{ text: string, functions: NamedFunction[], variables: string[] }} `text` is a function
 *   for the harness, and `variables` are the top level's.
 */
export function instrument(code, calls) {
  const tree = parseCode(code);
  const { text, functions } = rewrite(code, tree);
  const variables = tree.body
    .map((node) => Object(node).declaration ?? node)
    .flatMap((node) => node.declarations ?? node)
    .flatMap(({ id }) => id?.name ?? []);
  const isStrict = tree.sourceType === "module" || Object(tree.body[0]).directive === "use strict";
  const scope = `{ functions: ${JSON.stringify(functions)}, lines: ${tree.loc?.end.line},
    variables: { ${variables.map((name) => `["${name}"]: () => ${name}`)} },
    calls: [${calls.map(callFunction)}] }`;
  const start = `${isStrict ? '"use strict";' : ""}$undoku.ready($undokuScope());`;
  return {
    text: `async function ($undoku) {${start}${text}\n;function $undokuScope() { return ${scope} } }`,
    functions,
    variables,
  };
}

/** @param {string} line Its last statement gives its value. */
function callFunction(line) {
  const tree = parseCode(line);
  const last = tree.body.at(-1);
  const start = last?.type === "ExpressionStatement" ? last.start : line.length;
  const returning = `${line.slice(0, start)};return ${line.slice(start)}`;
  return `async () => {${rewrite(returning, parseCode(returning)).text}\n}`;
}

/**
 * @param {string} code
 * @param {Node} tree
 */
function rewrite(code, tree) {
  const pieces = code.replace(/^#!/, "//").split("").concat("");
  /** @type {(node: { start: number, end: number }, before: string, after: string) => void} */
  const wrap = ({ start, end }, before, after) => {
    pieces[start] = before + pieces[start];
    pieces[end - 1] += after;
  };
  /** @type {(start: number, end: number, text: string) => void} */
  const replace = (start, end, text) => {
    for (let at = start; at < end; at++) if (code[at] !== "\n") pieces[at] = "";
    pieces[start] = text;
  };
  /** @type {Map<Node, NamedFunction>} */
  const functions = new Map();
  walk(tree, (node, ancestors) => {
    const name = functionName(node, ancestors.at(-1));
    if (!name || !("params" in node)) return;
    functions.set(node, outlineOf(node, name));
  });
  const ids = [...functions.keys()];

  walk(tree, (node, ancestors) => {
    const [parent, source] = [Object(ancestors.at(-1)), () => code.slice(node.start, node.end)];
    if ("params" in node) {
      const names = node.params.map((param) => nameIn(Object(param).left ?? param) ?? "$undoku");
      const id = ids.indexOf(node);
      const hook = id < 0 ? "$undoku.tick(0)" : `$undoku.enter(${[id, ...names]})`;
      if (node.body.type !== "BlockStatement") return wrap(node.body, `(${hook},`, ")");
      const directive = node.body.body.findLast((each) => "directive" in each);
      pieces[directive ? directive.end - 1 : node.body.start] += `;${hook};`;
    } else if (/^(For|While|DoWhile)/.test(node.type)) {
      wrap(Object(node).body, `{$undoku.tick(${lineOf(node)});`, "}");
    } else if (node.type === "AssignmentExpression" || node.type === "UpdateExpression") {
      const target = Object("left" in node ? node.left : node.argument);
      const board = target.object?.computed ? target.object.object : target.object;
      const path = target.computed ? code.slice(board.start, board.end) : "";
      // A recursive function's board is taken at each call, so a digit that it only tests is no step.
      const isStep = !ancestors.some((outer) => functions.get(outer)?.isRecursive);
      const isPath = /^(?!super)[\w$.#]+$/.test(path);
      if (path) wrap(node, "$undoku.wrote(", `,${lineOf(node)},${isStep},${isPath ? path : 0})`);
    } else if (node.type === "NewExpression" || makesArray(node)) {
      wrap(node, "$undoku.made(", `,${lineOf(node)})`);
    } else if (/^(Array|Template)?(Literal|Expression)$/.test(node.type)) {
      const isValue = parent.key !== node && parent.quasi !== node && parent.source !== node;
      const isLong = node.end - node.start >= 16 && MAY_BE_PUZZLE.test(source());
      if (isValue && isLong) wrap(node, "$undoku.literal(", ")");
    } else if (node.type === "ImportDeclaration") {
      const imported = `require(${node.source.raw})`;
      const names = node.specifiers.map(({ local }) => `const ${local.name} = ${imported};`);
      replace(node.start, node.end, `;${names.join("")}`);
    } else if (node.type.match(/^Export.*Declaration$/)) {
      const { declaration } = Object(node);
      const isNamed = declaration?.id || node.type !== "ExportDefaultDeclaration";
      if (!isNamed) pieces[node.end - 1] += ";";
      // The keywords alone, as a bracket may follow them.
      const keywords = /^export(\s*default)?/.exec(source())?.[0].length ?? 0;
      const end = declaration ? node.start + keywords : node.end;
      replace(node.start, end, isNamed ? ";" : ";module.exports.default =");
    } else if (node.type === "MetaProperty" && node.meta.name === "import") {
      replace(node.start, node.end, "process");
    }
  });
  return { text: pieces.join(""), functions: [...functions.values()] };
}
