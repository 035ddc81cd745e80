"""The inputs that signloom itself makes: corpora and models. This also makes every other input.

python -m benchmarks.speed.corpora DATA SCRATCH NAME:SIZE...
"""

import shlex
import shutil
import sys
import traceback
from dataclasses import replace
from pathlib import Path

import numpy as np

import signloom
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.places import copy_corpus
from signloom.core.box import Box
from signloom.core.files import hash_of
from signloom.corpus.store import migrate
from signloom.corpus.store.database import Store
from signloom.corpus.tables.signers import replace_faces
from signloom.corpus.tables.tracks import list_tracks
from signloom.formats.subtitles import read_cues
from signloom.formats.tables import write_table
from signloom.signs.encoder import load_encoder

_LIKE_OURS = "-an -qp 22 -preset superfast -x264-params b-adapt=0:weightp=0:scenecut=0"


class Corpora(Inputs):
    """The inputs that have to be made again when the encoder or the corpus's format changes."""

    def cuts(self, folder: Path) -> None:
        """A corpus of clips in one talk, and a script that cuts the same ones with FFmpeg."""
        spans = [(round(1 + 1.2 * n % 40, 2), 1.2) for n in range(self.size)]
        table = self.scratch / f"cuts-{self.size}.csv"
        rows = ((self._talk, f"sign {n}", at, at + long) for n, (at, long) in enumerate(spans))
        write_table(table, ("file", "label", "start", "end"), rows)
        signloom.import_dataset("clips", table, folder)
        source = shlex.quote(str(self._talk))
        calls = (
            f'"$1" -v error -ss {at} -t {long} -i {source} {_LIKE_OURS} "$2/{n}.mp4"'
            for n, (at, long) in enumerate(spans)
        )
        (folder / "cut.sh").write_text("\n".join(["set -e", *calls]))

    def told(self, folder: Path) -> None:
        signloom.build(self.get("story"), folder, sign_language="ase")

    def timed(self, folder: Path) -> None:
        """The story as a programme in BOBSL's layout, whose sentences people have timed."""
        story, release = self.get("story"), self.scratch / f"timed-{self.size}"
        for name, place in (
            ("story.pose", "videos/1.pose"),
            ("story.vtt", "subtitles/audio-aligned/1.vtt"),
            ("times.txt", "subtitles/manually-aligned/1.vtt"),
        ):
            (release / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(story / name, release / place)
        (release / "subset2episode.json").write_text('{"public_test": ["1"]}')
        signloom.import_dataset("bobsl", release, folder)
        signloom.build([], folder)

    def translator(self, folder: Path) -> None:
        """Barely trained. The same one serves every size."""
        story, table = replace(self, size=40).get("story"), self.scratch / "sentences.csv"
        rows = (
            (story / "story.pose", cue.text, 4 * n, 4 * n + 3, ("train", "val")[n > 30])
            for n, cue in enumerate(read_cues(story / "story.vtt"))
        )
        write_table(table, ("file", "text", "start", "end", "split"), rows)
        signloom.import_dataset("clips", table, corpus := self.scratch / "sentences")
        signloom.train("translator", corpus, folder, settings={"epochs": 10, "least_count": 1})
        shutil.rmtree(corpus)

    def faces(self, folder: Path) -> None:
        """The built clips, with synthetic faces that are yet to be clustered: 20 clips a signer."""
        signloom.build(self.get("poses"), folder)
        rng = np.random.default_rng(0)
        people = rng.normal(0, 0.06, (max(5, self.size // 20), 128))
        with Store(folder) as store, store.transaction():
            for track in list_tracks(store):
                seen = people[rng.integers(len(people))] + rng.normal(0, 0.03, (3, 128))
                replace_faces(store, track.id, [(0, one, Box(0.4, 0.1, 0.6, 0.4)) for one in seen])

    def clips(self, folder: Path) -> None:
        copy_corpus(self.get("faces"), folder)
        signloom.build([], folder)
        signloom.split(folder)

    def recognizer(self, folder: Path) -> None:
        signloom.train("recognizer", self.get("clips"), folder, settings={"max_steps": 1})

    def gru(self, folder: Path) -> None:
        signloom.train("gru", self.get("clips"), folder, settings={"max_steps": 1})

    def episodes(self, folder: Path) -> None:
        signloom.import_dataset("bobsl", self.get("tree"), folder)

    def msasl(self, folder: Path) -> None:
        signloom.import_dataset("msasl", self.get("releases") / "MSASL_train.json", folder)


def drop_outdated(inputs: Path) -> None:
    """Delete the corpora and models if they were made with another encoder or format."""
    schema = sorted(Path(migrate.__file__).with_name("migrations").rglob("*.sql"))
    stamp, file = " ".join([load_encoder().name, *map(hash_of, schema)]), inputs / "made-with.txt"
    if not file.exists() or file.read_text() != stamp:
        inputs.mkdir(parents=True, exist_ok=True)
        for folder in inputs.iterdir():
            if folder.name.partition("-")[0] in vars(Corpora):
                shutil.rmtree(folder)
        file.write_text(stamp)


if __name__ == "__main__":
    data, scratch, *wanted = sys.argv[1:]
    drop_outdated(Path(scratch, "inputs"))
    for name, size in (one.split(":") for one in wanted):
        try:
            Corpora(Path(data), Path(scratch), int(size)).get(name)
        except Exception:
            # Only the cases that need this input will fail.
            traceback.print_exc()
