import { inRoot } from "../../scripts/support/paths.js";
import { serve } from "../../scripts/support/server.js";

/**
 * Serves dist/, or `root`, on a free loopback port. Resolves to `{ url, requests, close }`.
 *
 *     await startServer({
 *       base: "/course/",
 *       headers: { "content-security-policy": "default-src 'self'" },
 *       routes: { "host.html": "<script src=embed.js></script>", "gone.js": (_, response) => … },
 *     });
 */
export function startServer(options = {}) {
  // A failed hook skips the later ones, and a server left open must not hang the run.
  return serve({ root: inRoot("dist"), background: true, ...options });
}
