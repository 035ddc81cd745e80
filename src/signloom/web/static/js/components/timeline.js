import { clamp, everyFrame, fill, h } from "../lib/dom.js";
import { bindKeys } from "../lib/keys.js";
import { iconButton } from "./controls.js";
import { drawTimeline, GAP, palette, RULER } from "./timeline-drawing.js";
import { followPointer } from "./timeline-pointer.js";

const SHORTEST_VIEW = 1;
const FIRST_VIEW = 30;

/**
 * Lanes under a ruler, on one canvas so that hours of marks scroll smoothly.
 * A lane with `onMove(bar, span)` has bars that can be dragged; one with `onPick(bar)` has bars
 * that can be chosen. With `onSelect(span, lane)`, dragging elsewhere selects a span.
 */
export class Timeline {
  lanes = [];
  selected = null;
  selection = null;
  dragging = false;
  #names = h(".names");
  #stale = true;
  #headInView = true;
  #colours = palette();

  constructor(player, signal, { onSelect, tools } = {}) {
    Object.assign(this, { player, onSelect, duration: player.video.duration });
    this.view = { start: 0, end: Math.min(this.duration, FIRST_VIEW) };
    this.canvas = h("canvas", { role: "img", "aria-label": "Timeline" });
    this.scrollbar = h("input.pan", {
      type: "range",
      step: "any",
      "aria-label": "Scroll the timeline",
    });
    this.scrollbar.oninput = () => this.show(this.scrollbar.valueAsNumber, this.seconds);
    this.scrollbar.onpointerup = () => this.scrollbar.blur();
    const zooms = [
      { key: "-", label: "Zoom out", icon: "minus", run: () => this.zoom(1.6), repeats: true },
      { key: "+", label: "Zoom in", icon: "plus", run: () => this.zoom(1 / 1.6), repeats: true },
      {
        key: "0",
        label: "Show the whole video",
        icon: "fit",
        run: () => this.show(0, this.duration),
      },
    ];
    bindKeys(zooms, signal);
    const view = h(".row.tight.view", null, this.scrollbar, zooms.map(iconButton));
    const head = h(".row.tools", null, tools, view);
    const lanes = h(".lanes", null, this.#names, this.canvas);
    this.element = h("section.timeline", { "aria-label": "Timeline" }, head, lanes);
    this.#watch(signal);
    followPointer(this);
  }

  get seconds() {
    return this.view.end - this.view.start;
  }

  xOf(time) {
    return ((time - this.view.start) / this.seconds) * this.width;
  }

  timeOf(x) {
    return this.view.start + (x / this.width) * this.seconds;
  }

  setLanes(lanes) {
    this.lanes = lanes.filter(Boolean);
    let bottom = RULER + GAP;
    for (const lane of this.lanes) {
      lane.top = bottom;
      bottom = lane.top + lane.height + GAP;
    }
    const name = ({ name: title, top, height }) => {
      const style = { top: `${top}px`, "line-height": `${Math.min(height, 28)}px` };
      return h("span", { title, dir: "auto", style }, title);
    };
    fill(this.#names, this.lanes.map(name));
    this.canvas.style.height = `${bottom}px`;
    this.redraw();
  }

  redraw() {
    this.#stale = true;
  }

  show(start, seconds) {
    const length = Math.min(Math.max(seconds, SHORTEST_VIEW), this.duration);
    const first = clamp(start, 0, this.duration - length);
    this.view = { start: first, end: first + length };
    this.#headInView = this.#inView(this.player.time);
    this.redraw();
  }

  zoom(factor, about = clamp(this.player.time, this.view.start, this.view.end)) {
    const seconds = clamp(this.seconds * factor, SHORTEST_VIEW, this.duration);
    this.show(about - ((about - this.view.start) * seconds) / this.seconds, seconds);
  }

  /** Bring a span into view, unless it is there with this share of the view to spare after it. */
  reveal({ start, end }, spare = 0) {
    const last = Math.min(end + spare * this.seconds, this.duration);
    if (start >= this.view.start && last <= this.view.end) return this.redraw();
    const seconds = Math.max(this.seconds, 1.3 * (end - start));
    this.show((start + end - seconds) / 2, seconds);
  }

  #inView(time) {
    return time >= this.view.start - 0.05 && time <= this.view.end;
  }

  #watch(signal) {
    new ResizeObserver(() => {
      this.width = this.canvas.clientWidth;
      this.redraw();
    }).observe(this.canvas);
    const recolour = () => {
      this.#colours = palette();
      this.redraw();
    };
    addEventListener("themechange", recolour, { signal });
    this.player.addEventListener("time", () => this.#follow());
    everyFrame(signal, () => this.#stale && this.width && this.#draw());
  }

  /** Turn the page when the playhead leaves it, but not when the user has scrolled away. */
  #follow() {
    const { time, media } = this.player;
    const follows = (this.#headInView || media.paused) && !this.dragging;
    if (follows && !this.#inView(time)) this.show(time - this.seconds / 10, this.seconds);
    this.#headInView = this.#inView(time);
    this.redraw();
  }

  #draw() {
    this.#stale = false;
    this.lanes.forEach((lane) => lane.need?.(this.view, () => this.redraw()));
    drawTimeline(this, this.#colours);
    Object.assign(this.scrollbar, { max: this.duration - this.seconds, value: this.view.start });
    const thumb = Math.max(28, (this.scrollbar.clientWidth * this.seconds) / this.duration);
    this.scrollbar.style.setProperty("--thumb", `${Math.round(thumb)}px`);
  }
}
