import { Clip, clipAddress, exampleAddress } from "../components/clip.js";
import { badge } from "../components/controls.js";
import { examplesOf, NO_EXAMPLE, subtitleOf } from "../components/examples.js";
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

  /** `dispute` shows others' verdicts. Elsewhere they stay hidden, so as not to sway this one. */
  constructor(mark, dispute) {
    this.mark = mark;
    this.clip = new Clip(clipAddress(mark, NARROW), this.#life.signal).load();
    const place = h(
      "a",
      { href: momentLink(mark) },
      userText(mark.video),
      ` · ${clock(mark.start)}`,
    );
    const word = h(".row.word", null, userText(mark.label, "h2"), origin(mark));
    const proposal = h(
      "figure",
      null,
      this.clip.element,
      h("figcaption", null, "Proposal in ", place),
    );
    this.side = h("figure", null, h(".screen.loading"), h("figcaption", null, "Example"));
    const subtitle = userText("", "p.subtitle");
    const pair = h(".pair", null, proposal, this.side);
    this.element = h(".slide", { inert: true }, word, dispute, pair, subtitle);
    subtitleOf(mark, this.#life.signal).then((text) => fill(subtitle, text));
    this.#loadExample();
  }

  async #loadExample() {
    const [example] = await examplesOf(this.mark, this.#life.signal, 1);
    if (!example) {
      const advice = h(".screen", null, h("p", null, NO_EXAMPLE));
      return fill(this.side, advice, h("figcaption", null, "No example"));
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

/** Who gave the label. The method and its score belong to the label that the method proposed. */
function origin({ label, proposed, layer, score }) {
  const method = [badge(layer), score !== null && badge(`score ${score.toFixed(2)}`)];
  if (label === proposed) return method;
  const first = proposed && [h("span.muted", null, "It was ", userText(`“${proposed}”`)), method];
  return [badge("A reviewer’s label", "warn"), first];
}
