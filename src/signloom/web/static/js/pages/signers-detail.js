import { button, field, iconButton, notice, select, setPressed } from "../components/controls.js";
import { ask, textInput } from "../components/dialog.js";
import { portrait } from "../components/portrait.js";
import { confirmRemoval } from "../components/removal.js";
import { tileGrid } from "../components/tile-grid.js";
import { toast } from "../components/toast.js";
import { perform } from "../lib/actions.js";
import { get } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { clock, counted } from "../lib/format.js";
import { bindKeys } from "../lib/keys.js";
import { go } from "../lib/routes.js";
import { session } from "../lib/settings.js";

const PAGE = 96;

/** The signer with id 0 stands for the tracks that have none. */
export const nameOf = (signer) => signer.name ?? signer.key ?? "Unknown";

function doubtAbout(signer, signers) {
  if (signer.mixed) {
    return "These may be two people. Move the tracks of one away, or give a name if they are one.";
  }
  const other = signers.find(({ id }) => id === signer.lookalike);
  const cause = other ? `This may be ${nameOf(other)}.` : "This face may be another signer's.";
  return `${cause} Merge the two, or give a name to confirm that this is someone else.`;
}

export class SignerDetail {
  grid = tileGrid("ul.tiles.faces");
  selected = new Set();
  foot = h(".row");
  count = h("span.grow.muted", { role: "status" });

  constructor(page, signer, signal) {
    Object.assign(this, { page, signer, signal, shown: 0 });
    const own = signer.id
      ? [
          { key: "t", label: "Name", icon: "edit", run: () => this.rename() },
          { key: "m", label: "Merge into…", run: () => this.merge() },
        ]
      : [];
    const chosen = (run) => () =>
      this.selected.size ? run([...this.selected]) : toast("Select some faces first.");
    const moves = [
      {
        key: "v",
        label: "Open video",
        run: chosen(([track]) => go(`/videos/${track.video_id}`, { start: track.start })),
      },
      { key: "r", label: "Move to…", run: chosen((tracks) => this.move(tracks)) },
      { key: "s", label: "Split off", once: true, run: chosen((tracks) => this.assign(tracks, null)) },
    ];
    bindKeys([...own, ...moves, ...this.grid.actions], signal);
    const remove = () => confirmRemoval(nameOf(signer), { signer_id: signer.id });
    const removal =
      signer.id > 0 &&
      !session.review_only &&
      iconButton({ label: "Take down this signer", icon: "warning", run: remove });
    this.moves = moves.map(button);
    this.#recount();
    const key = h("span.grow.muted", null, signer.name && userText(signer.key));
    this.elements = [
      h(".row", null, userText(nameOf(signer), "h2"), key, own.map(button), removal),
      signer.doubtful && notice(doubtAbout(signer, page.roster.signers)),
      this.grid.element,
      this.foot,
      h(".row.actionbar", null, this.count, this.moves),
    ];
  }

  async more() {
    const tracks = await get(
      `/signers/${this.signer.id}/tracks`,
      { offset: this.shown, limit: PAGE },
      this.signal,
    );
    this.shown += tracks.length;
    this.grid.element.append(...tracks.map((track) => this.#tile(track)));
    const left = this.signer.tracks - this.shown;
    fill(
      this.foot,
      left > 0 &&
        tracks.length > 0 &&
        button({ label: `Show more (${left} left)`, run: () => this.more() }),
    );
  }

  #tile(track) {
    const onclick = () => {
      if (!this.selected.delete(track)) this.selected.add(track);
      setPressed(element, this.selected.has(track));
      this.#recount();
    };
    const about = h(
      "small.about",
      null,
      userText(track.video),
      track.start >= 1 && clock(track.start),
    );
    const element = h(
      "button.tile",
      { type: "button", onclick, "aria-pressed": false },
      portrait(track, this.signal),
      about,
    );
    return h("li", null, element);
  }

  #recount() {
    const { size } = this.selected;
    this.count.textContent = size
      ? `${counted(size, "track")} selected`
      : "The least typical faces come first. Select any that are someone else.";
    this.moves.forEach((element) => (element.disabled = !size));
  }

  /** `change` alters the page's copy of the roster; the faces and the split follow from the server. */
  async #save(path, body, next, change) {
    const show = () => {
      change();
      this.page.showList();
    };
    const saved = await perform(path, body, { show });
    await this.page.load(next);
    return saved;
  }

  async rename() {
    const input = textInput(this.signer.name ?? "", { maxLength: 200 });
    if (
      !(await ask({
        title: `Name ${this.signer.key}`,
        body: field("Name", input, "Leave it empty to take the name away."),
        confirm: "Save",
      }))
    )
      return;
    const { id, name } = this.signer;
    const edit = { seen: { id, name }, name: input.value.trim() || null };
    const put = (value) => () => {
      this.signer.name = value;
      this.page.showName(this.signer);
    };
    await perform("/signers/rename", { edits: [edit] }, { show: put(edit.name), hide: put(name) });
    // A name may settle a doubt. Otherwise the page stays, with the faces selected meanwhile.
    if (this.signer.doubtful) await this.page.load(id);
  }

  async assign(tracks, into) {
    const edits = tracks.map((track) => ({ seen: track }));
    const body = { edits, into: into?.id ?? null };
    const saved = await this.#save("/signers/assign", body, this.signer.id, () => {
      this.grid.element.querySelectorAll("li:has([aria-pressed=true])").forEach((e) => e.remove());
      this.signer.tracks -= tracks.length;
      if (into) into.tracks += tracks.length;
      this.selected.clear();
      this.#recount();
    });
    const moved = saved.conflicts.length ? saved.decisions.length : tracks.length;
    toast(`${counted(moved, "track")} moved to ${into ? nameOf(into) : "a new signer"}.`);
  }

  async move(tracks) {
    const into = await this.#askTarget(`Move ${counted(tracks.length, "track")} to`, "Move");
    if (into) await this.assign(tracks, into);
  }

  async merge() {
    const into = await this.#askTarget(`Merge ${nameOf(this.signer)} into`, "Merge");
    if (!into) return;
    const { signer, page } = this;
    const body = { signer_id: signer.id, into: into.id, tracks: signer.tracks };
    await this.#save("/signers/merge", body, into.id, () => {
      page.roster.signers = page.roster.signers.filter((other) => other !== signer);
      into.tracks += signer.tracks;
      fill(page.detail, userText(nameOf(into), "h2"));
    });
    toast(`${nameOf(this.signer)} is now part of ${nameOf(into)}.`);
  }

  /** Choose another signer, the most alike first, and see what that does to the split. */
  async #askTarget(title, confirm) {
    const { signers, split } = this.page.roster;
    const order = await get(`/signers/${this.signer.id}/alike`, {}, this.signal);
    const others = order.map((id) => signers.find((signer) => signer.id === id)).filter(Boolean);
    if (!others.length) return toast("There is no other signer.");
    let target;
    const preview = h(".stack", { role: "status" });
    const show = (id) => {
      target = others.find((signer) => signer.id === id);
      const faces = [[...this.selected][0] ?? this.signer.face, target.face].map((face) =>
        portrait(face, this.signal),
      );
      fill(
        preview,
        h(".row.likeness", null, faces[0], "→", faces[1]),
        split && h("p", null, effect(split, this.signer, target)),
      );
    };
    show(others[0].id);
    const menu = select(
      "Signer",
      others.map((signer) => [signer.id, nameOf(signer)]),
      target.id,
      show,
    );
    return (
      (await ask({
        title,
        body: [field("Signer, the most alike first", menu), preview],
        confirm,
      })) && target
    );
  }
}

function effect(split, from, to) {
  const parts = [...new Set([...from.parts, ...to.parts])];
  if (parts.length < 2) return "No part of the split changes.";
  const leak = `This puts one person in ${parts.join(" and ")}`;
  return split.imported
    ? `${leak} of the imported split, which stays as it is.`
    : `${leak}, so the split will be made again.`;
}
