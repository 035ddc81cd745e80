import { address, fetchMedia } from "../lib/api.js";
import { everyFrame, fill, freshContext, h } from "../lib/dom.js";
import { FPS } from "../lib/format.js";
import { Clock } from "./clock.js";
import { Poses } from "./skeleton.js";

/** The address of a record's clip, with some seconds of context on both sides. */
export function clipAddress({ video_id, track_id, start, end }, context = 0) {
  const span = {
    start: Math.max(0, start - context).toFixed(2),
    end: Math.max(0, end + context).toFixed(2),
  };
  return address(`/media/videos/${video_id}/clip`, { track_id, ...span });
}

export const exampleAddress = ({ source, number, mark }) =>
  mark ? clipAddress(mark, 0.1) : `/media/${source === "drawn" ? "drawings" : "examples"}/${number}`;

export function silentVideo(signal, properties) {
  const video = h("video", { muted: true, playsInline: true, preload: "auto", ...properties });
  signal.addEventListener("abort", () => {
    video.removeAttribute("src");
    video.load();
  });
  return video;
}

/** A short loop: pixels if the source has them, and otherwise its skeleton. */
export class Clip {
  media = null;
  #playing = false;
  #visible = false;
  #rate = 1;
  #loading = null;

  constructor(url, signal) {
    Object.assign(this, { url, signal });
    this.element = h(".screen.loading");
  }

  load() {
    this.#loading ??= this.#load().catch((error) => {
      if (error.name !== "AbortError") this.#explain(error.message);
    });
    return this;
  }

  /** Load only once on the screen, and play only while there and while `wanted()`. */
  whenVisible(wanted = () => true) {
    whileVisible(this.element, this.signal, (visible) => {
      this.#visible = visible;
      if (visible) this.load();
      if (visible && wanted()) this.play();
      else this.pause();
    });
    return this;
  }

  resume() {
    if (this.#visible) this.play();
  }

  play() {
    this.#playing = true;
    this.media?.play().catch(() => {});
  }

  pause() {
    this.#playing = false;
    this.media?.pause();
  }

  toggle() {
    if (this.#playing) this.pause();
    else this.play();
  }

  rewind() {
    if (this.media?.currentTime) this.media.currentTime = 0;
  }

  set rate(rate) {
    this.#rate = rate;
    if (this.media) this.media.playbackRate = rate;
  }

  async #load() {
    const blob = await fetchMedia(this.url, this.signal);
    if (!blob) return this.#explain("No picture: the video is not on this machine.");
    this.media = blob.type.startsWith("video/") ? this.#video(blob) : await this.#skeleton(blob);
    Object.assign(this.media, { loop: true, playbackRate: this.#rate });
    this.element.classList.remove("loading");
    if (this.#playing) this.play();
  }

  #video(blob) {
    const video = silentVideo(this.signal, {
      src: objectUrl(blob, this.signal),
      "aria-hidden": "true",
    });
    video.onerror = () => this.#explain("This browser cannot play H.264 video.");
    fill(this.element, video);
    return video;
  }

  async #skeleton(blob) {
    const poses = await Poses.read(blob);
    const [canvas, clock, region] = [h("canvas"), new Clock(poses.frames / FPS), poses.bounds()];
    let drawn = null;
    everyFrame(this.signal, () => {
      const frame = Math.floor(clock.currentTime * FPS);
      if (frame !== drawn && canvas.isConnected)
        poses.draw(freshContext(canvas), (drawn = frame), region);
    });
    fill(this.element, canvas);
    return clock;
  }

  #explain(message) {
    fill(this.element, h("p", null, message)).classList.remove("loading");
  }
}

export function whileVisible(element, signal, onChange, options) {
  const observer = new IntersectionObserver(
    (entries) => onChange(entries.at(-1).isIntersecting),
    options,
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

export function objectUrl(source, signal) {
  const url = URL.createObjectURL(source);
  signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  return url;
}
