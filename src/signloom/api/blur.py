"""A copy of a video that can be shared: only the signers can be recognised in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from signloom.api.single_files import check_output
from signloom.core.arrays import Pixels
from signloom.core.box import Box
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.time import FPS, Span
from signloom.media.decode import Frame, in_rgb
from signloom.media.encode import write_video
from signloom.media.framing import framed, square_crop
from signloom.media.probe import probe
from signloom.tracking.blurring import blurred_video, box_around, sharp_appearances
from signloom.tracking.files import only_file, track_files
from signloom.vision.tracker.segments import TrackingOptions, check_people

SIZES = range(16, 4097)
MP4_SUFFIXES = (".mp4", ".m4v", ".mov")


@dataclass(frozen=True)
class Blurred:
    """What `blur` wrote."""

    out: Path
    frames: int
    signer: Box | None
    """Where the signers are; None if nobody signs, and so every face was blurred."""
    crop: Box | None
    """The part of the picture that was kept, if it was cut."""
    others_signing: list[Span]
    """When someone who was blurred is plainly signing."""
    people: int
    """How many were left sharp. People who follow one another in one place count as one."""


def blur(
    video: PathLike,
    out: PathLike,
    *,
    crop: bool = False,
    size: int | None = None,
    region: Box | None = None,
    people: int | None = None,
    sound: bool = False,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> Blurred:
    """Write a copy of a video in which every face is blurred but the signers'.

    Args:
        video: The video, which is only read.
        out: The MP4 file to write.
        crop: Cut the picture to the signers.
        size: Cut a square around the signers, and resize it to this many pixels.
        region: Where the signers are. With `crop`, it is also the crop.
        people: How many signers stay sharp at once. By default, all who plainly sign do.
        sound: Keep the sound.
        workers: How many processes to use; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        print(signloom.blur("news.mp4", "news-blurred.mp4").people, "left sharp")
    """
    video, out = Path(video), Path(out)
    _check(video, out, size, people)
    info, options = probe(video), TrackingOptions(region=region, people=people)
    files = track_files([video], options, trails=True, workers=workers, reporter=reporter)
    with only_file(files) as file:
        sharp = sharp_appearances(file.signers.appearances)
        signer, box = box_around(sharp), None
        if crop or size:
            if (box := region or signer) is None:
                raise InputError(video, "nobody signs in it, so there is no signer to crop to")
            box = square_crop(box, info.width, info.height) if size else box

        square = (size, size) if size else None

        def pictures() -> Iterator[Frame | Pixels]:
            with reporter.task("Blurring", info.duration * FPS) as advance:
                for picture in blurred_video(file, sharp):
                    yield framed(in_rgb(picture), box, square) if box else picture
                    advance(1)

        frames = write_video(out, pictures(), sound=video if sound else None, steady=True)
    count = len({appearance.slot for appearance in sharp})
    if not sharp:
        reporter.note(f"{video}: nobody signs in it, so every face was blurred.")
    if left_out := file.signers.describe_left_out():
        more = (people or count) + 1
        reporter.note(f"{video}: {left_out}. They were blurred; --people {more} keeps them sharp.")
    return Blurred(out, frames, signer, box, file.signers.left_out, count)


def _check(video: Path, out: Path, size: int | None, people: int | None) -> None:
    check_people(people)
    if size is not None and (size not in SIZES or size % 2):
        raise UsageError(f"The size must be an even number from {SIZES[0]} to {SIZES[-1]}.")
    check_output(out, MP4_SUFFIXES, [video])
    out.parent.mkdir(parents=True, exist_ok=True)
