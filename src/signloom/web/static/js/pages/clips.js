import { heading, tabs } from "../components/controls.js";
import { fill, h } from "../lib/dom.js";
import { session } from "../lib/settings.js";

const VIEWS = { review: "Review", labels: "Labels" };

export default async function (page) {
  page.title("Clips");
  const wanted = Object.hasOwn(VIEWS, page.part) ? page.part : "review";
  const view = session.read_only ? "labels" : wanted;
  const links = Object.entries(VIEWS).map(([name, text]) => [
    text,
    `#/clips/${name}`,
    name === view,
  ]);
  const tools = h(".row");
  fill(page.root, heading("Clips", tools, !session.read_only && tabs("Views", links)));
  await (await import(`./clips-${view}.js`)).default({ ...page, tools });
}
