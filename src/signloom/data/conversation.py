"""The tracks of one video taken together: who signs when, and their motion as one."""

from collections.abc import Sequence
from functools import cached_property

from signloom.core.records import Track
from signloom.core.time import Span
from signloom.corpus.tables.tracks import TURNS, track_at
from signloom.data.track_reader import TrackReader
from signloom.signs.boundaries import Motion, stream_motion
from signloom.signs.turns import conversation_motion, find_turns, share_the_picture


class Conversation:
    """Everyone who signs in a video. It may well be one person, or one after another."""

    def __init__(self, tracks: Sequence[TrackReader]) -> None:
        self.tracks = tracks
        self.is_dialogue = share_the_picture([track.span for track in tracks])

    @cached_property
    def motions(self) -> list[Motion]:
        """Each track's own motion."""
        return [stream_motion(track.keypoints, track.span) for track in self.tracks]

    @cached_property
    def motion(self) -> Motion:
        """The motion of whoever has the turn, which is what an aligner reads."""
        return conversation_motion(self.motions)

    @cached_property
    def turns(self) -> list[list[Span]]:
        """For each track, when it has the turn."""
        return find_turns(self.motions)

    def signer_at(self, span: Span) -> int:
        """The position in `tracks` of the one who signs in a span."""
        track = track_at(self._records, span)
        return track.id if track else 0

    def person(self, position: int) -> int | None:
        """A track's number as users see it, from 1 on the left; None if this is no dialogue."""
        return self._from_the_left.index(position) + 1 if self.is_dialogue else None

    @cached_property
    def _from_the_left(self) -> list[int]:
        middles = [track.box.x0 + track.box.x1 if track.box else 0.0 for track in self.tracks]
        return sorted(range(len(middles)), key=middles.__getitem__)

    @cached_property
    def _records(self) -> list[Track]:
        turns = self.turns if self.is_dialogue else [[]] * len(self.tracks)
        return [
            Track(video_id=0, id=position, span=track.span, meta={TURNS: list(map(list, own))})
            for position, (track, own) in enumerate(zip(self.tracks, turns, strict=True))
        ]
