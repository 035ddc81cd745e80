import { badge, button, heading, iconButton, notice } from "../components/controls.js";
import { askLabel } from "../components/label-input.js";
import { barLane, layerName, markLanes, motionLane } from "../components/lanes.js";
import { sentenceLayers } from "../components/layer-menu.js";
import { Player } from "../components/player.js";
import { confirmRemoval } from "../components/removal.js";
import { Timeline } from "../components/timeline.js";
import { toast } from "../components/toast.js";
import { Transcript } from "../components/transcript.js";
import { trimActions } from "../components/trimming.js";
import { getSaved, perform, whenOutOfDate } from "../lib/actions.js";
import { get } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { FPS, range } from "../lib/format.js";
import { go } from "../lib/routes.js";
import { session } from "../lib/settings.js";

export default async function (page) {
  const [video, lines] = await Promise.all(
    ["", "/sentences"].map((tail) => get(`/videos/${Number(page.part)}${tail}`, {}, page.signal)),
  );
  page.title(video.name);
  await new VideoPage(page, video, lines).open();
}

class VideoPage {
  summary = h("span.grow.summary", { role: "status" });
  /** The track that the user picked, for videos that show two people at once. */
  track = null;
  lanes = [];
  added = [];

  constructor(page, video, lines) {
    Object.assign(this, { page, video, lines });
    this.player = new Player(video, page.signal);
    this.motion = motionLane(video, page.signal);
    this.transcript = new Transcript(this.player, { onPick: (line) => this.pick(line) });
    const find = { key: "f", label: "Find this sign", icon: "search", run: () => this.find() };
    const label = { key: "t", label: "Label it", icon: "edit", run: () => this.label() };
    this.uses = [find, label].map(button);
    const tools = [this.summary, this.uses];
    this.timeline = new Timeline(this.player, page.signal, {
      onSelect: (span) => this.select(span),
      tools,
    });
    const { player } = this;
    const current = () => this.timeline.selection ?? { start: player.time, end: player.time + 1 };
    page.keys([
      ...this.transcript.actions,
      { key: "p", label: "Previous clip or spotting", run: () => this.stepMark(-1) },
      { key: "n", label: "Next clip or spotting", run: () => this.stepMark(1) },
      ...trimActions(player, current, (span) => this.select(span), 1 / FPS),
      { key: "Escape", label: "Clear the selection", run: () => this.select(null) },
      find,
      label,
    ]);
  }

  async open() {
    const { page, video, player, lines } = this;
    const showLayer = (id) => this.transcript.show(lines.filter((line) => line.layer_id === id));
    const layers = sentenceLayers(video, null, showLayer);
    showLayer(layers.id);
    const side = lines.length > 0 && h("aside.side", null, layers.menu, this.transcript.list);
    const remove = () => confirmRemoval(video.name, { video_id: video.id });
    const tools = [
      [...new Set(video.tracks.map((track) => track.signer))]
        .filter(Boolean)
        .map((name) => badge(name)),
      lines.length > 0 && h("a.button", { href: `#/align/${video.id}` }, "Align sentences"),
      !session.review_only && iconButton({ label: "Remove this video", icon: "bin", run: remove }),
    ];
    const trouble = video.trouble && player.streams.length > 0 && notice(video.trouble);
    page.root.classList.add("bench");
    fill(
      page.root,
      heading(video.name, tools),
      trouble,
      h(".stage", null, player.element, side),
      this.timeline.element,
    );
    this.select(null);
    whenOutOfDate(() => this.reload());
    const [start, end] = ["start", "end"].map((name) => Number(page.query.get(name)));
    if (end > start) this.pick({ start, end });
    else if (start) player.seek(start);
    await this.loadLanes();
  }

  async loadLanes() {
    const { video, lines, page } = this;
    const onPick = (bar) => this.pick(bar);
    const sentences = video.layers
      .filter((layer) => layer.kind === "sentence")
      .map((layer) => {
        const own = lines.filter((line) => line.layer_id === layer.id);
        return barLane(layerName(layer, video.layers), own, { rows: 2, rowHeight: 26, onPick });
      });
    const people = video.tracks.map((track) => ({
      ...track,
      text: track.signer ?? `Track ${track.id}`,
      tone: "faint",
    }));
    const pickTrack = (bar, time) => {
      this.track = this.timeline.selected = bar;
      this.player.seek(time);
      this.timeline.redraw();
    };
    const tracks = people.length > 1 && barLane("People", people, { rows: 2, onPick: pickTrack });
    this.marks = (await markLanes(video, page.signal)).map((lane) => ({ ...lane, onPick }));
    this.lanes = [tracks, this.motion, ...sentences, ...this.marks];
    this.showAdded([]);
  }

  /** Labels given since the page was read have a lane of their own. */
  showAdded(bars) {
    this.added = bars;
    const lane = bars.length > 0 && barLane("New", bars, { onPick: (bar) => this.pick(bar) });
    this.timeline.setLanes([...this.lanes, lane]);
  }

  async reload() {
    this.video = await getSaved(`/videos/${this.video.id}`, {}, this.page.signal);
    await this.loadLanes();
  }

  pick(bar) {
    if (!bar) return;
    this.select({ start: bar.start, end: bar.end }, bar);
    this.timeline.reveal(bar);
    this.player.playSpan(this.timeline.selection);
  }

  select(span, bar = null) {
    Object.assign(this.timeline, { selection: span, selected: bar }).redraw();
    this.player.span = span;
    this.transcript.choose(bar);
    this.uses.forEach((element) => (element.disabled = !span));
    const hint = h(
      "span.muted",
      null,
      "Drag across the timeline, or press I and O, to select a span.",
    );
    fill(
      this.summary,
      span ? [h("span.readout", null, range(span)), bar?.text && userText(bar.text)] : hint,
    );
  }

  stepMark(step) {
    const bars = (this.marks ?? [])
      .filter((lane) => lane.kind !== "boundary")
      .flatMap((lane) => lane.bars);
    bars.sort((one, other) => one.start - other.start);
    const index = bars.indexOf(this.timeline.selected);
    const after = bars.findLastIndex((bar) => bar.start < this.player.time) + 1;
    this.pick(bars[index >= 0 ? index + step : after + Math.min(step, 0)]);
  }

  trackOf({ start, end }) {
    const there = this.video.tracks.filter((track) => track.start < end && track.end > start);
    return there.find((track) => track.id === this.track?.id) ?? there[0];
  }

  find() {
    const { selection } = this.timeline;
    if (!selection) return toast("Select a span first.");
    const track = this.trackOf(selection);
    if (!track?.has_keypoints) return toast("Nobody was tracked in this span.");
    const [start, end] = [selection.start.toFixed(2), selection.end.toFixed(2)];
    go("/search", { video_id: this.video.id, track_id: track.id, start, end });
  }

  async label() {
    const { selection } = this.timeline;
    if (!selection) return toast("Select a span first.");
    const label = await askLabel("Label this span", "", `It becomes a clip: ${range(selection)}.`);
    if (!label) return;
    const place = { video_id: this.video.id, track_id: this.trackOf(selection)?.id };
    const span = [selection.start, Math.min(selection.end, this.video.duration)];
    const [before, bar] = [this.added, { ...selection, text: label, tone: "good" }];
    await perform(
      "/marks/add",
      { ...place, span, label },
      { show: () => this.showAdded([...before, bar]), hide: () => this.showAdded(before) },
    );
  }
}
