import { emptyState, heading, select, tabs } from "../components/controls.js";
import { reviewer } from "../components/reviewer.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { go, link } from "../lib/routes.js";

const VIEWS = { queue: "One by one", grid: "Grid", results: "Results" };

export default async function (page) {
  const { root, query, signal } = page;
  page.title("Verify");
  const view = Object.hasOwn(VIEWS, page.part) ? page.part : "queue";
  const [layers, module] = await Promise.all([
    get("/layers", {}, signal),
    import(`./verify-${view}.js`),
  ]);
  const methods = layers.filter((layer) => layer.kind === "spotting");
  // A corpus of clips alone has no proposals, but its reviewers may still disagree.
  if (!methods.length && view !== "results" && query.get("order") !== "disputed") {
    const text =
      "Build videos that have subtitles with a sign language or a dictionary, and the signs that are spotted appear here.";
    const disputes = h("a.button", { href: "#/verify/queue?order=disputed" }, "Disputed clips");
    const empty = emptyState("verify", "No proposals to verify", text, disputes);
    return fill(root, heading("Verify"), empty);
  }
  const layerId = Number(query.get("layer_id")) || null;
  const change = (values) => go(`/verify/${view}`, { ...Object.fromEntries(query), ...values });
  const options = [
    [null, "All methods"],
    ...methods.map((layer) => [layer.id, capitalised(layer.name)]),
  ];
  const menu =
    view !== "results" &&
    methods.length > 1 &&
    select("Method", options, layerId, (id) => change({ layer_id: id }));
  const links = Object.entries(VIEWS).map(([name, text]) => [
    text,
    link(`/verify/${name}`, { layer_id: layerId }),
    name === view,
  ]);
  const tools = h(".row");
  fill(root, heading("Verify", tools, menu, tabs("Views", links)));
  const author = view === "results" ? null : await reviewer();
  signal.throwIfAborted();
  await module.default({ ...page, author, layerId, tools, change });
}
