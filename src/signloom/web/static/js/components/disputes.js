import { h } from "../lib/dom.js";
import { badge, button } from "./controls.js";

export const RIVAL_KEYS = ["5", "6", "7"];

/** The labels other than the record's own that it had, or that a reviewer stands for. */
export function rivalLabels({ label, proposed, reviews }) {
  const vouched = Object.values(reviews).filter(({ verdict }) => verdict === "correct");
  const labels = new Set([...vouched.map((review) => review.label), proposed]);
  return [...labels].filter((other) => other && other !== label).slice(0, RIVAL_KEYS.length);
}

/** What each reviewer has said, and a button for each rival label, which calls `choose`. */
export function dispute(mark, author, choose) {
  const rival = (label, index) =>
    button({
      key: RIVAL_KEYS[index],
      label: `It is “${label}”`,
      once: true,
      run: () => choose(label),
    });
  const isParty = mark.reviews[author]?.verdict && Object.keys(mark.reviews).length === 2;
  const advice = "You can change your mind, or skip it and leave it to a third reviewer.";
  return h(
    ".row",
    null,
    Object.entries(mark.reviews).map(opinion),
    rivalLabels(mark).map(rival),
    isParty && h("span.muted", null, advice),
  );
}

function opinion([author, { verdict, label, fingerspelled, comment }]) {
  const said = verdict && `“${label}” is ${verdict === "unsure" ? "uncertain" : verdict}`;
  const words = [said, fingerspelled && "(fingerspelled)", comment && `– ${comment}`];
  return badge(`${author}: ${words.filter(Boolean).join(" ")}`, "warn");
}
