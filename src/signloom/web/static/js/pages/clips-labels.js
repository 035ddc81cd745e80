import { Clip, clipAddress } from "../components/clip.js";
import { badge, button, card, emptyState } from "../components/controls.js";
import { ask } from "../components/dialog.js";
import { askLabel } from "../components/label-input.js";
import { toast } from "../components/toast.js";
import { getSaved, perform, UNDO, whenOutOfDate } from "../lib/actions.js";
import { post } from "../lib/api.js";
import { fill, h, latestOnly, userText } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { link, momentLink, note } from "../lib/routes.js";
import { session } from "../lib/settings.js";

const LISTED = 300;
const SHOWN = 48;

export default (page) => new Labels(page).load(page.query.get("label"));

class Labels {
  list = h("ul.picker");
  detail = h("section.stack");
  filter = h("input", {
    type: "search",
    dir: "auto",
    placeholder: "Filter labels",
    "aria-label": "Filter labels",
  });

  constructor(page) {
    Object.assign(this, { page, nextSignal: latestOnly(page.signal) });
    this.filter.oninput = () => this.showList();
    this.merging = { key: "m", label: "Merge into…", edits: true, run: () => this.askMerge() };
    this.body = page.root.appendChild(
      h(".split", null, card(null, this.filter, this.list), this.detail),
    );
    whenOutOfDate((entry) => this.load(entry?.undone_by ? entry.before : this.label));
    page.keys([
      this.merging,
      { key: "/", label: "Filter labels", run: () => this.filter.select() },
    ]);
  }

  async load(wanted) {
    const { labels, similar } = await getSaved("/clip-labels", {}, this.page.signal);
    Object.assign(this, { counts: new Map(labels), similar });
    if (!labels.length) {
      return this.body.replaceWith(
        emptyState(
          "clips",
          "No labelled clips",
          "Build or import a folder of sign clips, or label a span on any video’s page.",
        ),
      );
    }
    await this.choose(this.counts.has(wanted) ? wanted : labels[0][0]);
  }

  showList() {
    const text = this.filter.value.trim().toLowerCase();
    const matching = [...this.counts].filter(([label]) => label.toLowerCase().includes(text));
    const row = ([label, count]) => {
      const properties = {
        type: "button",
        onclick: () => this.choose(label),
        "aria-current": label === this.label ? "true" : null,
      };
      return h(
        "li",
        null,
        h("button", properties, userText(label), h("small", null, number(count))),
      );
    };
    const more =
      matching.length > LISTED &&
      h("li.muted", null, `${number(matching.length - LISTED)} more; type to find them.`);
    const focused = this.list.contains(document.activeElement);
    fill(this.list, matching.slice(0, LISTED).map(row), more);
    if (focused) this.list.querySelector("[aria-current]")?.focus();
  }

  async choose(label) {
    const signal = this.nextSignal();
    this.label = label;
    note("/clips/labels", { label });
    this.showList();
    const clips = await post("/clips", { label, limit: SHOWN }, { signal });
    const tile = (mark) => {
      const doubt = mark.flag ?? (mark.verdict !== "correct" && mark.verdict);
      const about = h(".about", null, userText(mark.video, "small"), doubt && badge(doubt, "warn"));
      const screen = new Clip(clipAddress(mark), signal).whenVisible().element;
      const review = link("/clips/review", { label, clip: mark.id });
      const href = session.read_only ? momentLink(mark) : review;
      return h("li", null, h("a.tile", { href }, screen, about));
    };
    const count = this.counts.get(label);
    const size = h(
      "span.muted.grow",
      null,
      count > clips.length ? `${clips.length} of ` : "",
      counted(count, "clip"),
    );
    const top = h(
      ".row",
      null,
      userText(label, "h2"),
      size,
      button(this.merging),
      button(UNDO),
    );
    fill(this.detail, this.#suggestions(), top, h("ul.tiles", null, clips.map(tile)));
  }

  #suggestions() {
    const chip = ([label, into]) =>
      h(
        "button.chip",
        { type: "button", onclick: () => this.confirmMerge(label, into) },
        userText(label),
        " → ",
        userText(into),
      );
    return (
      !session.read_only &&
      this.similar.length > 0 &&
      h(
        ".row",
        null,
        h("span.muted", null, "Perhaps the same:"),
        this.similar.slice(0, 8).map(chip),
      )
    );
  }

  #effect(label) {
    return `${counted(this.counts.get(label), "clip")} will be relabelled, and “${label}” is kept as a synonym.`;
  }

  async askMerge() {
    const { label } = this;
    const into = label && (await askLabel(`Merge “${label}” into`, "", this.#effect(label)));
    if (!into || this.counts.has(into)) return into && this.merge(label, into);
    const doubt = `No clip is labelled “${into}”. If that label was merged into another, these clips follow it; otherwise “${label}” is renamed.`;
    const question = { title: `Use the label “${into}”?`, body: h("p", null, doubt) };
    if (await ask({ ...question, confirm: "Use it" })) await this.merge(label, into);
  }

  async confirmMerge(label, into) {
    const body = h("p", null, this.#effect(label));
    if (await ask({ title: `Merge “${label}” into “${into}”?`, body, confirm: "Merge" }))
      await this.merge(label, into);
  }

  async merge(label, into) {
    const clips = this.counts.get(label);
    const show = () => {
      this.counts.set(into, clips + (this.counts.get(into) ?? 0)).delete(label);
      this.label = into;
      this.showList();
      fill(this.detail, userText(into, "h2"));
    };
    if (label === into) return toast("A label cannot be merged into itself.");
    const saved = await perform("/labels/merge", { label, into, clips }, { show });
    const [now = into] = saved.records;
    toast(`${counted(clips, "clip")} relabelled as “${now}”.`);
    await this.load(now);
  }
}
