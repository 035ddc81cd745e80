/** The two ways to erase: a takedown, which lasts, and deleting a mistake, which does not. */
import { get, post } from "../lib/api.js";
import { h, userText } from "../lib/dom.js";
import { go } from "../lib/routes.js";
import { notice } from "./controls.js";
import { ask } from "./dialog.js";

const planView = ({ lines, cautions }) => [
  h(
    "ul.bullets",
    null,
    lines.map((line) => userText(line, "li")),
  ),
  cautions.map((caution) => notice(userText(caution))),
];

/** List what a takedown would erase, and start it if confirmed. `target` names a video or a signer. */
export async function confirmRemoval(name, target) {
  const purpose =
    "A takedown is for footage that must never be used again, as when someone withdraws consent. It cannot be undone, and the corpus refuses these videos and their copies from then on.";
  const leave = (event) => event.target.closest("dialog").close();
  const sources = h("a", { href: "#/sources", onclick: leave }, "the Sources page");
  const body = [
    h("p", null, purpose),
    planView(await get("/removal", target)),
    h("p.muted", null, "To replace a file, or to delete one added by mistake, use ", sources, "."),
  ];
  const submit = () => post("/job/remove", target);
  const title = `Take down ${name}?`;
  if (await ask({ title, body, confirm: "Take down for good", tone: "bad", submit }))
    go("/overview");
}

/** Gives whether the deletion of a source, or of one of its files, was started. */
export async function confirmDeletion(name, path) {
  const purpose =
    "This is for a mistake: it can be added again later. If someone has withdrawn consent, take them down on the Signers page instead.";
  const body = [h("p", null, purpose), planView(await get("/deletion", { path }))];
  const submit = () => post("/job/delete", { path });
  return ask({ title: `Delete ${name}?`, body, confirm: "Delete", submit });
}
