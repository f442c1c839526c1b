// The imports that scripts/bundle/index.js supplies.

declare module "*.css" {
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

declare module "#worker" {
  const source: string;
  export default source;
}

declare module "#wasm-packed" {
  const base64: string;
  export default base64;
}
