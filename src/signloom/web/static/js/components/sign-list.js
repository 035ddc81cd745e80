import { getSaved, perform } from "../lib/actions.js";

const COVERED = 0.5;

const byTime = (one, other) => one.start - other.start;
const overlap = (one, other) =>
  Math.max(0, Math.min(one.end, other.end) - Math.max(one.start, other.start));
const seen = ({ track_id, start, end, label }) => ({ track_id, start, end, label });

/**
 * A video's glosses and proposed signs, in order of time, and the edits that can be made to them.
 * An edit replaces signs with new ones, and `onChange(sign)` is told which of those to show.
 */
export class SignList {
  all = [];

  constructor(video, onChange) {
    Object.assign(this, { video, onChange });
  }

  async load(signal) {
    const rows = await getSaved(`/videos/${this.video.id}/signs`, {}, signal);
    this.all = rows
      .map(([track_id, start, end, label, verdict]) => ({ track_id, start, end, label, verdict }))
      .sort(byTime);
  }

  /** The sign that has these times, which an address or the history may have rounded. */
  at({ start, end }, trackId) {
    const same = this.all.filter(
      (sign) => Math.abs(sign.start - start) < 0.011 && Math.abs(sign.end - end) < 0.011,
    );
    return same.find((sign) => sign.track_id === trackId) ?? same[0];
  }

  /** Make a gloss of a span that is no sign yet. */
  add({ track_id, start, end }, label) {
    const body = { track_id, span: [start, end], label };
    return this.#perform("/marks/add", body, [], [{ track_id, start, end, label }]);
  }

  label(signs, label) {
    const edits = signs.map((sign) => ({ seen: seen(sign), label }));
    const glosses = signs.map((sign) => ({ ...seen(sign), label }));
    return this.#perform("/signs/edit", { edits }, signs, glosses);
  }

  move(sign, { start, end }) {
    const edits = [{ seen: seen(sign), span: [start, end] }];
    return this.#perform("/signs/edit", { edits }, [sign], [{ ...sign, start, end }]);
  }

  delete(sign) {
    const edits = [{ seen: seen(sign), deleted: true }];
    return this.#perform("/signs/edit", { edits }, [sign], []);
  }

  split(sign, time) {
    const first = { ...sign, end: time };
    const second = { ...seen(sign), start: time, label: null };
    const edits = [{ seen: seen(sign), time }];
    return this.#perform("/signs/split", { edits }, [sign], [first, second]);
  }

  join(sign, following) {
    const kept = [sign, following].find(({ label }) => label) ?? sign;
    const joined = { ...kept, start: sign.start, end: Math.max(sign.end, following.end) };
    const edits = [{ seen: seen(sign) }, { seen: seen(following) }];
    return this.#perform("/signs/join", { edits }, [sign, following], [joined]);
  }

  #perform(path, body, removed, added) {
    const before = this.all;
    const signs = [...before.filter((sign) => !removed.includes(sign)), ...added].sort(byTime);
    const touched = signs.filter((sign) => added.some((other) => overlap(sign, other)));
    const covered = touched.filter((sign) => !sign.label && isCovered(sign, signs));
    const after = signs.filter((sign) => !covered.includes(sign));
    const put = (all, chosen) => () => {
      this.all = all;
      this.onChange(chosen.find((sign) => all.includes(sign)));
    };
    const views = { show: put(after, added), hide: put(before, removed) };
    return perform(path, { video_id: this.video.id, ...body }, views);
  }
}

/** As on the server, glosses replace a proposed sign that lies at least half under them. */
function isCovered(sign, signs) {
  const glosses = signs.filter((other) => other.label && other.track_id === sign.track_id);
  const shared = glosses.reduce((sum, gloss) => sum + overlap(gloss, sign), 0);
  return shared >= COVERED * (sign.end - sign.start);
}
