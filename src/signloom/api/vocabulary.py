"""The recognition vocabulary of a spotted corpus, and its sign and sentence partitions."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import astuple
from pathlib import Path
from typing import cast

from signloom.api.results import VocabularySummary
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import PARTS, Video
from signloom.core.splits import Split
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.lexicon import list_entries
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.splits import require_split
from signloom.corpus.tables.videos import list_videos
from signloom.curation.vocabulary import choose_words
from signloom.curation.vocabulary_partitions import human_aligned, sign_instances, spotting_filtered
from signloom.data.spottings import QualifyingSpottings, VocabularyRules
from signloom.exports.folder import OutputFolder
from signloom.formats.tables import write_table
from signloom.text.language import language_of

_WORD_COLUMNS = ("label", "instances", "verified", "rejected")
_SIGN_COLUMNS = ("video", "start", "end", "label", "split", "peak", "score", "method", "verdict")
_SENTENCE_COLUMNS = ("video", "start", "end", "text", "split", "alignment")
Row = tuple[object, ...]


def vocabulary(
    corpus: PathLike,
    out: PathLike,
    *,
    split: str | None = None,
    dictionary: PathLike | None = None,
    rules: VocabularyRules | None = None,
    overwrite: bool = False,
    reporter: Reporter = SILENT,
) -> VocabularySummary:
    """Choose the recognition vocabulary of a spotted corpus, and its partitions, as BOBSL does.

    Args:
        corpus: The corpus, or its folder.
        out: The folder for `vocabulary.csv`, `signs.csv` and `sentences.csv`.
        split: The name of the split to use; by default the imported one, or else ours.
        dictionary: A folder of clips, whose words count as having an example.
        rules: Thresholds in place of the paper's.
        overwrite: Whether files that someone has changed may be replaced.
        reporter: Receives progress and notes.

    Example:
        rules = signloom.VocabularyRules(need_example=False)
        print(signloom.vocabulary("episodes", "vocabulary", rules=rules)["words"])
    """
    rules = rules or VocabularyRules()
    with Store(corpus) as store:
        spottings = QualifyingSpottings(store, rules)
        parts = require_split(store, split)
        words, notes = choose_words(spottings, parts, _example_words(store, dictionary), rules)
        for note in notes:
            reporter.note(note)
        sets = _Partitions(spottings, parts, {word.label for word in words}, rules)
        with OutputFolder(store, Path(out), "vocabulary", overwrite=overwrite) as folder:
            paths = folder.claim_all(["vocabulary.csv", "signs.csv", "sentences.csv"])
            write_table(paths[0], _WORD_COLUMNS, map(astuple, words))
            signs = _of_all_videos(store, sets.signs, "Choosing signs", reporter)
            write_table(paths[1], _SIGN_COLUMNS, signs)
            sentences = _of_all_videos(store, sets.sentences, "Choosing sentences", reporter)
            write_table(paths[2], _SENTENCE_COLUMNS, sentences)
    if not sets.counts["signs"]["test"]:
        reporter.note("Sign-Test is empty: verify spottings of test signers in `signloom serve`.")
    return cast(VocabularySummary, {"split": parts.name, "words": len(words), **sets.counts})


class _Partitions:
    def __init__(
        self,
        spottings: QualifyingSpottings,
        split: Split,
        words: Collection[str],
        rules: VocabularyRules,
    ) -> None:
        self.spottings, self.split, self.words, self.rules = spottings, split, words, rules
        self.layers = {layer.id: layer for layer in list_layers(spottings.store, "sentence")}
        names = ("signs", "spotting_filtered", "human_aligned")
        self.counts = {name: dict.fromkeys(PARTS, 0) for name in names}

    def signs(self, video: Video) -> Iterator[Row]:
        for part, sign in sign_instances(self.spottings.of_video(video.id), self.words, self.split):
            self.counts["signs"][part] += 1
            how = (sign.peak, sign.score, sign.meta["method"], sign.verdict)
            yield (video.name, *sign.span, sign.label, part, *how)

    def sentences(self, video: Video) -> Iterator[Row]:
        sentences = list(list_sentences(self.spottings.store, video_id=video.id))
        if not sentences:
            return
        declared = self.layers[sentences[0].layer_id].language
        language = language_of([sentence.text for sentence in sentences], declared)
        # The paper filters by automatic spottings alone, whether or not they are in the vocabulary.
        spotted = [
            s for s in self.spottings.of_video(video.id) if s.layer_id in self.spottings.chosen
        ]
        for name, found in (
            ("spotting_filtered", spotting_filtered(sentences, spotted, self.rules.lag, language)),
            ("human_aligned", human_aligned(sentences)),
        ):
            for sentence, span in found:
                if part := self.split.part_of(sentence):
                    self.counts[name][part] += 1
                    yield (video.name, *(round(t, 3) for t in span), sentence.text, part, name)


def _of_all_videos(
    store: Store, rows: Callable[[Video], Iterator[Row]], title: str, reporter: Reporter
) -> Iterator[Row]:
    videos = list_videos(store)
    with reporter.task(title, len(videos)) as advance:
        for video in videos:
            yield from rows(video)
            advance(1)


def _example_words(store: Store, dictionary: PathLike | None) -> set[str]:
    words = {entry.gloss for entry in list_entries(store)}
    if dictionary is not None:
        from signloom.recognition.dictionary_files import dictionary_files

        words |= {label for label, _ in dictionary_files(Path(dictionary))}
    return words
