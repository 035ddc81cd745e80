import { badge, filePicker, iconButton, table } from "../components/controls.js";
import { ask } from "../components/dialog.js";
import { isRunning } from "../components/job.js";
import { confirmDeletion } from "../components/removal.js";
import { get, post } from "../lib/api.js";
import { debounced, fill, h, latestOnly, userText } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { showAgain } from "../lib/routes.js";
import { upload } from "../lib/upload.js";

const FILTERED_FROM = 10;
const STATES = {
  built: ["In the corpus", "good"],
  waiting: ["Not built yet", "plain"],
  unused: ["Not used", "warn"],
  skipped: ["Skipped", "bad"],
  missing: ["Missing", "warn"],
};

/** A source's files, each with what became of it and the ways to replace or delete it. */
export async function fileList(source, job, signal) {
  const [list, nextSignal] = [h(".stack.files"), latestOnly(signal)];
  const label = "Filter files";
  const filter = h("input", { type: "search", placeholder: label, "aria-label": label });
  const columns = [
    ["File", nameCell],
    ["State", stateCell],
    ["Change", (file) => !isRunning(job) && h(".row.end", null, tools(source, file)), "number"],
  ];

  async function show() {
    const query = { path: source.path, name: filter.value.trim() };
    const { total, files } = await get("/sources/files", query, nextSignal());
    const more = `${number(total - files.length)} more; type a name to find them.`;
    fill(list, table("Files", columns, files), total > files.length && h("small", null, more));
  }

  filter.oninput = debounced(show, 200);
  await show();
  return [source.files >= FILTERED_FROM && filter, list];
}

const nameCell = ({ name, video_id }) =>
  video_id ? h("a", { href: `#/videos/${video_id}` }, userText(name)) : userText(name);

const stateCell = ({ state, remark }) => [
  state in STATES && [badge(...STATES[state]), " "],
  userText(remark, "small"),
];

function tools(source, file) {
  const picker = (label) =>
    filePicker({ label, tone: "quiet", run: ([chosen]) => replace(source, file, chosen) });
  const remove = async () => (await confirmDeletion(file.name, file.path)) && showAgain();
  return [
    source.kind === "uploads" && [file.kind === "video" && picker("Subtitles…"), picker("Replace…")],
    iconButton({ label: `Delete ${file.name}`, icon: "bin", run: remove }),
  ];
}

async function replace(source, file, chosen) {
  const bar = h("progress", { "aria-label": "Copied", hidden: true });
  const effect =
    "People’s work is kept. With other subtitles it follows its sentences; with another video it stays at the same times.";
  async function submit() {
    bar.hidden = false;
    const show = (share) => (bar.value = share);
    await upload("/sources/replacement", { path: file.path }, chosen, show);
    await post("/job/build", { folder: source.path });
  }
  const title = `Use ${chosen.name} for ${file.name}?`;
  const body = [h("p", null, effect), bar];
  if (await ask({ title, body, confirm: "Replace and build", submit })) showAgain();
}
