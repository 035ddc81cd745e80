import { badge, button, heading, iconButton, select } from "../components/controls.js";
import { barLane, markLanes, motionLane } from "../components/lanes.js";
import { sentenceLayers } from "../components/layer-menu.js";
import { Player } from "../components/player.js";
import { Timeline } from "../components/timeline.js";
import { toast } from "../components/toast.js";
import { Transcript } from "../components/transcript.js";
import { trimActions } from "../components/trimming.js";
import { getSaved, perform, REDO, UNDO, whenOutOfDate } from "../lib/actions.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { note } from "../lib/routes.js";
import { remember, remembered } from "../lib/settings.js";
import { askSplit, askText } from "./align-dialogs.js";

const DOUBTFUL = 0.5;
const NUDGE_SECONDS = 0.2;
const SECONDS_IN_VIEW = 18;

const doubtful = (line) => (line.confidence ?? 1) < DOUBTFUL;
const toneOf = (line) =>
  !line.signed ? "faint" : line.fixed ? "good" : doubtful(line) ? "warn" : "accent";
const isSame = (line, other) => line === other || (line.id > 0 && line.id === other?.id);
const pending = (line) => !line.fixed;

function remark(line) {
  if (!line.signed) return line.fixed ? badge("not signed") : badge("not signed?", "warn");
  if (line.fixed) return badge("fixed", "good");
  return (
    line.confidence !== null &&
    badge(`${Math.round(100 * line.confidence)}%`, doubtful(line) ? "warn" : "plain")
  );
}

export default async function (page) {
  const [video, lines] = await Promise.all(
    ["", "/sentences"].map((tail) => get(`/videos/${Number(page.part)}${tail}`, {}, page.signal)),
  );
  if (!lines.length) throw new Error(`${video.name} has no sentences to align.`);
  page.title(`Align ${video.name}`);
  await new AlignPage(page, video).open(lines);
}

class AlignPage {
  order = remembered("align-order", "doubt");
  progress = h("span.muted", { role: "status" });
  marks = [];
  /** The sentence in hand. */
  line = null;
  #passed = new Set();

  constructor(page, video) {
    Object.assign(this, { page, video });
    this.player = new Player(video, page.signal, { looping: true });
    this.motion = motionLane(video, page.signal);
    this.transcript = new Transcript(this.player, { onPick: (line) => this.pick(line), remark });
    this.timeline = new Timeline(this.player, page.signal, { tools: this.#tools() });
    this.timeline.show(0, SECONDS_IN_VIEW);
  }

  #tools() {
    const onLine = (run) => () => (this.line ? run(this.line) : toast("Choose a sentence first."));
    const [start, end, ...nudges] = trimActions(
      this.player,
      () => this.line,
      (span) => this.move(this.line, span),
      NUDGE_SECONDS,
    );
    const shown = [
      {
        key: "Enter",
        label: "Confirm",
        icon: "yes",
        tone: "primary",
        once: true,
        run: onLine((line) => this.confirm(line)),
      },
      { key: "n", label: "Skip", run: () => this.next() },
      start,
      end,
      { key: "s", label: "Split", run: onLine((line) => this.split(line)) },
      { key: "j", label: "Join next", once: true, run: onLine((line) => this.join(line)) },
      { key: "t", label: "Text", run: onLine((line) => this.reword(line)) },
      { key: "x", label: "Not signed", once: true, run: onLine((line) => this.toggleSigned(line)) },
    ];
    this.page.keys([
      ...shown,
      ...nudges,
      ...this.transcript.actions,
      { key: "p", label: "Play the sentence", run: onLine((line) => this.player.playSpan(line)) },
    ]);
    return [shown.map(button), iconButton(UNDO), iconButton(REDO)];
  }

  async open(lines) {
    const { page, video } = this;
    const wanted = lines.find((line) => line.id === Number(page.query.get("sentence")));
    const layers = sentenceLayers(video, wanted?.layer_id, (id) => {
      this.layerId = id;
      return this.reload();
    });
    this.layerId = layers.id;
    whenOutOfDate((entry) => this.reload(entry));
    const orders = [
      ["doubt", "Least certain first"],
      ["time", "In order of time"],
    ];
    const order = select("Order", orders, this.order, (value) =>
      remember("align-order", (this.order = value)),
    );
    const realign = { key: "g", label: "Realign the rest", run: () => this.realign() };
    this.realignButton = this.motion && button(realign);
    if (this.motion) page.keys([realign]);
    const side = h("aside.side", null, layers.menu, this.transcript.list);
    page.root.classList.add("bench");
    const top = heading(video.name, this.progress, order, this.realignButton);
    fill(page.root, top, h(".stage", null, this.player.element, side), this.timeline.element);
    this.show(lines);
    if (wanted) this.pick(wanted);
    else this.next();
    this.marks = await markLanes(video, page.signal, ["spotting"]);
    this.#layOut();
  }

  show(lines, held = this.line) {
    this.inTextOrder = lines.filter((line) => line.layer_id === this.layerId);
    this.transcript.show(this.inTextOrder);
    this.#layOut();
    this.#hold(this.transcript.lines.find((line) => isSame(line, held)) ?? null);
  }

  #layOut() {
    const { lines } = this.transcript;
    lines.forEach((line) => (line.tone = toneOf(line)));
    const spoken = lines
      .filter((line) => line.spoken)
      .map(({ spoken: [start, end], text }) => ({ start, end, text, tone: "faint" }));
    const signed = barLane("Signed", lines, {
      rows: 2,
      rowHeight: 32,
      onPick: (line) => this.pick(line),
      onMove: (line, span) => this.move(line, span),
    });
    this.timeline.setLanes([
      this.motion,
      signed,
      spoken.length > 0 && barLane("Spoken", spoken),
      ...this.marks,
    ]);
    this.progress.textContent = `${number(lines.filter((line) => !pending(line)).length)} of ${number(lines.length)} done`;
  }

  #hold(line) {
    this.line = this.player.span = this.timeline.selected = line;
    this.transcript.choose(line);
    this.timeline.redraw();
  }

  pick(line) {
    if (!line) return;
    this.#hold(line);
    this.timeline.reveal({
      start: Math.max(0, line.start - 1),
      end: Math.min(this.video.duration, line.end + 1),
    });
    this.player.playSpan(line);
    note(`/align/${this.video.id}`, { sentence: line.id });
  }

  next() {
    if (this.line) this.#passed.add(this.line);
    const open = this.transcript.lines.filter(pending);
    if (open.every((line) => this.#passed.has(line))) this.#passed.clear();
    const fresh = open.filter((line) => !this.#passed.has(line));
    const rated = this.order === "doubt" ? fresh.filter((line) => line.confidence !== null) : [];
    const [least] = rated.toSorted((one, other) => one.confidence - other.confidence);
    const line = least ?? fresh.find(({ start }) => start > (this.line?.start ?? -1)) ?? fresh[0];
    if (line) this.pick(line);
    else toast("Every sentence of this video is done.");
  }

  confirm(line) {
    if (pending(line) && line.signed) this.move(line, line);
    else if (pending(line)) this.toggleSigned(line);
    this.next();
  }

  /** Placing a sentence says that it is signed. */
  move(line, span) {
    const [start, end] = [span.start, Math.min(span.end, this.video.duration)];
    return this.edit(
      line,
      { span: [start, end], signed: true },
      { start, end, signed: true, fixed: true },
    );
  }

  /** Where only the aligner thinks that a sentence is not signed, the first press agrees with it. */
  toggleSigned(line) {
    if (!line.signed && line.fixed) return this.move(line, line);
    return this.edit(line, { signed: false }, { signed: false, fixed: true });
  }

  edit(line, changes, shown = changes) {
    return this.#perform("/sentences/edit", [{ seen: line, ...changes }], line, shown);
  }

  /** Give a line new values. `arrange(id)` gives the list of lines, if that changes too. */
  #perform(path, edits, line, values, arrange) {
    const [before, lines] = [{ ...line }, this.inTextOrder];
    let arranged;
    const put = (state, list) => {
      Object.assign(line, state);
      if (arrange) return this.show(list, line);
      this.transcript.update(line);
      this.#layOut();
      this.#hold(line);
    };
    const show = (id) => put(values, (arranged ??= arrange?.(id)));
    const hide = () => {
      put(before, lines);
      this.pick(line);
    };
    return perform(path, { edits }, { show, hide });
  }

  async reword(line) {
    const text = await askText(line);
    if (text && text !== line.text) await this.edit(line, { text });
  }

  async split(line) {
    this.player.pause();
    const { time } = this.player;
    if (time <= line.start || time >= line.end)
      return toast("Put the playhead inside the sentence, where it should be split.");
    const parts = await askSplit(line, time);
    if (!parts) return;
    const end = Math.min(line.end, this.video.duration);
    const second = { ...line, id: 0, start: time, end, text: parts.second, spoken: null };
    const first = { end: time, text: parts.first, fixed: true };
    const place = this.inTextOrder.indexOf(line) + 1;
    await this.#perform("/sentences/split", [{ seen: line, time, ...parts }], line, first, (id) =>
      this.inTextOrder.toSpliced(place, 0, { ...second, fixed: true, made_by: id }),
    );
  }

  join(line) {
    const following = this.inTextOrder[this.inTextOrder.indexOf(line) + 1];
    if (!following) return toast("This is the last sentence.");
    const joined = {
      start: Math.min(line.start, following.start),
      end: Math.min(Math.max(line.end, following.end), this.video.duration),
      text: `${line.text} ${following.text}`,
      signed: line.signed || following.signed,
      fixed: true,
    };
    const edits = [{ seen: line }, { seen: following }];
    return this.#perform("/sentences/join", edits, line, joined, () =>
      this.inTextOrder.filter((other) => other !== following),
    );
  }

  /** Show the sentences as the corpus has them, and go to the one that an undo has changed. */
  async reload(entry) {
    this.show(await getSaved(`/videos/${this.video.id}/sentences`, {}, this.page.signal));
    if (entry?.subject === "sentence")
      this.pick(this.inTextOrder.find(({ id }) => id === entry.record_id));
  }

  async realign() {
    if (this.realignButton.disabled) return;
    this.realignButton.disabled = true;
    try {
      const { moved } = await perform(`/videos/${this.video.id}/realign`, {});
      await this.reload();
      toast(`Realigned around the fixed sentences: ${number(moved ?? 0)} moved.`);
    } finally {
      this.realignButton.disabled = false;
    }
  }
}
