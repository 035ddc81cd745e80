import { get } from "../lib/api.js";
import { debounced, fill, h, latestOnly, userText } from "../lib/dom.js";
import { clock, number } from "../lib/format.js";
import { currentRoute, note } from "../lib/routes.js";
import { badge, button, table } from "./controls.js";
import { thumbnail } from "./portrait.js";

const PAGE = 50;

/** Videos by name, a page at a time. Gives null if the corpus has none that hold this kind. */
export async function videoList({ section, holding, signal }) {
  const nextSignal = latestOnly(signal);
  const results = h(".stack");
  const { query } = currentRoute();
  let shown;
  const filter = h("input", {
    value: query.get("filter"),
    type: "search",
    dir: "auto",
    placeholder: "Filter by name, folder or label",
    "aria-label": "Filter by name, folder or label",
  });
  const name = (video) => {
    const href = `#/${section}/${video.id}`;
    const link = h("a.row.tight", { href }, thumbnail(video, shown), userText(video.name));
    return h(".row", null, link, !video.present && badge("no file"));
  };
  const count = (title, key) => [title, (video) => number(video[key]), "number"];
  const columns = [
    ["Video", name],
    ["Folder", (video) => userText(video.folder)],
    ["Label", (video) => userText(video.label)],
    ["Length", (video) => (video.duration ? clock(video.duration) : "–"), "number"],
    count("Sentences", "sentences"),
    count("Clips", "clips"),
    count("Spottings", "spottings"),
  ];

  async function show(offset) {
    const { total, videos } = await get(
      "/videos",
      { name: filter.value, holding, offset, limit: PAGE },
      (shown = nextSignal()),
    );
    note(`/${section}`, { filter: filter.value || null, offset: offset || null });
    const turn = (label, to) =>
      button({ label, run: () => show(to).then(() => results.firstChild.focus()) });
    const place = total
      ? `${number(offset + 1)}–${number(offset + videos.length)} of ${number(total)}`
      : "No video has that name, folder or label.";
    const pager = h(
      ".row",
      null,
      h("span.muted.grow", { role: "status" }, place),
      offset > 0 && turn("Previous", offset - PAGE),
      offset + PAGE < total && turn("Next", offset + PAGE),
    );
    fill(results, total > 0 && table("Videos", columns, videos), pager);
    return total;
  }

  filter.oninput = debounced(() => show(0), 120);
  const total = await show(Number(query.get("offset")) || 0);
  return total || filter.value ? h(".stack", null, filter, results) : null;
}
