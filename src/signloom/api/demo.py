"""A first corpus, from a synthetic sample that is drawn on the spot."""

from pathlib import Path

from signloom.api.build import BuildSummary, build
from signloom.core.arrays import Keypoints
from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Cue
from signloom.corpus.store.database import SOURCES_FOLDER, Store
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.drawn_signer import Colour, draw, perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt
from signloom.media.encode import write_video
from signloom.sources.discovery import GIVEN_KEYPOINTS

_WORDS = ("garden", "rain", "bird", "tree", "morning", "water", "flower", "house")
_TALKS = {
    "synthetic-spring": (
        "The garden behind the house is green.",
        "Rain fell on the tree all morning.",
        "A bird drinks water from a flower.",
        "Every morning the bird visits the garden.",
    ),
    "synthetic-summer": (
        "No rain has reached the garden.",
        "We carry water from the house.",
        "One flower opens under the tree.",
        "The bird sings on the house each morning.",
    ),
}
_SHIRTS = ((52, 101, 164), (46, 125, 110), (150, 75, 120))
_LAG = 1.2
"""The subtitles run ahead of the signing, as they do in an interpreted programme."""


def demo(
    corpus: PathLike = "demo-corpus", *, videos: PathLike | None = None, reporter: Reporter = SILENT
) -> BuildSummary:
    """Build a corpus of a drawn signer with invented signs.

    Args:
        corpus: A new or empty folder for the corpus.
        videos: A folder of your own videos to build instead.
        reporter: Receives progress and notes.

    Example:
        print(signloom.demo("demo-corpus").counts)
    """
    with Store(corpus, create=True) as store:
        sample = store.folder / SOURCES_FOLDER / "synthetic"
        drawn = [bool(v.path and v.path.is_relative_to(sample)) for v in list_videos(store)]
    if any(drawn) if videos else not all(drawn):
        cause = "would mix real and synthetic video; name another folder with --corpus"
        raise InputError(corpus, cause)
    if videos:
        return build(videos, corpus, reporter=reporter)
    reporter.note("Drawing a synthetic signer. The signs are invented, and of no real language.")
    _draw_sample(sample)
    return build(sample, corpus, dictionary=sample / "words", reporter=reporter)


def _draw_sample(folder: Path) -> None:
    for word in _WORDS:
        _film(folder / "words" / f"{word}.mp4", perform([(0.3, [word])])[0], _SHIRTS[0])
    for (name, sentences), shirt in zip(_TALKS.items(), _SHIRTS[1:], strict=True):
        signed = [[w for w in text.lower()[:-1].split() if len(w) > 3] for text in sentences]
        keypoints, spans = perform([(_LAG + 0.2, words) for words in signed])
        cues = [Cue(*span.shifted(-_LAG), t) for span, t in zip(spans, sentences, strict=True)]
        if not (folder / f"{name}.mp4").exists():
            write_vtt(folder / f"{name}.en.vtt", cues)
        _film(folder / f"{name}.mp4", keypoints, shirt)


def _film(path: Path, keypoints: Keypoints, shirt: Colour) -> None:
    """The tracker knows people, not drawings, so the keypoints go beside the video."""
    if not path.exists():
        write_pose(path.with_name(path.stem + GIVEN_KEYPOINTS), [keypoints])
        write_video(path, draw(keypoints, shirt))
