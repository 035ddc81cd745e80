import { get } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { button } from "./controls.js";
import { ask, textInput } from "./dialog.js";
import { icon } from "./icons.js";

/** A path on the server's machine, typed or found by browsing. */
export function folderField(label, value, { hint, ...properties } = {}) {
  const input = textInput(value ?? "", {
    className: "grow",
    "aria-label": label,
    spellcheck: false,
    ...properties,
  });
  const browse = async () => (input.value = (await chooseFolder(input.value)) ?? input.value);
  const row = h(".row", null, input, button({ label: "Browse…", icon: "folder", run: browse }));
  return {
    input,
    element: h(".field", null, h("span", null, label), row, hint && h("small", null, hint)),
  };
}

async function chooseFolder(start) {
  const [list, place] = [h("ul.picker.folders"), h("p", { role: "status" })];
  let current;
  const entry = ([name, path]) =>
    h(
      "li",
      null,
      h("button", { type: "button", onclick: () => open(path) }, icon("folder"), userText(name)),
    );

  async function open(path) {
    try {
      current = await get("/folders", { path });
    } catch (error) {
      return current ? fill(place, h("span.error", null, error.message)) : path && open("");
    }
    fill(
      place,
      userText(current.path, "strong"),
      h("span.muted", null, ` · ${counted(current.videos, "video")}`),
    );
    fill(
      list,
      current.parent && entry(["Up one level", current.parent]),
      current.folders.map(entry),
    );
    list.querySelector("button")?.focus();
  }

  await open(start);
  return (await ask({ title: "Choose a folder", body: [place, list], confirm: "Choose" }))
    ? current?.path
    : null;
}
