import { fill, h, userText } from "../lib/dom.js";
import { clock } from "../lib/format.js";
import { neighbour } from "./lanes.js";

/** A video's sentences as a list, and as captions. The arrow keys stand in for tabbing through it. */
export class Transcript {
  lines = [];
  #rows = new Map();
  #playing = null;
  #chosen = null;

  constructor(player, { onPick, remark = () => null }) {
    Object.assign(this, { player, onPick, remark });
    this.list = h("ol.transcript", { tabIndex: 0, "aria-label": "Sentences" });
    player.addEventListener("time", () => this.#follow());
  }

  show(lines) {
    this.lines = lines.toSorted((one, other) => one.start - other.start);
    const rows = this.lines.map((line) => [line, this.#row(line)]);
    this.#rows = new Map(rows);
    this.player.caption.hidden = !lines.length;
    fill(
      this.list,
      rows.map(([, row]) => row),
    );
    this.#playing = null;
    this.#follow();
  }

  /** Show one line's new values. */
  update(line) {
    const row = this.#row(line);
    this.#rows.get(line)?.replaceWith(row);
    this.#rows.set(line, row);
    this.#playing = null;
    this.#follow();
  }

  choose(line) {
    this.#rows.get(this.#chosen)?.removeAttribute("aria-current");
    this.#chosen = line;
    this.#rows.get(line)?.setAttribute("aria-current", "true");
    this.#scrollTo(line);
  }

  actions = [
    { key: "ArrowUp", label: "Previous sentence", run: () => this.onPick(this.#neighbour(-1)) },
    { key: "ArrowDown", label: "Next sentence", run: () => this.onPick(this.#neighbour(1)) },
  ];

  #neighbour(step) {
    return neighbour(this.lines, this.#chosen, this.player.place, step);
  }

  #row(line) {
    const properties = {
      onclick: () => this.onPick(line),
      "aria-current": line === this.#chosen ? "true" : null,
    };
    const time = h("time", null, clock(line.start));
    return h(
      line.signed ? "li" : "li.unsigned",
      properties,
      time,
      userText(line.text, "span"),
      this.remark(line),
    );
  }

  #follow() {
    const { time, media, caption } = this.player;
    const line = this.lines.findLast(
      ({ start, end, signed }) => signed && start <= time + 0.02 && time < end,
    );
    if (line === this.#playing) return;
    this.#rows.get(this.#playing)?.classList.remove("playing");
    this.#rows.get(line)?.classList.add("playing");
    this.#playing = line;
    caption.textContent = line?.text ?? "";
    if (!media.paused && !this.list.matches(":hover")) this.#scrollTo(line);
  }

  #scrollTo(line) {
    const [row, { list }] = [this.#rows.get(line), this];
    if (!row) return;
    const below = row.offsetTop + row.offsetHeight > list.scrollTop + list.clientHeight;
    if (below || row.offsetTop < list.scrollTop)
      list.scrollTop = row.offsetTop - list.clientHeight / 3;
  }
}
