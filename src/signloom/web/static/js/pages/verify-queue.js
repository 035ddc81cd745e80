import {
  badge,
  button,
  emptyState,
  field,
  iconButton,
  select,
  setPressed,
} from "../components/controls.js";
import { textInput } from "../components/dialog.js";
import { dispute, RIVAL_KEYS, rivalLabels } from "../components/disputes.js";
import { askLabel } from "../components/label-input.js";
import { speedControl } from "../components/speed.js";
import { toast } from "../components/toast.js";
import { perform, UNDO, whenOutOfDate } from "../lib/actions.js";
import { get, post } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { Queue } from "../lib/queue.js";
import { remember, remembered } from "../lib/settings.js";
import { Slide } from "./verify-slide.js";

const SLIDES_READY = 4;
const ORDERS = {
  instructive: ["What teaches most", "Every proposal has a verdict, or was skipped."],
  thresholds: [
    "BOBSL’s thresholds",
    "No mouthing at 0.9 or more, and no dictionary match at 0.8 or more, is left. Try another order.",
  ],
  second: ["Second opinion", "You have judged all that other reviewers have."],
  disputed: [
    "Disputed",
    "You have seen every dispute. Results counts any that still wait for a third reviewer.",
  ],
};
const VERDICTS = [
  { key: "1", label: "Correct", icon: "yes", tone: "good", verdict: "correct" },
  { key: "2", label: "Incorrect", icon: "no", tone: "bad", verdict: "incorrect" },
  { key: "3", label: "Unsure", icon: "unsure", tone: "warn", verdict: "unsure" },
  { key: "4", label: "Inappropriate", icon: "flag", verdict: "inappropriate" },
];

export default (page) => new VerifyQueue(page).queue.fill();

class VerifyQueue {
  slides = new Map();
  slide = null;
  deck = h(".deck");
  tally = h("span.muted");
  last = h(
    "span.grow.summary",
    { role: "status" },
    h("span.muted", null, "Is the proposal this sign? One key decides, and ? lists them all."),
  );
  comment = textInput("", { maxLength: 10_000, placeholder: "Saved with the verdict" });
  fingerspelled = false;
  /** When each verdict of this visit was given. */
  times = [];

  constructor(page) {
    const { author, layerId, signal } = page;
    const wanted = page.query.get("order") ?? remembered("verify-order");
    Object.assign(this, { page, order: Object.hasOwn(ORDERS, wanted) ? wanted : "instructive" });
    const fetch = (skip) =>
      post("/proposals", { author, order: this.order, layer_id: layerId, skip }, { signal });
    this.queue = new Queue(fetch, () => this.show());
    this.speed = speedControl((rate) => this.slide?.setRate(rate));
    const options = Object.entries(ORDERS).map(([name, [text]]) => [name, text]);
    const reorder = (order) => {
      remember("verify-order", order);
      page.change({ order });
    };
    fill(page.tools, this.tally, select("Order", options, this.order, reorder));
    this.comment.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) this.comment.blur();
    };
    this.panel = this.#panel();
    whenOutOfDate((entry) => this.#bringBack(entry));
    page.root.classList.add("bench");
    page.root.append(
      this.deck,
      this.panel,
      h(".row", null, this.last, button(UNDO)),
    );
    signal.addEventListener("abort", () => this.slides.forEach((slide) => slide.dispose()));
  }

  #panel() {
    const onSlide = (run) => () => this.slide && run(this.slide);
    const verdicts = VERDICTS.map((action) => ({
      ...action,
      once: true,
      run: onSlide(() => this.decide({ verdict: action.verdict })),
    }));
    const relabel = {
      key: "t",
      label: "Another sign",
      icon: "edit",
      run: onSlide((slide) => this.relabel(slide)),
    };
    const spelled = {
      key: "f",
      label: "Fingerspelled",
      run: () => this.setFingerspelled(!this.fingerspelled),
    };
    const skip = { key: "n", label: "Skip", run: onSlide(() => this.advance()) };
    const context = { key: "w", label: "More context", run: onSlide((slide) => slide.widen()) };
    const play = {
      key: " ",
      label: "Pause or play",
      icon: "pause",
      run: onSlide((slide) => slide.toggle()),
    };
    const write = { key: "c", label: "Write a comment", run: () => this.comment.focus() };
    const rivals = RIVAL_KEYS.map((key, index) => ({
      key,
      label: `It is rival label ${index + 1}`,
      once: true,
      run: onSlide(({ mark }) => this.choose(rivalLabels(mark)[index])),
    }));
    this.page.keys([
      ...verdicts,
      ...(this.order === "disputed" ? rivals : []),
      relabel,
      spelled,
      write,
      skip,
      context,
      play,
      ...this.speed.actions,
    ]);
    this.spelledButton = button(spelled);
    const comment = field(["Comment ", h("kbd", { "aria-hidden": "true" }, "C")], this.comment);
    comment.classList.add("inline", "grow");
    return h(
      ".stack.verdicts",
      { hidden: true },
      h(".choices", null, [...verdicts, relabel].map(button)),
      h(
        ".row",
        null,
        this.spelledButton,
        comment,
        button(context),
        button(skip),
        iconButton(play),
        this.speed.element,
      ),
    );
  }

  setFingerspelled(on) {
    setPressed(this.spelledButton, (this.fingerspelled = on));
  }

  /** Put the first proposal on stage, and have the next ones loaded behind it. */
  show() {
    const ready = this.queue.items.slice(0, SLIDES_READY);
    for (const mark of ready.filter((item) => !this.slides.has(item))) {
      const choose = (label) => this.choose(label);
      const opinions = this.order === "disputed" && dispute(mark, this.page.author, choose);
      this.slides.set(mark, new Slide(mark, opinions));
      this.deck.append(this.slides.get(mark).element);
    }
    const slide = this.slides.get(ready[0]) ?? null;
    if (slide !== this.slide) {
      this.slide?.leave();
      slide?.enter(this.speed.rate);
      const own = slide?.mark.reviews[this.page.author];
      this.comment.value = own?.comment ?? "";
      this.setFingerspelled(own?.fingerspelled ?? false);
      this.slide = slide;
    }
    for (const [mark, old] of [...this.slides].filter(([item]) => !ready.includes(item))) {
      old.dispose();
      this.slides.delete(mark);
    }
    this.deck.querySelector(".empty")?.remove();
    if (this.queue.finished)
      this.deck.append(emptyState("verify", "Nothing left in this queue", ORDERS[this.order][1]));
    this.panel.hidden = !slide;
  }

  advance() {
    const mark = this.queue.take();
    this.show();
    return mark;
  }

  async relabel({ mark }) {
    const label = await askLabel(
      "Which sign is it?",
      mark.label,
      "The clip is saved as a correct example of this label.",
    );
    if (this.slide?.mark === mark) await this.choose(label);
  }

  choose(label) {
    return label && this.decide({ verdict: "correct", label });
  }

  decide(decision) {
    const { mark, clip } = this.slide;
    if (!clip.media) return toast("The clip has not been shown, so nothing was saved.");
    const notes = { fingerspelled: this.fingerspelled, comment: this.comment.value.trim() };
    const own = { fingerspelled: false, comment: "", ...mark.reviews[this.page.author] };
    const changed = Object.fromEntries(
      Object.entries(notes).filter(([name, value]) => value !== own[name]),
    );
    const tone = VERDICTS.find(({ verdict }) => verdict === decision.verdict).tone;
    const show = () => {
      this.queue.putBack(mark);
      this.advance();
      this.times.push(performance.now());
      const label = decision.label && [" → ", userText(decision.label)];
      this.#count([userText(mark.label), label, " ", badge(decision.verdict, tone)]);
    };
    const hide = () => {
      this.queue.putBack(mark);
      this.show();
      this.comment.value = notes.comment;
      this.setFingerspelled(notes.fingerspelled);
      this.times.pop();
      this.#count(["Undone: ", userText(mark.label)]);
    };
    const informed = this.order === "disputed" || null;
    const edits = [{ seen: mark, ...decision, ...changed, informed }];
    return perform("/marks/edit", { edits }, { show, hide });
  }

  /** A verdict from an earlier visit was undone, so its proposal is asked about again. */
  async #bringBack(entry) {
    if (!entry?.undone_by || !entry.title.startsWith("Judged")) return;
    this.queue.putBack(await get(`/marks/${entry.record_id}`, {}, this.page.signal));
    this.show();
  }

  #count(last) {
    const recent = this.times.slice(-30);
    const pace = recent.length > 2 && (60_000 * (recent.length - 1)) / (recent.at(-1) - recent[0]);
    fill(
      this.tally,
      counted(this.times.length, "verdict"),
      pace && ` · ${number(Math.round(pace))} a minute`,
    );
    fill(this.last, last);
  }
}
