import { address, get, request } from "../lib/api.js";
import { FPS } from "../lib/format.js";

const COLOURS = {
  body: "#e8edf2",
  face: "#ffd98a",
  head: "#ffd98a",
  left: "#57d9ff",
  right: "#ff8fb8",
};
const WIDTHS = { body: 1.3, face: 0.55, head: 1, left: 1, right: 1 };
const CHUNK_FRAMES = 10 * FPS;
const CHUNKS_KEPT = 40;

let figure = null;

/** Frames of one person's keypoints, as the server packs them. */
export class Poses {
  static async read(blob) {
    figure ??= await get("/figure");
    return new Poses(new Int16Array(await blob.arrayBuffer()));
  }

  constructor(values) {
    this.picture = { x: 0, y: 0, width: values[0], height: values[1] };
    this.values = values.subarray(2);
    this.frames = this.values.length / (2 * figure.points);
  }

  /** The region that the person moves in, with a margin. */
  bounds() {
    const [low, high] = [
      [Infinity, Infinity],
      [-Infinity, -Infinity],
    ];
    this.values.forEach((value, index) => {
      if (value === figure.missing) return;
      low[index % 2] = Math.min(low[index % 2], value);
      high[index % 2] = Math.max(high[index % 2], value);
    });
    const [width, height] = [high[0] - low[0], high[1] - low[1]];
    if (!(width > 0 && height > 0)) return this.picture;
    const room = 0.1 * Math.max(width, height);
    return {
      x: low[0] - room,
      y: low[1] - room,
      width: width + 2 * room,
      height: height + 2 * room,
    };
  }

  /** Draw one frame, with `region` fitted into the canvas as a video would be. */
  draw(context, frame, region = this.picture) {
    const { clientWidth, clientHeight } = context.canvas;
    const scale = Math.min(clientWidth / region.width, clientHeight / region.height);
    const left = (clientWidth - region.width * scale) / 2 - region.x * scale;
    const top = (clientHeight - region.height * scale) / 2 - region.y * scale;
    const points = this.values.subarray(2 * frame * figure.points, 2 * (frame + 1) * figure.points);
    const place = (point) => [
      left + points[2 * point] * scale,
      top + points[2 * point + 1] * scale,
    ];
    context.lineCap = "round";
    const hasFace = figure.bones.face.some(([point]) => points[2 * point] !== figure.missing);
    for (const [part, bones] of Object.entries(figure.bones)) {
      if (part === "head" && hasFace) continue;
      context.beginPath();
      for (const [one, other] of bones) {
        if (points[2 * one] === figure.missing || points[2 * other] === figure.missing) continue;
        context.moveTo(...place(one));
        context.lineTo(...place(other));
      }
      context.lineWidth = WIDTHS[part] * Math.max(1.6, (region.height * scale) / 190);
      context.strokeStyle = COLOURS[part];
      context.stroke();
    }
  }
}

/** A track's keypoints, fetched ten seconds at a time as they are needed. */
export class PoseStream {
  #chunks = new Map();

  constructor(track, signal, onArrival) {
    Object.assign(this, { track, signal, onArrival });
  }

  draw(context, frame) {
    if (frame < this.track.start * FPS - 1 || frame > this.track.end * FPS) return;
    const number = Math.floor(frame / CHUNK_FRAMES);
    this.#chunk(number)?.draw(context, frame % CHUNK_FRAMES);
    if ((number + 1) * CHUNK_FRAMES < this.track.end * FPS) this.#chunk(number + 1);
  }

  #chunk(number) {
    if (!this.#chunks.has(number)) this.#load(number);
    return this.#chunks.get(number);
  }

  async #load(number) {
    this.#chunks.set(number, null);
    if (this.#chunks.size > CHUNKS_KEPT) this.#chunks.delete(this.#chunks.keys().next().value);
    const [start, end] = [number, number + 1].map((n) => (n * CHUNK_FRAMES) / FPS);
    const url = address(`/media/tracks/${this.track.id}/poses`, { start, end });
    const response = await request(url, { signal: this.signal });
    if (response.status === 204) return;
    this.#chunks.set(number, await Poses.read(await response.blob()));
    this.onArrival();
  }
}
