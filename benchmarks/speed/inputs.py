"""The inputs of the speed cases, each a folder that is made once for a size.

python -m benchmarks.speed.inputs DATA SCRATCH SIZE NAME...
"""

import shlex
import shutil
import sys
from dataclasses import dataclass, replace
from itertools import chain, islice, repeat
from pathlib import Path

import cv2
import numpy as np

import signloom
from benchmarks import bobsl_tree
from benchmarks.scenes import pictures, repeat_packets
from benchmarks.speed.places import copy_corpus, place_of
from benchmarks.sync import joined_speech, write_with_sound
from signloom.core.box import Box
from signloom.core.records import Cue
from signloom.core.time import FPS
from signloom.corpus.store.database import Store
from signloom.corpus.tables.signers import replace_faces
from signloom.corpus.tables.tracks import list_tracks
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt
from signloom.formats.tables import write_table
from signloom.media.audio import RATE
from signloom.media.encode import write_video
from signloom.signs.encoder import load_encoder

_TAKES = 10


@dataclass
class Inputs:
    """Each public method but `get` fills the folder of the input that it is named after."""

    data: Path
    scratch: Path
    size: int

    def get(self, name: str) -> Path:
        folder = place_of(self.scratch, name, self.size)
        if not folder.exists():
            folder.mkdir(parents=True)
            try:
                getattr(self, name)(folder)
            except BaseException:
                shutil.rmtree(folder)
                raise
        return folder

    @property
    def _talk(self) -> Path:
        return self.data / "how2sign/episodes/talk01.mp4"

    @property
    def _wlasl(self) -> list[Path]:
        return sorted((self.data / "wlasl100/videos").iterdir())

    def talk(self, folder: Path) -> None:
        write_video(folder / "talk.mp4", pictures(self._talk, 1, 1 + self.size))

    def windows(self, folder: Path) -> None:
        write_video(folder / "a.mp4", islice(pictures(self._talk, 1), 12 + 4 * self.size))

    def signs(self, folder: Path) -> None:
        for number in range(self.size):
            shutil.copyfile(self._wlasl[0], folder / f"{number}.mp4")

    def glimpses(self, folder: Path) -> None:
        """Five real frames each, so that nearly all the cost is that of having a file."""
        for file in self._wlasl[:: max(1, len(self._wlasl) // self.size)][: self.size]:
            write_video(folder / file.name, islice(pictures(file, 0.6), 5))

    def programme(self, folder: Path) -> None:
        """Synthetic, at 1080 lines: one second of real signing in each minute, then black."""
        source = self.data / "how2sign/hd/a.mp4"
        moving = [cv2.resize(picture, (1920, 1080)) for picture in pictures(source, 1, 2)]
        black = repeat(0 * moving[0], 60 * FPS - len(moving))
        minute = self.scratch / "minute.mp4"
        if not minute.exists():
            write_video(minute, chain(moving, black), preset="ultrafast")
        repeat_packets(minute, folder / "programme.mp4", 60 * self.size)

    def cuts(self, folder: Path) -> None:
        """A corpus of clips in one talk, and a script that cuts the same ones with FFmpeg."""
        spans = [(round(1 + 1.2 * n % 40, 2), 1.2) for n in range(self.size)]
        table = self.scratch / f"cuts-{self.size}.csv"
        rows = ((self._talk, f"sign {n}", at, at + long) for n, (at, long) in enumerate(spans))
        write_table(table, ("file", "label", "start", "end"), rows)
        signloom.import_dataset("clips", table, folder)
        source, like_ours = shlex.quote(str(self._talk)), "-an -crf 20 -preset veryfast"
        calls = (
            f'"$1" -v error -ss {at} -t {long} -i {source} {like_ours} "$2/{n}.mp4"'
            for n, (at, long) in enumerate(spans)
        )
        (folder / "cut.sh").write_text("\n".join(["set -e", *calls]))

    def speech(self, folder: Path) -> None:
        """GRID's 50 sentences over and over, with cues that are late and drift."""
        sound, truth, _ = joined_speech(self.data / "grid")
        turns, seconds = range(self.size // len(truth)), len(sound) / RATE
        write_with_sound(folder / "a.mp4", np.tile(sound, len(turns)))
        spans = ((cue.span.shifted(seconds * turn), cue.text) for turn in turns for cue in truth)
        write_vtt(folder / "a.vtt", [Cue(*(4 + 1.001 * t for t in s), text) for s, text in spans])

    def _words(self, count: int) -> list[str]:
        """`about`, then real words as long as they last."""
        known = (word for word in load_encoder().checkpoint.description.labels if word.isalpha())
        invented = map(bobsl_tree.word, range(100_000, 100_000 + count))
        return list(dict.fromkeys(chain(["about"], known, invented)))[:count]

    def _phrases(self, seed: int = 0) -> list[list[str]]:
        words, rng = self._words(200), np.random.default_rng(seed)
        return [[words[n] for n in rng.integers(len(words), size=5)] for _ in range(self.size)]

    def texts(self, folder: Path) -> None:
        for name, lag, seed in (("a", 0, 0), ("b", 0.7, 0), ("c", 0, 1)):
            texts = enumerate(map(_sentence, self._phrases(seed)))
            write_vtt(folder / f"{name}.vtt", [Cue(4 * n + lag, 4 * n + 3, t) for n, t in texts])

    def story(self, folder: Path) -> None:
        """A drawn signer, with subtitles that come before the signing."""
        phrases = self._phrases()
        keypoints, spans = perform([(3.0 if n == 0 else 0.8, p) for n, p in enumerate(phrases)])
        write_pose(folder / "story.pose", [keypoints])
        pairs = zip(spans, phrases, strict=True)
        write_vtt(folder / "story.vtt", [Cue(*s.shifted(-2.7), _sentence(p)) for s, p in pairs])

    def told(self, folder: Path) -> None:
        signloom.build(self.get("story"), folder)

    def translator(self, folder: Path) -> None:
        """Barely trained. The same one serves every size."""
        story = replace(self, size=40).get("story")
        table, corpus = self.scratch / "sentences.csv", self.scratch / "sentences"
        rows = (
            (story / "story.pose", _sentence(words), 4 * n, 4 * n + 3, ("train", "val")[n > 30])
            for n, words in enumerate(replace(self, size=40)._phrases())
        )
        write_table(table, ("file", "text", "start", "end", "split"), rows)
        signloom.import_dataset("clips", table, corpus)
        signloom.train("translator", corpus, folder, settings={"epochs": 10, "least_count": 1})

    def i3d(self, folder: Path) -> None:
        """Random weights. The same ones serve every size."""
        import torch

        from signloom.models.i3d import I3D

        torch.manual_seed(0)
        torch.save(I3D(400).state_dict(), folder / "weights.pt")
        signloom.convert_i3d(folder / "weights.pt", folder / "model", family="bsl1k")

    def poses(self, folder: Path) -> None:
        """Drawn signs as `word/1.pose` to `word/10.pose`, no two alike."""
        rng = np.random.default_rng(0)
        for word in self._words(self.size // _TAKES):
            keypoints, _ = perform([(0.1, [word])])
            for take in range(1, _TAKES + 1):
                moved = keypoints.points + rng.normal(0, 2, 2).astype(np.float32)
                write_pose(folder / word / f"{take}.pose", [replace(keypoints, points=moved)])

    def built(self, folder: Path) -> None:
        signloom.build(self.get("poses"), folder)

    def faces(self, folder: Path) -> None:
        """`built` with synthetic faces that are yet to be clustered: a signer to 20 clips."""
        copy_corpus(self.get("built"), folder)
        rng = np.random.default_rng(0)
        people = rng.normal(0, 0.06, (max(5, self.size // 20), 128))
        with Store(folder) as store, store.transaction():
            for track in list_tracks(store):
                seen = people[rng.integers(len(people))] + rng.normal(0, 0.03, (3, 128))
                replace_faces(store, track.id, [(0, one, Box(0.4, 0.1, 0.6, 0.4)) for one in seen])

    def clips(self, folder: Path) -> None:
        copy_corpus(self.get("faces"), folder)
        signloom.build([], folder)

    def recognizer(self, folder: Path) -> None:
        signloom.train("recognizer", self.get("clips"), folder, settings={"epochs": 1})

    def tree(self, folder: Path) -> None:
        bobsl_tree.write_tree(folder, self.size / sum(bobsl_tree.EPISODES.values()))

    def episodes(self, folder: Path) -> None:
        signloom.import_dataset("bobsl", self.get("tree"), folder)


def _sentence(words: list[str]) -> str:
    return " ".join(words).capitalize() + "."


if __name__ == "__main__":
    data, scratch, size, *names = sys.argv[1:]
    for name in names:
        Inputs(Path(data), Path(scratch), int(size)).get(name)
