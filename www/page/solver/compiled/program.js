// Writes the test program: a student's code, the line that calls it, and the harness around both.

import { battery } from "../battery.js";
import { Outline } from "./outline.js";
import { planCall } from "./plan.js";
import { withoutComments } from "./recognise.js";
import javaTemplate from "./TestProgram.java" with { type: "text" };
import cTemplate from "./test-program.c" with { type: "text" };

/** @import { CompiledLanguage } from "./recognise.js" */

export const SECONDS = 3;
/** Enough for the naive search on the classic puzzle, in under 26 KB. */
const MOST_CHANGES = 9000;

/** Playgrounds want Java's public class to be `Main`. */
const TOOLS = {
  java: { file: "Main.java", compile: "", show: "Undoku.show" },
  c: {
    file: "undoku-test.c",
    compile: "gcc undoku-test.c -o undoku-test -lm",
    show: "undoku_show",
  },
  cpp: {
    file: "undoku-test.cpp",
    compile: "g++ undoku-test.cpp -o undoku-test",
    show: "undoku_show",
  },
};

/** What LeetCode includes unasked, as far as solvers use it. */
const IMPLIED = {
  c: "stdint.h stdio.h stdlib.h string.h math.h",
  cpp: "algorithm array bitset cassert climits cmath cstdint cstring functional iostream map numeric queue set stack string tuple unordered_map unordered_set vector",
};

export class TestProgram {
  #code;
  #language;
  #outline;

  /**
   * @param {CompiledLanguage} language
   * @param {string} code
   * @param {string} [call] The student's own line, in place of the page's.
   */
  constructor(language, code, call) {
    this.#language = language;
    this.#code = code.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
    const outline = new Outline(this.#code);
    /** Java methods that were pasted without their class get one. */
    this.needsClass = language === "java" && outline.routines.some(({ owner }) => !owner);
    for (const member of this.needsClass ? [...outline.routines, ...outline.variables] : []) {
      member.owner = ["Solution", member.owner].filter(Boolean).join(".");
    }
    this.#outline = outline;
    this.plan = planCall(this.#code, outline, language === "java");
    this.call = call ?? this.plan.line;
    this.file = TOOLS[language].file;
    this.lineCount = this.#code.split("\n").length;
    /** Tells this program's report from any other's. */
    this.fingerprint = hash(`${this.call}\n${this.#code}`);
    this.showsSteps = outline.text.includes(`${TOOLS[language].show}(`);
  }

  /** @param {boolean} isWindows */
  command(isWindows) {
    const { compile, file } = TOOLS[this.#language];
    if (!compile) return `java ${file}`;
    // Windows PowerShell has no &&.
    return isWindows ? `cmd /c "${compile} && undoku-test"` : `${compile} && ./undoku-test`;
  }

  /** The line that lets the steps be seen, where it goes, and the code with it. */
  get stepLine() {
    const { search } = this.plan;
    const text = `${TOOLS[this.#language].show}(${search?.board ?? "board"});`;
    if (!search) return { text };
    const [before, after] = [this.#code.slice(0, search.start), this.#code.slice(search.start)];
    const indent = /\n([ \t]*)\S/.exec(after)?.[1] ?? "";
    const place = { name: search.name, line: before.split("\n").length };
    return { text, place, code: `${before}\n${indent}${text}${after}` };
  }

  /** @param {string} shown The puzzle on show, which is played if it has the solver's size. */
  source(shown) {
    const { size, firstRow } = this.plan;
    const tests = battery(size);
    const played = shown.length === size * size ? shown : tests[tests.length - 1].puzzle;
    const puzzles = [...tests, { puzzle: played, solutions: 1 }];
    /** @type {Record<string, string | number>} */
    const parts = {
      SIZE: size,
      FIRST_ROW: firstRow,
      SECONDS,
      MOST_CHANGES,
      FINGERPRINT: this.fingerprint,
      SHOWS_STEPS: Number(this.showsSteps),
      PUZZLES: puzzles.map(({ puzzle, solutions }) => `    "${puzzle} ${solutions}",`).join("\n"),
      CALL: `${this.call}\n`,
      ...(this.#language === "java" ? this.#javaParts() : this.#cParts(this.#language)),
    };
    const template = this.#language === "java" ? javaTemplate : cTemplate;
    return template.replace(/\$([A-Z_]+)\$/g, (_, name) => String(parts[name]));
  }

  #javaParts() {
    const { text } = this.#outline;
    const end = /^(?:\s*(?:package|import)\b[^;]*;)*/.exec(text)?.[0].length ?? 0;
    const { index = 0, 0: named = "" } = /\bpackage\b[^;]*;/.exec(text.slice(0, end)) ?? {};
    const header =
      this.#code.slice(0, index) +
      (named && `/* ${named} */`) +
      this.#code.slice(index + named.length, end);
    const code = this.#code.slice(end);
    return {
      HEADER: `${header} import java.util.*; import java.util.stream.*;`,
      CODE: this.needsClass ? `class Solution { ${code}\n}` : code,
    };
  }

  /** @param {"c" | "cpp"} language */
  #cParts(language) {
    const code = withoutComments(this.#code);
    const isPart =
      !this.#outline.routines.some(({ name }) => name === "main") || !/#\s*include/.test(code);
    const headers = isPart ? IMPLIED[language].split(" ") : [];
    if (language === "c" && !/\bbool\s*;|define\s+(?:bool|true)\b|\btrue\s*[=}]/.test(code))
      headers.push("stdbool.h");
    /** @type {Record<string, string>} These open a class's private parts to the call. */
    const openers = {};
    if (this.call.includes("solver.")) {
      Object.assign(openers, { private: "public", protected: "public" });
      if (!/template\s*<[^>]*\bclass\b/.test(code)) openers.class = "struct";
      // The standard library must be read before its keywords change.
      const included = this.#code.matchAll(/#\s*include\s*[<"](\w+|bits\/[\w+.]+)[>"]/g);
      const used = [...included].filter(({ index }) => code[index] === "#");
      headers.push(...used.map(([, name]) => name));
    }
    const defined = [...Object.keys(openers), ...(code.match(/(?<=#\s*define\s+)\w+/g) ?? [])];
    return {
      INCLUDES: [
        ...headers.map((name) => `#include <${name}>`),
        ...(isPart && language === "cpp" ? ["using namespace std;"] : []),
        ...Object.entries(openers).map(([name, value]) => `#define ${name} ${value}`),
      ].join("\n"),
      RUNS_MAIN: Number(this.call.includes("run_main(")),
      CODE: `${this.#code}\n`,
      UNDEFINE: defined.map((name) => `#undef ${name}`).join("\n"),
    };
  }
}

/** @param {string} text Gives its FNV-1a hash. */
function hash(text) {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return (value >>> 0).toString(36);
}
