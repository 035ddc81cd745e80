import { h, userText } from "../lib/dom.js";
import { number } from "../lib/format.js";

const share = (value, most) => `${most ? (100 * value) / most : 0}%`;
const amount = (value) => (value < 1 ? String(Number(value.toPrecision(2))) : number(value));

/** One of the papers' figures, stacked by part: a row for each bar, with its label and value. */
export function figureChart(figure) {
  const parts = Object.entries(figure.series);
  const totals = figure.labels.map((_, index) =>
    parts.reduce((sum, [, values]) => sum + values[index], 0),
  );
  const most = Math.max(...totals);
  const bar = (index) =>
    h(
      "span.bar",
      { style: { width: share(totals[index], most) } },
      parts.map(([part, values]) =>
        h("span", {
          "data-part": parts.length > 1 ? part : "only",
          style: { width: share(values[index], totals[index]) },
        }),
      ),
    );
  const legend = h(
    "ul.legend",
    null,
    parts.map(([part]) => h("li", null, h("span", { "data-part": part }), part)),
  );
  return [rows(figure, totals, bar), parts.length > 1 && legend];
}

function rows({ labels, x_title, y_title }, totals, bar) {
  const row = (label, index) =>
    h(
      "li",
      null,
      h("span.name", { title: label }, userText(label)),
      h("span", null, bar(index)),
      h("span.value", null, amount(totals[index])),
    );
  return [
    h(".axis", null, h("small", null, x_title), h("small", null, y_title)),
    h("ul.bars", null, labels.map(row)),
  ];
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
