/**
 * Keeps the wasm objects of the owners that used it last, and frees the rest.
 *
 * Garbage collection would free them only between tasks, so a synchronous loop could fill the
 * memory. Here an owner must be able to make its object again, and in return never frees it.
 * @template {{ free(): void }} Item
 */
export class Pool {
  #capacity;
  /** @type {Map<object, Item>} The least recently used comes first. */
  #items = new Map();

  /** @param {number} capacity */
  constructor(capacity) {
    this.#capacity = capacity;
  }

  /**
   * The owner's object, valid until this pool is next used.
   * @param {object} owner
   * @param {() => Item} make
   * @returns {Item}
   */
  borrow(owner, make) {
    const item = this.#items.get(owner) ?? make();
    this.#items.delete(owner);
    this.#items.set(owner, item);
    if (this.#items.size > this.#capacity) {
      const [oldest] = this.#items.keys();
      this.release(oldest);
    }
    return item;
  }

  /** @param {object} owner */
  release(owner) {
    this.#items.get(owner)?.free();
    this.#items.delete(owner);
  }
}
