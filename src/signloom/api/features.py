"""I3D features of whole videos, and public I3D checkpoints."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Literal

import numpy as np

from signloom.core.arrays import Clip, Floats
from signloom.core.box import Box
from signloom.core.errors import InputError, require_extra
from signloom.core.files import PathLike, replacing, unique_name
from signloom.core.progress import SILENT, Reporter
from signloom.core.time import FPS, Span
from signloom.media.probe import probe
from signloom.recognition.classifier import KIND
from signloom.recognition.i3d_features import STRIDE, I3DEncoder
from signloom.recognition.signing_space import signing_space
from signloom.runtime.checkpoint import Checkpoint, load_checkpoint
from signloom.sources.discovery import as_paths, content_hash, stem_of

_OPENING = Span(0.0, 60.0)


def convert_i3d(
    checkpoint: PathLike, out: PathLike, *, family: str | None, labels: PathLike | None = None
) -> Checkpoint:
    """Turn a public I3D checkpoint into a model folder.

    Args:
        checkpoint: The file of weights.
        out: A new or empty folder for the model.
        family: Whose checkpoint it is, such as `bsl1k`, which says how pictures are prepared.
        labels: A file of its words, in order.

    Example:
        signloom.convert_i3d("model.pth.tar", "i3d", family="bsl1k")
    """
    require_extra("train", "torch")
    from signloom.training.public_i3d import convert

    convert(Path(checkpoint), family, None if labels is None else Path(labels), Path(out))
    return load_checkpoint(Path(out))


def features(
    videos: PathLike | Iterable[PathLike],
    out: PathLike,
    *,
    model: PathLike,
    family: str | None = None,
    file_format: Literal["npy", "mat"] = "npy",
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> list[Path]:
    """Write I3D features as `<out>/<stem>/features.npy`, with one row for every 4 frames.

    Features that are there already are kept, so a run that was killed goes on with the next video.

    Args:
        videos: One or more videos, or folders of them.
        out: The folder to write to.
        model: An I3D model folder, or a public checkpoint.
        family: Whose checkpoint it is, such as `bsl1k`.
        file_format: `npy`, or `mat` for MATLAB.
        workers: How many processes to use; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        files = signloom.features("clip.mp4", "features", model="i3d")
    """
    paths = as_paths(videos)
    durations = [probe(video).duration for video in paths]
    taken: set[str] = set()
    folders = [Path(out, unique_name(stem_of(video), taken)) for video in paths]
    targets = [folder / f"features.{file_format}" for folder in folders]
    with _opened(Path(model), family) as checkpoint:
        extractor = I3DEncoder(checkpoint, workers or os.cpu_count() or 1)
        for video, duration, target in zip(paths, durations, targets, strict=True):
            origin, note = (
                f"{checkpoint.identity} {content_hash(video)}\n",
                target.with_name("source.txt"),
            )
            if any(target.parent.glob("features.*")) and not _says(note, origin):
                cause = "holds features of another model or video; name another --out"
                raise InputError(target.parent, cause)
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                note.write_text(origin, encoding="utf-8")
                is_cropped = extractor.reading.crop == "sign"
                box = _signing_space_in(video, workers, reporter) if is_cropped else None
                with reporter.task(video.name, duration * FPS / STRIDE) as advance:
                    _write(target, extractor.rows(Clip(video, box=box)), advance)
    return targets


def _signing_space_in(video: Path, workers: int | None, reporter: Reporter) -> Box | None:
    """Where the main signer signs in the opening of a video."""
    from signloom.tracking.files import only_file, track_files

    with only_file(track_files([video], span=_OPENING, workers=workers, reporter=reporter)) as file:
        box = signing_space(file.main_signer(reporter)) if file.signers.appearances else None
    if box is None:
        reporter.note(
            f"{video}: no signer is seen in its first minute, so whole pictures are read."
        )
    return box


def _says(note: Path, text: str) -> bool:
    return note.is_file() and note.read_text("utf-8", "replace") == text


@contextmanager
def _opened(model: Path, family: str | None) -> Iterator[Checkpoint]:
    if not model.is_file():
        yield load_checkpoint(model, KIND)
        return
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield convert_i3d(model, folder, family=family)


def _write(target: Path, rows: Iterator[Floats], advance: Callable[[float], None]) -> None:
    """The rows wait in a file until their number is known."""
    with TemporaryFile(dir=target.parent) as waiting:
        count = 0
        for row in rows:
            waiting.write(row.tobytes())
            count += 1
            advance(1)
        waiting.flush()
        values = np.memmap(waiting, np.float32, "r").reshape(count, -1)
        with replacing(target) as partial:
            if target.suffix == ".npy":
                np.save(partial, values)
            else:
                from scipy.io import savemat

                savemat(partial, {"preds": values}, format="4")
