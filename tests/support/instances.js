/**
 * Starts to note the wasm instances made from now on, so call it before `init()`.
 * The list that it returns fills as they are made.
 */
export function recordInstances() {
  const instances = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      instances.push(this);
    }
  };
  return instances;
}
