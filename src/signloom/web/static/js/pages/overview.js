import { badge, button, card, emptyState, heading, notice, table } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { get, post } from "../lib/api.js";
import { fill, h, pause, userText } from "../lib/dom.js";
import { capitalised, counted, number } from "../lib/format.js";
import { showAgain } from "../lib/routes.js";
import { session } from "../lib/settings.js";
import { askBuild, askExport } from "./overview-forms.js";
import { showStatistics } from "./overview-statistics.js";

const POLL_MILLISECONDS = 600;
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
  const running = job?.state === "running";
  const start = (label, symbol, tone, run) => {
    const element = button({
      label,
      icon: symbol,
      tone,
      run: async () => (await run(state)) && showAgain(),
    });
    return !session.review_only && Object.assign(element, { disabled: running });
  };
  const add = start("Add videos", "plus", "primary", askBuild);
  const status = h(".stack", null, job && jobView(job));
  const faults = [faultCard("Skipped files", state.skipped), faultCard("Problems", state.problems)];
  if (running) follow(status, signal);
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
  const places = build.sources.slice(0, 3).map((path) => h("li", null, userText(path, "small")));
  return [
    build.unfinished &&
      !running &&
      notice(
        "A build is running elsewhere, or the last one was cut short. Building again finishes it.",
      ),
    steps.length
      ? h("ul.steps", null, steps)
      : h("p.muted", null, "Nothing has been built yet: the records were imported."),
    places.length > 0 && h("div", null, h("h3", null, "Sources"), h("ul", null, places)),
  ];
}

function jobView({ title, state, task, progress, notes, outcome }) {
  const log =
    notes.length > 0 &&
    h(
      "ul.notes",
      { tabIndex: 0, "aria-label": "Notes" },
      notes.map((text) => userText(text, "li")),
    );
  if (state !== "running") {
    const result =
      state === "failed"
        ? notice(`${title} failed. `, userText(outcome))
        : h("p", { role: "status" }, userText(outcome));
    return [result, log];
  }
  const bar = h("progress", { "aria-label": title, value: progress });
  return [
    h("div", null, h("strong", null, capitalised(task || `${title} is starting`), "…"), bar),
    log,
  ];
}

/** Show a job's progress, and the whole page again once it has ended. */
async function follow(status, signal) {
  const view = h(".stack", null, [...status.children]);
  fill(status, view, h(".row", null, button({ label: "Stop", run: () => post("/job/stop") })));
  for (;;) {
    await pause(POLL_MILLISECONDS);
    const job = await get("/job", {}, signal);
    if (job?.state !== "running") return showAgain();
    fill(view, jobView(job));
  }
}

function faultCard(title, { total, first }) {
  const columns = [
    ["File", ({ file }) => h("span", { title: file }, userText(file.split(/[\\/]/).at(-1)))],
    ["Why", ({ cause }) => userText(cause)],
  ];
  const more =
    total > first.length &&
    h("small", null, `signloom check lists the other ${number(total - first.length)}.`);
  return total > 0 && card(`${title} (${number(total)})`, table(title, columns, first), more);
}
