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
    """One cue per sentence, written to `out` as subtitles (.vtt) or lines (.txt).

    A long video is cut at rests and breaks, or at the cues of the subtitle file `times`.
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
