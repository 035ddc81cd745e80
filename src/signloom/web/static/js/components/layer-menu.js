import { select } from "./controls.js";

/** The sentence layer to show first, and a menu of the others if a video has several. */
export function sentenceLayers(video, wanted, onChange) {
  const layers = video.layers.filter((layer) => layer.kind === "sentence");
  const first = layers.find((layer) => layer.id === wanted) ?? layers[0];
  const options = layers.map((layer) => [layer.id, layer.name]);
  return {
    id: first?.id,
    menu: layers.length > 1 && select("Layer of sentences", options, first.id, onChange),
  };
}
