// Reading a file, in a worker.

import * as wasm from "#wasm";
import { toUtf8 } from "../../api/decode.js";
import { failure } from "../../engine/error.js";
import { number } from "../../locales/format.js";

const CHUNK_BYTES = 1 << 21;
const MOST_BYTES = 200_000_000;
const MOST_PUZZLES = 1_000_000;

/**
 * Every puzzle in a file. Throws at the first error in it.
 * @param {{ file: Blob }} input
 * @param {(fraction: number) => void} report Called with how much has been read, from 0 to 1.
 */
export async function readPuzzles({ file }, report) {
  if (file.size > MOST_BYTES) {
    throw tooLarge("fileTooLarge", MOST_BYTES, `is over ${MOST_BYTES / 1e6} MB`);
  }
  /** @type {Uint8Array[]} */
  const parts = [];
  let length = 0;
  const reader = new wasm.Reader();
  const convert = toUtf8();

  /** @param {string} joined */
  function keep(joined) {
    parts.push(new TextEncoder().encode(joined));
    length += joined.length;
    if (length <= MOST_PUZZLES * reader.size() ** 2) return;
    throw tooLarge("tooManyPuzzles", MOST_PUZZLES, `has over ${number(MOST_PUZZLES)} puzzles`);
  }

  try {
    let start = 0;
    // A folder may claim to be empty, and shows what it is only when it is read.
    do {
      keep(reader.feed(convert(await bytesOf(file.slice(start, start + CHUNK_BYTES)))));
      start += CHUNK_BYTES;
      report(Math.min(start / file.size, 1));
    } while (start < file.size);
    keep(reader.finish());
    return {
      bytes: concatenate(parts, length),
      cellCount: reader.size() ** 2,
      summary: reader.summary(),
    };
  } finally {
    reader.free();
  }
}

/**
 * @param {Uint8Array[]} parts
 * @param {number} length
 */
function concatenate(parts, length) {
  const bytes = new Uint8Array(length);
  let filled = 0;
  for (const part of parts) {
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes;
}

/** @param {Blob} blob */
async function bytesOf(blob) {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    const message = "it is a folder, or it has changed or moved since it was chosen";
    throw failure("bad-puzzle", { kind: "fileUnreadable" }, message);
  }
}

/**
 * @param {string} kind
 * @param {number} limit
 * @param {string} excess
 */
function tooLarge(kind, limit, excess) {
  const message = `this file ${excess}: use the console program, as in “sudoku solve FILE”`;
  return failure("too-large", { kind, limit }, message);
}
