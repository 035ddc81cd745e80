/** What the mouse, a pen or a finger does on a timeline. */
import { clamp } from "../lib/dom.js";
import { FPS, range, snapped } from "../lib/format.js";
import { RULER } from "./timeline-drawing.js";

const GRIP = 7;
const LEAST_DRAG = 3;
const CURSORS = { start: "ew-resize", end: "ew-resize", whole: "grab" };

export function followPointer(timeline) {
  const { canvas } = timeline;
  let drag = null;
  const release = () => {
    const ended = drag;
    drag = null;
    timeline.dragging = false;
    removeEventListener("keydown", cancelOnEscape, true);
    return ended;
  };
  const cancel = () => {
    release()?.cancel?.();
    timeline.redraw();
  };
  const cancelOnEscape = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    cancel();
  };
  canvas.onpointerdown = (event) => {
    if (event.button) return;
    canvas.setPointerCapture(event.pointerId);
    const hit = hitAt(timeline, event);
    const gesture = event.offsetY < RULER ? scrubbing : hit?.lane.onMove ? moving : selecting;
    const under = hit ?? { lane: laneAt(timeline, event) };
    drag = {
      hit,
      x: event.offsetX,
      moved: false,
      ...gesture(timeline, timeAt(timeline, event), under),
    };
    timeline.dragging = true;
    addEventListener("keydown", cancelOnEscape, true);
  };
  canvas.onpointermove = (event) => {
    if (!drag) return hover(timeline, hitAt(timeline, event));
    drag.moved ||= Math.abs(event.offsetX - drag.x) >= LEAST_DRAG;
    if (drag.moved) drag.move(timeAt(timeline, event));
    timeline.redraw();
  };
  canvas.onpointerup = (event) => {
    if (!drag) return;
    const { moved, finish, hit } = release();
    if (moved) finish?.();
    else if (hit?.lane.onPick) hit.lane.onPick(hit.bar, timeAt(timeline, event));
    else timeline.player.seek(timeAt(timeline, event));
  };
  canvas.onpointercancel = cancel;
  canvas.addEventListener("wheel", (event) => wheel(timeline, event), { passive: false });
}

const timeAt = (timeline, { offsetX }) =>
  snapped(clamp(timeline.timeOf(offsetX), 0, timeline.duration));

function wheel(timeline, event) {
  const { deltaX, deltaY, ctrlKey, metaKey, shiftKey, offsetX } = event;
  const zooms = ctrlKey || metaKey;
  const pageScrolls = document.documentElement.scrollHeight > innerHeight;
  if (!zooms && !shiftKey && Math.abs(deltaY) > Math.abs(deltaX) && pageScrolls) return;
  event.preventDefault();
  const { view, seconds, width } = timeline;
  if (zooms) timeline.zoom(Math.exp(clamp(deltaY, -40, 40) / 120), timeline.timeOf(offsetX));
  else timeline.show(view.start + ((deltaX + deltaY) / width) * seconds, seconds);
}

const laneAt = ({ lanes }, { offsetY: y }) =>
  lanes.find(({ top, height }) => y >= top && y < top + height);

function hitAt(timeline, event) {
  const [lane, { offsetX: x, offsetY: y }] = [laneAt(timeline, event), event];
  if (!lane?.bars) return null;
  const row = Math.floor((y - lane.top) / lane.rowHeight);
  const within = (reach) => (bar) =>
    bar.row === row && x >= timeline.xOf(bar.start) - reach && x <= timeline.xOf(bar.end) + reach;
  const near = lane.bars.filter(within(3));
  const bar = near.includes(timeline.selected)
    ? timeline.selected
    : (near.findLast(within(0)) ?? near[0]);
  if (!bar) return null;
  const [left, right] = [timeline.xOf(bar.start), timeline.xOf(bar.end)];
  const grip = Math.min(GRIP, (right - left) / 3);
  return { lane, bar, part: x < left + grip ? "start" : x > right - grip ? "end" : "whole" };
}

function hover({ canvas }, hit) {
  canvas.style.cursor = hit?.lane.onMove ? CURSORS[hit.part] : hit?.lane.onPick ? "pointer" : "";
  const facts = hit && [hit.bar.text, range(hit.bar), hit.bar.score?.toFixed(2), hit.bar.verdict];
  canvas.title = facts ? facts.filter(Boolean).join("\n") : "";
}

const scrubbing = ({ player }) => ({ move: (time) => player.seek(time) });

function selecting(timeline, origin, { lane }) {
  if (!timeline.onSelect) return scrubbing(timeline);
  const before = timeline.selection;
  return {
    cancel: () => (timeline.selection = before),
    move(time) {
      timeline.selection = { start: Math.min(origin, time), end: Math.max(origin, time) };
      timeline.player.seek(time);
    },
    finish() {
      const { selection } = timeline;
      timeline.onSelect(selection.end > selection.start ? selection : null, lane);
    },
  };
}

function moving(timeline, origin, { lane, bar, part }) {
  const before = { start: bar.start, end: bar.end };
  const edges = lane.bars.flatMap((other) => (other === bar ? [] : [other.start, other.end]));
  const attracted = (time) =>
    edges.find((edge) => Math.abs(timeline.xOf(edge) - timeline.xOf(time)) < GRIP / 2) ??
    snapped(time);
  return {
    move(time) {
      const shift = time - origin;
      if (part === "start")
        bar.start = clamp(attracted(before.start + shift), 0, bar.end - 1 / FPS);
      else if (part === "end")
        bar.end = clamp(attracted(before.end + shift), bar.start + 1 / FPS, timeline.duration);
      else {
        const length = Math.min(before.end - before.start, timeline.duration);
        bar.start = clamp(attracted(before.start + shift), 0, timeline.duration - length);
        bar.end = bar.start + length;
      }
      timeline.selected = bar;
      timeline.player.pause();
      timeline.player.seek(part === "end" ? bar.end - 1 / FPS : bar.start);
    },
    finish() {
      const after = { start: bar.start, end: bar.end };
      Object.assign(bar, before);
      if (after.start !== before.start || after.end !== before.end) lane.onMove(bar, after);
    },
    cancel: () => Object.assign(bar, before),
  };
}
