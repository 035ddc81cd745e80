"""Translating signing into text with a model of one's own."""

from pathlib import Path

from signloom.api.signing import read_for_model, read_motion
from signloom.api.single_files import check_output
from signloom.core.files import PathLike, replacing
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Cue
from signloom.formats.subtitles import read_cues, write_vtt
from signloom.runtime.checkpoint import load_checkpoint
from signloom.translation.translator import KIND, Translator


def translate(
    video: PathLike,
    model: PathLike,
    out: PathLike | None = None,
    *,
    beams: int = 4,
    times: PathLike | None = None,
    features: PathLike | None = None,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> list[Cue]:
    """Translate signing into text with a model of your own, as one cue for each sentence.

    Args:
        video: A video or a keypoint file.
        model: A model of the recipe `translator`.
        out: A file to write, as subtitles (`.vtt`) or as lines (`.txt`).
        beams: How many candidate translations are kept while one is written.
        times: A subtitle file whose cues say where the sentences are. By default the video is cut
            at rests.
        features: A file of the video's features, for a model that reads imported ones.
        workers: How many processes to use; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        for cue in signloom.translate("story.mp4", "my-translator"):
            print(cue.start, cue.text)
    """
    check_output(out, (".vtt", ".txt"), [video, times])
    checkpoint = load_checkpoint(Path(model), KIND)
    translator = Translator(checkpoint, beams)
    spans = [cue.span for cue in read_cues(times)] if times else None
    timeline, motion = read_for_model(Path(video), checkpoint, features, workers, reporter)
    if spans is None:
        spans = translator.sentences(motion or read_motion(Path(video), workers, reporter))
    cues = translator.cues(timeline, spans)
    if out is not None and Path(out).suffix.lower() == ".vtt":
        write_vtt(out, cues)
    elif out is not None:
        with replacing(Path(out)) as partial:
            partial.write_bytes("".join(f"{cue.text}\n" for cue in cues).encode())
    return cues
