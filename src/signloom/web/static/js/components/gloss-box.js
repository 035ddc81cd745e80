import { get } from "../lib/api.js";
import { fill, h, latestOnly } from "../lib/dom.js";
import { textInput, tidy } from "./dialog.js";

const COMPLETIONS = 8;

/**
 * The box in which a gloss is typed. Tab and the arrows put a completion into it, and Enter gives
 * `onEnter` exactly what it holds.
 */
export class GlossBox {
  #list = h("ul.completions", { id: "completions", role: "listbox", "aria-label": "Glosses" });
  #labels = [];
  #index = -1;
  #asking = null;
  #stepping = null;
  #saved = "";

  constructor(video, signal, onEnter) {
    Object.assign(this, { video, onEnter, nextSignal: latestOnly(signal) });
    this.input = textInput("", {
      maxLength: 200,
      spellcheck: false,
      placeholder: "Press T to type a gloss",
      role: "combobox",
      "aria-label": "Gloss",
      "aria-controls": this.#list.id,
      "aria-autocomplete": "list",
      oninput: () => (this.#asking = this.#complete()),
      onkeydown: (event) => event.isComposing || this.#onKey(event),
      onblur: () => this.#close(),
    });
    this.element = h(".gloss-box.grow", null, this.input, this.#list);
  }

  /** Show the gloss of a sign, or be of no use if there is no sign. */
  show(sign) {
    this.input.value = this.#saved = sign?.label ?? "";
    this.input.disabled = !sign;
    this.#close();
  }

  open() {
    this.input.focus();
    this.input.select();
  }

  async #complete() {
    const query = { prefix: tidy(this.input), video_id: this.video.id, limit: COMPLETIONS };
    this.#close();
    if (query.prefix) this.#offer(await get("/labels", query, this.nextSignal()));
  }

  #close() {
    this.nextSignal();
    this.#asking = this.#stepping = null;
    this.#offer([]);
  }

  #offer(labels, index = -1) {
    [this.#labels, this.#index] = [labels, index];
    const option = (label, number) => {
      const onpointerdown = (event) => {
        event.preventDefault();
        this.#enter(label);
      };
      const state = { id: `completion-${number}`, "aria-selected": number === index };
      return h("li", { ...state, role: "option", dir: "auto", onpointerdown }, label);
    };
    fill(this.#list, labels.map(option)).hidden = !labels.length;
    this.input.ariaExpanded = labels.length > 0;
    this.input.setAttribute("aria-activedescendant", index < 0 ? "" : `completion-${index}`);
  }

  async #onKey(event) {
    const { key, shiftKey } = event;
    const completes = key === "Tab" && !shiftKey && this.input.value;
    const step = completes ? 1 : { ArrowDown: 1, ArrowUp: -1 }[key];
    if (!step && key !== "Enter" && key !== "Escape") return;
    event.preventDefault();
    if (key === "Escape") return this.#enter(null);
    // A quick typist's Tab and Enter wait for the completions; a lone Enter need not.
    if (step) return (this.#stepping = this.#step(step));
    if (this.#stepping) await this.#stepping;
    this.#enter(tidy(this.input));
  }

  async #step(step) {
    await this.#asking;
    const count = this.#labels.length;
    if (!count) return;
    this.#offer(this.#labels, (Math.max(this.#index, step > 0 ? -1 : 0) + step + count) % count);
    this.input.value = this.#labels[this.#index];
  }

  #enter(label) {
    this.input.value = this.#saved;
    this.input.blur();
    if (label) this.onEnter(label);
  }
}
