import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRoot } from "../../scripts/support/paths.js";
import { errorSentence } from "../../www/locales/errors.js";
import chineseErrors from "../../www/locales/zh/errors.js";

const load = async (path) => (await import(pathToFileURL(inRoot(`www/locales/${path}`)))).default;

/** Every text or function in `words`, by its path. */
function leaves(words, path = "") {
  if (typeof words !== "object") return [[path, words]];
  return Object.entries(words).flatMap(([key, value]) => leaves(value, `${path}/${key}`));
}

function sources(folder, ending) {
  const names = readdirSync(inRoot(folder), { recursive: true }).filter((name) =>
    name.endsWith(ending),
  );
  return names.map((name) => readFileSync(inRoot(`${folder}/${name}`), "utf8"));
}

for (const name of readdirSync(inRoot("www/locales/en"))) {
  const english = await load(`en/${name}`);
  if (!english) continue;
  test(`${name} has every string in Chinese too`, async () => {
    const [en, zh] = [leaves(english), leaves(await load(`zh/${name}`))];
    const shape = (entries) => entries.map(([path, value]) => `${path}: ${typeof value}`).sort();
    assert.deepEqual(shape(zh), shape(en));
    const untranslated = zh.filter(
      ([, text]) => typeof text === "string" && /^[\w ,.’…]{12,}$/.test(text),
    );
    assert.deepEqual(untranslated, []);
  });
}

test("every kind of error that can reach the page has a Chinese sentence", () => {
  const errorEnums = /enum \w+Error \{[\s\S]*?\n\}/g;
  const variants = sources("src", ".rs")
    .filter((source) => source.includes('tag = "kind"'))
    .flatMap((source) => source.match(errorEnums) ?? [])
    .flatMap((body) => body.match(/(?<=^ {4})[A-Z]\w+/gm) ?? [])
    .map((variant) => variant[0].toLowerCase() + variant.slice(1));
  const thrown = sources("www", ".js")
    .filter((source) => source.includes("failure("))
    .flatMap(
      (source) => source.match(/(?<=kind: "|badOption\("|loadFailure\("|tooLarge\(")\w+/g) ?? [],
    );
  const structs = sources("src", ".rs").flatMap(
    (source) => source.match(/(?<=tag = "kind", rename = ")\w+/g) ?? [],
  );
  const kinds = [...variants, ...structs, ...thrown];
  assert.ok(
    ["rowLength", "workLimit", "outOfRange", "noWasm", "fileTooLarge", "unknownStrategy"].every(
      (kind) => kinds.includes(kind),
    ),
  );
  assert.deepEqual(
    kinds.filter((kind) => !(kind in chineseErrors)),
    [],
  );
});

test("an error is one sentence in either language", () => {
  const reason = { kind: "rowLength", line: 14, cells: 8 };
  const error = Object.assign(new Error("line 14: this row has 8 cells, not 9"), { reason });
  assert.equal(errorSentence(error, "en"), "Line 14: this row has 8 cells, not 9.");
  assert.equal(errorSentence(error, "zh"), "第 14 行：这一行有 8 格，应为 9 格。");
});
