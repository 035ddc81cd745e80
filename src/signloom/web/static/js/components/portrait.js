import { fetchMedia } from "../lib/api.js";
import { fill, freshContext, h } from "../lib/dom.js";
import { objectUrl, whileVisible } from "./clip.js";
import { icon } from "./icons.js";
import { Poses } from "./skeleton.js";

/** A track's face. */
export const portrait = (track, signal) =>
  picture("span.portrait", "signers", track.has_pixels && `tracks/${track.id}/portrait`, signal);

/** A frame of a video, or of its keypoints. */
export const thumbnail = (video, signal) =>
  picture("span.portrait.thumbnail", "videos", `videos/${video.id}/picture`, signal);

/** An icon, which gives way to the picture once it comes on the screen. */
function picture(selector, symbol, path, signal) {
  const element = h(selector, null, icon(symbol));
  let asked = !path;
  whileVisible(element, signal, async (visible) => {
    if (!visible || asked) return;
    asked = true;
    try {
      const blob = await fetchMedia(`/media/${path}`, signal);
      if (blob?.type.startsWith("image/"))
        fill(element, h("img", { src: objectUrl(blob, signal), alt: "" }));
      else if (blob) {
        const poses = await Poses.read(blob);
        poses.draw(freshContext(fill(element, h("canvas")).firstChild), 0, poses.bounds());
      }
    } catch (error) {
      fill(element, icon("warning")).title = error.message;
    }
  });
  return element;
}
