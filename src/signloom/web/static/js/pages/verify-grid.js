import { Clip, clipAddress, exampleAddress, whileVisible } from "../components/clip.js";
import { badge, button, emptyState } from "../components/controls.js";
import { examplesOf } from "../components/examples.js";
import { labelInput } from "../components/label-input.js";
import { speedControl } from "../components/speed.js";
import { tileGrid } from "../components/tile-grid.js";
import { toast } from "../components/toast.js";
import { fetchMedia, get, post } from "../lib/api.js";
import { fill, h, latestOnly, userText } from "../lib/dom.js";
import { clock, counted } from "../lib/format.js";
import { History } from "../lib/history.js";
import { save } from "../lib/outbox.js";
import { link, note } from "../lib/routes.js";

const BATCH = 11;
const CONTEXT_SECONDS = 0.2;
/** Most of a clip, and clear of the bar of buttons. */
const PLAIN_VIEW = { threshold: 0.7, rootMargin: "0px 0px -64px 0px" };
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
  history = new History();
  grid = tileGrid("ul.tiles.dozen");
  rest = h("div");
  /** The tiles on show: each a mark, its verdict so far, its button and its clip. */
  tiles = [];
  done = [];
  paused = false;

  constructor(page, label, words) {
    Object.assign(this, { page, label, nextSignal: latestOnly(page.signal) });
    this.speed = speedControl((rate) => this.tiles.forEach(({ clip }) => (clip.rate = rate)));
    const accept = {
      key: "Enter",
      label: "Save and go on",
      icon: "yes",
      tone: "primary",
      run: () => this.accept(),
    };
    const freeze = { key: " ", label: "Pause or play", run: () => this.freeze() };
    const verdicts = Object.keys(TONES).map((verdict, index) => ({
      key: `${index + 1}`,
      label: `Mark the tile as ${verdict}`,
      run: () => this.markFocused(verdict),
    }));
    const allWrong = {
      key: "x",
      label: "All incorrect",
      run: () => this.tiles.forEach((tile) => this.mark(tile, "incorrect")),
    };
    page.keys([
      accept,
      ...verdicts,
      allWrong,
      ...this.grid.actions,
      freeze,
      ...this.speed.actions,
      this.history.action,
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
      button(allWrong),
      button(freeze),
      this.speed.element,
      button(this.history.action),
      this.accepting,
    );
    page.root.append(this.#wordPicker(words), this.grid.element, this.rest, bar);
  }

  #wordPicker(words) {
    const { input, element } = labelInput(this.label, { "aria-label": "Word", required: true });
    const onsubmit = (event) => {
      event.preventDefault();
      this.page.change({ label: input.value.trim() });
    };
    const chip = (label) => {
      const href = link("/verify/grid", { layer_id: this.page.layerId, label });
      return h(
        "a.chip",
        { href, "aria-current": label === this.label ? "true" : null },
        userText(label),
      );
    };
    return h(
      "form.row",
      { onsubmit },
      element,
      button({ label: "Show" }),
      words.slice(0, 10).map(chip),
    );
  }

  async next() {
    const { author, layerId, signal } = this.page;
    const query = {
      author,
      order: "word",
      label: this.label,
      layer_id: layerId,
      limit: 2 * BATCH,
      skip: this.done.slice(-20_000),
    };
    const marks = await post("/proposals", query, { signal });
    await this.show(marks.slice(0, BATCH), marks.slice(BATCH));
  }

  async show(marks, coming = []) {
    const signal = this.nextSignal();
    const looping = (url) =>
      Object.assign(
        new Clip(url, signal).whenVisible(() => !this.paused),
        { rate: this.speed.rate },
      );
    const [example] = marks.length ? await examplesOf({ label: this.label }, signal, 1) : [];
    const trusted = example && example.source !== "proposal";
    this.example = trusted && looping(exampleAddress(example));
    const first =
      trusted &&
      h(
        "li.tile.asked",
        null,
        this.example.element,
        h(".about", null, h("strong", null, example.title)),
      );
    this.tiles = marks.map((mark) =>
      this.#tile(mark, looping(clipAddress(mark, CONTEXT_SECONDS)), signal),
    );
    this.tiles.forEach((tile) => this.mark(tile, "correct"));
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
    const tile = { mark, clip, state: h("span"), seen: false };
    whileVisible(clip.element, signal, (visible) => (tile.seen ||= visible), PLAIN_VIEW);
    const place = `${mark.video} · ${clock(mark.start)}`;
    const about = h("span.about.row.apart", null, userText(place, "small"), tile.state);
    tile.button = h(
      "button.tile",
      { type: "button", title: place, onclick: () => this.mark(tile, NEXT[tile.verdict]) },
      clip.element,
      about,
    );
    return tile;
  }

  mark(tile, verdict) {
    tile.button.dataset.verdict = tile.verdict = verdict;
    fill(tile.state, badge(verdict, TONES[verdict]));
    const right = this.tiles.filter((other) => other.verdict === "correct").length;
    this.summary.textContent = `${right} of ${this.tiles.length} correct. Click those that are wrong.`;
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
    // A clip that never came on the screen has not been judged.
    const seen = this.tiles.filter((tile) => tile.seen && tile.clip.media);
    if (!seen.length)
      return this.tiles.length && toast("No clip has been shown yet, so nothing was saved.");
    const marks = this.tiles.map((tile) => tile.mark);
    const ids = new Set(seen.map((tile) => tile.mark.id));
    const restore = () => {
      this.done = this.done.filter((id) => !ids.has(id));
      return this.show(marks);
    };
    this.tiles = [];
    this.done.push(...ids);
    const edits = seen.map(({ mark, verdict }) => ({ seen: mark, verdict }));
    const saving = this.history.add(save("/marks/edit", { edits }), restore);
    const [saved] = await Promise.all([saving, this.next()]);
    toast(`${counted(saved.decisions.length, "verdict")} saved.`);
    scrollTo(0, 0);
  }
}
