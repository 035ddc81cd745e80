import { fetchMedia } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { objectUrl, whileVisible } from "./clip.js";
import { icon } from "./icons.js";

/** A track's face, fetched once it comes on the screen. */
export function portrait(track, signal) {
  const element = h("span.portrait", null, icon("signers"));
  let asked = !track.has_pixels;
  whileVisible(element, signal, async (visible) => {
    if (!visible || asked) return;
    asked = true;
    try {
      const blob = await fetchMedia(`/media/tracks/${track.id}/portrait`, signal);
      if (blob) fill(element, h("img", { src: objectUrl(blob, signal), alt: "" }));
    } catch (error) {
      fill(element, icon("warning")).title = error.message;
    }
  });
  return element;
}
