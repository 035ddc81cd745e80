import { badge, button, heading, iconButton, notice } from "../components/controls.js";
import { faceCurveLanes, withOneFaceLane } from "../components/face-lanes.js";
import { barLane, layerName, markLanes, motionLane, neighbour } from "../components/lanes.js";
import { sentenceLayers } from "../components/layer-menu.js";
import { peopleOf, personOf, trackAt } from "../components/people.js";
import { Player } from "../components/player.js";
import { confirmRemoval } from "../components/removal.js";
import { Timeline } from "../components/timeline.js";
import { toast } from "../components/toast.js";
import { Transcript } from "../components/transcript.js";
import { trimActions } from "../components/trimming.js";
import { getSaved, perform, REDO, UNDO, whenOutOfDate } from "../lib/actions.js";
import { get } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { FPS, range } from "../lib/format.js";
import { currentRoute, go, note } from "../lib/routes.js";
import { session } from "../lib/settings.js";
import { Glossing } from "./video-glossing.js";

const SECONDS_OF_SIGNS_IN_VIEW = 5;

export default async function (page) {
  const video = await get(`/videos/${Number(page.part)}`, {}, page.signal);
  page.title(video.name);
  await new VideoPage(page, video).open();
}

class VideoPage {
  summary = h("span.summary", { role: "status" });
  lines = [];
  marks = [];
  faceCurves = [];

  constructor(page, video) {
    const people = peopleOf(video);
    // `person` is the one whose signs are being glossed.
    Object.assign(this, { page, video, people, person: people[0] });
    this.player = new Player(video, page.signal, { looping: true });
    this.motion = motionLane(video, page.signal);
    this.glossing = new Glossing(this);
    const remark = (line) => people.length > 1 && badge(personOf(people, line)?.name ?? "?");
    this.transcript = new Transcript(this.player, { onPick: (line) => this.pick(line), remark });
    const onSelect = (span, lane) => this.select(span, null, lane?.person);
    this.timeline = new Timeline(this.player, page.signal, { onSelect, tools: this.#tools() });
  }

  #tools() {
    const { player, glossing } = this;
    const current = () => glossing.target ?? { start: player.time, end: player.time + 1 };
    const trim = (span) =>
      glossing.sign && !session.read_only
        ? glossing.signs.move(glossing.sign, span)
        : this.select(span);
    const leave = () => {
      this.select(null);
      glossing.releaseTab();
    };
    const inDialogue = [
      { key: "v", label: "Other signer", run: () => this.turnToOther() },
      { key: "y", label: "Give sentence to other", edits: true, run: () => this.giveSentence() },
    ];
    const shown = [
      { key: "f", label: "Find this sign", run: () => this.find() },
      { key: "c", label: "Face curves", run: () => this.toggleFaceCurves() },
      ...(this.people.length > 1 ? inDialogue : []),
    ];
    this.page.keys([
      ...this.transcript.actions,
      { key: "p", label: "Previous sign or spotting", run: () => this.stepMark(-1) },
      { key: "n", label: "Next sign or spotting", run: () => this.stepMark(1) },
      ...trimActions(player, current, trim, 1 / FPS),
      { key: "Escape", label: "Clear the selection, and free Tab", run: leave },
      ...shown,
    ]);
    return [this.summary, shown.map(button), iconButton(UNDO), iconButton(REDO)];
  }

  async open() {
    const { page, video, player, glossing } = this;
    const layers = sentenceLayers(video, null, (id) => this.showLayer(id));
    this.layerId = layers.id;
    const lines = layers.id && [layers.menu, this.transcript.list];
    const remove = () => confirmRemoval(video.name, { video_id: video.id });
    const tools = [
      [...new Set(video.tracks.map((track) => track.signer))]
        .filter(Boolean)
        .map((name) => badge(name)),
      layers.id &&
        !session.read_only &&
        h("a.button", { href: `#/align/${video.id}` }, "Align sentences"),
      !session.review_only &&
        iconButton({ label: "Take down this video", icon: "warning", edits: true, run: remove }),
    ];
    const trouble = video.trouble && player.streams.length > 0 && notice(video.trouble);
    const side = h("aside.side.wide", null, glossing.element, lines);
    await this.load();
    page.root.classList.add("bench");
    const stage = h(".stage", null, player.element, side);
    fill(page.root, heading(video.name, tools), trouble, stage, this.timeline.element);
    whenOutOfDate((entry) => this.reload(entry));
    this.#goToAddress();
    const notePlace = () => this.#notePlace();
    for (const type of ["click", "keyup"])
      addEventListener(type, notePlace, { capture: true, signal: page.signal });
    const timer = setInterval(notePlace, 500);
    page.signal.addEventListener("abort", () => clearInterval(timer));
  }

  async load() {
    const { page, video, glossing } = this;
    [this.lines, this.marks] = await Promise.all([
      getSaved(`/videos/${video.id}/sentences`, {}, page.signal),
      markLanes(video, page.signal),
      glossing.signs.load(page.signal),
    ]);
    glossing.suggestions.forget();
    this.showLayer(this.layerId);
    this.layOut();
  }

  /** Read all again, and go to the sign that an undo has changed. */
  async reload(entry) {
    const { target } = this.glossing;
    await this.load();
    const isHere = entry?.subject === "annotation" && entry.video_id === this.video.id;
    const place = isHere ? entry : target;
    const nearest = this.glossing.signs.all.filter(
      (sign) => place && sign.start < place.end && sign.end > place.start,
    );
    const sign = nearest.find((one) => personOf(this.people, one) === this.person) ?? nearest[0];
    if (sign) this.pick(sign);
    else this.select(null);
  }

  showLayer(id) {
    this.layerId = id;
    this.transcript.show(this.lines.filter((line) => line.layer_id === id));
  }

  /** The timeline's lanes, from the top. */
  layOut() {
    const { video, people } = this;
    const onPick = (bar) => this.pick(bar);
    const sentences = video.layers
      .filter((layer) => layer.kind === "sentence")
      .map((layer) => {
        const own = this.lines.filter((line) => line.layer_id === layer.id);
        for (const line of own)
          line.tone = people.indexOf(personOf(people, line)) === 1 ? "mark" : "accent";
        return barLane(layerName(layer, video.layers), own, { rows: 2, onPick });
      });
    const marks = withOneFaceLane(this.marks).map((lane) => ({ ...lane, onPick }));
    const lanes = [this.motion, ...this.glossing.lanes(), ...sentences, ...marks];
    this.timeline.setLanes([...lanes, ...this.faceCurves]);
  }

  toggleFaceCurves() {
    const { faceCurves, person, page } = this;
    this.faceCurves = faceCurves.length ? [] : faceCurveLanes(person.tracks, page.signal);
    this.layOut();
  }

  #goToAddress() {
    const names = ["start", "end", "track", "time", "from", "seconds"];
    const [start, end, track_id, time, from, seconds] = names.map((name) =>
      Number(this.page.query.get(name)),
    );
    const { signs } = this.glossing;
    this.person = personOf(this.people, { track_id }) ?? this.person;
    if (seconds > 0) this.timeline.show(from || 0, seconds);
    else if (signs.all.length > 1) this.timeline.show(0, SECONDS_OF_SIGNS_IN_VIEW);
    if (end > start) this.pick(signs.at({ start, end }, track_id) ?? { start, end, track_id });
    else this.select(null);
    if (time || (start && !end)) this.player.seek(time || start);
  }

  /** Keep the place and the zoom in the address, for Back and for a reload. */
  #notePlace() {
    const [{ view, seconds }, { target }] = [this.timeline, this.glossing];
    const { start, end } = target ?? {};
    const time = target ? null : this.player.time;
    const times = Object.entries({ start, end, time, from: view.start, seconds });
    const query = Object.fromEntries(times.map(([name, value]) => [name, value?.toFixed(2)]));
    query.track = target?.track_id ?? this.person.tracks[0]?.id;
    const isOpen = currentRoute().path.join("/") === `videos/${this.video.id}`;
    if (isOpen && JSON.stringify(query) !== this.noted) note(`/videos/${this.video.id}`, query);
    this.noted = JSON.stringify(query);
  }

  /** Choose a sign, a sentence or another bar, and play it. */
  pick(bar) {
    if (!bar) return;
    this.select(bar, bar, personOf(this.people, bar));
    this.timeline.reveal(bar, 0.15);
    this.player.playSpan(bar);
    this.page.root.closest("main")?.focus({ preventScroll: true });
  }

  select(span, bar = null, person = this.person) {
    const { glossing, people, player } = this;
    this.person = person;
    const isSign = glossing.signs.all.includes(bar);
    const track = span && [person, ...people].map((one) => trackAt(one, span)).find(Boolean);
    const end = span && Math.min(span.end, this.video.duration);
    const stretch = span && { start: span.start, end, track_id: track?.id ?? null };
    const target = isSign ? bar : stretch;
    Object.assign(this.timeline, { selection: isSign ? null : target, selected: bar }).redraw();
    player.span = target;
    player.highlight(people.length > 1 ? person.tracks : null);
    this.transcript.choose(bar);
    glossing.hold(target);
    fill(
      this.summary,
      people.length > 1 && badge(person.name),
      target
        ? [h("span.readout", null, range(target)), bar?.text && userText(bar.text)]
        : h("span.muted", null, "Drag, or press I and O, to select a span."),
    );
  }

  stepMark(step) {
    const spottings = this.marks.filter((lane) => lane.kind === "spotting");
    const bars = [...this.glossing.signs.all, ...spottings.flatMap((lane) => lane.bars)];
    bars.sort((one, other) => one.start - other.start);
    this.pick(neighbour(bars, this.timeline.selected, this.player.place, step));
  }

  #otherThan(person) {
    return this.people[(this.people.indexOf(person) + 1) % this.people.length];
  }

  turnToOther() {
    this.select(null, null, this.#otherThan(this.person));
    this.glossing.next();
  }

  /** It is the chosen sentence, or else the one at the playhead. */
  giveSentence() {
    const [{ selected }, { place }] = [this.timeline, this.player];
    const line = this.lines.includes(selected)
      ? selected
      : this.transcript.lines.findLast(({ start, end }) => start <= place && place < end);
    if (!line) return toast("Choose a sentence first.");
    const track = trackAt(this.#otherThan(personOf(this.people, line)), line);
    if (!track) return toast("Nobody else is seen during this sentence.");
    const put = (track_id) => () => {
      this.transcript.update(Object.assign(line, { track_id }));
      this.layOut();
      this.pick(line);
    };
    const edits = [{ seen: line, track_id: track.id }];
    return perform("/sentences/edit", { edits }, { show: put(track.id), hide: put(line.track_id) });
  }

  find() {
    const { target } = this.glossing;
    if (!target) return toast("Select a span first.");
    const track = this.video.tracks.find(({ id }) => id === target.track_id);
    if (!track?.has_keypoints) return toast("Nobody was tracked in this span.");
    const [start, end] = [target.start.toFixed(2), target.end.toFixed(2)];
    this.#notePlace();
    go("/search", { video_id: this.video.id, track_id: track.id, start, end });
  }
}
