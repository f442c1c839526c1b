import { drop } from "../support/batch.js";
import { until } from "../support/each-browser.js";

let runs = 0;

/** Runs Python or JavaScript in the open view "Your solver", in any browser, and gives the verdict. */
export async function runCode(page, code) {
  const [comment, name] = code.includes("def ") ? ["#", "solver.py"] : ["//", "solver.js"];
  const mark = `${comment} run ${++runs}.`;
  const editorHas = (text) =>
    document.querySelector(".code-editor")?.shadowRoot?.textContent.includes(text);
  await until(page, editorHas, "");
  await drop(page, name, `${mark}\n${code}`);
  await until(page, editorHas, mark);
  await page.evaluate(() => document.querySelector(".solver .run").click());
  return until(page, () => document.querySelector("[data-verdict]")?.dataset.verdict);
}
