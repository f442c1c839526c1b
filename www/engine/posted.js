/**
 * The page's worker carries no wasm: it is posted the compiled module.
 * @returns {Promise<ArrayBuffer>}
 */
export async function wasmBytes() {
  throw new Error("a worker starts with initFromModule()");
}
