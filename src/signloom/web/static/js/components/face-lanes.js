/** The lanes of a signer's face: proposed non-manuals, and the curves that they come from. */
import { get } from "../lib/api.js";
import { barLane, curveLane } from "./lanes.js";

const NON_MANUALS = ["Raised brows", "Head shake", "Nod"];
const CURVES = {
  brow_height: "Brows",
  eye_opening: "Eyes",
  mouth_opening: "Mouth",
  head_turn: "Head turn",
  head_nod: "Head nod",
  head_tilt: "Head tilt",
};

/** The same lanes, with those of the non-manuals joined into one thin lane. */
export function withOneFaceLane(lanes) {
  const own = lanes.filter((lane) => lane.kind === "boundary" && NON_MANUALS.includes(lane.name));
  if (!own.length) return lanes;
  const bars = own.flatMap(({ name, bars }) =>
    bars.map((bar) => ({ ...bar, text: bar.text || name })),
  );
  const face = barLane("Face", bars, { rows: 2, rowHeight: 17, kind: "boundary" });
  return [...lanes.filter((lane) => !own.includes(lane)), face];
}

/** A lane for each measure of the face in one person's tracks. The neutral face is the middle. */
export function faceCurveLanes(tracks, signal) {
  const answers = new Map();
  function read(track, span) {
    const key = `${track.id}:${span.start}`;
    if (!answers.has(key)) answers.set(key, get(`/tracks/${track.id}/face`, span, signal));
    return answers.get(key);
  }
  return Object.entries(CURVES).map(([name, title]) => {
    const readOwn = async (track, span) => {
      const { start, rate, curves } = await read(track, span);
      return { start, rate, values: curves[name] ?? [] };
    };
    const lane = curveLane(title, tracks, readOwn);
    return lane && Object.assign(lane, { height: 20, signed: true });
  });
}
