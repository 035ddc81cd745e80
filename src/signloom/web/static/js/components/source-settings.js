import { h } from "../lib/dom.js";
import { field, select } from "./controls.js";
import { textInput } from "./dialog.js";

export const LABEL_SOURCES = {
  auto: "Decide for each video",
  title: "File names and titles",
  captions: "Subtitles",
  ocr: "Text in the picture",
  none: "No labels",
};
const PEOPLE = [["auto", "All who sign"], ...["1", "2", "3", "4"].map((n) => [n, n])];

/** Fields for one source's settings. `changes()` gives those that differ from what it `has`. */
export function sourceSettings(has, suggested = has) {
  const defaults = { sign_language: "", text_language: "", labels: "auto", people: "auto" };
  const old = (name) => String(has[name] ?? defaults[name]);
  const language = (name, placeholder) => textInput(suggested[name] ?? "", { placeholder, size: 8 });
  const inputs = {
    sign_language: language("sign_language", "ase, bfi, gsg…"),
    text_language: language("text_language", "en, de…"),
    labels: select("Labels of clips", Object.entries(LABEL_SOURCES), old("labels")),
    people: select("People who sign at once", PEOPLE, old("people")),
  };
  const typed = () => Object.entries(inputs).map(([name, input]) => [name, input.value.trim()]);
  return {
    languages: h(
      ".pair",
      null,
      field("Sign language", inputs.sign_language, "Its ISO 639-3 code; ASL is ase."),
      field("Language of subtitles", inputs.text_language, "Both are for these videos only."),
    ),
    others: h(
      ".pair",
      null,
      field("Labels of clips", inputs.labels),
      field("People who sign at once", inputs.people),
    ),
    changes: () => Object.fromEntries(typed().filter(([name, value]) => value !== old(name))),
  };
}
