"""An exported ELAN file that is back, set against how it stood when the corpus last saw it."""

from dataclasses import dataclass, replace

from signloom.core.records import Track, Video
from signloom.corpus.queries.imports import has_removals
from signloom.corpus.store.database import Store
from signloom.corpus.tables.elan_files import returned_states, save_returned_state
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import find_video, list_videos
from signloom.corpus.takedown.removals import digest, removals_of
from signloom.datasets.records import ORIGINAL_KEY
from signloom.elan.baseline import Baseline, TierGroup, TierStamps, VideoBaseline, signature
from signloom.formats.eaf import Document, Tier
from signloom.formats.eaf_writer import is_own_type


class ReturnedState(VideoBaseline):
    """A video's baseline, moved on by the changes that have been taken since."""

    tiers: TierStamps | None = None
    """The stamps of all the file's tiers. Only the first video has them."""
    place: str = ""
    """A hash of where the file lay."""
    taken: str | None = None
    """The hash of the file, if the corpus holds all that was changed in it."""


def exported_videos(store: Store, baseline: Baseline) -> list[tuple[Video, VideoBaseline]]:
    """Those of an export's videos that it comes back to.

    A corpus that was first filled from this export reads it as anyone's file instead.
    """
    found = [(_video_of(store, part), part) for part in baseline.videos]
    return [
        (video, part)
        for video, part in found
        if video and video.meta.get(ORIGINAL_KEY, {}).get("export") != baseline.export
    ]


def _video_of(store: Store, part: VideoBaseline) -> Video | None:
    named = find_video(store, part.name)
    if named and len({named.content_hash, part.content_hash} - {None}) < 2:
        return named
    # It may have been renamed since.
    same = [v for v in list_videos(store) if v.content_hash and v.content_hash == part.content_hash]
    return same[0] if len(same) == 1 else None


@dataclass
class _Copy:
    """One of the copies of an export. Several annotators may each work on their own."""

    name: str
    states: list[ReturnedState]


class ReturnedFile:
    """A file that is back, with the corpus's videos and tracks that it is about."""

    def __init__(self, store: Store, document: Document, baseline: Baseline) -> None:
        self.store, self.baseline = store, baseline
        found = exported_videos(store, baseline)
        self.videos = [video for video, _ in found]
        self.tracks = {t.id: t for v in self.videos for t in list_tracks(store, video_id=v.id)}
        self.predates_takedown = has_removals(store) and (
            len(found) < len(baseline.videos)
            or any(len(removals_of(store, video)) > part.removals for video, part in found)
        )
        self._place = digest(str(document.path))
        copy = self._copy_of(document, [part for _, part in found])
        self.name, self.states = copy.name, copy.states
        self.stamps = dict(self.states[0].tiers or baseline.tiers)
        self.new_names = _renamed_tiers(document, self.states)
        """By the name that a tier was exported under, the one that it has been given since."""
        old_names = {new: old for old, new in self.new_names.items()}
        self.document = replace(document, tiers=[renamed(t, old_names) for t in document.tiers])
        self.tiers = {tier.name: tier for tier in self.document.tiers}

    def groups(self) -> list[tuple[Video, ReturnedState, TierGroup]]:
        pairs = zip(self.videos, self.states, strict=True)
        return [(video, state, group) for video, state in pairs for group in state.groups]

    def grouped_tiers(self) -> set[str]:
        """The tiers whose entries stand for records of the corpus."""
        return {tier for state in self.states for group in state.groups for tier in group.tiers}

    def is_ours(self, tier: Tier, group: TierGroup | None) -> bool:
        """Whether the export wrote a tier from the corpus's records, rather than copied it."""
        return group is not None and group.person is None and is_own_type(tier.type)

    def tracks_of(self, person: str | None) -> list[Track]:
        """The tracks of the participant or signer with this name or key."""
        if not person:
            return []
        wanted = person.casefold()
        signers = {
            signer.id
            for signer in list_signers(self.store)
            if wanted in (signer.key.casefold(), (signer.name or "").casefold())
        }
        return [
            track
            for track in self.tracks.values()
            if track.signer_id in signers or track.meta.get("participant", "").casefold() == wanted
        ]

    def save(self, taken: str | None) -> None:
        """Remember how the file stands now, so that each change counts once."""
        self.states[0].tiers = self.stamps
        for video, state in zip(self.videos, self.states, strict=True):
            state.place, state.taken = self._place, taken
            save_returned_state(self.store, video.id, self.name, state.model_dump(mode="json"))

    def _copy_of(self, document: Document, parts: list[VideoBaseline]) -> _Copy:
        """The copy that lay here before or, for a file that lies elsewhere, the most like it."""
        export = self.baseline.export
        earlier = [returned_states(self.store, video.id, export) for video in self.videos]
        names = list(dict.fromkeys(name for states in earlier for name in states))
        copies = [
            _Copy(
                name,
                [
                    ReturnedState.model_validate(states.get(name) or part.model_dump())
                    for states, part in zip(earlier, parts, strict=True)
                ],
            )
            for name in (*names, f"{export} {len(names)}")
        ]
        here = [copy for copy in copies if copy.states[0].place == self._place]
        if here or len(copies) == 1:
            return (here or copies)[0]
        tiers = {tier.name: tier for tier in document.tiers}
        entries = {signature(entry) for tier in document.tiers for entry in tier.entries}

        def distance(copy: _Copy) -> int:
            marks = {m.signature for state in copy.states for g in state.groups for m in g.marks}
            stamps = copy.states[0].tiers or self.baseline.tiers
            unlike = sum(n in tiers and not stamp.fits(tiers[n]) for n, stamp in stamps.items())
            return len(marks ^ entries) + len(stamps.keys() ^ tiers.keys()) + unlike

        return min(copies, key=distance)


def renamed(tier: Tier, names: dict[str, str]) -> Tier:
    """A tier with other names for itself and its parent."""
    parent = tier.parent and names.get(tier.parent, tier.parent)
    return replace(tier, name=names.get(tier.name, tier.name), parent=parent)


def _renamed_tiers(document: Document, states: list[ReturnedState]) -> dict[str, str]:
    present = {tier.name for tier in document.tiers}
    groups = [group for state in states for group in state.groups]
    grouped = {tier for group in groups for tier in group.tiers}
    found: dict[str, str] = {}
    for group in groups:
        if missing := [tier for tier in group.tiers if tier not in present]:
            marks = {(mark.entry, mark.start, mark.end) for mark in group.marks}
            heirs = [
                tier.name
                for tier in document.tiers
                if tier.name not in grouped and any(entry[:3] in marks for entry in tier.entries)
            ]
            if len(heirs) == len(missing):
                found.update(zip(missing, heirs, strict=True))
    return found
