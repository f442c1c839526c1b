// The imports that scripts/bundle/index.js supplies.

declare module "*.c" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.java" {
  const text: string;
  export default text;
}

declare module "*.md" {
  const markup: string;
  export default markup;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "#worker" {
  const source: string;
  export default source;
}

declare module "#harness" {
  const source: string;
  export default source;
}

declare module "#wasm-name" {
  const fileName: string;
  export default fileName;
}

declare module "#wasm-packed" {
  const digits: string;
  export default digits;
}

declare module "#wasm-deflated" {
  const base64: string;
  export default base64;
}

// The package has no types of its own.
declare module "gifenc" {
  type Palette = number[][];
  interface FrameOptions {
    palette?: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Palette;
  export function nearestColorIndex(palette: Palette, rgb: number[]): number;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}

// Defined by scripts/bundle/python.js. A build that lacks numpy gives it 0 bytes.
declare const PYODIDE_LOCK: import("pyodide").Lockfile;
declare const PYTHON_FOLDER: string;
declare const PYTHON_FILE_BYTES: Record<
  "worker.js" | "pyodide.asm.wasm" | "python_stdlib.zip" | "numpy.zip",
  number
>;

// tsconfig.json leads here, since the package's own types bring in Node's.
declare module "@exodus/bytes/encoding-lite.js" {
  export function getBOMEncoding(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | null;
}
