import { withToken } from "../lib/api.js";
import { whenConnected } from "../lib/connection.js";
import { clamp, everyFrame, fill, freshContext, h } from "../lib/dom.js";
import { clock, FPS } from "../lib/format.js";
import { bindKeys } from "../lib/keys.js";
import { remember, remembered } from "../lib/settings.js";
import { silentVideo } from "./clip.js";
import { Clock } from "./clock.js";
import { iconButton, setPressed } from "./controls.js";
import { icon } from "./icons.js";
import { playInPieces } from "./pieces.js";
import { PoseStream } from "./skeleton.js";
import { speedControl } from "./speed.js";

/** A whole video with its keypoints. It announces "time" whenever the frame on screen changes. */
export class Player extends EventTarget {
  /** The {start, end} that plays again and again while looping is on, and otherwise once. */
  span = null;
  #frame = null;
  #drawnFrame = null;
  #presented = null;
  #before = 0;
  #stopsAtEnd = false;
  #highlighted = null;
  #shownPaused = null;
  #overlay = h("canvas");
  #message = h("p");
  #readout = h("span.readout");

  constructor(video, signal, { looping = false } = {}) {
    super();
    Object.assign(this, { video, signal, looping });
    const pixels = video.playback !== "none";
    this.keypoints = !pixels || remembered("keypoints", true);
    this.streams = video.tracks
      .filter((track) => track.has_keypoints)
      .map((track) => new PoseStream(track, signal, () => this.#redraw()));
    this.media = pixels
      ? silentVideo(signal, { "aria-hidden": "true" })
      : new Clock(video.duration);
    this.caption = h("p.caption", { dir: "auto", hidden: true });
    const layers = [pixels && this.media, this.#overlay, this.#message];
    const screen = h(".screen", { onclick: () => this.toggle() }, layers);
    this.element = h(".player", null, screen, this.caption, this.#controls());
    if (pixels) {
      screen.classList.add("loading");
      this.media.addEventListener("loadeddata", () => screen.classList.remove("loading"));
      this.#open(video.playback);
      this.#notePictures();
    } else if (!this.streams.length)
      this.#message.textContent = video.trouble ?? "Nothing to show yet.";
    new ResizeObserver(() => this.#redraw()).observe(screen);
    everyFrame(signal, () => this.#tick());
  }

  /** The start of the frame on screen. */
  get time() {
    return Math.floor(this.media.currentTime * FPS + 0.01) / FPS;
  }

  /** Where the playhead is, but never the hair past a loop's end at which it may be caught. */
  get place() {
    return this.#before;
  }

  /** Draw the keypoints of all but these tracks faintly; with null, of none. */
  highlight(tracks) {
    this.#highlighted = tracks;
    this.#redraw();
  }

  seek(time) {
    // A hair into the frame, since a time on its very edge may show the one before.
    this.#before = clamp(time, 0, Math.max(0, this.video.duration - 1 / FPS)) + 0.001;
    this.media.currentTime = this.#before;
  }

  play() {
    if (this.#atEnd()) this.seek(0);
    this.media.play().catch(() => {});
  }

  pause() {
    this.media.pause();
  }

  toggle() {
    if (this.media.paused) this.play();
    else this.pause();
  }

  playSpan(span) {
    this.span = span;
    this.#stopsAtEnd = true;
    this.seek(span.start);
    this.play();
  }

  #atEnd() {
    return this.media.ended || this.media.currentTime >= this.video.duration;
  }

  #open(playback) {
    const { media, video, signal } = this;
    const explain = (error) => {
      this.#message.textContent = error.message;
      this.#message.parentElement.classList.remove("loading");
    };
    if (playback === "direct") {
      const source = () => withToken(`/media/videos/${video.id}`);
      media.src = source();
      // A new token means that the server was restarted, and not that the file cannot be played.
      media.onerror = async () => {
        const time = media.currentTime;
        await whenConnected();
        if (signal.aborted) return;
        this.#open(media.getAttribute("src") === source() ? "pieces" : "direct");
        media.currentTime = time;
      };
    } else {
      media.onerror = () => explain(new Error("This browser cannot play H.264 video."));
      playInPieces(media, video, signal).catch(explain);
    }
  }

  #controls() {
    const step = (frames) => () => {
      this.pause();
      this.seek(this.time + frames / FPS);
    };
    const toggle = { key: " ", label: "Play or pause", icon: "play", run: () => this.toggle() };
    const back = {
      key: "ArrowLeft",
      label: "One frame back",
      icon: "back",
      run: step(-1),
      repeats: true,
    };
    const on = {
      key: "ArrowRight",
      label: "One frame on",
      icon: "forward",
      run: step(1),
      repeats: true,
    };
    const jumps = [
      {
        key: "Shift+ArrowLeft",
        label: "One second back",
        run: () => this.seek(this.time - 1),
        repeats: true,
      },
      {
        key: "Shift+ArrowRight",
        label: "One second on",
        run: () => this.seek(this.time + 1),
        repeats: true,
      },
    ];
    const speed = speedControl((rate) => (this.media.playbackRate = rate));
    this.media.playbackRate = this.media.defaultPlaybackRate = speed.rate;
    bindKeys([toggle, back, on, ...jumps, ...speed.actions], this.signal);
    this.playButton = iconButton(toggle);
    const buttons = [this.playButton, iconButton(back), iconButton(on)];
    return h(".transport", null, buttons, this.#readout, this.#switches(), speed.element);
  }

  #switches() {
    const { playback } = this.video;
    const make = (action, on, set) => {
      const run = () => {
        set((on = !on));
        setPressed(element, on);
      };
      const element = iconButton({ ...action, run });
      setPressed(element, on);
      bindKeys([{ ...action, run }], this.signal);
      return element;
    };
    const showKeypoints = (on) => {
      remember("keypoints", (this.keypoints = on));
      this.#redraw();
    };
    return [
      make(
        { key: "l", label: "Loop the selection", icon: "loop" },
        this.looping,
        (on) => (this.looping = on),
      ),
      playback !== "none" &&
        this.streams.length > 0 &&
        make({ key: "k", label: "Keypoints", icon: "hand" }, this.keypoints, showKeypoints),
      playback === "direct" &&
        make({ key: "m", label: "Sound", icon: "sound" }, false, (on) => (this.media.muted = !on)),
    ];
  }

  /** Keypoints follow the picture that is really on screen, which may lag behind the clock. */
  #notePictures() {
    this.media.requestVideoFrameCallback?.((_, { mediaTime }) => {
      this.#presented = Math.round(mediaTime * FPS);
      this.#draw(this.#presented);
      this.#notePictures();
    });
  }

  #redraw() {
    this.#drawnFrame = null;
  }

  #draw(frame) {
    if (frame === this.#drawnFrame) return;
    this.#drawnFrame = frame;
    const context = freshContext(this.#overlay);
    for (const stream of this.keypoints ? this.streams : []) {
      context.globalAlpha = (this.#highlighted?.includes(stream.track) ?? true) ? 1 : 0.35;
      stream.draw(context, frame);
    }
  }

  /** Only running over the span's end loops, so that a seek past it can show what follows. */
  #loopOrStop() {
    const { media, span } = this;
    if (media.seeking || (media.paused && !media.ended)) return;
    const over =
      span && this.#before < span.end && (media.currentTime >= span.end || this.#atEnd());
    this.#before = media.currentTime;
    if (this.looping && over && span.start < this.video.duration) this.playSpan(span);
    else if (over && this.#stopsAtEnd) {
      this.#stopsAtEnd = false;
      this.pause();
      this.seek(span.end - 1 / FPS);
    } else if (!media.paused && this.#atEnd()) this.pause();
  }

  #tick() {
    this.#loopOrStop();
    if (this.media.paused !== this.#shownPaused) {
      this.#shownPaused = this.media.paused;
      fill(this.playButton, icon(this.#shownPaused ? "play" : "pause"));
    }
    const frame = Math.round(this.time * FPS);
    this.#draw(this.#presented ?? frame);
    if (frame === this.#frame) return;
    this.#frame = frame;
    this.#readout.textContent = `${clock(this.time, 2)} / ${clock(this.video.duration)}`;
    this.dispatchEvent(new Event("time"));
  }
}
