import { field } from "../components/controls.js";
import { ask, textArea, tidy } from "../components/dialog.js";
import { clamp } from "../lib/dom.js";
import { clock } from "../lib/format.js";

function sentenceBox(text) {
  const oninput = () => box.setCustomValidity(tidy(box) ? "" : "A sentence needs some text.");
  const box = textArea(text, { required: true, oninput });
  return box;
}

export async function askText(line) {
  const input = sentenceBox(line.text.replaceAll("\n", " "));
  return (
    (await ask({ title: "Edit the sentence", body: field("Text", input), confirm: "Save" })) &&
    tidy(input)
  );
}

/** The two halves of a sentence; the offer cuts its text in the same proportion as its time. */
export async function askSplit(line, time) {
  const text = line.text.replaceAll("\n", " ");
  const words = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)];
  const starts = words.filter((word) => word.isWordLike).map((word) => word.index);
  const share = (time - line.start) / (line.end - line.start);
  const cut = starts[clamp(Math.round(share * starts.length), 1, starts.length - 1)] ?? 0;
  const [first, second] = [text.slice(0, cut), text.slice(cut)].map((part) =>
    sentenceBox(part.trim()),
  );
  const body = [field("First sentence", first), field("Second sentence", second)];
  const confirmed = await ask({ title: `Split at ${clock(time, 2)}`, body, confirm: "Split" });
  return confirmed && { first: tidy(first), second: tidy(second) };
}
