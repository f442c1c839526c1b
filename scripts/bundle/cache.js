import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { inRoot } from "../support/paths.js";

const DIGEST_BYTES = 32;

/**
 * What `make` gives, kept under `name` in build/cache for as long as `inputs` stay the same.
 * @param {string} name
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Uint8Array | Promise<Uint8Array>} make
 */
export async function cached(name, inputs, make) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(`${input.length} `).update(input);
  const digest = hash.digest();

  const file = inRoot("build/cache", name);
  const kept = existsSync(file) ? readFileSync(file) : undefined;
  if (kept?.subarray(0, DIGEST_BYTES).equals(digest)) return kept.subarray(DIGEST_BYTES);

  const made = Buffer.from(await make());
  mkdirSync(dirname(file), { recursive: true });
  // Renaming means that an interrupted build leaves no half of an entry.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, Buffer.concat([digest, made]));
  renameSync(draft, file);
  return made;
}
