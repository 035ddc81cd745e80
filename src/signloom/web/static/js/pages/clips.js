import { heading, tabs } from "../components/controls.js";
import { fill, h } from "../lib/dom.js";

const VIEWS = { review: "Review", labels: "Labels" };

export default async function (page) {
  page.title("Clips");
  const view = Object.hasOwn(VIEWS, page.part) ? page.part : "review";
  const links = Object.entries(VIEWS).map(([name, text]) => [
    text,
    `#/clips/${name}`,
    name === view,
  ]);
  const tools = h(".row");
  fill(page.root, heading("Clips", tools, tabs("Views", links)));
  await (await import(`./clips-${view}.js`)).default({ ...page, tools });
}
