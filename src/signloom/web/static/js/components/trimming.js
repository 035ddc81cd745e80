import { clamp } from "../lib/dom.js";
import { FPS, snapped } from "../lib/format.js";

/** Actions that change the span that `current()` gives, and hand the result to `change`. */
export function trimActions(player, current, change, step) {
  const apply = (moved, shown) => () => {
    const span = current();
    if (!span) return;
    const { start, end } = moved(span);
    const { duration } = player.video;
    const first = clamp(start === span.start ? start : snapped(start), 0, duration - 1 / FPS);
    const last = clamp(end === span.end ? end : snapped(end), first + 1 / FPS, duration);
    // A whole span that is moved stops at the video's edge, and does not shrink there.
    const isMoved = start !== span.start && end !== span.end;
    if (shown && isMoved && (start < -0.001 || end > duration + 0.001)) return;
    if (shown && first === span.start && last === span.end) return;
    change({ start: first, end: last });
    if (!shown) return;
    player.pause();
    player.seek(shown === "start" ? first : last - 1 / FPS);
  };
  const nudge = (key, label, early, late, shown) => ({
    key,
    label,
    repeats: true,
    run: apply(
      ({ start, end }) => ({ start: start + early * step, end: end + late * step }),
      shown,
    ),
  });
  // An edge that is put past the other one takes the whole span along.
  const startHere = ({ start, end }) => {
    const { time } = player;
    return { start: time, end: time < end ? end : time + end - start };
  };
  const endHere = ({ start, end }) => {
    const time = player.time + 1 / FPS;
    return { start: time > start ? start : time - (end - start), end: time };
  };
  return [
    { key: "i", label: "Start here", run: apply(startHere) },
    { key: "o", label: "End here", run: apply(endHere) },
    nudge("q", "Start earlier", -1, 0, "start"),
    nudge("w", "Start later", 1, 0, "start"),
    nudge("e", "End earlier", 0, -1, "end"),
    nudge("r", "End later", 0, 1, "end"),
    nudge("a", "Move earlier", -1, -1, "start"),
    nudge("d", "Move later", 1, 1, "start"),
  ];
}
