/** What a timeline shows. A lane has a name, and either bars or a curve of motion. */
import { get } from "../lib/api.js";
import { capitalised } from "../lib/format.js";

const TILE_SECONDS = 120;
const TONES = { correct: "good", incorrect: "bad", inappropriate: "bad", unsure: "warn" };
const KIND_NAMES = {
  boundary: "Signs",
  clip: "Clips",
  spotting: "Spottings",
  sentence: "Sentences",
};

/** Bars are {start, end} with perhaps `text` and `tone`; those that overlap share out the rows. */
export function barLane(name, bars, { rows = 1, rowHeight = 22, ...options } = {}) {
  const ends = Array(rows).fill(-Infinity);
  const latest = [];
  const sorted = bars.toSorted((one, other) => one.start - other.start);
  for (const bar of sorted) {
    const free = ends.findIndex((end) => end <= bar.start + 0.001);
    bar.row = free >= 0 ? free : ends.indexOf(Math.min(...ends));
    ends[bar.row] = Math.max(ends[bar.row], bar.end);
    if (latest[bar.row]) latest[bar.row].freeUntil = bar.start;
    latest[bar.row] = Object.assign(bar, { freeUntil: Infinity });
  }
  const used = Math.max(1, ends.filter(Number.isFinite).length);
  return { name, bars: sorted, rowHeight, height: used * rowHeight, ...options };
}

export function layerName(layer, layers) {
  const alone = layers.filter((other) => other.kind === layer.kind).length === 1;
  const kind = KIND_NAMES[layer.kind];
  return alone && layer.kind !== "spotting" ? kind : `${kind} · ${capitalised(layer.name)}`;
}

/** The lanes of a video's signs, clips and spottings. */
export function markLanes(video, signal, kinds = ["boundary", "clip", "spotting"]) {
  const layers = kinds.flatMap((kind) => video.layers.filter((layer) => layer.kind === kind));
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
      const shape = rows.some((row) => row[3]) ? { rows: 2 } : { rowHeight: 12 };
      return barLane(layerName(layer, video.layers), bars, { ...shape, kind: layer.kind });
    }),
  );
}

/** The hands' speed, fetched two minutes at a time for whatever is in view; null without keypoints. */
export function motionLane(video, signal) {
  const tracks = video.tracks.filter((track) => track.has_keypoints);
  if (!tracks.length) return null;
  const asked = new Set();
  const lane = { name: "Motion", height: 36, curves: [] };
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
    lane.curves.push(await get(`/tracks/${wanted.track.id}/motion`, wanted.span, signal));
    busy = false;
    onArrival();
  };
  return lane;
}
