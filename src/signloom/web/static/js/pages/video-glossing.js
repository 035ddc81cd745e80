import { button } from "../components/controls.js";
import { GlossBox } from "../components/gloss-box.js";
import { barLane, neighbour, toneOfVerdict } from "../components/lanes.js";
import { askForGroup, likeSigns } from "../components/like-signs.js";
import { personOf } from "../components/people.js";
import { SignList } from "../components/sign-list.js";
import { Suggestions } from "../components/suggestions.js";
import { toast } from "../components/toast.js";
import { h } from "../lib/dom.js";
import { snapped } from "../lib/format.js";
import { session } from "../lib/settings.js";

const LONGEST_SIGN = 4;
/** Its slack keeps a nudge over a neighbour from opening a row. */
const SIGN_LANE = { rows: 3, rowHeight: 28, slack: 0.1 };
const HINT =
  "Tab goes to the next sign without a gloss. Esc and then Tab moves on to the other controls.";

/** The part of a video's page in which signs are glossed, cut and joined. */
export class Glossing {
  /** The sign in hand, or a selected span that is no sign yet. */
  target = null;
  #leavesByTab = false;
  #warmed = new Set();

  constructor(view) {
    const { video, page } = (this.view = view);
    this.signs = new SignList(video, (sign) => this.#onChange(sign));
    this.suggestions = new Suggestions(page.signal, (label) => this.gloss(label));
    this.box = new GlossBox(video, page.signal, (label) => this.gloss(label));
    const edit = (key, label, run) => ({ key, label, edits: true, once: true, run });
    const onSign = (run) => () => (this.sign ? run(this.sign) : toast("Choose a sign first."));
    const cuts = [
      edit(
        "s",
        "Split",
        onSign((sign) => this.split(sign)),
      ),
      edit(
        "j",
        "Join next",
        onSign((sign) => this.join(sign)),
      ),
      edit(
        "x",
        "Delete",
        onSign((sign) => this.delete(sign)),
      ),
      edit(
        "g",
        "Like signs",
        onSign((sign) => this.group(sign)),
      ),
    ];
    const next = { key: "Tab", label: "Next sign", run: () => this.next() };
    const type = () => (this.target ? this.box.open() : toast("Choose a sign or a span first."));
    const back = { key: "Shift+Tab", label: "Previous sign", repeats: true };
    page.keys([
      { ...next, repeats: true, when: (event) => this.#takesTab(event) && this.#following() },
      {
        ...back,
        when: (event) => this.#takesTab(event) && this.target && this.#beside(-1),
        run: () => view.pick(this.#beside(-1)),
      },
      ...this.suggestions.actions,
      { key: "t", label: "Type a gloss", edits: true, run: type },
      ...cuts,
    ]);
    this.element = h(
      "section.glossing",
      { "aria-label": "Glossing", hidden: session.read_only },
      h(".row.tight", null, this.box.element, button(next)),
      this.suggestions.element,
      h(".row", null, cuts.map(button)),
    );
  }

  get sign() {
    return this.signs.all.includes(this.target) ? this.target : null;
  }

  /** One lane for each person. */
  lanes() {
    const { people } = this.view;
    const onPick = (sign) => this.view.pick(sign);
    const onMove = session.read_only ? null : (sign, span) => this.signs.move(sign, span);
    return people.map((person) => {
      const bars = this.signs.all.filter(
        (sign) => personOf(people, sign) === person || !sign.track_id,
      );
      for (const bar of bars) {
        bar.text = bar.label;
        bar.tone = toneOfVerdict(bar.verdict) ?? (bar.label ? "good" : "faint");
      }
      const options = { ...SIGN_LANE, kind: "sign", person, onPick, onMove };
      return barLane(people.length > 1 ? person.name : "Signs", bars, options);
    });
  }

  hold(target) {
    const { video, page } = this.view;
    this.target = target;
    this.#leavesByTab = false;
    this.box.show(target);
    if (session.read_only) return;
    const track = video.tracks.find(({ id }) => id === target?.track_id);
    if (!target || (!this.sign && target.end - target.start > LONGEST_SIGN))
      return this.suggestions.explain(HINT);
    if (!track?.has_keypoints) return this.suggestions.explain("Suggestions need keypoints.");
    const following = this.#following();
    this.suggestions.show(target, following?.track_id === track.id ? following : null);
    if (this.#warmed.has(track) || !following) return;
    this.#warmed.add(track);
    likeSigns(target, page.signal);
  }

  /** Let the next Tab go on to the page's controls. */
  releaseTab() {
    this.#leavesByTab = true;
  }

  next() {
    const following = this.#following();
    if (following) this.view.pick(following);
    else toast("No sign without a gloss follows.");
  }

  gloss(label) {
    const { sign, target } = this;
    if (!sign) this.signs.add(target, label);
    else if (label !== sign.label) this.signs.label([sign], label);
    if (this.#following()) this.next();
  }

  delete(sign) {
    const following = this.#beside(1);
    this.signs.delete(sign);
    this.view.pick(following);
  }

  /** A playing sign is cut in the middle, since its playhead is anywhere. */
  split(sign) {
    const { media, time: playhead } = this.view.player;
    const time = media.paused ? playhead : snapped((sign.start + sign.end) / 2);
    if (time > sign.start && time < sign.end) return this.signs.split(sign, time);
    toast("Put the playhead inside the sign, where it should be split.");
  }

  join(sign) {
    const own = this.signs.all.filter((other) => other.track_id === sign.track_id);
    const following = own[own.indexOf(sign) + 1];
    return following ? this.signs.join(sign, following) : toast("No sign follows.");
  }

  async group(sign) {
    const { video, page } = this.view;
    if (!video.tracks.some(({ id, has_keypoints }) => id === sign.track_id && has_keypoints))
      return toast("Signs can only be compared by their keypoints.");
    const others = await likeSigns(sign, page.signal);
    if (sign !== this.sign || document.querySelector("dialog")) return;
    if (!others.length) return toast("No sign without a gloss is near.");
    const answer = await askForGroup(video, sign, others, page.signal);
    if (!answer) return;
    const ticked = answer.spans.map((span) => this.signs.at(span, sign.track_id));
    const unglossed = ticked.filter((other) => other?.track_id === sign.track_id && !other.label);
    this.signs.label([sign, ...unglossed], answer.label);
    this.next();
  }

  #onChange(sign) {
    this.suggestions.forget();
    this.view.layOut();
    if (sign) this.view.pick(sign);
    else this.view.select(null);
  }

  /** Tab is ours only while no control has the focus, and not straight after Escape. */
  #takesTab({ target }) {
    return target.matches("main, body") && !this.#leavesByTab;
  }

  #following() {
    return this.#beside(1, (sign) => !sign.label);
  }

  /** The chosen person's sign before or after the one in hand, or else the playhead. */
  #beside(step, wanted = () => true) {
    const { people, person, player } = this.view;
    const isOwn = (sign) => (personOf(people, sign) ?? person) === person && wanted(sign);
    return neighbour(this.signs.all, this.sign, player.place, step, isOwn);
  }
}
