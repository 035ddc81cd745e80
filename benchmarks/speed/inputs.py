"""The files that the speed cases read. Each input is a folder that is made once for a size."""

import json
import shutil
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice, pairwise, repeat
from pathlib import Path

import cv2
import numpy as np

import signloom
from benchmarks import bobsl_tree
from benchmarks.scenes import pictures, repeat_packets
from benchmarks.speed.places import place_of
from benchmarks.sync import joined_speech, write_with_sound
from signloom.core.records import Cue
from signloom.core.time import FPS, Span
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt
from signloom.formats.tables import write_table
from signloom.media.audio import RATE
from signloom.media.encode import write_video
from signloom.signs.encoder import load_encoder
from tests.datasets.making import msasl_record, wlasl_instance, write_eaf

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

    def long(self, folder: Path) -> None:
        """How2Sign's talks, one after another."""
        frames = chain.from_iterable(map(pictures, cycle(sorted(self._talk.parent.glob("*.mp4")))))
        write_video(folder / "long.mp4", islice(frames, self.size * FPS), preset="superfast")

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

    def speech(self, folder: Path) -> None:
        """GRID's 50 sentences over and over, with cues that are late and drift.

        `a.vtt` has the words that are spoken, and `b.vtt` has others.
        """
        sound, truth, others = joined_speech(self.data / "grid")
        turns, seconds = range(self.size // len(truth)), len(sound) / RATE
        write_with_sound(folder / "a.mp4", np.tile(sound, len(turns)))
        spans = ((cue.span.shifted(seconds * turn), cue.text) for turn in turns for cue in truth)
        cues = [Cue(*(4 + 1.001 * time for time in span), text) for span, text in spans]
        write_vtt(folder / "a.vtt", cues)
        write_vtt(folder / "b.vtt", [Cue(*c.span, t) for c, t in zip(cues, cycle(others))])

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
            texts = enumerate(map(sentence_of, self._phrases(seed)))
            write_vtt(folder / f"{name}.vtt", [Cue(4 * n + lag, 4 * n + 3, t) for n, t in texts])
        for name, lag, seed in (("a", 0, 0), ("b", 0.1, 1)):
            phrases = enumerate(self._phrases(seed))
            rows = (sign for n, p in phrases for sign in _signs(Span(4 * n + lag, 4 * n + 3), p))
            write_table(folder / f"{name}.csv", ("start", "end", "label"), rows)

    def story(self, folder: Path) -> None:
        """A drawn signer, with subtitles that come before the signing, and its first half glossed.

        `times.txt` has the true times of the sentences, as WebVTT.
        """
        phrases = self._phrases()
        phrases[0][:2] = "about", "book"
        keypoints, spans = perform([(3.0 if n == 0 else 0.8, p) for n, p in enumerate(phrases)])
        write_pose(folder / "story.pose", [keypoints])
        pairs = list(zip(spans, phrases, strict=True))
        write_vtt(folder / "story.vtt", [Cue(*s.shifted(-2.7), sentence_of(p)) for s, p in pairs])
        write_vtt(folder / "times.txt", [Cue(*s, sentence_of(p)) for s, p in pairs])
        signs = (sign for pair in pairs[: self.size // 2] for sign in _signs(*pair))
        glosses = [(round(1000 * start), round(1000 * end), word) for start, end, word in signs]
        write_eaf(folder / "story.eaf", {"RH-IDgloss": glosses}, [("story.pose", 0)])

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

    def lists(self, folder: Path) -> None:
        """For `poses`: its words as pairs of synonyms, and five answers for each clip."""
        words = self._words(self.size // _TAKES)
        (folder / "synonyms.txt").write_text(
            "\n".join(map(", ".join, zip(words[::2], words[1::2], strict=False)))
        )
        rows = ((file, *words[:5]) for file in sorted(self.get("poses").rglob("*.pose")))
        write_table(folder / "answers.csv", ["file", *(f"top{n}" for n in range(1, 6))], rows)

    def releases(self, folder: Path) -> None:
        """The tables of several data sets, with invented records and without their videos."""
        words, numbers = self._words(self.size // _TAKES), range(self.size)
        labels, texts = [word for word in words for _ in range(_TAKES)], self._phrases()
        clips = [
            msasl_record(text=word, label=n // _TAKES, signer_id=n % 50, url=f"youtu.be/{n:011}")
            for n, word in enumerate(labels)
        ]
        (folder / "MSASL_train.json").write_text(json.dumps(clips))
        clips = [wlasl_instance(video_id=f"{n:05}", url=f"youtu.be/{n:011}") for n in numbers]
        entries = [
            {"gloss": word, "instances": clips[n * _TAKES :][:_TAKES]}
            for n, word in enumerate(words)
        ]
        (folder / "WLASL_v0.3.json").write_text(json.dumps(entries))
        tables = {
            "lexicon.csv": [
                "gloss,keywords",
                *(f"{word.upper()}{n % _TAKES},{word}" for n, word in enumerate(labels)),
            ],
            "ASL_Citizen/splits/train.csv": [
                "Participant ID,Video file,Gloss",
                *(f"P{n % 50},{n}.mp4,{word.upper()}" for n, word in enumerate(labels)),
            ],
            "how2sign_train.csv": [
                "VIDEO_NAME\tSENTENCE_NAME\tSTART\tEND\tSENTENCE",
                *(
                    f"t{n // 10}-1-rgb_front\tt{n // 10}_{n % 10}-1-rgb_front\t{n % 10 * 5}"
                    f"\t{n % 10 * 5 + 4}\t{sentence_of(texts[n])}"
                    for n in numbers
                ),
            ],
            "PHOENIX/PHOENIX-2014-T.train.corpus.csv": [
                "name|speaker|orth|translation",
                *(
                    f"s{n}|Signer0{n % 9}|{' '.join(texts[n]).upper()}|{' '.join(texts[n])}"
                    for n in numbers
                ),
            ],
        }
        for name, lines in tables.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text("\n".join(lines), "utf-8")

    def tree(self, folder: Path) -> None:
        bobsl_tree.write_tree(folder, self.size / sum(bobsl_tree.EPISODES.values()))


def sentence_of(words: list[str]) -> str:
    return " ".join(words).capitalize() + "."


def _signs(span: Span, words: list[str]) -> list[tuple[float, float, str]]:
    """The words as glosses that share a span evenly."""
    edges = pairwise(np.linspace(*span, len(words) + 1).round(2).tolist())
    return [(*times, word.upper()) for times, word in zip(edges, words, strict=True)]
