import { Clip, exampleAddress } from "../components/clip.js";
import { badge, button, emptyState, field, iconButton } from "../components/controls.js";
import { examplesOf } from "../components/examples.js";
import { labelInput } from "../components/label-input.js";
import { barLane, motionLane } from "../components/lanes.js";
import { Player } from "../components/player.js";
import { Timeline } from "../components/timeline.js";
import { toast } from "../components/toast.js";
import { trimActions } from "../components/trimming.js";
import { get, post } from "../lib/api.js";
import { debounced, fill, h, latestOnly, userText } from "../lib/dom.js";
import { counted, FPS } from "../lib/format.js";
import { History } from "../lib/history.js";
import { bindKeys } from "../lib/keys.js";
import { save } from "../lib/outbox.js";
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

class ClipReview {
  history = new History();
  bench = h(".bench");
  done = 0;

  constructor(page) {
    const label = page.query.get("label");
    Object.assign(this, { page, nextSignal: latestOnly(page.signal) });
    this.queue = new Queue((skip) => post("/clips", { label, skip }, { signal: page.signal }));
    page.root.classList.add("bench");
    page.root.append(this.bench);
    page.keys([this.history.action]);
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
    if (!mark) {
      const ways = [
        h("a.button", { href: "#/clips/labels" }, "Browse by label"),
        this.done > 0 && button(this.history.action),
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
    const video = await get(`/videos/${mark.video_id}`, {}, signal);
    fill(this.bench, new ClipEditor(this, mark, video, signal).elements);
  }

  /** Save an edit; undoing it brings the clip back as it was. */
  save(mark, changes) {
    const before = { ...mark };
    const restore = () => {
      if (changes.verdict || changes.deleted) this.done--;
      this.queue.putBack(before);
      return this.show();
    };
    return this.history.add(
      save("/marks/edit", { edits: [{ seen: before, ...changes }] }),
      restore,
    );
  }

  finish(mark, changes) {
    const saving = changes && this.save(mark, changes);
    if (changes) this.done++;
    this.queue.take();
    return Promise.all([saving, this.show()]);
  }
}

class ClipEditor {
  examples = h("ul.tiles.small");

  constructor(review, mark, video, signal) {
    Object.assign(this, { review, mark, signal, nextExamples: latestOnly(signal) });
    // An imported record may end before it starts, or lie outside its video.
    const start = Math.max(0, Math.min(mark.start, mark.end, video.duration - 1 / FPS));
    this.bar = { start, end: Math.max(mark.start, mark.end, start + 1 / FPS), text: mark.label };
    this.player = new Player(video, signal, { looping: true });
    this.timeline = new Timeline(this.player, signal, { tools: this.#tools() });
    const lane = barLane("Clip", [this.bar], {
      rowHeight: 32,
      onMove: (_, span) => this.trim(span),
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
      (span) => this.trim(span),
      2 / FPS,
    );
    const finish = (changes) => () =>
      !this.signal.aborted && this.review.finish(this.mark, changes);
    const shown = [
      { key: "Enter", label: "Accept", icon: "yes", tone: "primary", run: () => this.accept() },
      start,
      end,
      { key: "x", label: "Discard", icon: "bin", run: finish({ deleted: true }) },
      { key: "n", label: "Skip", run: finish(null) },
    ];
    bindKeys(
      [...shown, ...nudges, { key: "t", label: "Type the label", run: () => this.input.select() }],
      this.signal,
    );
    return [shown.map(button), iconButton(this.review.history.action)];
  }

  #side() {
    const { mark } = this;
    const { input, element } = labelInput(mark.label, { placeholder: "No label yet" });
    this.input = input;
    input.addEventListener(
      "input",
      debounced(() => this.showExamples(), 300),
    );
    const onsubmit = (event) => {
      event.preventDefault();
      return this.accept();
    };
    return h(
      "aside.side.padded",
      { tabIndex: 0, "aria-label": "Label and examples" },
      h(
        ".row",
        null,
        h("a", { href: momentLink(mark) }, userText(mark.video)),
        mark.flag && badge(mark.flag, "warn"),
      ),
      h("form", { onsubmit }, field(["Label ", h("kbd", { "aria-hidden": "true" }, "T")], element)),
      this.examples,
    );
  }

  async showExamples() {
    const signal = this.nextExamples();
    const label = this.input.value.trim();
    const found = await examplesOf({ id: this.mark.id, label }, signal, EXAMPLES);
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

  async trim(span) {
    const saving = this.review.save(this.mark, { span: [span.start, span.end] });
    [this.mark, this.bar].forEach((record) => Object.assign(record, span));
    this.timeline.reveal(span);
    const { conflicts, records } = await saving;
    if (!conflicts.length || this.signal.aborted) return;
    if (records.length) this.review.queue.putBack(records[0]);
    else this.review.queue.take();
    await this.review.show();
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
