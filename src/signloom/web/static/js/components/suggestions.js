import { get } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { runAction } from "../lib/keys.js";
import { sendWaiting } from "../lib/outbox.js";
import { Clip, exampleAddress } from "./clip.js";

const CLIPS_KEPT = 20;

/** The five likeliest glosses of a sign, each with an example that loops. */
export class Suggestions {
  element = h(".suggestions", { role: "group", "aria-label": "Suggested glosses" });
  actions = [1, 2, 3, 4, 5].map((number) => ({
    key: String(number),
    label: `Take suggestion ${number}`,
    edits: true,
    once: true,
    run: () => this.#shown[number - 1] && this.onTake(this.#shown[number - 1].label),
  }));
  #shown = [];
  #answers = new Map();
  #clips = new Map();
  #wanted = null;
  #busy = false;

  constructor(signal, onTake) {
    Object.assign(this, { signal, onTake });
  }

  /** Show a sign's suggestions, and get those of the following one ready. */
  show(sign, following) {
    this.explain(this.#answers.has(sign) ? "" : "Comparing with the glosses so far…");
    this.#wanted = { sign, following };
    if (this.#answers.has(sign)) this.#fill(this.#answers.get(sign));
    if (!this.#busy) this.#work();
  }

  /** Show words in place of suggestions, so that no key takes one that was for another sign. */
  explain(text) {
    this.#wanted = null;
    this.#shown = [];
    this.#clips.forEach(({ clip }) => clip.pause());
    fill(this.element, h("p.muted", null, text));
  }

  /** Call it after an edit, which may change any suggestion. */
  forget() {
    this.#answers = new Map();
  }

  /** One request at a time: the first may take long, and saving needs the other connections. */
  async #work() {
    this.#busy = true;
    try {
      for (let done = null; this.#wanted && this.#wanted !== done;) {
        // Suggestions must know of every gloss that has been given.
        await sendWaiting();
        if (!(done = this.#wanted)) break;
        const { sign, following } = done;
        const answer = await this.#answer(sign);
        if (this.#wanted !== done) continue;
        if (this.#shown !== answer.glosses) this.#fill(answer);
        const { glosses = [] } = following ? await this.#answer(following) : {};
        if (this.#wanted === done) glosses.forEach(({ example }) => example && this.#clip(example));
      }
    } finally {
      this.#busy = false;
    }
  }

  async #answer(sign) {
    const [answers, { track_id, start, end }] = [this.#answers, sign];
    if (!answers.has(sign))
      answers.set(sign, await get(`/tracks/${track_id}/suggestions`, { start, end }, this.signal));
    return answers.get(sign);
  }

  #fill({ glosses, probably_new }) {
    this.#shown = glosses;
    const note = glosses.length
      ? probably_new && h("small", null, "This may be a sign that has no gloss yet.")
      : h("p.muted", null, "Type the first gloss. Suggestions are learnt from each that you give.");
    const cards = glosses.map((gloss, number) => this.#card(gloss, this.actions[number]));
    fill(this.element, cards, note);
    const clips = glosses.flatMap(({ example }) => (example ? [this.#clip(example)] : []));
    clips.forEach((clip) => clip.play());
    // Clips that are still awaited for earlier signs would hold these up.
    for (const [url, { clip }] of this.#clips)
      if (!clip.media && !clips.includes(clip)) this.#drop(url);
  }

  #card({ label, score, example }, action) {
    const clip = example && this.#clip(example);
    clip?.rewind();
    return h(
      "button.tile",
      { type: "button", title: label, onclick: (event) => runAction(action, event) },
      clip?.element ?? h(".screen", null, h("p", null, "No example")),
      h("small.chance", null, h("kbd", null, action.key), `${Math.round(100 * score)}%`),
      userText(label),
    );
  }

  #clip(example) {
    const url = exampleAddress(example);
    const own = new AbortController();
    const signal = AbortSignal.any([this.signal, own.signal]);
    const kept = this.#clips.get(url) ?? { own, clip: new Clip(url, signal).load() };
    this.#clips.delete(url);
    this.#clips.set(url, kept);
    if (this.#clips.size > CLIPS_KEPT) this.#drop(this.#clips.keys().next().value);
    return kept.clip;
  }

  #drop(url) {
    this.#clips.get(url).own.abort();
    this.#clips.delete(url);
  }
}
