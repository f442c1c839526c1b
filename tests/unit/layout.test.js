import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/sources.js";

const { flowHeight, layOut } = await importSource("player/model/layout.js");
const { readLayout } = await importSource("player/model/state.js");

test("in a 700 px column, any two of board, tree and code stand side by side in under 420 px", () => {
  const pairs = [["tree"], ["code"], ["tree code", "board"]];
  for (const [pair, hide] of pairs) {
    for (const more of ["", "steps", "steps why", "controls why"]) {
      const request = readLayout({ strategies: "naive", panels: `${pair} ${more}`, hide });
      const layout = layOut(request, 700 / 15);
      assert.deepEqual([layout.boxRows, layout.boxes.flat().length], [0, layout.boxes.length]);
      assert.ok(flowHeight(layout) * 15 < 420, `${pair} ${more}: ${flowHeight(layout) * 15} px`);
    }
  }
});
