"""A synthetic tree in BOBSL's version 1.2 layout: invented words and times, and no video.

python -m benchmarks.bobsl_tree FOLDER [--scale 0.01]
"""

import argparse
import json
from pathlib import Path

import numpy as np

EPISODES = {"train": 1658, "val": 32, "test": 250}
SENTENCES_AN_EPISODE = 619
ALIGNED_BY_PEOPLE = 55
SPOTTINGS = {
    "mouthing_spottings.json": (810_000, 22_000),
    "dict_spottings.json": (4_700_000, 6_600),
    "attention_spottings.json": (490_000, 1_400),
}
"""Each file's number of spottings and of words."""
SECONDS = 2700
_VOCABULARY = 78_000
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
_GENRES = ("factual", "entertainment", "drama", "comedy", "children's")


def word(number: int) -> str:
    rest, last = divmod(number, len(_SYLLABLES))
    return (word(rest - 1) if rest else "") + _SYLLABLES[last]


def zipf(rng: np.random.Generator, vocabulary: int, size: int) -> np.ndarray:
    return (vocabulary ** rng.random(size)).astype(int) - 1


def write_tree(folder: Path, scale: float = 1.0, seed: int = 0) -> dict[str, int]:
    """Gives the counts that an import should find."""
    rng = np.random.default_rng(seed)
    words = np.array([word(number) for number in range(_VOCABULARY)], object)
    ids = iter(map(str, rng.integers(5 * 10**18, 7 * 10**18, sum(EPISODES.values()))))
    splits = {
        part: [next(ids) for _ in range(max(1, round(n * scale)))] for part, n in EPISODES.items()
    }
    episodes = [episode for part in splits.values() for episode in part]
    (folder / "spottings").mkdir(parents=True)
    (folder / "subset2episode.json").write_text(json.dumps(splits))
    rows = [
        f"{e}\tSynthetic {n}\t{SECONDS // 60}\t{_GENRES[zipf(rng, 6, 1)[0]]}"
        for n, e in enumerate(episodes)
    ]
    header = "Filename\tTitle\tDuration (minutes)\tGenre1"
    (folder / "metadata_public_episodes.tsv").write_text("\n".join([header, *rows, ""]))
    for number, episode in enumerate(reversed(episodes)):
        _write_subtitles(
            folder / "subtitles", episode, words, rng, number < ALIGNED_BY_PEOPLE * scale
        )
    spottings = sum(
        _write_spottings(
            folder / "spottings" / name, splits, round(count * scale), words[:size], rng
        )
        for name, (count, size) in SPOTTINGS.items()
    )
    sentences = SENTENCES_AN_EPISODE * len(episodes)
    return {"videos": len(episodes), "sentences": sentences, "spottings": spottings}


def _write_subtitles(
    folder: Path, episode: str, words: np.ndarray, rng: np.random.Generator, by_people: bool
) -> None:
    lengths = 1 + rng.negative_binomial(3, 0.26, SENTENCES_AN_EPISODE)
    spoken, stops = words[zipf(rng, _VOCABULARY, lengths.sum())].tolist(), lengths.cumsum()
    texts = [
        " ".join(spoken[a:b]).capitalize() + "."
        for a, b in zip(stops - lengths, stops, strict=True)
    ]
    edges = np.append(0, stops) * (SECONDS - 20) / stops[-1] + 5
    lags = {"audio-aligned": 0.0, "audio-aligned-heuristic-correction": 0.2}
    if by_people:
        lags["manually-aligned"] = 2.7 + rng.normal(0, 0.6, len(edges))
    for variant, lag in lags.items():
        times = np.sort(edges + lag).round(3).tolist()
        stamps = [f"00:{int(time // 60):02}:{time % 60:06.3f}" for time in times]
        cues = (
            f"{a} --> {b}\n{text}\n" for a, b, text in zip(stamps, stamps[1:], texts, strict=False)
        )
        (folder / variant).mkdir(parents=True, exist_ok=True)
        (folder / variant / f"{episode}.vtt").write_text("\n".join(["WEBVTT\n", *cues]))


def _write_spottings(
    path: Path,
    splits: dict[str, list[str]],
    count: int,
    words: np.ndarray,
    rng: np.random.Generator,
) -> int:
    total, written, parts = sum(map(len, splits.values())), 0, []
    for part, episodes in splits.items():
        names, entries = np.array(episodes, object), []
        counts = np.bincount(zipf(rng, len(words), round(count * len(episodes) / total)))
        for label, size in zip(words, counts.tolist(), strict=False):
            columns = {
                "names": names[rng.integers(len(names), size=size)].tolist(),
                "global_times": rng.uniform(1, SECONDS - 1, size).round(3).tolist(),
                # Written out in full, which makes the files as large as they can be.
                "probs": rng.uniform(0.5, 1, size).astype(np.float32).tolist(),
            }
            entries += [f'"{label}": {json.dumps(columns)}'] if size else []
            written += size
        parts.append(f'"{part}": {{{", ".join(entries)}}}')
    path.write_text(f"{{{', '.join(parts)}}}")
    return written


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--scale", type=float, default=1.0)
    arguments = parser.parse_args()
    print(write_tree(arguments.folder, arguments.scale))
