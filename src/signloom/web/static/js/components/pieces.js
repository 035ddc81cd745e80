import { request } from "../lib/api.js";
import { objectUrl } from "./clip.js";

const PIECES_AHEAD = 3;
const SECONDS_KEPT = 45;

/** Play a video that the browser cannot, from pieces that the server converts as they are needed. */
export async function playInPieces(element, video, signal) {
  const source = new (window.MediaSource ?? window.ManagedMediaSource)();
  element.disableRemotePlayback = true;
  element.src = objectUrl(source, signal);
  await next(source, "sourceopen");
  source.duration = video.duration;
  const buffer = source.addSourceBuffer('video/mp4; codecs="avc1.42C020"');
  const size = video.piece_seconds;
  // A last piece shorter than a frame holds no picture.
  const count = Math.ceil((video.duration - 0.03) / size);
  const held = new Set();
  let wanted = null;

  const needed = () => {
    const first = Math.min(Math.floor(element.currentTime / size), count - 1);
    return Array.from({ length: PIECES_AHEAD }, (_, n) => first + n).find(
      (n) => n < count && !held.has(n),
    );
  };
  // A seek gives up a piece that is no longer the most urgent.
  element.addEventListener("seeking", () => wanted?.number !== needed() && wanted?.abort());
  signal.addEventListener("abort", () => wanted?.abort());

  async function append(number) {
    wanted = Object.assign(new AbortController(), { number });
    const response = await request(`/media/videos/${video.id}/pieces/${number}`, {
      signal: wanted.signal,
    });
    const bytes = await response.arrayBuffer();
    for (const far of [...held].filter((n) => Math.abs(n - number) * size > SECONDS_KEPT)) {
      held.delete(far);
      buffer.remove(far * size, (far + 1) * size);
      await next(buffer, "updateend");
    }
    buffer.timestampOffset = number * size;
    buffer.appendBuffer(bytes);
    await next(buffer, "updateend");
    held.add(number);
    // Without this the browser would wait for more, and not show the last frames.
    if (held.has(count - 1)) source.endOfStream();
  }

  while (!signal.aborted) {
    const number = needed();
    if (number === undefined) await next(element, "timeupdate", "seeking");
    else await append(number).catch(unlessAborted(signal));
  }
}

const unlessAborted = (signal) => (error) => {
  if (error.name !== "AbortError" && !signal.aborted) throw error;
};

function next(target, ...types) {
  const waiting = new AbortController();
  return new Promise((done) => {
    for (const type of types) target.addEventListener(type, done, { signal: waiting.signal });
  }).finally(() => waiting.abort());
}
