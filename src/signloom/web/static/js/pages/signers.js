import { badge, button, card, emptyState, heading, notice, table } from "../components/controls.js";
import { portrait } from "../components/portrait.js";
import { getSaved, UNDO, whenOutOfDate } from "../lib/actions.js";
import { fill, h, latestOnly, userText } from "../lib/dom.js";
import { counted, length, number } from "../lib/format.js";
import { note } from "../lib/routes.js";
import { nameOf, SignerDetail } from "./signers-detail.js";

export default async function (page) {
  page.title("Signers");
  await new Signers(page).load(page.part === undefined ? undefined : Number(page.part));
}

class Signers {
  list = h("ul.picker");
  detail = h("section.stack");
  split = h(".stack");

  constructor(page) {
    Object.assign(this, {
      page,
      nextRoster: latestOnly(page.signal),
      nextDetail: latestOnly(page.signal),
    });
    const step = (by) => () =>
      this.choose(this.roster.signers[this.roster.signers.indexOf(this.signer) + by]);
    whenOutOfDate(() => this.load());
    page.keys([
      { key: "n", label: "Next signer", run: step(1) },
      { key: "p", label: "Previous signer", run: step(-1) },
    ]);
  }

  async load(wanted = this.signer?.id) {
    const signal = this.nextRoster();
    this.roster = await getSaved("/signers", {}, signal);
    const { signers } = this.roster;
    if (!signers.length) {
      return fill(
        this.page.root,
        heading("Signers"),
        emptyState(
          "signers",
          "No signers yet",
          "A build groups the people in the videos by their faces.",
        ),
      );
    }
    this.showList = () => {
      fill(this.list, this.roster.signers.map(row));
      this.#markChosen();
    };
    const row = (signer) => {
      const about = h(
        "small",
        null,
        `${counted(signer.tracks, "track")} · ${length(signer.seconds)}`,
      );
      const parts = signer.parts.map((part) =>
        badge(part, signer.parts.length > 1 ? "bad" : "plain"),
      );
      const text = h("span.grow", null, userText(nameOf(signer), "strong"), about);
      const properties = {
        type: "button",
        onclick: () => this.choose(signer),
        "data-signer": signer.id,
      };
      return h(
        "li",
        null,
        h(
          "button",
          properties,
          portrait(signer.face, signal),
          text,
          h("span.badges", null, signer.doubtful && badge("check", "warn"), parts),
        ),
      );
    };
    this.showList();
    fill(this.split, splitCard(this.roster));
    const side = h(".stack", null, card(null, this.list), this.split);
    fill(
      this.page.root,
      heading("Signers", button(UNDO)),
      h(".split.roomy", null, side, this.detail),
    );
    await this.choose(signers.find(({ id }) => id === wanted) ?? signers[0]);
  }

  showName(signer) {
    this.showList();
    if (signer === this.signer) fill(this.detail.querySelector("h2"), nameOf(signer));
  }

  #markChosen() {
    for (const element of this.list.querySelectorAll("button")) {
      element.ariaCurrent = Number(element.dataset.signer) === this.signer?.id ? "true" : null;
      if (element.ariaCurrent) element.scrollIntoView({ block: "nearest" });
    }
  }

  async choose(signer) {
    if (!signer) return;
    this.signer = signer;
    note(`/signers/${signer.id}`);
    this.#markChosen();
    const detail = new SignerDetail(this, signer, this.nextDetail());
    await detail.more();
    fill(this.detail, detail.elements);
  }
}

function splitCard({ split, signers }) {
  if (!split) return card("Split", h("p.muted", null, "This corpus has no split yet."));
  const columns = [
    ["Part", (part) => part.name],
    ["Signers", (part) => number(part.signers), "number"],
    ["Tracks", (part) => number(part.tracks), "number"],
    ["Length", (part) => length(part.seconds), "number"],
  ];
  const shared = signers.filter((signer) => signer.id && signer.parts.length > 1).length;
  const state = split.imported
    ? "It was imported, and stays as it is."
    : "It is made again whenever signers change.";
  return card(
    ["Split “", userText(split.name), "”"],
    table("Split", columns, split.parts),
    shared > 0 &&
      notice(
        `${counted(shared, "signer")} in more than one part: scores on this split are not signer-independent.`,
      ),
    h("small", null, state),
  );
}
