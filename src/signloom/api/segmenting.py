"""Cutting a recording into signs and sentences."""

from pathlib import Path

from signloom.api.signing import conversation_in
from signloom.api.single_files import check_new_output, write_tiers
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.glossing.sentences import SentenceCutter
from signloom.glossing.signs import SignCutter
from signloom.pipeline.lone_files import open_tracks


def segment(
    video: PathLike,
    out: PathLike | None = None,
    *,
    corpus: PathLike | None = None,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> dict[str, list[Span]]:
    """Cut a video into `sentences` and `signs` by its motion.

    In a dialogue these follow whoever has the turn. Each person's own are given too, as `signs
    (person 1)` and so on from the left, and the ELAN file gets those.

    Args:
        video: A video or a keypoint file.
        out: A new ELAN file to write them to.
        corpus: A corpus, to cut as its people cut theirs.
        workers: How many processes to use; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        signs = signloom.segment("story.mp4", "story.eaf")["signs"]
    """
    check_new_output(out, (".eaf",), [video])
    signs, sentences = _cutters(corpus, workers, reporter)
    with open_tracks(video, corpus=corpus, workers=workers, reporter=reporter) as tracks:
        conversation = conversation_in(tracks, Path(video))
        cuts = [
            {"sentences": sentences.cut(motion), "signs": signs.cut(track, motion)}
            for track, motion in zip(tracks, conversation.motions, strict=True)
        ]
    tiers: dict[str, list[Span]] = {"sentences": [], "signs": []}
    own: dict[str, list[Span]] = {}
    places = {}
    for position, cut in enumerate(cuts):
        person = conversation.person(position)
        for name, spans in cut.items():
            in_turn = (s for s in spans if not person or conversation.signer_at(s) == position)
            tiers[name] = sorted([*tiers[name], *in_turn])
            if person:
                tier = f"{name} (person {person})"
                own[tier], places[tier] = spans, tracks[position].box
    if out is not None:
        cues = {name: [Cue(*span, "") for span in spans] for name, spans in (own or tiers).items()}
        write_tiers(Path(out), Path(video), cues, places)
    return tiers | own


def _cutters(
    corpus: PathLike | None, workers: int | None, reporter: Reporter
) -> tuple[SignCutter, SentenceCutter]:
    if corpus is None:
        return SignCutter.untaught(), SentenceCutter()
    from signloom.pipeline.cutters import CorpusCutters
    from signloom.pipeline.glosser import track_glossed_videos

    with Store(corpus) as store:
        track_glossed_videos(store, workers, reporter)
        cutters = CorpusCutters(store, reporter)
        reporter.note(cutters.account())
        return cutters.signs, cutters.sentences
