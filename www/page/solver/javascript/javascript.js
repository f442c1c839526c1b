// The runner for JavaScript. Its parser and its harness are fetched at the first Run.

import { Sandbox } from "../sandbox/sandbox.js";

/**
 * @param {URL} folder Where the build put the sandbox's files.
 * @returns {import("../languages.js").Runner}
 */
export function javaScriptRunner(folder) {
  return {
    async run(request, { signal: stop, seconds, onReply }) {
      onReply({ loaded: 1, packages: [], started: true });
      const loaded = await Promise.all([
        import("./examine.js"),
        import("#harness"),
        Sandbox.open(new URL("frame.js", folder)),
      ]).catch(() => {});
      if (!loaded) return "unavailable";
      const [{ examine }, { default: harness }, workers] = loaded;
      const ending = new AbortController();
      const timer = setTimeout(() => ending.abort("time"), seconds * 1000);
      stop.addEventListener("abort", () => ending.abort("stopped"));
      if (stop.aborted) ending.abort("stopped");
      const { signal } = ending;
      try {
        await examine(request, { workers, harness, signal }, onReply);
        return "finished";
      } catch {
        return signal.aborted ? signal.reason : "crashed";
      } finally {
        clearTimeout(timer);
        ending.abort();
        workers.close();
      }
    },
  };
}
