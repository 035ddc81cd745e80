import { get } from "../lib/api.js";

/** Other showings of a label, each with words that say how far it can be trusted. */
export async function examplesOf({ id, label }, signal, limit) {
  if (!label) return [];
  const examples = await get("/examples", { label, besides: id, limit }, signal);
  const titles = {
    dictionary: "Dictionary example",
    clip: "Labelled clip",
    verified: "Verified example",
    proposal: "Another proposal, not verified",
  };
  return examples.map((example) => ({ ...example, title: titles[example.source] }));
}
