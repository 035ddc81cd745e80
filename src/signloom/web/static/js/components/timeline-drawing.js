import { freshContext, h } from "../lib/dom.js";
import { clock } from "../lib/format.js";

export const RULER = 24;
export const GAP = 4;

const TICKS = [0.04, 0.2, 0.4, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 21600];
const TONES = ["accent", "mark", "good", "bad", "warn", "faint"];

/** The theme's colours, which a canvas cannot look up by itself. */
export function palette() {
  const probe = document.body.appendChild(h("span"));
  const names = [
    "text",
    "muted",
    "line",
    "sunken",
    "playhead",
    ...TONES,
    ...TONES.map((t) => `${t}-soft`),
  ];
  const resolve = (name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  };
  const colours = {
    ...Object.fromEntries(names.map(resolve)),
    font: getComputedStyle(probe).fontFamily,
  };
  probe.remove();
  return colours;
}

export function drawTimeline(timeline, colours) {
  const context = freshContext(timeline.canvas);
  const scene = {
    context,
    colours,
    timeline,
    width: timeline.canvas.clientWidth,
    x: (t) => timeline.xOf(t),
  };
  context.textBaseline = "middle";
  context.textAlign = "left";
  context.font = `11px ${colours.font}`;
  drawRuler(scene);
  for (const lane of timeline.lanes) {
    context.fillStyle = colours.sunken;
    context.fillRect(0, lane.top, scene.width, lane.height);
    context.font = `12px ${colours.font}`;
    if (lane.curves) drawMotion(scene, lane);
    else drawBars(scene, lane);
  }
  drawCursor(scene);
}

function drawRuler({ context, colours, timeline, width, x }) {
  const { start, end } = timeline.view;
  const step = TICKS.find((tick) => (tick * width) / (end - start) >= 80) ?? TICKS.at(-1);
  for (let tick = Math.floor(start / step); tick * step < end; tick++) {
    const left = Math.round(x(tick * step));
    context.fillStyle = colours.line;
    context.fillRect(left, 4, 1, RULER - 4);
    context.fillStyle = colours.muted;
    context.fillText(clock(tick * step, step < 1 ? 2 : 0), left + 5, RULER / 2);
  }
  context.fillStyle = colours.line;
  context.fillRect(0, RULER - 1, width, 1);
}

function drawMotion({ context, colours, timeline, width, x }, lane) {
  const { start, end } = timeline.view;
  const [sums, counts] = [new Float32Array(width), new Uint16Array(width)];
  for (const { start: origin, rate, values } of lane.curves) {
    const stop = Math.min(values.length, Math.ceil((end - origin) * rate));
    for (let index = Math.max(0, Math.floor((start - origin) * rate)); index < stop; index++) {
      const left = Math.max(0, Math.floor(x(origin + index / rate)));
      const right = Math.min(width, Math.max(left + 1, Math.floor(x(origin + (index + 1) / rate))));
      const rise = ((values[index + 1] ?? values[index]) - values[index]) / (right - left);
      for (let column = left; column < right; column++) {
        sums[column] += values[index] + rise * (column - left);
        counts[column]++;
      }
    }
  }
  const reach = lane.signed ? lane.height / 2 : lane.height;
  const floor = lane.top + reach;
  context.beginPath();
  context.moveTo(0, floor);
  sums.forEach((sum, column) =>
    context.lineTo(column, floor - (reach * sum) / (100 * counts[column] || 1)),
  );
  context.lineTo(width, floor);
  context.fillStyle = colours.faint;
  context.fill();
}

function drawBars(scene, lane) {
  const { view, selected } = scene.timeline;
  const drawnUntil = [];
  for (const bar of lane.bars) {
    if (bar.end < view.start || bar.start > view.end) continue;
    const right = Math.ceil(scene.x(bar.end));
    const narrow = right - scene.x(bar.start) < 3;
    // Far out, thousands of bars fall on the same pixels.
    if (narrow && right <= drawnUntil[bar.row]) continue;
    drawnUntil[bar.row] = right;
    drawBar(scene, lane, bar, false);
  }
  if (selected && lane.bars.includes(selected)) drawBar(scene, lane, selected, true);
}

function drawBar({ context, colours, width, x }, lane, bar, selected) {
  const [left, right] = [Math.max(x(bar.start), -8), Math.min(x(bar.end), width + 8)];
  const [top, height] = [lane.top + bar.row * lane.rowHeight + 1.5, lane.rowHeight - 3];
  const tone = bar.tone ?? "accent";
  if (right - left < 4 && !selected) {
    context.fillStyle = colours[tone];
    return context.fillRect(left, top, Math.max(1, right - left - 1), height);
  }
  context.beginPath();
  context.roundRect(left + 0.5, top, Math.max(1, right - left - 1), height, 4);
  context.fillStyle = colours[`${tone}-soft`];
  context.fill();
  context.strokeStyle = selected ? colours.text : colours[tone];
  context.lineWidth = selected ? 2 : 1;
  context.stroke();
  context.fillStyle = colours.text;
  if (selected && lane.onMove && !lane.kind && right - left > 24) {
    for (const edge of [left + 4, right - 6])
      context.fillRect(edge, top + height / 4, 2, height / 2);
  }
  if (!bar.text) return;
  // A sign is too short to hold its word, which runs on to the next bar and is narrowed a little.
  const inset = lane.kind ? 3 : lane.onMove ? 11 : 5;
  const first = Math.max(left, 0) + inset;
  const room = (lane.kind ? Math.min(x(bar.freeUntil), width) : right - inset + 2) - first;
  if (room < 10) return;
  const text = bar.text.slice(0, 300);
  const widest = lane.kind ? Math.max(room - 2, 0.7 * context.measureText(text).width) : undefined;
  context.save();
  context.beginPath();
  context.rect(first, top, room, height);
  context.clip();
  context.fillText(text, first, top + height / 2 + 0.5, widest);
  context.restore();
}

function drawCursor({ context, colours, timeline, x }) {
  const { selection, player, canvas } = timeline;
  if (selection) {
    const [left, right] = [x(selection.start), x(selection.end)];
    context.fillStyle = colours.accent;
    for (const edge of [left, right]) context.fillRect(edge - 0.5, 0, 1, canvas.clientHeight);
    context.globalAlpha = 0.14;
    context.fillRect(left, 0, right - left, canvas.clientHeight);
    context.globalAlpha = 1;
  }
  const head = x(player.time);
  context.fillStyle = colours.playhead;
  context.fillRect(head - 1, 0, 2, canvas.clientHeight);
  context.beginPath();
  [
    [-6, 0],
    [6, 0],
    [0, 8],
  ].forEach(([across, down]) => context.lineTo(head + across, down));
  context.fill();
}
