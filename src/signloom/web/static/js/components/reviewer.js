import { remember, remembered } from "../lib/settings.js";
import { field } from "./controls.js";
import { ask, REQUIRED, textInput } from "./dialog.js";

let asking = null;

/** The name that decisions are recorded under. It is asked for once. */
export const reviewer = async () => remembered("reviewer") ?? (await (asking ??= askName(false)));

export async function askName(optional) {
  const input = textInput(remembered("reviewer", ""), { ...REQUIRED, maxLength: 200 });
  const hint =
    "Each decision is kept with its author, so every reviewer needs a name of their own.";
  const question = {
    title: "Who is reviewing?",
    confirm: "Continue",
    cancel: optional ? "Cancel" : null,
  };
  if (await ask({ ...question, body: field("Your name", input, hint) })) {
    remember("reviewer", input.value.normalize().trim().split(/\s+/).join(" "));
    dispatchEvent(new Event("reviewerchange"));
  }
  return remembered("reviewer");
}
