import { get } from "../lib/api.js";
import { debounced, fill, h } from "../lib/dom.js";
import { field } from "./controls.js";
import { ask, REQUIRED, textInput } from "./dialog.js";

let made = 0;

/** A text box that suggests the corpus's labels. */
export function labelInput(value, properties) {
  const list = h("datalist", { id: `labels-${made++}` });
  const input = textInput(value ?? "", { maxLength: 200, list: list.id, ...properties });
  const suggest = async () => {
    const labels = await get("/labels", { prefix: input.value.trim() });
    fill(
      list,
      labels.map((label) => h("option", { value: label })),
    );
  };
  input.addEventListener("input", debounced(suggest, 120));
  return { input, element: [input, list] };
}

/** Gives the label, or null if none was confirmed. */
export async function askLabel(title, value, hint) {
  const { input, element } = labelInput(value, REQUIRED);
  const confirmed = await ask({ title, body: field("Label", element, hint), confirm: "Save" });
  return confirmed ? input.value.trim() : null;
}
