// The rules of ARCHITECTURE.md about what Rust may import. The compiler allows circles.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const SRC = new URL("../../src/", import.meta.url);
const USE = /^\s*(pub(?:\(\w+\))? )?use ([^;]+);/gm;

/** The paths of a `use`: `a::{b, c::{self, d}}` gives `a::b`, `a::c` and `a::c::d`. */
function expand(tree) {
  let flat = tree.replace(/ as \w+/g, "").replace(/\s/g, "");
  while (flat.includes("{")) {
    flat = flat.replace(/([\w:]*)\{([^{}]*)\}/, (_, prefix, items) =>
      items.replace(/[^,]+/g, (item) => prefix + item),
    );
  }
  return flat.split(",").flatMap((path) => (path ? [path.replace(/::(self|\*)$/, "")] : []));
}

/** For each module, by its path from `crate`, the modules that define what it uses. */
function dependencies(sources) {
  const modules = new Map();
  for (const [file, source] of Object.entries(sources)) {
    const name = `crate/${file}`.replace(/(\/(mod|lib|main))?\.rs$/, "").replaceAll("/", "::");
    const code = source.replace(/\/\/.*/g, "");
    const uses = [...code.matchAll(USE)];
    const body = code.replace(USE, "");
    const isNamedInBody = (path) => new RegExp(`\\b${path.split("::").at(-1)}\\b`).test(body);
    modules.set(name, {
      imports: uses.flatMap(([, , tree]) => expand(tree)),
      // A mere re-export is no dependency: whoever uses it depends on the module that defines it.
      used: uses.flatMap(([, isPublic, tree]) =>
        expand(tree).filter((path) => !isPublic || isNamedInBody(path)),
      ),
      inline: body.match(/(?<![\w:])[a-z_]+(::\w+)+/g) ?? [],
    });
  }
  const definer = (module, [first, ...rest]) => {
    if (first === undefined) return module;
    if (first === "crate") return definer("crate", rest);
    if (first === "super") return definer(module.replace(/::\w+$/, ""), rest);
    if (modules.has(`${module}::${first}`)) return definer(`${module}::${first}`, rest);
    const imported = modules.get(module).imports.find((path) => path.endsWith(`::${first}`));
    return imported ? definer(module, [...imported.split("::"), ...rest]) : module;
  };
  return new Map(
    [...modules].map(([name, { used, inline }]) => {
      const definers = [...used, ...inline].map((path) => definer(name, path.split("::")));
      return [name, new Set(definers.filter((other) => other !== name))];
    }),
  );
}

function circles(graph) {
  const [found, visited] = [[], new Set()];
  const visit = (name, path) => {
    if (path.includes(name)) found.push([...path.slice(path.indexOf(name)), name].join(" → "));
    if (visited.has(name)) return;
    visited.add(name);
    for (const next of graph.get(name) ?? []) visit(next, [...path, name]);
  };
  for (const name of graph.keys()) visit(name, []);
  return found;
}

/** The same graph between the crate's top-level modules, each with all that is inside it. */
function betweenFolders(graph) {
  const folderOf = (name) => name.split("::", 2).join("::");
  const folders = new Map([...graph.keys()].map((name) => [folderOf(name), new Set()]));
  for (const [name, others] of graph) {
    for (const other of others) folders.get(folderOf(name)).add(folderOf(other));
  }
  for (const [name, others] of folders) others.delete(name);
  return folders;
}

function read(folder) {
  const files = readdirSync(folder, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
  const own = files.filter((file) => /^(?!bin\/).*(?<!tests)\.rs$/.test(file));
  return Object.fromEntries(own.map((file) => [file, readFileSync(new URL(file, folder), "utf8")]));
}

test("a circle is found through a re-export, a nested use and an inline path", () => {
  const graph = dependencies({
    "lib.rs": "mod a; mod b;",
    "a/mod.rs": "mod one; mod two;\npub use one::One;\npub use two::Two;",
    "a/one.rs": "use crate::{b::{self, B}};\nuse std::fmt;",
    "a/two.rs": "// crate::b::B\npub struct Two;",
    "b.rs": "fn b() -> crate::a::One {}",
  });
  assert.deepEqual(circles(graph), ["crate::a::one → crate::b → crate::a::one"]);
  assert.deepEqual(circles(betweenFolders(graph)), ["crate::a → crate::b → crate::a"]);
});

for (const [crate, folder] of [
  ["the library", SRC],
  ["the console program", new URL("bin/sudoku/", SRC)],
]) {
  test(`${crate} has no import circle, between files or between folders`, () => {
    const graph = dependencies(read(folder));
    assert.deepEqual([...circles(graph), ...circles(betweenFolders(graph))], []);
  });
}

test("replay knows only a source of steps, and the plain search knows no one problem", () => {
  const graph = dependencies(read(SRC));
  const usedBy = (users) => {
    const used = [...graph].flatMap(([name, others]) => (users.test(name) ? [...others] : []));
    const names = used.filter((name) => !users.test(name)).map((name) => name.split("::").at(-1));
    return [...new Set(names)].sort().join(" ");
  };
  assert.equal(usedBy(/^crate::replay/), "cell puzzle step step_source value");
  assert.equal(
    usedBy(/^crate::backtrack::(search|choose|infer|presets)$/),
    "cell parts pick problem reason step strategy unit value",
  );
});

test("outside wasm and bin, the core has no clock, entropy, I/O or call to JavaScript", () => {
  // The standard hash tables are seeded from the system's entropy.
  const forbidden =
    /\bstd::(\{[^}]*)?\b(time|io|fs|env|net|process|thread)\b|\b(Hash(Map|Set)|RandomState|(e?print|dbg)\w*!|js_sys|web_sys|wasm_bindgen)/;
  const core = Object.entries(read(SRC)).filter(([file]) => !file.startsWith("wasm/"));
  const offenders = core.filter(([, source]) => forbidden.test(source.replace(/\/\/.*/g, "")));
  assert.ok(core.length > 50 && forbidden.test("use std::{fmt, time::Instant};"));
  assert.deepEqual(
    offenders.map(([file]) => file),
    [],
  );
});
