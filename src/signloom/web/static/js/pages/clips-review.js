import { Clip, exampleAddress } from "../components/clip.js";
import { badge, button, emptyState, field, iconButton } from "../components/controls.js";
import { examplesOf, subtitleOf } from "../components/examples.js";
import { labelInput } from "../components/label-input.js";
import { barLane, motionLane } from "../components/lanes.js";
import { Player } from "../components/player.js";
import { Timeline } from "../components/timeline.js";
import { toast } from "../components/toast.js";
import { trimActions } from "../components/trimming.js";
import { getSaved, perform, UNDO, whenOutOfDate } from "../lib/actions.js";
import { get, post } from "../lib/api.js";
import { clamp, debounced, fill, h, latestOnly, userText } from "../lib/dom.js";
import { counted, FPS } from "../lib/format.js";
import { bindKeys, runAction } from "../lib/keys.js";
import { Queue } from "../lib/queue.js";
import { momentLink } from "../lib/routes.js";

const CONTEXT_SECONDS = 2;
const EXAMPLES = 4;

export default async function (page) {
  const review = new ClipReview(page);
  await review.queue.fill();
  const wanted = Number(page.query.get("clip"));
  if (wanted) review.queue.putBack(await get(`/marks/${wanted}`, {}, page.signal));
  await review.show();
}

/** An imported record may end before it starts, or lie outside its video. */
function spanInside(mark, { duration }) {
  const start = Math.max(0, Math.min(mark.start, mark.end, duration - 1 / FPS));
  return { start, end: clamp(Math.max(mark.start, mark.end), start + 1 / FPS, duration) };
}

class ClipReview {
  bench = h(".bench");
  done = 0;
  videos = new Map();
  /** By the id of a clip, the label that was typed for it, which an undo leaves in the box. */
  typed = new Map();

  constructor(page) {
    const label = page.query.get("label");
    Object.assign(this, { page, nextSignal: latestOnly(page.signal) });
    this.queue = new Queue((skip) => post("/clips", { label, skip }, { signal: page.signal }));
    page.root.classList.add("bench");
    page.root.append(this.bench);
    whenOutOfDate((entry) => this.reload(entry));
  }

  async show() {
    const signal = this.nextSignal();
    const { queue } = this;
    fill(
      this.page.tools,
      this.done > 0 && h("span.muted", null, `${counted(this.done, "clip")} done`),
    );
    if (!queue.items.length && !queue.finished) await queue.fill();
    const [mark] = queue.items;
    this.editor = null;
    if (!mark) {
      const ways = [
        h("a.button", { href: "#/clips/labels" }, "Browse by label"),
        this.done > 0 && button(UNDO),
      ];
      return fill(
        this.bench,
        emptyState(
          "clips",
          "No clip awaits review",
          "Clips that are flagged or have no label appear here.",
          ways,
        ),
      );
    }
    // The clip before must not stay on show while this one's video is fetched.
    if (!this.videos.has(mark.video_id)) {
      fill(this.bench);
      this.videos.set(mark.video_id, await get(`/videos/${mark.video_id}`, {}, signal));
    }
    this.editor = new ClipEditor(this, mark, this.videos.get(mark.video_id), signal);
    fill(this.bench, this.editor.elements);
  }

  /** Put a clip first in the queue, and on show. */
  bringBack(mark) {
    this.queue.putBack(mark);
    return this.show();
  }

  /** Show the clip that an undo has changed, or else this one, as the corpus has it. */
  async reload(entry) {
    const id = entry?.subject === "annotation" ? entry.record_id : this.editor?.mark.id;
    const { signal } = this.page;
    const mark = id && (await getSaved(`/marks/${id}`, {}, signal).catch(() => null));
    if (mark) return this.bringBack(mark);
    if (id && id === this.editor?.mark.id) await this.finish(this.editor.mark, null);
  }

  trim(mark, { start, end }) {
    const put = (span) => () => {
      Object.assign(mark, span);
      if (this.editor?.mark === mark) this.editor.showSpan();
      else this.bringBack(mark);
    };
    const shown = { show: put({ start, end }), hide: put({ start: mark.start, end: mark.end }) };
    return perform("/marks/edit", { edits: [{ seen: mark, span: [start, end] }] }, shown);
  }

  /** Go on to the next clip, with or without changes to this one. */
  finish(mark, changes) {
    const show = () => {
      if (changes) this.done++;
      this.queue.putBack(mark);
      this.queue.take();
      return this.show();
    };
    const hide = () => {
      this.done--;
      return this.bringBack(mark);
    };
    if (!changes) return show();
    return perform("/marks/edit", { edits: [{ seen: mark, ...changes }] }, { show, hide });
  }
}

class ClipEditor {
  examples = h("ul.tiles.small");

  constructor(review, mark, video, signal) {
    Object.assign(this, { review, mark, signal, nextExamples: latestOnly(signal) });
    this.bar = { ...spanInside(mark, video), text: mark.label };
    const { start } = this.bar;
    this.player = new Player(video, signal, { looping: true });
    this.timeline = new Timeline(this.player, signal, { tools: this.#tools() });
    const lane = barLane("Clip", [this.bar], {
      rowHeight: 32,
      onMove: (_, span) => review.trim(mark, span),
    });
    this.timeline.setLanes([motionLane(video, signal), lane]);
    this.timeline.selected = this.bar;
    this.timeline.show(start - CONTEXT_SECONDS, this.bar.end - start + 2 * CONTEXT_SECONDS);
    this.player.playSpan(this.bar);
    this.elements = [h(".stage", null, this.player.element, this.#side()), this.timeline.element];
    this.showExamples();
  }

  #tools() {
    const [start, end, ...nudges] = trimActions(
      this.player,
      () => this.bar,
      (span) => this.review.trim(this.mark, span),
      2 / FPS,
    );
    const finish = (changes) => () =>
      !this.signal.aborted && this.review.finish(this.mark, changes);
    const accept = { key: "Enter", label: "Accept", icon: "yes", tone: "primary", once: true };
    this.accepting = { ...accept, run: () => this.accept() };
    const shown = [
      this.accepting,
      start,
      end,
      { key: "x", label: "Discard", icon: "bin", once: true, run: finish({ deleted: true }) },
      { key: "n", label: "Skip", run: finish(null) },
    ];
    bindKeys(
      [...shown, ...nudges, { key: "t", label: "Type the label", run: () => this.input.select() }],
      this.signal,
    );
    return [shown.map(button), iconButton(UNDO)];
  }

  #side() {
    const { mark } = this;
    const typed = this.review.typed.get(mark.id) ?? mark.label;
    const { input, element } = labelInput(typed, { placeholder: "No label yet" });
    const subtitle = userText("", "p.muted");
    subtitleOf(mark, this.signal).then((text) => fill(subtitle, text));
    this.input = input;
    input.addEventListener(
      "input",
      debounced(() => this.showExamples(), 300),
    );
    input.addEventListener("input", () => this.review.typed.set(mark.id, input.value));
    const onsubmit = (event) => {
      event.preventDefault();
      return runAction(this.accepting, event);
    };
    return h(
      "aside.side.padded",
      { tabIndex: 0, "aria-label": "Label and examples" },
      h(
        ".row",
        null,
        h("a", { href: momentLink(mark) }, userText(mark.video)),
        mark.flag && badge(mark.flag, "warn"),
        mark.disputed && badge("disputed", "warn"),
      ),
      subtitle,
      h("form", { onsubmit }, field(["Label ", h("kbd", { "aria-hidden": "true" }, "T")], element)),
      this.examples,
    );
  }

  async showExamples() {
    const signal = this.nextExamples();
    const label = this.input.value.trim();
    const found = await examplesOf({ ...this.mark, label }, signal, EXAMPLES);
    const tile = (example) =>
      h(
        "li.tile",
        null,
        new Clip(exampleAddress(example), signal).whenVisible().element,
        h("small.about", null, example.title),
      );
    fill(
      this.examples,
      found.length
        ? found.map(tile)
        : label && h("li.muted.wide", null, "No other example of this label."),
    );
  }

  showSpan() {
    Object.assign(this.bar, spanInside(this.mark, this.player.video));
    this.timeline.reveal(this.bar);
    this.timeline.redraw();
  }

  accept() {
    const { mark, bar } = this;
    const label = this.input.value.trim();
    if (this.signal.aborted) return;
    if (!label) {
      this.input.focus();
      return toast("Type a label first, or discard the clip.");
    }
    const mended = (mark.start !== bar.start || mark.end !== bar.end) && {
      span: [bar.start, bar.end],
    };
    return this.review.finish(mark, { verdict: "correct", label, ...mended });
  }
}
