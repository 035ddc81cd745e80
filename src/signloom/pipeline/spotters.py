"""The spotters that the settings ask for, as `build`, `spot` and `align` run them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from signloom.alignment.aligner import align
from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.core.records import BY_PEOPLE, Annotation, Cue, Sentence
from signloom.corpus.queries.spottings import keywords_by_gloss
from signloom.corpus.store.database import Store, is_corpus
from signloom.data.conversation import Conversation
from signloom.data.encoders import Encoder, kept_encoder
from signloom.data.track_reader import TrackReader
from signloom.pipeline.dictionaries import load_dictionary
from signloom.pipeline.settings import BuildSettings
from signloom.signs.agreement import suppress
from signloom.signs.encoder import HandsEncoder
from signloom.signs.sequences import OWN_FEATURES, Timeline
from signloom.spotting.attention import AttentionSpotter
from signloom.spotting.dictionary import spot_in_sentences
from signloom.spotting.evidence import Lookup
from signloom.spotting.mouthing import MouthingSpotter
from signloom.spotting.unguided import spot_anywhere
from signloom.spotting.windows import cue_of, signing_window
from signloom.text.language import language_of
from signloom.text.queries import Vocabulary
from signloom.text.sentences import to_sentences

Found = dict[str, list[Annotation]]
"""Spottings by the method that found them."""
_NEAR = 10.0


@dataclass(frozen=True)
class Script:
    """The sentences of a video in one written language, whose words are to be spotted."""

    sentences: Sequence[Sentence]
    language: str | None

    @classmethod
    def of_cues(cls, cues: Sequence[Cue], declared: str | None) -> "Script":
        """The sentences of a subtitle file, whose language is guessed unless it is `declared`."""
        language = language_of((cue.text for cue in cues), declared)
        found = to_sentences(cues, language)
        return cls([Sentence(text=s.text, timings={"subtitle": s.span}) for s in found], language)

    def by_signer(self, conversation: Conversation) -> list["Script"]:
        """For each track, the sentences that it signs, by a first alignment to the motion alone."""
        ids = [track.id for track in conversation.tracks]
        if not conversation.is_dialogue:
            return [self] * len(ids)
        timed = {i: span for i, s in enumerate(self.sentences) if (span := s.timing(*BY_PEOPLE))}
        aligned = align(list(map(cue_of, self.sentences)), conversation.motion, fixed=timed)
        own: list[list[Sentence]] = [[] for _ in ids]
        for sentence, (span, *_) in zip(self.sentences, aligned, strict=True):
            # A data set's annotators have said whose sentence it is.
            is_known = "manual" in sentence.timings and sentence.track_id in ids
            signer = ids.index(sentence.track_id) if is_known else conversation.signer_at(span)
            own[signer].append(sentence)
        return [replace(self, sentences=sentences) for sentences in own]


@dataclass(frozen=True)
class Spotters:
    """The ways to spot signs that were asked for. It can be handed to a worker process."""

    lookup: Lookup | None
    precision: float
    keywords: Mapping[str, Sequence[str]] = field(default_factory=dict)
    word_language: str | None = None
    """The written language of the lookup's labels, where it is known."""
    mouthing: Path | None = None
    attention: Path | None = None
    needs_subtitles: bool = False
    """Without subtitles, scores rest on a false rate that is measured for the hands encoder."""

    def run(self, tracks: Sequence[TrackReader], scripts: Sequence[Script]) -> Found:
        """Spot in tracks that have features. With no scripts, all words are looked for.

        In a dialogue, a sentence's words are looked for only in the one who signs it.
        """
        found: Found = {"dictionary": [], "mouthing": [], "attention": []}
        conversation = Conversation(tracks)
        shares = [script.by_signer(conversation) for script in scripts]
        for position, track in enumerate(tracks):
            for method, own in self._run(track, [share[position] for share in shares]).items():
                found[method] += (replace(one, track_id=track.id) for one in suppress(own))
        return found

    def _run(self, track: TrackReader, scripts: Sequence[Script]) -> Found:
        found: Found = {"dictionary": [], "mouthing": [], "attention": []}
        span = track.span
        if self.lookup and not scripts and not self.needs_subtitles:
            found["dictionary"] = spot_anywhere(track.features(), self.lookup, self.precision)
        for script in scripts:
            near = [s for s in script.sentences if cue_of(s).span.padded(_NEAR).overlap(span)]
            cues = list(map(cue_of, near))
            if self.lookup and self.understands(script.language):
                words = self.vocabulary(script.language)
                found["dictionary"] += spot_in_sentences(
                    track.features(), self.lookup, words, cues, self.precision
                )
            if self.mouthing and script.language == "en":
                found["mouthing"] += MouthingSpotter(self.mouthing).spot(track.keypoints, cues)
            if self.attention:
                found["attention"] += _attend(self.attention, track, near, script.language)
        return found

    def understands(self, language: str | None) -> bool:
        """Whether the lookup's words can be found in subtitles of this language."""
        return language is None or self.word_language in (None, language)

    def vocabulary(self, language: str | None) -> Vocabulary:
        """The lookup's words, prepared for finding them in text of a language."""
        language = language or self.word_language
        if language not in self._vocabularies:
            labels = self.lookup.words.labels if self.lookup else ()
            self._vocabularies[language] = Vocabulary(labels, language, self.keywords)
        return self._vocabularies[language]

    def skipped(self, scripts: Sequence[Script]) -> list[str]:
        """What cannot be done with these subtitles, or without any, as notes for the user."""
        notes = []
        if self.lookup and not scripts and self.needs_subtitles:
            notes.append("Spotting with this encoder needs subtitles, so other video was skipped.")
        for language in (script.language for script in scripts):
            if self.lookup and not self.understands(language):
                notes.append(
                    f"The built-in words are English, so subtitles in {language!r} were not used to"
                    " spot signs; give --dictionary DIR."
                )
            if self.mouthing and language != "en":
                notes.append(
                    "Mouthings were skipped: they need English subtitles (--text-language en)."
                )
        return notes

    @cached_property
    def _vocabularies(self) -> dict[str | None, Vocabulary]:
        return {}


def choose_spotters(
    encoder: Encoder,
    settings: BuildSettings,
    reporter: Reporter,
    keywords: Mapping[str, Sequence[str]] | None = None,
    building: Path | None = None,
) -> Spotters:
    """Spotters for the dictionary's words, or else for the encoder's own.

    `keywords` are further words for some glosses, from the lexicon of a corpus. `building` is the
    folder of the corpus whose build asks.
    """
    own, source = encoder.vocabulary(), settings.dictionary
    lookup, known = Lookup(own) if own else None, {}
    if source:
        words = load_dictionary(
            source, encoder, continuous=True, is_tracked=source == building, reporter=reporter
        )
        lookup = Lookup(words, own.vectors if own else words.vectors[:0])
    if source and is_corpus(source):
        with Store(source) as store:
            known = keywords_by_gloss(store)
    is_asl = encoder.checkpoint.description.sign_language == "ase"
    return Spotters(
        lookup,
        settings.precision,
        {**known, **(keywords or {})},
        "en" if is_asl and not source else None,
        settings.mouthing,
        settings.attention,
        needs_subtitles=not isinstance(encoder, HandsEncoder),
    )


def _attend(
    folder: Path, track: TrackReader, sentences: Sequence[Sentence], language: str | None
) -> list[Annotation]:
    spotter = AttentionSpotter(folder)
    if spotter.spec.name != OWN_FEATURES:
        cause = f"reads imported {spotter.spec.name} features, which tracked video does not have"
        raise InputError(folder, cause)
    features = track.encoded(kept_encoder(spotter.checkpoint)).features()
    cues = [Cue(*signing_window(sentence), sentence.text) for sentence in sentences]
    return spotter.spot(Timeline.of(features), cues, language)
