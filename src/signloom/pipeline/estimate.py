"""Telling the user what a long build will take, before it starts."""

import shutil

from signloom.core.errors import InputError
from signloom.pipeline.stage import Build

# From docs/benchmarks/build.md, on a processor without bf16; newer ones are faster.
_CORE_SECONDS_PER_SECOND = 0.42
_MEGABYTES_PER_HOUR = 100
_WORTH_SAYING = 20


def announce_estimate(build: Build, seconds: float, workers: int) -> None:
    """Say how long `seconds` of video will take, and stop now if the disk is too small."""
    megabytes = max(1.0, _MEGABYTES_PER_HOUR * seconds / 3600)
    free = shutil.disk_usage(build.store.folder).free / 1e6
    if megabytes > free:
        cause = f"needs about {megabytes:,.0f} MB more, but its disk has {free:,.0f} MB free"
        raise InputError(build.store.folder, cause)
    if (wait := _CORE_SECONDS_PER_SECOND * seconds / workers) >= _WORTH_SAYING:
        build.reporter.note(
            f"{spell_duration(seconds)} of video to track: about {spell_duration(wait)} with "
            f"{workers} worker{'s' * (workers > 1)}, and {megabytes:,.0f} MB of disk."
        )


def spell_duration(seconds: float) -> str:
    """A length of time in seconds, minutes or hours, whichever reads best."""
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:,.1f} h"
