import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { clock } from "../lib/format.js";
import { sendWaiting } from "../lib/outbox.js";
import { Clip, clipAddress } from "./clip.js";
import { field } from "./controls.js";
import { ask, REQUIRED, tidy } from "./dialog.js";
import { labelInput } from "./label-input.js";

/** The signs without a gloss that are most like this one. The first call for a track is slow. */
export async function likeSigns({ track_id, start, end }, signal) {
  await sendWaiting();
  return get(`/tracks/${track_id}/look-alikes`, { start, end }, signal);
}

/** Show a sign beside its look-alikes. Gives the label and those that it is for, or null. */
export async function askForGroup(video, sign, others, pageSignal) {
  const closing = new AbortController();
  const signal = AbortSignal.any([pageSignal, closing.signal]);
  const tile = (tag, span, ...about) => {
    const clip = new Clip(clipAddress({ ...sign, ...span, video_id: video.id }, 0.1), signal);
    return h(tag, null, clip.whenVisible().element, h("span.about.row", null, about));
  };
  const boxes = others.map(({ likely }) => h("input", { type: "checkbox", checked: likely }));
  const tiles = others.map((span, n) =>
    h("li", null, tile("label.tile", span, boxes[n], h("kbd", null, n + 1), clock(span.start))),
  );
  const own = tile("li.tile.asked", sign, "This sign");
  const grid = h("ul.tiles.like-signs", { tabIndex: -1 }, own, tiles);
  const { input, element } = labelInput(sign.label, REQUIRED);
  grid.onkeydown = (event) => {
    boxes[/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] - 1]?.click();
    if (event.key !== "Enter") return;
    event.preventDefault();
    input.form.requestSubmit();
  };
  const hint = "It is given to the ticked signs. After Tab, 1 to 9 tick and untick them.";
  const body = [field("Gloss", element, hint), grid];
  const asking = ask({ title: "Gloss like signs", body, confirm: "Save" });
  if (sign.label) grid.focus();
  const confirmed = await asking;
  closing.abort();
  return confirmed
    ? { label: tidy(input), spans: others.filter((_, n) => boxes[n].checked) }
    : null;
}
