import { badge, card, emptyState, heading, notice, table } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { isRunning, jobButton, jobStatus } from "../components/job.js";
import { get, post } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { session } from "../lib/settings.js";
import { askBuild, askExport } from "./overview-forms.js";
import { showStatistics } from "./overview-statistics.js";

const STAGES = {
  pixels: "Tracked",
  sentences: "Sentences",
  sync: "Synced to speech",
  elan: "ELAN",
  signers: "Signers",
  labels: "Labels",
  embed: "Sign features",
  spot: "Spotted",
  align: "Aligned",
  split: "Split",
  index: "Indexed",
};
const CHORES = [
  ["proposals", "verify", "Proposals to verify"],
  ["sentences", "align", "Sentences whose timing is in doubt"],
  ["clips", "clips", "Clips that are flagged or unlabelled"],
  ["signers", "signers", "Signers to check"],
];

export default async function ({ root, signal, title }) {
  title("Overview");
  const [state, job] = await Promise.all([
    get("/overview", {}, signal),
    session.review_only ? null : get("/job", {}, signal),
  ]);
  const running = isRunning(job);
  const start = (label, icon, tone, run) =>
    !session.review_only && jobButton(job, { label, icon, tone, run: () => run(state) });
  const add = start("Add videos", "plus", "primary", askBuild);
  const status = jobStatus(job, signal);
  const faults = [faultCard("Skipped files", state.skipped), faultCard("Problems", state.problems)];
  if (!state.videos) {
    const text =
      "Add videos of signing, with subtitles if you have them. signloom tracks the signer, finds signs and sentences, and tells signers apart.";
    return fill(
      root,
      heading("Overview"),
      job && card("Build", status),
      !running && emptyState("videos", "This corpus is empty", text, add),
      faults,
    );
  }
  const again =
    state.build.sources.length > 0 &&
    start("Build again", "loop", "plain", () => post("/job/build"));
  const [figures, charts] = [h("dl.figures"), h(".stack.roomy")];
  const work = h(
    ".cards",
    null,
    card("Awaiting review", chores(state.backlog)),
    card("Build", buildView(state, running), status),
  );
  fill(
    root,
    heading("Overview", start("Export", "download", "plain", askExport), again, add),
    figures,
    work,
    faults,
    charts,
  );
  await showStatistics(figures, charts, signal);
}

function chores(backlog) {
  const row = ([name, section, text]) =>
    h(
      "li",
      null,
      h(
        "a",
        { href: `#/${section}` },
        icon(section),
        h("span.grow", null, text),
        h(backlog[name] ? "strong" : "span.muted", null, number(backlog[name])),
      ),
    );
  return h("ul.chores", null, CHORES.map(row));
}

function buildView({ build, videos }, running) {
  const step = ([name, text]) => {
    const done = build.stages[name];
    return (
      done !== undefined &&
      h(
        "li",
        null,
        badge(
          done === null || done === videos ? text : `${text} · ${counted(done, "video")}`,
          "good",
        ),
      )
    );
  };
  const steps = Object.entries(STAGES).map(step).filter(Boolean);
  const waiting = build.uploads > 0 && `, and ${counted(build.uploads, "file")} not built yet`;
  const sources = [counted(build.sources.length, "source"), waiting];
  return [
    build.unfinished &&
      !running &&
      notice(
        "A build is running elsewhere, or the last one was cut short. Building again finishes it.",
      ),
    steps.length
      ? h("ul.steps", null, steps)
      : h("p.muted", null, "Nothing has been built yet: the records were imported."),
    !session.review_only && h("a", { href: "#/sources" }, sources),
  ];
}

function faultCard(title, { total, first }) {
  const columns = [
    ["File", ({ file }) => h("span", { title: file }, userText(file.split(/[\\/]/).at(-1)))],
    ["Why", ({ cause }) => userText(cause)],
  ];
  const more = total > first.length && h("small", null, `The first ${first.length} are shown.`);
  return total > 0 && card(`${title} (${number(total)})`, table(title, columns, first), more);
}
