/** Keeps time as a video element does, for sources that have keypoints but no pixels. */
export class Clock {
  paused = true;
  loop = false;
  #time = 0;
  #since = 0;
  #rate = 1;

  constructor(duration) {
    this.duration = duration;
  }

  get currentTime() {
    const elapsed = this.paused ? 0 : (performance.now() - this.#since) / 1000;
    const time = this.#time + elapsed * this.#rate;
    return this.loop ? time % this.duration : Math.min(time, this.duration);
  }

  set currentTime(time) {
    this.#time = time;
    this.#since = performance.now();
  }

  get playbackRate() {
    return this.#rate;
  }

  set playbackRate(rate) {
    this.#mark();
    this.#rate = rate;
  }

  async play() {
    this.#mark();
    this.paused = false;
  }

  pause() {
    this.#mark();
    this.paused = true;
  }

  #mark() {
    this.currentTime = this.currentTime;
  }
}
