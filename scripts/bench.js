// `npm run bench`: builds, then hands its arguments to bench/run.js.

import { build } from "./pipeline.js";
import { setUpPackages } from "./setup/packages.js";
import { setUpNativeRust } from "./setup/rust.js";
import { main, run } from "./support/shell.js";

await main(async () => {
  await build();
  await setUpPackages();
  const command = [process.execPath, "bench/run.js", ...process.argv.slice(2)];
  await run(command, { env: await setUpNativeRust(), stdout: "inherit" });
});
