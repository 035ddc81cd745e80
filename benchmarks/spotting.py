"""Dictionary spotting on How2Sign: estimated precision, AUC, controls and speed.

    python -m benchmarks.spotting CORPUS DATA --signer 5

CORPUS is DATA/how2sign/episodes, built. Signer 5 is for tuning, and signer 1 for scoring.
"""

import argparse
import csv
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.search import load_dgs
from benchmarks.spotting_trials import Recording, mean_auc, precision_of, run_trials
from signloom.core.arrays import Features, Keypoints, join_keypoints
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import find_video
from signloom.formats.subtitles import read_cues
from signloom.pipeline.dictionaries import load_dictionary
from signloom.pipeline.settings import BuildSettings
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import CONTINUOUS_SPEEDS, load_encoder
from signloom.signs.hands import Hands
from signloom.spotting.dictionary import spot_in_sentences
from signloom.spotting.evidence import Lookup
from signloom.spotting.unguided import candidates
from signloom.text.queries import Vocabulary

PRECISION = BuildSettings().precision


def load_talks(corpus: Path, data: Path, signer: str) -> dict[str, tuple[Keypoints, list[Cue]]]:
    talks = {}
    with Store(corpus) as store, (data / "how2sign/episodes.csv").open() as table:
        arrays = list_arrays(store)
        for row in csv.DictReader(table):
            if row["signer"] == signer:
                path = data / "how2sign" / row["file"]
                tracks = list_tracks(store, video_id=find_video(store, path.stem).id)
                pieces = [arrays[track.id].keypoints() for track in tracks]
                whole = join_keypoints(pieces, Span(0, max(piece.span.end for piece in pieces)))
                talks[path.stem] = (whole, read_cues(path.with_suffix(".vtt")))
    return talks


def measures(trials, sentences):
    ranked = sorted((trial.own for trial in trials), reverse=True)
    hits, precision = precision_of(trials)
    found = {"AUC": mean_auc(trials), "default: a sentence": hits / sentences, "default": precision}
    for rate in (0.5, 1, 2):
        if (count := round(rate * sentences)) <= len(ranked):
            found[f"at {rate}"] = precision_of(trials, ranked[count - 1])[1]
    return found


def report(name, recordings, lookup, vocabulary, resamples):
    """With 95% intervals from resampling the sentences."""
    trials = run_trials(recordings, lookup, vocabulary, PRECISION)
    count = sum(len(recording.cues) for recording in recordings)
    by_sentence = [[trial for trial in trials if trial.sentence == n] for n in range(count)]
    draws = np.random.default_rng(0).integers(count, size=(resamples, count))
    samples = [measures([t for n in draw for t in by_sentence[n]], count) for draw in draws]
    print(f"{name}: {count} sentences, {len(trials)} queries")
    for key, value in measures(trials, count).items():
        values = [sample[key] for sample in samples if key in sample]
        interval = np.percentile(values, [2.5, 97.5]).round(2) if values else ""
        print(f"  {key:20} {value:.3f} {interval}")


def count_spottings(recordings, lookup, vocabulary):
    found = (
        spot_in_sentences(r.features, lookup, vocabulary, r.cues, PRECISION) for r in recordings
    )
    return sum(map(len, found))


def blind(recording, rng):
    """The control: what a spotter would find if it could not see the video."""
    noise = rng.standard_normal(recording.features.values.shape, np.float32)
    return replace(recording, features=replace(recording.features, values=noise))


def drifting(recording):
    """Simulated: the subtitles start 3 s early, and gain up to a fifth on the signing."""
    end = recording.cues[-1].end
    pace = 1 - min(0.2, 17 / end)
    cues = [Cue(cue.start * pace - 3, cue.end * pace - 3, cue.text) for cue in recording.cues]
    return replace(recording, cues=cues)


def with_other_video(recordings):
    """Each talk's subtitles over the next talk's video, repeated to fit."""
    for own, other in zip(recordings, [*recordings[1:], recordings[0]], strict=True):
        values = np.resize(other.features.values, own.features.values.shape)
        yield replace(own, features=replace(own.features, values=values))


def fit_false_rate(name, matches, minutes, scale=1.0):
    """`matches` are cosines, each with whether its label is right."""
    false = np.sort([cosine for cosine, is_right in matches if not is_right])[::-1][2:100]
    slope, offset = np.polyfit(false, np.log(np.arange(3, 3 + len(false)) / minutes * scale), 1)
    best = [is_right for _, is_right in sorted(matches, reverse=True)[: round(2 * minutes)]]
    print(f"{name}: FalseRate({-offset / slope:.3f}, {-slope:.1f})", end="; ")
    print(f"of the best two a minute, {np.mean(best):.2f} are right")


def unguided_words(recordings, lookup, vocabulary):
    """A label counts as right only if the subtitles have it, which errs on the safe side."""
    matches, minutes = [], 0.0
    for recording in recordings:
        found, length = candidates(recording.features, lookup)
        minutes += length
        for match in found:
            near = [cue.text for cue in recording.cues if cue.span.padded(2).overlap(match.span)]
            labels = {mention.label for mention in vocabulary.mentions(" ".join(near))}
            if vocabulary.mentions(match.label):
                matches.append((match.score, match.label in labels))
    fit_false_rate("Trained words", matches, minutes)


def unguided_examples(data, encoder):
    """The dictionary is one instance of each gloss of the longest DGS recording."""
    recordings = load_dgs(data)
    source, signs = max(recordings, key=lambda recording: len(recording[0]))
    examples = {sign.text: sign.span for sign in signs if sign.span.duration >= 0.15}
    clips = [Hands.of(source.during(span.padded(0.08))) for span in examples.values()]
    vectors = encoder.embed_hands(clips, CONTINUOUS_SPEEDS, stroke=True)
    words = Dictionary.of(list(examples), vectors, encoder.name)
    lookup, matches, minutes = Lookup(words, encoder.vocabulary().vectors), [], 0.0
    for keypoints, truth in recordings:
        found, length = candidates(encoder.features(keypoints), lookup)
        minutes += length
        for match in found:
            if keypoints is not source or not examples[match.label].overlap(match.span):
                near = [sign.text for sign in truth if sign.span.padded(0.1).overlap(match.span)]
                matches.append((match.score, match.label in near))
    fit_false_rate("A thousand examples", matches, minutes, 1000 / len(examples))


def time_an_hour(talks, encoder, lookup):
    pieces, cues, now = [], [], 0.0
    while now < 3600:
        for keypoints, own in talks.values():
            pieces.append(replace(keypoints, start=now))
            cues += [Cue(*cue.span.shifted(now), cue.text) for cue in own]
            now += keypoints.span.duration
    hour = join_keypoints(pieces, Span(0, 3600))
    began = time.process_time()
    features = encoder.features(hour)
    features = Features(features.values.astype(np.float16), features.axis, features.model)
    embedded = time.process_time()
    spot_in_sentences(features, lookup, Vocabulary(lookup.words.labels, "en"), cues, PRECISION)
    print(
        f"One hour: embed {embedded - began:.1f}, spot {time.process_time() - embedded:.1f} CPU s"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--signer", default="5")
    parser.add_argument("--encoder", type=Path)
    parser.add_argument("--dictionary", type=Path)
    parser.add_argument("--resamples", type=int, default=200)
    parser.add_argument("--drift", action="store_true")
    parser.add_argument("--control", action="store_true")
    parser.add_argument("--unguided", action="store_true")
    parser.add_argument("--speed", action="store_true")
    options = parser.parse_args()
    encoder = load_encoder(options.encoder)
    lookup = Lookup(encoder.vocabulary())
    if options.dictionary:
        words = load_dictionary(options.dictionary, encoder, continuous=True)
        lookup = Lookup(words, encoder.vocabulary().vectors)
    vocabulary = Vocabulary(lookup.words.labels, "en")
    talks = load_talks(options.corpus, options.data, options.signer)
    recordings = [
        Recording(encoder.features(keypoints), cues) for keypoints, cues in talks.values()
    ]
    report(encoder.name, recordings, lookup, vocabulary, options.resamples)
    print("Spottings:", count_spottings(recordings, lookup, vocabulary))
    print("Over another talk:", count_spottings(with_other_video(recordings), lookup, vocabulary))
    if options.drift:
        report("Drifting", list(map(drifting, recordings)), lookup, vocabulary, options.resamples)
    if options.control:
        rng = np.random.default_rng(0)
        report("Blind", [blind(r, rng) for r in recordings], lookup, vocabulary, options.resamples)
    if options.unguided:
        unguided_words(recordings, lookup, vocabulary)
        unguided_examples(options.data, encoder)
    if options.speed:
        time_an_hour(talks, encoder, lookup)


if __name__ == "__main__":
    main()
