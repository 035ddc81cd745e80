import { badge, card, emptyState, heading } from "../components/controls.js";
import { videoList } from "../components/video-list.js";
import { get } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { clock } from "../lib/format.js";
import { link } from "../lib/routes.js";

export default async function ({ root, signal, title }) {
  title("Align");
  const [doubts, list] = await Promise.all([
    get("/doubts", { limit: 12 }, signal),
    videoList({ section: "align", holding: "sentence", signal }),
  ]);
  if (!list) {
    const text =
      "Put subtitles beside the videos and build again, and their sentences can be aligned here.";
    return fill(root, heading("Align"), emptyState("align", "No sentences to align", text));
  }
  const address = (doubt) => link(`/align/${doubt.video_id}`, { sentence: doubt.id });
  const row = (doubt) =>
    h(
      "li",
      null,
      badge(`${Math.round(100 * doubt.confidence)}%`, doubt.confidence < 0.5 ? "warn" : "plain"),
      h("a.grow", { href: address(doubt) }, userText(doubt.text)),
      h("small", null, userText(doubt.video), ` · ${clock(doubt.start)}`),
    );
  const start =
    doubts.length > 0 &&
    h("a.button.primary", { href: address(doubts[0]) }, "Start with the least certain");
  const least =
    doubts.length > 0 && card("Least certain sentences", h("ol.lines", null, doubts.map(row)));
  fill(root, heading("Align", start), least, card("Videos with sentences", list));
}
