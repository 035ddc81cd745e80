import { intervalBar } from "../components/charts.js";
import { card, table } from "../components/controls.js";
import { get } from "../lib/api.js";
import { h, userText } from "../lib/dom.js";
import { capitalised, counted, number } from "../lib/format.js";

const percent = (value) => `${Math.round(value)}%`;

export default async function ({ root, signal }) {
  const { methods, reviewers, ...shared } = await get("/results", {}, signal);
  const explanation =
    "Precision is the share of judged proposals that were right, with its 95% interval. A corrected label counts as wrong; unsure, disputed and inappropriate ones are left out.";
  root.append(
    h("p.muted", null, explanation),
    h(".cards", null, methods.map(methodCard)),
    h(".cards", null, reviewersCard(reviewers), agreementCard(shared)),
  );
}

function methodCard({ name, proposals, pending, overall, bands }) {
  const columns = [
    ["Score", ({ scores }) => (scores ? scores.map((edge) => edge.toFixed(1)).join("–") : "All")],
    ["Judged", (band) => number(band.judged), "number"],
    ["Precision", (band) => percent(band.percent), "number"],
    [
      "Interval",
      (band) =>
        h(
          "span.row.tight",
          null,
          intervalBar(band),
          h("small", null, band.interval.map(Math.round).join("–")),
        ),
    ],
  ];
  return card(
    userText(capitalised(name)),
    h("p.muted", null, `${counted(proposals, "proposal")}, ${number(pending)} without a verdict`),
    overall && table(`Precision of ${name}`, columns, [...bands.toReversed(), overall]),
  );
}

function reviewersCard(reviewers) {
  const rows = Object.entries(reviewers);
  const columns = [
    ["Reviewer", ([name]) => userText(name)],
    ["Proposals judged", ([, count]) => number(count), "number"],
  ];
  return card(
    "Reviewers",
    rows.length
      ? table("Reviewers", columns, rows)
      : h("p.muted", null, "Nobody has given a verdict yet."),
  );
}

function agreementCard({ agreement, latest_agreement, disputed, settled }) {
  const columns = [
    ["Reviewers", ({ reviewers: [one, other] }) => [userText(one), " and ", userText(other)]],
    ["Both judged", (pair) => number(pair.shared), "number"],
    ["Agreed", (pair) => percent((100 * pair.agreed) / pair.shared), "number"],
    ["Cohen’s κ", (pair) => pair.kappa?.toFixed(2) ?? "–", "number"],
  ];
  const titled = (title, pairs) => [h("h3", null, title), table(title, columns, pairs)];
  const tables = [
    titled("Blind: on first verdicts", agreement),
    titled("After disputes: on the latest verdicts", latest_agreement),
  ];
  const none = h(
    "p.muted",
    null,
    "No proposal has two sure verdicts yet. ",
    h("a", { href: "#/verify/queue?order=second" }, "Give a second opinion"),
    ".",
  );
  const waiting = `${counted(disputed, "dispute")} for a third reviewer`;
  const disputes = h(
    "p",
    null,
    disputed ? h("a", { href: "#/verify/queue?order=disputed" }, waiting) : "No dispute is open",
    `; ${number(settled)} settled.`,
  );
  return card("Agreement", latest_agreement.length ? tables : none, disputes);
}
