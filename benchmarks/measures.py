"""How right, how steady and how fast the measures of signs and faces are.

python -m benchmarks.measures hands CORPUS          WLASL100, imported and built
python -m benchmarks.measures steady CLIP...        each is mirrored, rescaled and tracked again
python -m benchmarks.measures pitch POSE...         files written by `signloom track`
python -m benchmarks.measures speed CORPUS SCRATCH  an hour, joined from the corpus's keypoints
"""

import subprocess
import time
import tracemalloc
from collections import Counter
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import typer
from scipy.spatial.transform import Rotation

import signloom
from signloom.core.array_files import write_keypoints
from signloom.core.skeleton import FACE, SIGNING
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays
from signloom.formats.pose import read_pose
from signloom.measures.face import measure_face
from signloom.measures.non_manuals import find_non_manuals
from signloom.measures.signs import measure_signs
from signloom.tracking.files import keypoints_of

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

# Model-labelled, from the words' usual forms in ASL. No constant was chosen on these words.
ONE_HANDED = """africa before brown corn cousin eat fine forget hat hearing kiss like mother no
    purple right tell thin thursday woman wrong cow dog same give"""
TWO_HANDED = """all bowling but can chair cheat clothes dark decide enjoy finish graduate help how
    language last letter medicine meet paper secretary study thanksgiving want year"""
OTHER_FORM = """01990 01991 01997 01998 02000 02002 05727 05729 05730 05733 05736 05739 05740 05744
    05747 05748 05750 07383 07388 07389 07390 07391 07392 07393 07394 07395 07396 07397 07398 07399
    07400 07401 07402 07403 08427 08429 08432 08433 08435 10164 13325 13330 13331 13336 13681 13697
    13699 13700 13703 21943 21944 21949 21951 24640 24641 24642 24648 24649 24651 24655 24659 24660
    26977 31749 31751 31752 31753 31755 31757 31758 31762 31764 31765 31766 31767 32252 32253 32255
    32257 32260 32261 48105 48106 48108 48111 48115 48117 48124 49174 49182 49183 49186 49188 57629
    57630 57632 57634 57635 57639 57640 57641 57643 57645 57647 57919 57933 57935 57943 57953 65167
    65241 65242 65409 65996 66607 67142 67159 67161 67292 67431 67531 68001 68142 68720 69092
    69283"""
"""Clips that show a variant with the other number of hands, model-labelled from one frame each.

Only those were looked at in which the measure and the word's usual form disagree.
"""


@app.command()
def hands(corpus: Path):
    truth = dict.fromkeys(ONE_HANDED.split(), 1) | dict.fromkeys(TWO_HANDED.split(), 2)
    signs = [sign for sign in signloom.Corpus(corpus).measures() if sign.label in truth]
    print(f"{len(truth)} words, {len(signs)} clips")
    for name, variants in (("by word", []), ("by clip", OTHER_FORM.split())):
        wrong = Counter(
            sign.label
            for sign in signs
            if sign.hands
            != (3 - truth[sign.label] if sign.video in variants else truth[sign.label])
        )
        print(f"Labelled {name}: {1 - wrong.total() / len(signs):.1%} right; wrong:", dict(wrong))


@app.command()
def steady(clips: list[Path]):
    """First the keypoints alone are changed, then the video, for which this needs FFmpeg."""
    found = {"keypoints": [], "video": []}
    for clip in clips:
        own = keypoints_of(clip, workers=1)
        with TemporaryDirectory() as folder:
            change = ["-vf", "hflip,scale=iw*3/4:-2,fps=50", "-crf", "16", f"{folder}/other.mp4"]
            subprocess.run(["ffmpeg", "-v", "error", "-i", clip, *change], check=True)
            others = _changed(own), keypoints_of(change[-1], workers=1)
        for pairs, other in zip(found.values(), others, strict=True):
            pairs.append([measure_signs(one.during, [own.span])[0] for one in (own, other)])
    mirror = {"left": "right", "right": "left", "both": "both"}
    for name, pairs in found.items():
        print(name, "swapped", sum(mirror[a.dominant_hand] == b.dominant_hand for a, b in pairs))
        for measure in ("hands", "place", "repetitions"):
            print(" ", measure, sum(getattr(a, measure) == getattr(b, measure) for a, b in pairs))
        for measure in ("path_length", "peak_speed"):
            errors = np.array(
                [abs(getattr(b, measure) / getattr(a, measure) - 1) for a, b in pairs]
            )
            print(f"  {measure}: {sum(errors <= 0.05)} within 5%,", np.sort(errors).round(3))


def _changed(keypoints):
    """Mirrored, doubled in size, and resampled to 30 frames a second and back."""
    own, other = (np.arange(0, len(keypoints) - 0.999, step) for step in (1, 25 / 30))

    def resampled(values):
        return np.interp(own, other, np.interp(other, own, values))

    mirrored = keypoints.mirrored()
    seen = np.apply_along_axis(resampled, 0, mirrored.confidence > 0) > 0.999
    points = np.apply_along_axis(resampled, 0, mirrored.points).astype(np.float32)
    return replace(mirrored, points=2 * points, confidence=mirrored.confidence * seen)


@app.command()
def pitch(poses: list[Path]):
    """Each file's face is shown as it is, and then turned 20 degrees up and down."""
    face = SIGNING.components[FACE]
    for path in poses:
        real = read_pose(path, SIGNING)[0]
        mesh = np.dstack([real.points, real.depth * real.width])
        mesh -= mesh[:, face].mean(axis=1, keepdims=True)
        turns = Rotation.from_euler("x", [[0], [-20], [20]], degrees=True).as_matrix()
        points = np.concatenate([mesh @ turn.T for turn in turns])[..., :2]
        seen = np.zeros(points.shape[:2], np.float32)
        seen[:, face] = np.tile(real.confidence[:, face], (3, 1))
        turned = replace(real, points=points, confidence=seen, depth=None, handshape=None)
        brows = measure_face(turned.during, turned.span).values[:, 0].reshape(3, -1)
        print(path.name, "moves by", np.nanmedian(brows[1:] - brows[0], axis=1).round(4))


@app.command()
def speed(corpus: Path, scratch: Path, hours: float = 1.0):
    def pieces(arrays, start=0.0):
        for array in cycle(arrays):
            if start >= hours * 3600:
                return
            yield replace(array.keypoints(), start=start)
            start += array.span.duration

    with Store(corpus) as store:
        array = write_keypoints(scratch / "hours.npy", pieces(list(list_arrays(store).values())))
    spans = [Span(start, start + 0.32) for start in np.arange(0, hours * 3600, 0.4).tolist()]
    for name, work in {
        f"{len(spans)} signs": lambda: measure_signs(array.keypoints, spans),
        "face": lambda: find_non_manuals(measure_face(array.keypoints, array.span)),
    }.items():
        began = time.process_time()
        work()
        seconds = time.process_time() - began
        tracemalloc.start()
        work()
        print(
            f"{name}: {seconds:.2f} CPU s, peak {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB"
        )
        tracemalloc.stop()


if __name__ == "__main__":
    app()
