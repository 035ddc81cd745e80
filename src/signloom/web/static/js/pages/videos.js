import { card, emptyState, heading } from "../components/controls.js";
import { videoList } from "../components/video-list.js";
import { fill, h } from "../lib/dom.js";

export default async function ({ root, signal, title }) {
  title("Videos");
  const list = await videoList({ section: "videos", signal });
  const start = h("a.button.primary", { href: "#/overview" }, "Add videos");
  const none = emptyState(
    "videos",
    "No videos yet",
    "Videos appear here once they are built.",
    start,
  );
  fill(root, heading("Videos"), list ? card(null, list) : none);
}
