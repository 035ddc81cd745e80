import { badge, card, emptyState, heading, notice } from "../components/controls.js";
import { ask } from "../components/dialog.js";
import { jobButton, jobStatus } from "../components/job.js";
import { confirmDeletion } from "../components/removal.js";
import { LABEL_SOURCES, sourceSettings } from "../components/source-settings.js";
import { get, post } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { go } from "../lib/routes.js";
import { askBuild } from "./overview-forms.js";
import { fileList } from "./sources-files.js";

export default async function ({ root, query, signal, title }) {
  title("Sources");
  const [sources, job] = await Promise.all(["/sources", "/job"].map((p) => get(p, {}, signal)));
  const adding = async () => askBuild(await get("/overview"));
  const add = jobButton(job, { label: "Add videos", icon: "plus", tone: "primary", run: adding });
  const top = [heading("Sources", add), job && card(null, jobStatus(job, signal))];
  if (!sources.length) {
    const text = "Videos that you upload, and folders that you build from, are listed here. Imported data sets are not.";
    return fill(root, top, emptyState("sources", "No sources yet", text));
  }
  const chosen = sources.find(({ path }) => path === query.get("path")) ?? sources[0];
  const rows = sources.map((source) => row(source, source === chosen));
  const files = await fileList(chosen, job, signal);
  const detail = h("section.stack", null, about(chosen, job, adding), files);
  fill(root, top, h(".split", null, card(null, h("ul.picker", null, rows)), detail));
}

function nameOf({ kind, path }) {
  const name = path.split(/[\\/]/).at(-1);
  if (kind === "waiting") return "Waiting files";
  return kind === "uploads" ? `Upload ${/\d+$/.exec(name) ?? 1}` : name;
}

function row(source, isChosen) {
  const size = source.videos ? counted(source.videos, "video") : counted(source.files, "file");
  const text = h("span.grow", null, userText(nameOf(source), "strong"), h("small", null, size));
  const properties = {
    type: "button",
    onclick: () => go("/sources", { path: source.path }),
    "aria-current": isChosen ? "true" : null,
  };
  const state = source.missing ? badge("missing", "warn") : source.sign_language;
  return h("li", null, h("button", properties, text, h("small", null, state)));
}

function about(source, job, adding) {
  const name = nameOf(source);
  const isWaiting = source.kind === "waiting";
  const rebuild = () => post("/job/build", { folder: source.path });
  const building = isWaiting
    ? [{ label: "Build these…", run: adding }]
    : [
        { label: "Settings…", icon: "edit", run: () => askSettings(source) },
        { label: "Build again", icon: "loop", run: rebuild },
      ];
  const deleting = { label: "Delete…", icon: "bin", run: () => confirmDeletion(name, source.path) };
  const tools = [...(source.missing ? [] : building), deleting].map((one) => jobButton(job, one));
  const settings = [
    `Sign language: ${source.sign_language || "not given"}`,
    `Language of subtitles: ${source.text_language || "not given"}`,
    `Labels: ${LABEL_SOURCES[source.labels].toLowerCase()}`,
  ];
  return [
    h(".row", null, userText(name, "h2.grow"), tools),
    source.kind === "folder" && userText(source.path, "small.path"),
    source.missing && notice("It is not there any more. What was built from it stays."),
    h("p.muted", null, isWaiting ? "No build takes these in until you ask." : settings.join(" · ")),
  ];
}

function askSettings(source) {
  const settings = sourceSettings(source);
  const submit = () => post("/job/build", { folder: source.path, ...settings.changes() });
  const body = [settings.languages, settings.others];
  return ask({ title: `Settings of ${nameOf(source)}`, body, confirm: "Save and build", submit });
}
