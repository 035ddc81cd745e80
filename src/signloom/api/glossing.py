"""Suggesting glosses for the signs of a recording, as learnt from a corpus."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from signloom.api.signing import conversation_in
from signloom.api.single_files import check_new_output, write_tiers
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.notes import notes_to
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Annotation, Cue
from signloom.corpus.queries.glossing import teaching_revisions
from signloom.corpus.store.database import Store
from signloom.corpus.tables.proposals import SUGGESTED_GLOSSES
from signloom.data.conversation import Conversation
from signloom.datasets.sign_tables import name_unusable_rows, read_sign_table
from signloom.formats.tables import write_table
from signloom.glossing.descriptors import describe_signs, measure_habits
from signloom.glossing.index import GlossExamples, GlossIndex
from signloom.glossing.signs import SignCutter
from signloom.glossing.transcript import GlossedSign, gloss_signs
from signloom.pipeline.cutters import CorpusCutters
from signloom.pipeline.glosser import CorpusGlosser, track_glossed_videos
from signloom.pipeline.lone_files import open_tracks
from signloom.pipeline.settings import remembered_settings, sign_language_code
from signloom.workers.pool import Workers


def gloss(
    video: PathLike,
    corpus: PathLike,
    out: PathLike | None = None,
    *,
    spans: PathLike | None = None,
    sign_language: str | None = None,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> list[GlossedSign]:
    """Suggest the five likeliest glosses for each sign of a video, as a corpus has taught.

    Args:
        video: A video or a keypoint file.
        corpus: The corpus whose labelled signs are learnt from.
        out: A new `.csv` or `.eaf` file to write.
        spans: A table of `start`, `end` and perhaps `label`. Each row gets one entry, and labelled
            rows are learnt from too. Without it, the video is cut into signs first.
        sign_language: The ISO 639-3 code of what is signed, which keeps out glosses of any other.
        workers: How many processes to use; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        for sign in signloom.gloss("story.mp4", "words"):
            print(sign.start, sign.predictions[0].label, sign.probably_new)
    """
    check_new_output(out, (".csv", ".eaf"), [video, spans])
    language, video = sign_language_code(sign_language), Path(video)
    if not video.exists():
        raise InputError(video, "no such file")
    with notes_to(reporter.note):
        rows = [] if spans is None else read_sign_table(Path(spans))
        with Store(corpus) as store, Workers(workers) as pool:
            if not remembered_settings(store).features:
                raise UsageError(
                    "This corpus was built with --no-features; to gloss, build it with --features."
                )
            track_glossed_videos(store, workers, reporter)
            glosser = CorpusGlosser(store, None, pool, reporter)
            cutter = CorpusCutters(store, reporter).signs if spans is None else None
        with open_tracks(video, corpus=corpus, workers=workers, reporter=reporter) as tracks:
            if cutter:
                conversation = conversation_in(tracks, video)
                own = _cut(conversation, cutter)
            else:
                conversation, own = Conversation(tracks), [[] for _ in tracks]
                name_unusable_rows(rows, Path(spans or ""), [track.span for track in tracks])
                for row in rows:
                    own[conversation.signer_at(row.span)].append(row)
            language = language or glosser.language_of(tracks[0].video)
            signs = _gloss(conversation, own, glosser, language, reporter)
    if out is not None:
        _write(Path(out), video, signs, conversation)
    return signs


def suggest_glosses(
    conversation: Conversation, corpus: PathLike, language: str | None, reporter: Reporter
) -> list[GlossedSign]:
    """Cut and gloss signing that is already open; nothing if the corpus cannot teach glosses."""
    with Store(corpus) as store:
        settings = remembered_settings(store)
        if not settings.features or not (settings.dictionary or teaching_revisions(store)):
            return []
        glosser = CorpusGlosser(store, reporter=reporter)
        cutter = CorpusCutters(store, reporter).signs
    language = language or glosser.language_of(conversation.tracks[0].video)
    # Notes on how few glosses are known would only puzzle someone who asked for none.
    return _gloss(conversation, _cut(conversation, cutter), glosser, language, SILENT)


def _cut(conversation: Conversation, cutter: SignCutter) -> list[list[Annotation]]:
    """Each track's signs, without labels."""
    cuts = map(cutter.cut, conversation.tracks, conversation.motions)
    return [[Annotation(span=span) for span in cut] for cut in cuts]


def _gloss(
    conversation: Conversation,
    rows: Sequence[Sequence[Annotation]],
    glosser: CorpusGlosser,
    language: str | None,
    reporter: Reporter,
) -> list[GlossedSign]:
    """The signs of each track's rows, in the order of the rows' lines or else of time."""
    encoder, examples, vectors = glosser.encoder.load(), [glosser.examples(language)], []
    for track, own in zip(conversation.tracks, rows, strict=True):
        spans = [row.span for row in own]
        vectors.append(describe_signs(track, spans, measure_habits(track, encoder), encoder))
        labelled = np.flatnonzero([row.label is not None for row in own])
        labels = [row.label for row in own if row.label is not None]
        examples.append(GlossExamples(labels, vectors[-1][labelled], [0] * len(labels)))
    index = GlossIndex(GlossExamples.joined(examples))
    if notice := glosser.notice(index, language):
        reporter.note(notice)
    found, groups = [], 0
    for position, (own, described) in enumerate(zip(rows, vectors, strict=True)):
        signs = gloss_signs(index, [row.span for row in own], described)
        for row, sign in zip(own, signs, strict=True):
            group, person = sign.group and groups + sign.group, conversation.person(position)
            found.append(((row.id, row.span), replace(sign, group=group, person=person)))
        groups += max((sign.group or 0 for sign in signs), default=0)
    return [sign for _, sign in sorted(found, key=lambda pair: pair[0])]


def _write(
    out: Path, video: Path, signs: Sequence[GlossedSign], conversation: Conversation
) -> None:
    if out.suffix.lower() == ".eaf":
        tiers: dict[str, list[Cue]] = {}
        for sign in signs:
            who = f" (person {sign.person})" if sign.person else ""
            # An import takes no suggestion for a person's gloss, so those need a tier of their own.
            for name, text in ("signs", ""), (SUGGESTED_GLOSSES.name, sign.label):
                tiers.setdefault(name + who, []).append(Cue(sign.start, sign.end, text))
        places = {
            f"signs (person {conversation.person(position)})": track.box
            for position, track in enumerate(conversation.tracks)
        }
        write_tiers(out, video, tiers, places)
        return
    header = ["start", "end", "label", "score", "probably_new", "group", "person", "alternatives"]
    rows = (
        [
            *(sign.start, sign.end, sign.label, sign.predictions[0].score if sign.label else None),
            *(sign.probably_new, sign.group, sign.person),
            " | ".join(one.label for one in sign.predictions[1:]),
        ]
        for sign in signs
    )
    write_table(out, header, rows)
