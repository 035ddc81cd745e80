/**
 * A video's tracks, shared out so that nobody overlaps another: one person for a talk, however
 * many its shots, and two for a dialogue. Each is {name, tracks}.
 */
export function peopleOf(video) {
  const people = [];
  for (const track of video.tracks.toSorted((one, other) => one.start - other.start)) {
    // The tracks of two shots may share a few frames at the cut.
    const free = people.filter(({ tracks }) => tracks.at(-1).end <= track.start + 0.2);
    const person = free.find(({ tracks }) => tracks.at(-1).signer === track.signer) ?? free[0];
    if (person) person.tracks.push(track);
    else people.push({ name: track.signer ?? `Person ${people.length + 1}`, tracks: [track] });
  }
  return people.length ? people : [{ name: "", tracks: [] }];
}

/** The person whom a sign or sentence belongs to. */
export const personOf = (people, { track_id }) =>
  people.find(({ tracks }) => tracks.some(({ id }) => id === track_id));

/** The track in which a person is seen for most of a span, if there is one. */
export function trackAt({ tracks }, { start, end }) {
  const shared = (track) => Math.min(track.end, end) - Math.max(track.start, start);
  return tracks.filter((track) => shared(track) > 0).sort((a, b) => shared(b) - shared(a))[0];
}
