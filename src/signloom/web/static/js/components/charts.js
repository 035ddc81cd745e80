import { h, userText } from "../lib/dom.js";
import { number } from "../lib/format.js";

const MOST_ROWS = 8;

const share = (value, most) => `${most ? (100 * value) / most : 0}%`;
const amount = (value) => (value < 1 ? String(Number(value.toPrecision(2))) : number(value));

/** One of the papers' figures, stacked by part: a few bars as rows, and many as columns. */
export function figureChart(figure) {
  const parts = Object.entries(figure.series);
  const totals = figure.labels.map((_, index) =>
    parts.reduce((sum, [, values]) => sum + values[index], 0),
  );
  const most = Math.max(...totals);
  const bar = (index, side) =>
    h(
      "span.bar",
      { style: { [side]: share(totals[index], most) } },
      parts.map(([part, values]) =>
        h("span", {
          "data-part": parts.length > 1 ? part : "only",
          style: { [side]: share(values[index], totals[index]) },
        }),
      ),
    );
  const legend = h(
    "ul.legend",
    null,
    parts.map(([part]) => h("li", null, h("span", { "data-part": part }), part)),
  );
  return [
    (totals.length <= MOST_ROWS ? rows : columns)(figure, totals, bar),
    parts.length > 1 && legend,
  ];
}

function rows({ labels, x_title, y_title }, totals, bar) {
  const row = (label, index) =>
    h(
      "li",
      null,
      h("span.name", { title: label }, userText(label)),
      h("span", null, bar(index, "width")),
      h("span.value", null, amount(totals[index])),
    );
  return [
    h(".axis", null, h("small", null, x_title), h("small", null, y_title)),
    h("ul.bars", null, labels.map(row)),
  ];
}

function columns({ title, x_title, y_title, labels }, totals, bar) {
  const texts = labels.map((label, index) => `${label}: ${amount(totals[index])}`);
  const ends = [labels[0], x_title, labels.length > 1 && labels.at(-1)];
  return h(
    ".histogram",
    { role: "img", "aria-label": `${title}. ${texts.slice(0, 40).join("; ")}` },
    h("small", null, `${y_title}, up to ${amount(Math.max(...totals))}`),
    h(
      labels.length > 60 ? ".columns.dense" : ".columns",
      null,
      texts.map((text, index) => h("span", { title: text }, bar(index, "height"))),
    ),
    h(
      ".axis",
      null,
      ends.map((text) => userText(text, "small")),
    ),
  );
}

/** A percentage with its interval, on a scale from 0 to 100. */
export function intervalBar({ percent, interval: [low, high] }) {
  return h(
    "span.interval",
    { "aria-hidden": "true" },
    h("span.range", { style: { left: `${low}%`, width: `${high - low}%` } }),
    h("span.point", { style: { left: `${percent}%` } }),
  );
}
