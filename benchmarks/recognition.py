"""Accuracy of the recognisers. CORPUS is WLASL100, imported with `signloom import clips`.

python -m benchmarks.recognition train RECIPE CORPUS OUT [--init none] [--split NAME] [KEY=VALUE...]
python -m benchmarks.recognition words FOLDER       clips named by ASL word, among 2,000 words
python -m benchmarks.recognition lookup CORPUS ENCODER CLIPS.csv
python -m benchmarks.recognition chances CORPUS     whether the shipped model's scores come true
python -m benchmarks.recognition lacking CORPUS     scores for words that a dictionary lacks
"""

import time
from collections import defaultdict
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from signloom.api import evaluation, training
from signloom.api.recognizing import LEAST_CHANCE, recognize
from signloom.corpus.store.database import Store
from signloom.data.labelled import load_signs
from signloom.formats.tables import read_table
from signloom.metrics.recognition import accuracies, ranks_of
from signloom.recognition.dictionary_files import dictionary_files
from signloom.recognition.reading import Clip
from signloom.recognition.recognizers import from_dictionary
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import load_encoder
from signloom.signs.hands import Hands

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
WLASL_NAMES = {"thanks": "thank you"}
ONE_PERSON = {"20": "14", "49": "18"}
"""WLASL's signer ids that look like the same person."""


@app.command()
def train(
    recipe: str,
    corpus: Path,
    out: Path,
    settings: Annotated[list[str] | None, typer.Argument()] = None,
    init: str | None = None,
    split: str | None = None,
    seeds: int = 3,
    part: str = "test",
):
    overrides = dict(setting.split("=") for setting in settings or [])
    rows = []
    for seed in range(seeds):
        began, folder = time.process_time(), out / str(seed)
        model = training.train(
            recipe, corpus, folder, init=init, seed=seed, split=split, settings=overrides
        )
        seconds = time.process_time() - began
        scores = evaluation.evaluate(folder, corpus, part=part)
        rows.append([scores[name] for name in ("top1", "top5", "class_top1", "class_top5")])
        print(
            f"seed {seed}: {np.round(rows[-1], 1)} on {scores['clips']} {part} clips, independent "
            f"{scores['signer_independent']}, {seconds:.0f} CPU s, val {model.description.scores}",
            flush=True,
        )
    print("mean top1, top5, class_top1, class_top5:", np.mean(rows, axis=0).round(1))


@app.command()
def words(folder: Path):
    files = dictionary_files(folder)
    results = recognize([path for _, path in files], sign_language="ase", workers=1)
    ranks = []
    for (label, _), result in zip(files, results, strict=True):
        answers, word = [p.label for p in result.predictions], WLASL_NAMES.get(label, label)
        ranks.append(answers.index(word) if word in answers else 5)
        print(
            word, "fits" if result.fits else "-", [(p.label, p.score) for p in result.predictions]
        )
    print(accuracies(np.array(ranks), [label for label, _ in files]))


@app.command()
def lookup(corpus: Path, encoder: Path, table: Path, episodes: int = 50):
    """One example per word, by another signer than the query's. The encoder has seen neither.

    The table gives each file's variant of its word.
    """
    model = load_encoder(encoder)
    described = model.checkpoint.description
    known = {ONE_PERSON.get(signer, signer) for signer in described.data["signer_ids"]}
    with Store(corpus) as store:
        examples = [
            example
            for example in load_signs(store).everything
            if example.track.keypoint_array
            and ONE_PERSON.get(example.signer, example.signer) not in known
        ]
    if {example.label for example in examples} & set(described.labels):
        raise SystemExit("The encoder was trained on some of these words.")
    vectors = model.look_up_vectors([Hands.of(example.keypoints()) for example in examples])
    labels, truth = np.unique([example.label for example in examples], return_inverse=True)
    signers = np.array([ONE_PERSON.get(example.signer, example.signer) for example in examples])
    contents = np.array([example.content for example in examples])
    marked = {Path(row["file"]).stem: row["variant"] for row in read_table(table, ["variant"])}
    variants = np.array([marked[example.video.name] for example in examples])
    rng, found = np.random.default_rng(0), defaultdict(list)
    for _ in range(episodes):
        chosen = np.array([rng.choice(np.flatnonzero(truth == n)) for n in range(len(labels))])
        apart = (signers != signers[chosen][truth]) & (contents != contents[chosen][truth])
        ranks = ranks_of(vectors @ vectors[chosen].T, truth)
        same = apart & (variants == variants[chosen][truth])
        for kind, asked in (("same variant", same), ("any variant", apart)):
            for name in ("top1", "top5"):
                found[f"{kind}, {name}"].append(accuracies(ranks[asked], truth[asked])[name])
    print(f"{len(labels)} ways, {len(examples)} clips of {len(set(signers))} signers")
    print({name: round(float(np.mean(scores)), 1) for name, scores in found.items()})


@app.command()
def chances(corpus: Path):
    """On the test clips, and on the same clips with their own word taken out of the vocabulary."""
    recognizer = from_dictionary(load_encoder())
    with Store(corpus) as store:
        examples = load_signs(store).part("test")
    rows = []
    for example in examples:
        clip = Clip(None, keypoints=example.keypoints())
        others = np.flatnonzero(np.array(recognizer.labels) != example.label)
        if best := recognizer.best(clip):
            rows.append(
                (best[0][1], best[0][0] == example.label, recognizer.best(clip, others)[0][1])
            )
    score, right, without = np.array(rows).T
    print(f"top-1 among {len(recognizer.labels)} words: {100 * right.sum() / len(examples):.1f}")
    for low, high in ((0, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 1.01)):
        band = (score >= low) & (score < high)
        print(f"{band.sum()} clips, score {score[band].mean():.2f}, right {right[band].mean():.2f}")
    fits = (np.mean(score >= LEAST_CHANCE), np.mean(without >= LEAST_CHANCE))
    print("fits: {:.0%} of known words, {:.0%} of unknown ones".format(*fits))


@app.command()
def lacking(corpus: Path, ways: int = 20):
    """Test clips among one training clip of each of some words, with and without their own."""
    encoder, rng = load_encoder(), np.random.default_rng(0)
    with Store(corpus) as store:
        signs = load_signs(store)
    examples = {one.label: one for one in signs.part("train")}
    vectors = {
        w: encoder.look_up_vectors([Hands.of(e.keypoints())])[0] for w, e in examples.items()
    }
    rows = []
    for query in signs.part("test"):
        others = rng.choice(sorted(vectors.keys() - {query.label}), ways, replace=False).tolist()
        clip, best = Clip(None, keypoints=query.keypoints()), []
        for words in ([query.label, *others[1:]], others):
            own = Dictionary.of(words, np.stack([vectors[word] for word in words]), encoder.name)
            best += from_dictionary(encoder, own).best(clip)[:1]
        if best:
            rows.append((best[0][0] == query.label, best[0][1], best[1][1]))
    right, score, without = np.array(rows).T
    print(f"right answers that fit: {np.mean(score[right > 0] >= LEAST_CHANCE):.0%}")
    fits, high = np.mean(without >= LEAST_CHANCE), np.mean(without > 0.5)
    print(f"words that are lacking: {fits:.0%} fit, and {high:.0%} score over 0.5")


if __name__ == "__main__":
    app()
