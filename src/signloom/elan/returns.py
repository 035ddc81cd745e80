"""Taking back an exported ELAN file, so that nothing that a person typed into it is lost.

Changes to records become decisions, new tiers of signs or sentences become layers, and every
tier that people made or changed is also kept as it is, to go out again.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from signloom.core.errors import InputError
from signloom.core.files import hash_of
from signloom.core.records import LayerKind, Track
from signloom.corpus.decisions.actions import recorded
from signloom.corpus.tables.elan_files import delete_tier
from signloom.corpus.tables.stages import storable
from signloom.datasets.identity import boxes_meet
from signloom.datasets.layer_writer import LayerWriter, Placed
from signloom.datasets.records import ImportCounts, ImportedTrack
from signloom.elan.baseline import TierGroup, TierStamp
from signloom.elan.edits import GroupEditor
from signloom.elan.kept_tiers import KeptTier, keep_tier, kept_tiers
from signloom.elan.kinds import matches
from signloom.elan.people import people_of
from signloom.elan.reading import (
    SIDES,
    UNPLACED,
    ElanOptions,
    add_records,
    is_named,
    layer_name,
    tiers_by_person,
)
from signloom.elan.returned_files import ReturnedFile, renamed
from signloom.elan.tiers import TierAccount, TierReading, items_of, read_tiers
from signloom.elan.vocabulary import is_lexicon, take_new_entries
from signloom.formats.eaf import Tier, parents_first
from signloom.formats.eaf_writer import AUTHOR

_NO_ENTRIES = TierStamp.of(Tier(name="")).entries


@dataclass
class _Home:
    """Where a tier belongs in the corpus."""

    video_id: int
    track_id: int | None = None
    layer: tuple[LayerKind, str] | None = None


class FileReturn:
    """Takes what was changed in one file. Each change counts once, however often it comes back."""

    def __init__(
        self, file: ReturnedFile, options: ElanOptions, author: str | None, tally: ImportCounts
    ) -> None:
        self.file, self.options, self.author, self.tally = file, options, author, tally
        self.store, self.document = file.store, file.document
        self.readings: dict[str, TierReading] = {}
        """Of the tiers that are new to the corpus."""
        self.left_out: list[str] = []
        """Tiers that may be about someone who was removed since the export."""
        self.unplaced: set[str] = set()
        """People whose new records are flagged."""
        self._homes: dict[str, _Home] = {}

    def take(self, account: TierAccount) -> None:
        self.tally.returned += 1
        self._take_edits()
        self._import_new_tiers()
        changed = self._keep_tiers()
        take_new_entries(self.store, self.document)
        kept = {
            name: TierReading(None, reason="it was changed, and is kept as it now stands")
            for name in changed - self.file.grouped_tiers()
        }
        account.add(self.document.tiers, kept | self.readings)
        is_whole = not self.document.problems and not self.left_out
        self.file.save(hash_of(self.document.path) if is_whole else None)

    def _take_edits(self) -> None:
        file = self.file
        items = items_of(self.document.tiers, self._group_readings())
        for video, state, group in file.groups():
            tracks = [track for track in group.tracks if track in file.tracks]
            if file.predates_takedown and group.tracks and not tracks:
                continue
            editor = GroupEditor(self.store, video, group, state.origin, self._author_of(group))
            layer_id = editor.find_layer()
            if layer_id is None and group.origin != "model":
                # It was exported from another corpus, and people's work on it is new to this one.
                state.groups.remove(group)
                continue
            home = _Home(video.id, next(iter(tracks), None), (group.kind, group.layer))
            self._homes |= dict.fromkeys(group.tiers, home)
            # Deleting a whole tier tidies the file; it is no verdict on what the tier held.
            if not items.keys() >= set(group.tiers):
                continue
            if layer_id is not None:
                entries = [item.entry for tier in group.tiers for item in items[tier]]
                with recorded(self.store, editor.author, "Edited in ELAN"):
                    editor.apply(entries, layer_id, self.document)
            elif any(map(self._is_changed, group.tiers)):
                cause = f"has changes to {group.layer}, a layer that this corpus does not have"
                self.document.problems.append(InputError(self.document.path, cause))
            self.tally.decisions += editor.decisions
            self.tally.clips += editor.glosses
            self.tally.with_video += editor.glosses if video.path else 0

    def _group_readings(self) -> dict[str, TierReading]:
        """The exported tiers as the export read them, so that the same signs are two-handed."""
        file = self.file
        groups = {t: g for _, _, g in file.groups() for t in g.tiers if t in file.tiers}
        copies = {n: g.kind for n, g in groups.items() if not file.is_ours(file.tiers[n], g)}
        people = people_of(self.document.tiers, copies)
        people |= {name: group.person for name, group in groups.items() if group.person is not None}
        return {n: TierReading(g.kind, people.get(n, f"ours: {n}")) for n, g in groups.items()}

    def _author_of(self, group: TierGroup) -> str:
        annotators = (tier.annotator for tier in self.document.tiers if tier.name in group.tiers)
        by_file = f"ELAN: {storable(self.document.path.name)}"
        return self.author or next(filter(None, annotators), by_file)

    def _is_changed(self, name: str) -> bool:
        stamp = self.file.stamps.get(name)
        return stamp is None or not stamp.fits(self.file.tiers[name])

    def _import_new_tiers(self) -> None:
        file, choice = self.file, self.options.tiers
        exported, grouped = file.baseline.groups, file.grouped_tiers()
        known = {name: group.kind for name, group in exported.items()}

        def is_new(name: str) -> bool:
            stamp = file.baseline.tiers.get(name)
            was_empty = stamp is None or stamp.entries == _NO_ENTRIES
            is_wanted = was_empty or name in exported or matches(name, choice.patterns)
            return is_wanted and name not in grouped

        readings = read_tiers(self.document, choice, known, were_added=True)
        self.readings = {name: reading for name, reading in readings.items() if is_new(name)}
        placed: dict[int, list[Placed]] = {video.id: [] for video in file.videos}
        for video_id, one in self._new_tracks():
            placed[video_id].append(one)
        source = f"{storable(self.document.path.name)}, as exported by {AUTHOR} ({file.name})"
        for video in file.videos:
            LayerWriter(self.store, self.tally).write(video, placed[video.id], source, is_new=False)

    def _new_tracks(self) -> Iterator[tuple[int, Placed]]:
        """The records of the new tiers for each person, each with the id of their video."""
        file = self.file
        items = items_of(self.document.tiers, self.readings)
        people = tiers_by_person(self.document.tiers, self.readings)
        participants = {track.meta.get("participant") for track in file.tracks.values()}
        is_crowded = (
            max(len(file.videos), len(participants - {None}), len(people.keys() - {None})) > 1
        )
        origins = {
            video.id: state.origin for video, state in zip(file.videos, file.states, strict=True)
        }
        for person, tiers in people.items():
            own = self._placed_tracks(person) or file.tracks_of(person)
            if file.predates_takedown and not own:
                continue
            video_id = own[0].video_id if own else file.videos[0].id
            track, flag = ImportedTrack(), UNPLACED if is_crowded and not own else None
            self.unplaced.update([person or ""] if flag else [])
            for tier in tiers:
                add_records(track, tier, self.readings, items[tier.name], origins[video_id], flag)
                layer = (self.readings[tier.name].kind or "clip", layer_name(tier.name))
                self._homes[tier.name] = _Home(video_id, own[0].id if own else None, layer)
            candidates = own or file.tracks.values()
            yield video_id, Placed(track, [one for one in candidates if one.video_id == video_id])

    def _placed_tracks(self, person: str | None) -> list[Track]:
        """The tracks that the user pointed at with `--participant`."""
        if (place := self.options.places.get(person or "")) is None:
            return []
        videos = {video.id for video in self.file.videos if is_named(video.name, place)}
        return [
            track
            for track in self.file.tracks.values()
            if (boxes_meet(track.box, SIDES[place]) if place in SIDES else track.video_id in videos)
        ]

    def _keep_tiers(self) -> set[str]:
        """Store the tiers that people made or changed, in place of what they were. Gives them."""
        file = self.file
        stored = {
            key: t for video in file.videos for key, t in kept_tiers(self.store, video.id).items()
        }
        due = {tier.name for tier in file.tiers.values() if self._is_due(tier, stored)}
        gone = file.stamps.keys() - file.tiers.keys()
        # A kept tier may have gone out as two, and then both are stored anew.
        outdated = {file.stamps[name].kept for name in due | gone if name in file.stamps} - {""}
        due |= {n for n in file.tiers if n in file.stamps and file.stamps[n].kept in outdated}
        for video in file.videos:
            for key in outdated:
                delete_tier(self.store, video.id, key)
        changed = set()
        for tier in parents_first(self.document.tiers):
            home = self._home_of(tier)
            if tier.name not in due:
                continue
            old = file.stamps.get(tier.name)
            kept = self._as_kept(tier, home, old, stored.get(old.kept) if old else None)
            if kept and file.predates_takedown and home.track_id is None:
                self.left_out.append(tier.name)
                continue
            key = keep_tier(self.store, home.video_id, home.track_id, kept) if kept else ""
            file.stamps[tier.name] = TierStamp.of(tier, key)
            changed.add(tier.name)
        for name in gone:
            del file.stamps[name]
        return changed

    def _is_due(self, tier: Tier, stored: Container[str]) -> bool:
        """Whether a tier must be stored: it was changed or renamed, or has just become a layer."""
        if self._is_changed(tier.name):
            return True
        key = self.file.stamps[tier.name].kept
        if key and key not in stored:
            # A later export's changes have taken its place.
            return False
        is_renamed = not self.file.new_names.keys().isdisjoint((tier.name, tier.parent))
        return is_renamed or self.readings.get(tier.name, TierReading(None)).kind is not None

    def _home_of(self, tier: Tier) -> _Home:
        """A tier that gives no records belongs to its participant, or else to its parent's."""
        if tier.name not in self._homes:
            parent = self._homes.get(tier.parent or "", _Home(self.file.videos[0].id))
            home = _Home(parent.video_id, None if tier.participant else parent.track_id)
            if own := self._placed_tracks(tier.participant) or self.file.tracks_of(
                tier.participant
            ):
                home = _Home(own[0].video_id, own[0].id)
            self._homes[tier.name] = home
        return self._homes[tier.name]

    def _as_kept(
        self, tier: Tier, home: _Home, old: TierStamp | None, earlier: KeptTier | None
    ) -> KeptTier | None:
        file = self.file
        if file.is_ours(tier, file.baseline.groups.get(tier.name)):
            was_labelled = old is not None and old.facts not in (None, TierStamp.of(tier).facts)
            labels = replace(tier, entries=[], entry_attributes={})
            return KeptTier(tier=labels, is_ours=True) if was_labelled or earlier else None
        # Our own tiers and those of the imported original go out under their old names.
        exported = file.baseline.tiers
        names = {
            name: new
            for name, new in file.new_names.items()
            if name in exported
            and exported[name].kept
            and file.baseline.groups[name].person is not None
        }
        original = old.entries if old and not old.kept else None
        return KeptTier(
            tier=renamed(tier, names),
            definitions=[d for d in self.document.definitions_of(tier) if not is_lexicon(d)],
            layer=home.layer,
            replaces=earlier.replaces if earlier else original,
        )
