"""Small synthetic sources that need no tracker."""

from signloom.core.records import Cue
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt


def write_talk(path, *sentences):
    """A `.pose` file of the sentences, with subtitles beside it."""
    keypoints, spans = perform([(1.0, text.lower().strip(".").split()) for text in sentences])
    write_pose(path, [keypoints])
    write_vtt(path.with_suffix(".vtt"), [Cue(*s, t) for s, t in zip(spans, sentences, strict=True)])
    return path


def write_word(path, word, pause=0.3):
    write_pose(path, [perform([(pause, [word])])[0]])
    return path
