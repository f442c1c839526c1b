// `npm start`: builds, then serves dist/ on loopback. PORT sets the port to try first.

import { build } from "./pipeline.js";
import { inRoot } from "./support/paths.js";
import { serve } from "./support/server.js";
import { main } from "./support/shell.js";

const DEFAULT_PORT = 8080;

await main(async () => {
  await build();
  const { url } = await serve({
    root: inRoot("dist"),
    port: Number(process.env.PORT || DEFAULT_PORT),
  });
  console.log(`\nUndoku is at ${url}\nPress Ctrl+C to stop.`);
});
