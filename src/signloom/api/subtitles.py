"""Work on one subtitle file: `sentences` and `sync`."""

from pathlib import Path
from typing import TYPE_CHECKING

from signloom.api.single_files import check_output, declared_language, write_moved_cues
from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Cue
from signloom.formats.subtitles import WRITTEN_SUFFIXES, read_cues, write_subtitles
from signloom.media.suffixes import VIDEO_SUFFIXES
from signloom.pipeline.subtitles import load_subtitles
from signloom.text.sentences import to_sentences

if TYPE_CHECKING:
    from signloom.speech.sync import Synced


def sentences(subtitles: PathLike, out: PathLike, *, text_language: str | None = None) -> list[Cue]:
    """Join and split subtitles into one plain cue for each sentence.

    Args:
        subtitles: A subtitle file, or a video that has subtitles.
        out: The `.vtt` or `.srt` file to write.
        text_language: The code of the subtitles' language, such as `en`; by default it is told from
            them.

    Example:
        cues = signloom.sentences("story.vtt", "story-sentences.vtt")
    """
    path, out = Path(subtitles), Path(out)
    check_output(out, WRITTEN_SUFFIXES, [path])
    language = declared_language(text_language, path)
    if path.suffix.lower() in VIDEO_SUFFIXES and path.is_file():
        if (found := load_subtitles(path, language)) is None:
            raise InputError(path, "has no subtitles inside it or beside it")
        check_output(out, WRITTEN_SUFFIXES, [found.source])
        cues, language = found.cues, found.language
    else:
        cues = read_cues(path)
    result = to_sentences(cues, language)
    write_subtitles(out, result)
    return result


def sync(
    video: PathLike,
    subtitles: PathLike,
    out: PathLike,
    *,
    text_language: str | None = None,
    reporter: Reporter = SILENT,
) -> "Synced":
    """Move subtitles to a video's English speech.

    If the speech does not bear the text out, the cues keep their times and `matched` is false.

    Args:
        video: A video with sound.
        subtitles: Its subtitle file.
        out: The `.vtt` or `.srt` file to write.
        text_language: The code of the subtitles' language, such as `en`; by default it is told from
            them.
        reporter: Receives progress and notes.

    Example:
        print(signloom.sync("talk.mp4", "talk.srt", "talk-synced.srt").matched)
    """
    from signloom.media.probe import probe
    from signloom.speech.sync import sync_cues

    video, path, out = Path(video), Path(subtitles), Path(out)
    check_output(out, WRITTEN_SUFFIXES, [video, path])
    language = declared_language(text_language, path)
    if language not in (None, "en"):
        raise InputError(path, f"is in {language!r}, and only English speech can be matched")
    cues, info = read_cues(path), probe(video)
    if not any(cue.text for cue in cues):
        raise InputError(path, "has no cues with text")
    if not info.has_audio:
        raise InputError(video, "has no sound; `signloom align` moves subtitles to the signing")
    with reporter.task("Listening", info.duration) as advance:
        synced = sync_cues(video, cues, advance)
    write_moved_cues(out, path, [cue.span for cue in synced.cues])
    return synced
