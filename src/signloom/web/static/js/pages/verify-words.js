import { button } from "../components/controls.js";
import { labelInput } from "../components/label-input.js";
import { h, userText } from "../lib/dom.js";
import { link } from "../lib/routes.js";

const WORDS_OFFERED = 10;

/** A box for the word that the grid shows, and links to words with many proposals. */
export function wordPicker(page, current, words) {
  const { input, element } = labelInput(current, { "aria-label": "Word", required: true });
  const onsubmit = (event) => {
    event.preventDefault();
    page.change({ label: input.value.trim() });
  };
  const chip = (label) => {
    const href = link("/verify/grid", { layer_id: page.layerId, label });
    const isCurrent = label.toLowerCase() === current.toLowerCase();
    return h("a.chip", { href, "aria-current": isCurrent ? "true" : null }, userText(label));
  };
  const chips = words.slice(0, WORDS_OFFERED).map(chip);
  return h("form.row", { onsubmit }, element, button({ label: "Show" }), chips);
}
