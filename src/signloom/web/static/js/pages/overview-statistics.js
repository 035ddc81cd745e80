import { figureChart } from "../components/charts.js";
import { card, table } from "../components/controls.js";
import { get } from "../lib/api.js";
import { fill, h, pause, userText } from "../lib/dom.js";
import { capitalised, number } from "../lib/format.js";

const COUNTED = ["videos", "sentences", "clips", "spottings", "signers", "labels"];
const POLL_MILLISECONDS = 2000;

export function showStatistics(figures, charts, signal) {
  return Promise.all([showCounts(figures, signal), showSummary(charts, signal)]);
}

async function showCounts(element, signal) {
  const figure = (name, text) =>
    h(".card", null, h("dt", null, capitalised(name)), h("dd", null, text));
  fill(
    element,
    COUNTED.map((name) => figure(name, "…")),
  );
  const counts = await get("/stats", {}, signal);
  fill(
    element,
    COUNTED.map((name) => figure(name, number(counts[name]))),
  );
}

async function showSummary(element, signal) {
  const [status, content] = [h("p.muted", { role: "status" }), h(".stack.roomy")];
  fill(element, status, content);
  for (let first = true; ; first = false) {
    const { summary, current } = await get("/summary", {}, signal);
    status.hidden = current;
    status.textContent = summary
      ? "The figures below are being brought up to date."
      : "Reading every record for the tables and charts…";
    if (summary && (first || current)) {
      const charts = summary.figures.map((figure) => card(figure.title, figureChart(figure)));
      fill(
        content,
        h(".cards.charts", null, charts),
        Object.entries(summary.tables).map(tableCard),
      );
    }
    if (current) return;
    await pause(POLL_MILLISECONDS);
  }
}

function tableCard([title, [headings, ...rows]]) {
  const column = (heading, index) => [
    userText(heading || title),
    (row) => row[index],
    index > 0 && "number",
  ];
  return card(title, table(title, headings.map(column), rows));
}
