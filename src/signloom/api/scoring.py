"""Scores of alignments and translations, whoever made them."""

import unicodedata
from pathlib import Path
from typing import cast

from signloom.api.results import AlignmentScores, GlossScores, TranslationScores
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.formats.cue_limits import LONGEST_TEXT
from signloom.formats.subtitles import SUBTITLE_SUFFIXES, read_cues
from signloom.formats.text import read_lines


def score_alignment(reference: PathLike, hypothesis: PathLike) -> AlignmentScores:
    """Score subtitles' times against the true ones. Cues are paired by their position.

    Args:
        reference: A subtitle file with the true times, or a folder of them.
        hypothesis: The file or folder to score.

    Example:
        print(signloom.score_alignment("story.vtt", "story-aligned.vtt")["f1@0.50"])
    """
    from signloom.metrics.alignment import Episode, alignment_scores

    def episode(one: Path, other: Path) -> Episode:
        true, predicted = read_cues(one), read_cues(other)
        if len(true) != len(predicted):
            cause = f"has {len(predicted)} cues, but {one} has {len(true)}; they pair by position"
            raise InputError(other, cause)
        return true, [cue.span for cue in predicted]

    pairs = _pairs(Path(reference), Path(hypothesis))
    return cast(AlignmentScores, alignment_scores(episode(*pair) for pair in pairs))


def score_aligner(corpus: PathLike) -> AlignmentScores:
    """Score a corpus's aligned times against those that people gave its sentences.

    Args:
        corpus: The corpus, or its folder.

    Example:
        print(signloom.score_aligner("episodes")["f1@0.50"])
    """
    from signloom.alignment.scoring import referenced_episodes, score_against_people
    from signloom.corpus.store.database import Store
    from signloom.corpus.tables.sentences import list_sentences

    with Store(corpus) as store:
        episodes = referenced_episodes(s for s in list_sentences(store) if "aligned" in s.timings)
    if not episodes:
        raise InputError(corpus, "has no sentence that both the aligner and a person have timed")
    scores = score_against_people(episodes, lambda group: [s.timings["aligned"] for s in group])
    return cast(AlignmentScores, scores)


def score_glosses(reference: PathLike, hypothesis: PathLike) -> GlossScores:
    """Score a gloss transcript against the true one. Case and a closing `*` or `^` do not count.

    Args:
        reference: The true glosses, as an ELAN file or a table of `start`, `end` and `label`.
        hypothesis: The glosses to score, in either form.

    Example:
        print(signloom.score_glosses("true-glosses.csv", "my-glosses.csv")["wer"])
    """
    from signloom.elan.transcripts import read_transcript
    from signloom.metrics.glosses import gloss_scores

    if not (true := read_transcript(Path(reference))):
        raise InputError(reference, "holds no glosses")
    return cast(GlossScores, gloss_scores(true, read_transcript(Path(hypothesis), suggested=True)))


def score_translation(reference: PathLike, hypothesis: PathLike) -> TranslationScores:
    """Score translations by BLEU, ROUGE-L, recall, sacreBLEU and chrF++.

    Args:
        reference: A text or subtitle file with a true sentence on each line or cue.
        hypothesis: The translations, in the same order.

    Example:
        print(signloom.score_translation("story.vtt", "story-aligned.vtt")["chrf"])
    """
    from signloom.metrics.translation import translation_scores

    true, written = _sentences(Path(reference)), _sentences(Path(hypothesis))
    # An empty line is an empty translation, but spare ones at the end are only an editor's.
    while true and not true[-1] and (len(true) > len(written) or not written[-1]):
        true.pop()
    while len(written) > len(true) and not written[-1]:
        written.pop()
    if not true:
        raise InputError(reference, "holds no sentences")
    if len(true) != len(written):
        cause = f"has {len(written)} sentences, but {reference} has {len(true)}"
        raise InputError(hypothesis, f"{cause}; they pair by position")
    return cast(TranslationScores, translation_scores(true, written))


def _sentences(path: Path) -> list[str]:
    if path.suffix.lower() in SUBTITLE_SUFFIXES:
        lines = [cue.text for cue in read_cues(path)]
    else:
        lines = read_lines(path)
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_TEXT:
            raise InputError(path, f"sentence {number} exceeds {LONGEST_TEXT:,} characters")
    return [" ".join(unicodedata.normalize("NFC", line).split()) for line in lines]


def _pairs(reference: Path, hypothesis: Path) -> list[tuple[Path, Path]]:
    """In folders, every reference needs a hypothesis of its name; others are ignored."""
    for path in (reference, hypothesis):
        if not path.exists():
            raise InputError(path, "no such file or folder")
    if reference.is_dir() != hypothesis.is_dir():
        raise UsageError("Give two subtitle files, or two folders of them.")
    if not reference.is_dir():
        return [(reference, hypothesis)]
    true, predicted = _by_name(reference), _by_name(hypothesis)
    if not true:
        raise InputError(reference, "holds no subtitle files")
    if missing := [path.name for name, path in true.items() if name not in predicted]:
        cause = f"lacks {len(missing)} of the {len(true)} references, such as {missing[0]}"
        raise InputError(hypothesis, cause)
    return [(path, predicted[name]) for name, path in true.items()]


def _by_name(folder: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in SUBTITLE_SUFFIXES and not path.name.startswith("."):
            name = path.relative_to(folder).with_suffix("").as_posix().casefold()
            if name in found:
                raise InputError(folder, f"holds both {found[name].name} and {path.name}; keep one")
            found[name] = path
    return found
