import { Clip, clipAddress, exampleAddress, whileVisible } from "../components/clip.js";
import { badge, button, emptyState } from "../components/controls.js";
import { examplesOf, subtitleOf } from "../components/examples.js";
import { noteDraft } from "../components/shell.js";
import { speedControl } from "../components/speed.js";
import { tileGrid } from "../components/tile-grid.js";
import { toast } from "../components/toast.js";
import { perform, UNDO } from "../lib/actions.js";
import { fetchMedia, get, post } from "../lib/api.js";
import { fill, h, latestOnly, userText } from "../lib/dom.js";
import { clock, counted } from "../lib/format.js";
import { note } from "../lib/routes.js";
import { remember, remembered, session } from "../lib/settings.js";
import { wordPicker } from "./verify-words.js";

const BATCH = 11;
const CONTEXT_SECONDS = 0.2;
/** Most of a clip, and clear of the bar of buttons. */
const PLAIN_VIEW = { threshold: 0.7, rootMargin: "0px 0px -64px 0px" };
const MARKS_KEPT = 200;
const TONES = { correct: "good", incorrect: "bad", unsure: "warn" };
const NEXT = { correct: "incorrect", incorrect: "unsure", unsure: "correct" };

export default async function (page) {
  const words = await get("/words", { layer_id: page.layerId }, page.signal);
  const label = page.query.get("label") ?? words[0];
  if (!label)
    return page.root.append(
      emptyState("verify", "Nothing left to verify", "Every proposal has a verdict."),
    );
  note("/verify/grid", { layer_id: page.layerId, label });
  await new VerifyGrid(page, label, words).next();
}

class VerifyGrid {
  grid = tileGrid("ul.tiles.dozen");
  rest = h("div");
  /** The tiles on show: each a mark, its verdict so far, its button and its clip. */
  tiles = [];
  done = [];
  paused = false;
  /** Proposals that were fetched ahead. */
  coming = [];

  constructor(page, label, words) {
    Object.assign(this, { page, label, nextSignal: latestOnly(page.signal) });
    this.nextFetch = latestOnly(page.signal);
    // What the reviewer has marked outlasts a reload, and is there again after an undo.
    this.draftName = `grid:${session.id}:${page.author}`;
    this.marked = new Map(remembered(this.draftName, []));
    page.signal.addEventListener("abort", () => noteDraft(null));
    this.speed = speedControl((rate) => this.tiles.forEach(({ clip }) => (clip.rate = rate)));
    const accept = {
      key: "Enter",
      label: "Save and go on",
      icon: "yes",
      tone: "primary",
      once: true,
      run: () => this.accept(),
    };
    const freeze = { key: " ", label: "Pause or play", run: () => this.freeze() };
    const verdicts = Object.keys(TONES).map((verdict, index) => ({
      key: `${index + 1}`,
      label: `Mark the tile as ${verdict}`,
      run: () => this.markFocused(verdict),
    }));
    const markAll = Object.entries({ a: "correct", x: "incorrect" }).map(([key, verdict]) => ({
      key,
      label: `All ${verdict}`,
      run: () => this.tiles.forEach((tile) => this.mark(tile, verdict)),
    }));
    page.keys([
      accept,
      ...verdicts,
      ...markAll,
      ...this.grid.actions,
      freeze,
      ...this.speed.actions,
    ]);
    // Enter would otherwise press the tile that has the cursor.
    this.grid.element.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (!event.repeat) this.accept();
    };
    this.summary = h("span.grow.muted", { role: "status" });
    this.accepting = button(accept);
    const bar = h(
      ".row.actionbar",
      null,
      this.summary,
      markAll.map(button),
      button(freeze),
      this.speed.element,
      button(UNDO),
      this.accepting,
    );
    page.root.append(wordPicker(page, label, words), this.grid.element, this.rest, bar);
  }

  async next() {
    const { author, layerId } = this.page;
    const signal = this.nextFetch();
    const query = {
      author,
      order: "word",
      label: this.label,
      layer_id: layerId,
      limit: 2 * BATCH,
      skip: this.done.slice(-20_000),
    };
    const found = await post("/proposals", query, { signal });
    // One example serves the whole grid, so the grid keeps to one sign language.
    const marks = found.filter((mark) => mark.sign_language === found[0].sign_language);
    const [example] = marks.length ? await examplesOf(marks[0], signal, 1) : [];
    signal.throwIfAborted();
    this.show(marks.slice(0, BATCH), marks.slice(BATCH), example);
  }

  show(marks, coming, example) {
    const signal = this.nextSignal();
    Object.assign(this, { coming, shownExample: example });
    const looping = (url) =>
      Object.assign(
        new Clip(url, signal).whenVisible(() => !this.paused),
        { rate: this.speed.rate },
      );
    this.example = example && looping(exampleAddress(example));
    const first =
      example &&
      h(
        "li.tile.asked",
        null,
        this.example.element,
        h(".about", null, h("strong", null, example.title)),
      );
    this.tiles = marks.map((mark) =>
      this.#tile(mark, looping(clipAddress(mark, CONTEXT_SECONDS)), signal),
    );
    // With nothing to compare with, a clip that is left alone has not been judged.
    const presumed = example ? "correct" : null;
    this.tiles.forEach((tile) => this.#paint(tile, this.marked.get(tile.mark.id) ?? presumed));
    this.#noteDraft();
    fill(
      this.grid.element,
      first,
      this.tiles.map((tile) => h("li", null, tile.button)),
    );
    fill(
      this.rest,
      !marks.length &&
        emptyState(
          "verify",
          "This word is done",
          "No proposal of it awaits a verdict. Choose another above.",
        ),
    );
    this.accepting.disabled = !marks.length;
    if (!marks.length) fill(this.summary);
    // The server cuts the next batch while this one is being judged; a fault there can wait.
    const prepare = (mark) =>
      fetchMedia(clipAddress(mark, CONTEXT_SECONDS), signal).catch(() => {});
    setTimeout(() => coming.forEach(prepare), 500);
  }

  #tile(mark, clip, signal) {
    const tile = { mark, clip, state: h("span.state"), seen: false };
    whileVisible(clip.element, signal, (visible) => (tile.seen ||= visible), PLAIN_VIEW);
    const place = `${mark.video} · ${clock(mark.start)}`;
    const words = userText(place, "span.words");
    const about = [h("span.about", null, words), tile.state];
    const onclick = () => this.mark(tile, NEXT[tile.verdict] ?? "correct");
    tile.button = h("button.tile", { type: "button", title: place, onclick }, clip.element, about);
    subtitleOf(mark, signal).then((text) => {
      if (text) fill(words, text).title = `${text}\n${place}`;
    });
    return tile;
  }

  mark(tile, verdict) {
    this.marked.set(tile.mark.id, verdict);
    remember(this.draftName, [...this.marked].slice(-MARKS_KEPT));
    this.#paint(tile, verdict);
    this.#noteDraft();
  }

  #noteDraft() {
    const isMarked = this.tiles.some((tile) => this.marked.has(tile.mark.id));
    noteDraft(isMarked ? "Marks not saved yet" : null);
  }

  #paint(tile, verdict) {
    tile.button.dataset.verdict = tile.verdict = verdict;
    fill(tile.state, badge(verdict ?? "not judged", TONES[verdict]));
    const right = this.tiles.filter((other) => other.verdict === "correct").length;
    const advice = this.example
      ? "Click those that are wrong."
      : "There is no example of this word, so mark each clip yourself.";
    this.summary.textContent = `${right} of ${this.tiles.length} correct. ${advice}`;
  }

  markFocused(verdict) {
    const index = Math.max(
      0,
      this.tiles.findIndex((tile) => tile.button === document.activeElement),
    );
    if (!this.tiles.length) return;
    this.mark(this.tiles[index], verdict);
    (this.tiles[index + 1] ?? this.tiles[index]).button.focus();
  }

  freeze() {
    this.paused = !this.paused;
    for (const clip of [this.example, ...this.tiles.map((tile) => tile.clip)].filter(Boolean)) {
      if (this.paused) clip.pause();
      else clip.resume();
    }
  }

  async accept() {
    // A clip that was neither marked nor ever on the screen has not been judged.
    const isJudged = (tile) =>
      this.marked.has(tile.mark.id) || (this.example?.media && tile.seen && tile.clip.media);
    const judged = this.tiles.filter(isJudged);
    if (!judged.length)
      return this.tiles.length && toast("No clip has been judged yet, so nothing was saved.");
    const { coming, done, shownExample } = this;
    const marks = this.tiles.map((tile) => tile.mark);
    const ids = judged.map((tile) => tile.mark.id);
    const left = marks.filter(({ id }) => !ids.includes(id));
    const show = () => {
      this.done = [...done, ...ids];
      this.#clear();
      const rest = left.length > 0 && `${counted(left.length, "clip")} will come again.`;
      toast([`${counted(ids.length, "verdict")} given.`, rest].filter(Boolean).join(" "));
      scrollTo(0, 0);
      this.next();
    };
    const hide = () => {
      this.done = done;
      this.nextFetch();
      this.show(marks, coming, shownExample);
    };
    const edits = judged.map(({ mark, verdict }) => ({ seen: mark, verdict }));
    await perform("/marks/edit", { edits }, { show, hide });
  }

  #clear() {
    this.nextSignal();
    this.tiles = [];
    [this.grid.element, this.summary].forEach((element) => fill(element));
    this.#noteDraft();
  }
}
