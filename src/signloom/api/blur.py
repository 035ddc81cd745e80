"""A copy of a video that can be shared: only the signers can be recognised in it."""

import math
import tempfile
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
from signloom.media.encode import write_video
from signloom.media.framing import framed, square_crop
from signloom.media.probe import probe
from signloom.runtime.mediapipe import ensure_networks
from signloom.vision.blur.pictures import CHUNK_FRAMES
from signloom.vision.blur.plan import BlurPlan

SIZES = range(16, 4097)
MP4_SUFFIXES = (".mp4", ".m4v", ".mov")


@dataclass(frozen=True)
class Blurred:
    out: Path
    frames: int
    signer: Box | None
    """Where the signers are; None if nobody signs, and so every face was blurred."""
    crop: Box | None
    others_signing: list[Span]
    """When someone who was blurred is plainly signing."""


def blur(
    video: PathLike,
    out: PathLike,
    *,
    crop: bool = False,
    size: int | None = None,
    region: Box | None = None,
    people: int = 1,
    sound: bool = False,
    reporter: Reporter = SILENT,
) -> Blurred:
    """Blur every face but the signers'. `size` cuts a square of that many pixels around them."""
    video, out = Path(video), Path(out)
    _check(video, out, size, people)
    info = probe(video)
    ensure_networks()
    with tempfile.TemporaryDirectory(prefix="signloom-") as folder:
        plan = BlurPlan(video, Path(folder), people, region)
        with reporter.task("Finding faces", math.ceil(info.duration * FPS / CHUNK_FRAMES)) as done:
            for _ in plan.look():
                done(1)
        signer, box = plan.signer_box(), None
        if crop or size:
            if (box := region or signer) is None:
                raise InputError(video, "nobody signs in it, so there is no signer to crop to")
            box = square_crop(box, info.width, info.height) if size else box

        def pictures() -> Iterator[Pixels]:
            with reporter.task("Blurring", info.duration * FPS) as advance:
                for picture in plan.pictures():
                    yield framed(picture, box, (size, size) if size else None)
                    advance(1)

        frames = write_video(out, pictures(), sound=video if sound else None, preset="superfast")
    _report(plan, signer, reporter)
    return Blurred(out, frames, signer, box, plan.rivals)


def _check(video: Path, out: Path, size: int | None, people: int) -> None:
    if people < 1:
        raise UsageError("The number of people must be at least 1.")
    if size is not None and (size not in SIZES or size % 2):
        raise UsageError(f"The size must be an even number from {SIZES[0]} to {SIZES[-1]}.")
    check_output(out, MP4_SUFFIXES, [video])
    out.parent.mkdir(parents=True, exist_ok=True)


def _report(plan: BlurPlan, signer: Box | None, reporter: Reporter) -> None:
    if plan.damage:
        reporter.note(f"{plan.path}: {plan.damage.describe()}")
    if signer is None:
        reporter.note(f"{plan.path}: nobody signs in it, so every face was blurred.")
    if plan.rivals:
        reporter.note(
            f"{plan.path}: someone else is also signing, first at {plan.rivals[0].start:.1f} s,"
            f" and was blurred. To keep them, give --people {plan.people + 1}."
        )
