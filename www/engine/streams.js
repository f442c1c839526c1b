// Wasm deflates to a tenth less when its code is first dealt into streams, one for the opcodes and
// one for each kind of operand. The build splits, and `inlined.js` joins. Both choose a byte's
// stream from the bytes before it, so an instruction that is misread costs room and nothing else.

const [OTHER_SECTIONS, OPCODES, READS, WRITES, LABELS, ALIGNMENTS] = [0, 1, 2, 3, 4, 5];
/** Each has a second stream, for the bytes after a number's first. */
const [OFFSETS, CONSTANTS] = [6, 8];
const LONG_CONSTANTS = 10;
export const STREAM_COUNT = 11;
/** An operand that repeats along with the opcodes around it, and so stays in their stream. */
const AMONG_OPCODES = STREAM_COUNT;

/** The stream of the byte after each opcode. */
const AFTER_OPCODE = new Uint8Array(256)
  .fill(OPCODES)
  .fill(AMONG_OPCODES, 0x02, 0x05) // block, loop, if
  .fill(AMONG_OPCODES, 0x10, 0x11) // call
  .fill(AMONG_OPCODES, 0xfc, 0xfe) // prefixes
  .fill(LABELS, 0x0c, 0x0e) // br, br_if
  .fill(READS, 0x20, 0x21) // local.get
  .fill(WRITES, 0x21, 0x23) // local.set, local.tee
  .fill(ALIGNMENTS, 0x28, 0x3f) // loads and stores
  .fill(CONSTANTS, 0x41, 0x42) // i32.const
  .fill(LONG_CONSTANTS, 0x42, 0x43); // i64.const

/**
 * Visits each byte of a module in order.
 * @param {ArrayLike<number>} extent The module's length, and where its code starts and ends.
 * @param {(index: number, stream: number) => number} visit Returns the byte.
 */
export function forEachByte(extent, visit) {
  let stream = OPCODES;
  for (let index = 0; index < extent[0]; index++) {
    if (index < extent[1] || index >= extent[2]) visit(index, OTHER_SECTIONS);
    else stream = nextStream(stream, visit(index, stream === AMONG_OPCODES ? OPCODES : stream));
  }
}

/**
 * @param {number} stream
 * @param {number} byte
 */
function nextStream(stream, byte) {
  if (stream === OPCODES) return AFTER_OPCODE[byte];
  if (stream === ALIGNMENTS) return OFFSETS;
  if (byte < 0x80) return OPCODES;
  return stream === OFFSETS || stream === CONSTANTS ? stream + 1 : stream;
}

/** @param {ArrayBuffer} split The extent and each stream's start, as 32-bit words; then the streams. */
export function joinStreams(split) {
  const header = new Uint32Array(split, 0, 3 + STREAM_COUNT);
  const next = header.slice(3);
  const streams = new Uint8Array(split, header.byteLength);
  const wasm = new Uint8Array(header[0]);
  forEachByte(header, (index, stream) => {
    wasm[index] = streams[next[stream]++];
    return wasm[index];
  });
  return wasm.buffer;
}
