// The embed installs no panic hook, so a panic there is a bare trap. Only nightly Rust can leave out
// the text that it would have printed, so this takes it out afterwards.

/**
 * The same module with no source locations, and with a trap in place of what formats a panic.
 * wasm-opt then drops the code that led there.
 * @param {Uint8Array} wasm With its name section.
 */
export async function withSilentPanics(wasm) {
  // Its declarations lack the data segments' functions.
  const binaryen = /** @type {any} */ ((await import("binaryen")).default);
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    if (!binaryen.Function.getName(func).endsWith("::panicking::panic_fmt")) continue;
    binaryen.Function.setBody(func, module.unreachable());
  }
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const silent = Buffer.from(module.emitBinary());
  silent.set(withoutLocations(Buffer.from(data), offset), silent.indexOf(Buffer.from(data)));
  return silent;
}

/**
 * A location is four words: the address and length of a file's name, a line and a column.
 * @param {Buffer} constants
 * @param {number} address Where they are in memory.
 */
function withoutLocations(constants, address) {
  const blanked = Buffer.from(constants);
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const start = constants.readUint32LE(at) - address;
    const end = start + constants.readUint32LE(at + 4);
    if (start < 0 || constants.toString("latin1", end - 3, end + 1) !== ".rs\0") continue;
    blanked.fill(0, start, end).fill(0, at, at + 16);
  }
  return blanked;
}
