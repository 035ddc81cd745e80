import { get } from "../lib/api.js";

const TITLES = {
  dictionary: "Dictionary example",
  lexicon: "The lexicon’s clip",
  clip: "Labelled clip",
  verified: "Verified example",
  drawn: "Drawn example",
};

export const NO_EXAMPLE =
  "There is no example of this word yet. The first one that is verified will be shown here.";

/** Other showings of a label, the best first, each with words that say where it comes from. */
export async function examplesOf({ id, video_id, label }, signal, limit) {
  if (!label) return [];
  const examples = await get("/examples", { label, besides: id, video_id, limit }, signal);
  return examples.map((example) => {
    const synonym = example.label.toLowerCase() === label.toLowerCase() ? "" : `: ${example.label}`;
    return { ...example, title: TITLES[example.source] + synonym };
  });
}

/** The sentence that a clip or proposal belongs to, or null. */
export const subtitleOf = ({ id }, signal) => get(`/marks/${id}/subtitle`, {}, signal);
