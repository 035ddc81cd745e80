import { Clip, clipAddress, exampleAddress } from "../components/clip.js";
import { badge } from "../components/controls.js";
import { examplesOf } from "../components/examples.js";
import { fill, h, userText } from "../lib/dom.js";
import { clock } from "../lib/format.js";
import { momentLink } from "../lib/routes.js";

const [NARROW, WIDE] = [0.25, 2];

/** A proposal beside an example of its word. It loads while it waits out of sight. */
export class Slide {
  #life = new AbortController();
  #context = NARROW;
  #example = null;
  #rate = 1;
  #showing = false;

  /** Others' verdicts stay hidden unless `open`, so that they do not sway this one. */
  constructor(mark, open) {
    this.mark = mark;
    this.clip = new Clip(clipAddress(mark, NARROW), this.#life.signal).load();
    const place = h(
      "a",
      { href: momentLink(mark) },
      userText(mark.video),
      ` · ${clock(mark.start)}`,
    );
    const facts = [
      badge(mark.layer),
      mark.score !== null && badge(`score ${mark.score.toFixed(2)}`),
    ];
    const word = h(".row.word", null, userText(mark.label, "h2"), facts, open && opinions(mark));
    const proposal = h(
      "figure",
      null,
      this.clip.element,
      h("figcaption", null, "Proposal in ", place),
    );
    this.side = h("figure", null, h(".screen.loading"), h("figcaption", null, "Example"));
    this.element = h(".slide", { inert: true }, word, h(".pair", null, proposal, this.side));
    this.#loadExample();
  }

  async #loadExample() {
    const [example] = await examplesOf(this.mark, this.#life.signal, 1);
    if (!example) {
      const advice =
        "No example of this word yet. Start signloom serve with --dictionary to show one.";
      return fill(
        this.side,
        h(".screen", null, h("p", null, advice)),
        h("figcaption", null, "Example"),
      );
    }
    this.#example = new Clip(exampleAddress(example), this.#life.signal).load();
    fill(this.side, this.#example.element, h("figcaption", null, example.title));
    if (this.#showing) this.enter(this.#rate);
  }

  get #clips() {
    return [this.clip, this.#example].filter(Boolean);
  }

  enter(rate) {
    this.#showing = true;
    this.element.inert = false;
    this.setRate(rate);
    this.#clips.forEach((clip) => clip.play());
  }

  leave() {
    this.#showing = false;
    this.element.inert = true;
    for (const clip of this.#clips) {
      clip.pause();
      clip.rewind();
    }
  }

  toggle() {
    this.#clips.forEach((clip) => clip.toggle());
  }

  setRate(rate) {
    this.#rate = rate;
    this.#clips.forEach((clip) => (clip.rate = rate));
  }

  /** Switch between the sign alone and the sign with what comes before and after. */
  widen() {
    this.#context = this.#context === NARROW ? WIDE : NARROW;
    const old = this.clip;
    this.clip = new Clip(clipAddress(this.mark, this.#context), this.#life.signal).load();
    old.pause();
    old.element.replaceWith(this.clip.element);
    this.enter(this.#rate);
  }

  dispose() {
    this.#life.abort();
    this.element.remove();
  }
}

function opinions({ reviews, label: current }) {
  return Object.entries(reviews).map(([author, { verdict, label, fingerspelled, comment }]) => {
    const about = label && label !== current && `as “${label}”`;
    const words = [verdict, about, fingerspelled && "(fingerspelled)", comment && `– ${comment}`];
    return badge(`${author}: ${words.filter(Boolean).join(" ")}`, "warn");
  });
}
