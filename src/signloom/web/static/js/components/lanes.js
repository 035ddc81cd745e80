/** What a timeline shows. A lane has a name, and either bars or a curve of motion. */
import { get } from "../lib/api.js";
import { capitalised } from "../lib/format.js";

const TILE_SECONDS = 120;
const TONES = { correct: "good", incorrect: "bad", inappropriate: "bad", unsure: "warn" };
const KIND_NAMES = { spotting: "Spottings", sentence: "Sentences" };
const OWN_NAMES = { sentences: "Proposed sentences" };
const AMONG_SIGNS = ["signs", "suggested glosses"];

/**
 * Bars are {start, end} with perhaps `text` and `tone`. Those that overlap by more than `slack`
 * seconds share out the rows.
 */
export function barLane(name, bars, { rows = 1, rowHeight = 22, slack = 0.001, ...options } = {}) {
  const ends = Array(rows).fill(-Infinity);
  const latest = [];
  const sorted = bars.toSorted((one, other) => one.start - other.start);
  for (const bar of sorted) {
    const free = ends.findIndex((end) => end <= bar.start + slack);
    bar.row = free >= 0 ? free : ends.indexOf(Math.min(...ends));
    ends[bar.row] = Math.max(ends[bar.row], bar.end);
    if (latest[bar.row]) latest[bar.row].freeUntil = bar.start;
    latest[bar.row] = Object.assign(bar, { freeUntil: Infinity });
  }
  const used = Math.max(1, ends.filter(Number.isFinite).length);
  return { name, bars: sorted, rowHeight, height: used * rowHeight, ...options };
}

export const toneOfVerdict = (verdict) => TONES[verdict];

/** The wanted bar after or before the chosen one, or else the playhead if that is elsewhere. */
export function neighbour(bars, chosen, time, step, wanted = () => true) {
  const isAtChosen = chosen && chosen.start - 0.05 <= time && time <= chosen.end + 0.05;
  const index = isAtChosen ? bars.indexOf(chosen) : -1;
  return step > 0
    ? bars.find((bar, n) => (index < 0 ? bar.end > time : n > index) && wanted(bar))
    : bars.findLast((bar, n) => (index < 0 ? bar.start < time : n < index) && wanted(bar));
}

export function layerName(layer, layers) {
  if (layer.kind === "boundary") return OWN_NAMES[layer.name] ?? capitalised(layer.name);
  const alone = layers.filter((other) => other.kind === layer.kind).length === 1;
  const kind = KIND_NAMES[layer.kind];
  return alone ? kind : `${capitalised(layer.name)} · ${kind}`;
}

/** The lanes of a video's spottings and other marks. Signs have lanes of their own. */
export function markLanes(video, signal, kinds = ["boundary", "spotting"]) {
  const layers = kinds
    .flatMap((kind) => video.layers.filter((layer) => layer.kind === kind))
    .filter((layer) => layer.kind !== "boundary" || !AMONG_SIGNS.includes(layer.name));
  return Promise.all(
    layers.map(async (layer) => {
      const rows = await get(`/videos/${video.id}/layers/${layer.id}`, {}, signal);
      const plain = layer.kind === "boundary" ? "faint" : "mark";
      const bars = rows.map(([id, start, end, text, score, verdict]) => ({
        id,
        start,
        end,
        text,
        score,
        verdict,
        tone: TONES[verdict] ?? plain,
      }));
      // A low window has room for all lanes only if each keeps to one row.
      const shape = rows.some((row) => row[3]) ? { rows: innerHeight < 800 ? 1 : 2 } : { rowHeight: 16 };
      return barLane(layerName(layer, video.layers), bars, { ...shape, kind: layer.kind });
    }),
  );
}

/** The hands' speed; null without keypoints. */
export function motionLane(video, signal) {
  const read = (track, span) => get(`/tracks/${track.id}/motion`, span, signal);
  return curveLane("Motion", video.tracks, read);
}

/** A curve that `read(track, span)` fetches, two minutes at a time, for whatever is in view. */
export function curveLane(name, allTracks, read) {
  const tracks = allTracks.filter((track) => track.has_keypoints);
  if (!tracks.length) return null;
  const asked = new Set();
  const lane = { name, height: 28, curves: [] };
  let busy = false;

  function missing({ start, end }) {
    for (let tile = Math.floor(start / TILE_SECONDS); tile * TILE_SECONDS < end; tile++) {
      const span = { start: tile * TILE_SECONDS, end: (tile + 1) * TILE_SECONDS };
      const there = (track) => track.start < span.end && track.end > span.start;
      const track = tracks.find((other) => there(other) && !asked.has(`${other.id}:${tile}`));
      if (track) return { track, span, key: `${track.id}:${tile}` };
    }
  }

  lane.need = async (view, onArrival) => {
    const wanted = !busy && missing(view);
    if (!wanted) return;
    busy = true;
    asked.add(wanted.key);
    lane.curves.push(await read(wanted.track, wanted.span));
    busy = false;
    onArrival();
  };
  return lane;
}
