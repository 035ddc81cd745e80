import { badge, button, emptyState, heading, select, table } from "../components/controls.js";
import { REDO, turnEntry, UNDO, whenOutOfDate } from "../lib/actions.js";
import { get } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { clock, counted, wordsOfEntry } from "../lib/format.js";
import { go, momentLink } from "../lib/routes.js";

const PAGE = 50;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const ONE_LINE = { style: { "white-space": "nowrap" } };

const COLUMNS = [
  ["When", (entry) => h("time", ONE_LINE, WHEN.format(new Date(entry.time)))],
  ["Who", (entry) => userText(entry.author)],
  ["What", what],
  ["Where", where],
  ["Change it", turner],
];

export default async function (page) {
  page.title("History");
  const author = page.query.get("author");
  const body = h(".stack");
  let pages = 1;

  async function load() {
    const entries = [];
    let found;
    for (let number = 0; number < pages; number++) {
      const query = { author, limit: PAGE, before: entries.at(-1)?.id };
      found = await get("/history", query, page.signal);
      entries.push(...found.entries);
    }
    const older = { label: "Show older entries", run: () => pages++ && load() };
    const advice = "Verdicts, corrections and merges appear here, and each can be undone.";
    fill(
      body,
      entries.length
        ? table("History", COLUMNS, entries)
        : emptyState("history", "Nothing has been changed yet", advice),
      found.entries.length === PAGE && h(".row", null, button(older)),
    );
    return found.authors;
  }

  whenOutOfDate(load);
  const people = [[null, "Everyone"], ...(await load()).map((name) => [name, name])];
  const whose = select("Reviewer", people, author, (name) => go("/history", { author: name }));
  fill(page.root, heading("History", whose, button(UNDO), button(REDO)), body);
}

function what(entry) {
  const facts = [
    entry.records > 1 && badge(counted(entry.records, "record")),
    entry.undone_by && badge(`undone by ${entry.undone_by}`, "warn"),
  ];
  return h(".row", null, h("strong", null, entry.title), userText(wordsOfEntry(entry)), facts);
}

function where({ video_id, video, start, end }) {
  if (!video_id) return null;
  const href = momentLink({ video_id, start: start ?? 0, end });
  return h("a", { href }, userText(video), start > 0 && ` · ${clock(start)}`);
}

function turner({ id, undone_by }) {
  const [label, direction] = undone_by ? ["Restore", "redo"] : ["Take back", "undo"];
  return button({ label, once: true, run: () => turnEntry(direction, id) });
}
