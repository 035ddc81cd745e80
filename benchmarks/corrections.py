"""How long it takes to attach people's decisions again after their records have changed.

    python -m benchmarks.corrections [--decisions 5000]

One synthetic video holds that many sentences, or signs, and each has a decision.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial

from signloom.core.records import Annotation, Layer, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations, replace_annotations
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.sentences import list_sentences, replace_sentences
from signloom.corpus.tables.videos import add_video

EDITS: dict[str, tuple[Callable[[str], str], float]] = {
    "curly apostrophes": (lambda text: text.replace("'", "\N{RIGHT SINGLE QUOTATION MARK}"), 0),
    "a new first cue, and a shift of 2 s": (str, 2),
    "a changed word in every cue, and a shift of 20 s": (lambda text: f"So {text[3:]}", 20),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=5000)
    count = parser.parse_args().decisions
    cases = {name: partial(_sentences, *edit) for name, edit in EDITS.items()}
    for name, case in (cases | {"a new segmentation under glosses": _glosses}).items():
        with tempfile.TemporaryDirectory() as folder, Store(folder, create=True) as store:
            seconds, in_place = case(store, add_video(store, Video(name="talk")), count)
        print(f"{name}: {in_place} of {count} in place, {seconds:.2f} s of CPU")


def _sentences(
    retype: Callable[[str], str], shift: float, store: Store, video: int, count: int
) -> tuple[float, int]:
    rng = random.Random(0)
    words = ["".join(rng.choices("aeioubdklmnrst", k=rng.randint(2, 8))) for _ in range(2000)]
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    texts = [f"It's {' '.join(rng.choices(words, weights, k=10))}." for _ in range(count)]
    layer = ensure_layer(store, Layer(kind="sentence", name="subtitles"))

    def read(texts: list[str], start: float) -> list[int]:
        spans = (Span(start + 4 * n, start + 4 * n + 3) for n in range(len(texts)))
        sentences = (
            Sentence(text=text, timings={"subtitle": span}, cue_index=n)
            for n, (text, span) in enumerate(zip(texts, spans, strict=True))
        )
        return replace_sentences(store, video, layer, sentences)

    with store.transaction():
        for n, row in enumerate(read(texts, 4)):
            decide(store, "benchmark", "sentence", row, span=(4 * n, 4 * n + 1))
    began = time.process_time()
    read(["A new cue.", *map(retype, texts)], shift)
    seconds = time.process_time() - began
    wanted = {(retype(text), (4 * n, 4 * n + 1)) for n, text in enumerate(texts)}
    return seconds, sum((s.text, s.timing("human")) in wanted for s in list_sentences(store))


def _glosses(store: Store, video: int, count: int) -> tuple[float, int]:
    layer = ensure_layer(store, Layer(kind="boundary", name="signs"))

    def segment(length: float) -> list[int]:
        spans = (Span(n * length, (n + 1) * length) for n in range(int(count / length)))
        return replace_annotations(store, video, layer, (Annotation(span=span) for span in spans))

    with store.transaction():
        for n, row in enumerate(segment(1)):
            decide(store, "benchmark", "annotation", row, label=str(n))
    began = time.process_time()
    segment(0.7)
    seconds = time.process_time() - began
    signs = list_annotations(store, "boundary")
    return seconds, sum(sign.label == f"{sign.span.start:g}" for sign in signs)


if __name__ == "__main__":
    main()
