const LOW = 8;
const MOST_SKIPPED = 20_000;

/** Records that await a person, topped up in the background so that the next is always at hand. */
export class Queue {
  items = [];
  #taken = [];
  #filling = null;
  #dry = false;

  /** `fetch(skip)` gives more records, and leaves out those with the ids in `skip`. */
  constructor(fetch, onArrival = () => {}) {
    Object.assign(this, { fetch, onArrival });
  }

  get finished() {
    return this.#dry && !this.items.length;
  }

  fill() {
    this.#filling ??= this.#more().finally(() => (this.#filling = null));
    return this.#filling;
  }

  async #more() {
    const found = await this.fetch(
      [...this.#taken, ...this.items.map(({ id }) => id)].slice(-MOST_SKIPPED),
    );
    const known = new Set([...this.#taken, ...this.items.map(({ id }) => id)]);
    this.#dry = !found.length;
    this.items.push(...found.filter(({ id }) => !known.has(id)));
    this.onArrival();
  }

  /** Move on from the first record. */
  take() {
    const item = this.items.shift();
    this.#taken.push(item.id);
    if (this.items.length < LOW && !this.#dry) this.fill();
    return item;
  }

  putBack(item) {
    this.items = [item, ...this.items.filter(({ id }) => id !== item.id)];
  }
}
