import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/routes.js";
import { ask } from "./dialog.js";

/** List what a takedown would erase, and start it if confirmed. `target` names a video or a signer. */
export async function confirmRemoval(name, target) {
  const { lines } = await get("/removal", target);
  const body = [
    h(
      "p",
      null,
      "This erases the following from the corpus, and a later build will not bring it back. It cannot be undone.",
    ),
    h(
      "ul.bullets",
      null,
      lines.map((line) => h("li", { dir: "auto" }, line)),
    ),
  ];
  const submit = () => post("/job/remove", target);
  if (
    await ask({ title: `Remove ${name}?`, body, confirm: "Remove for good", tone: "bad", submit })
  )
    go("/overview");
}
