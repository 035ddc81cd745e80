"""What each released format stored must open whole in this version. All of it is synthetic.

A fixture is never made again: its `expected.json` was written by the release that it is named for.
"""

import json
import shutil
from pathlib import Path

import pytest

import signloom
from signloom.corpus.decisions.actions import list_actions
from signloom.corpus.decisions.log import list_decisions
from signloom.corpus.store.database import Store
from signloom.corpus.store.migrate import FORMAT_VERSION
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.elan_files import list_tiers
from signloom.corpus.tables.near_copies import list_near_copies
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.signers import list_faces, list_signers
from signloom.corpus.tables.splits import load_split
from signloom.corpus.tables.videos import list_videos
from signloom.corpus.takedown.removals import count_removals

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
RELEASED = [1, 2]


def summary(folder):
    with Store(folder / "corpus") as store:
        annotations = (
            [kind, a.id, *a.span, a.label, a.verdict, a.track_id]
            for kind in ("clip", "spotting", "boundary")
            for a in list_annotations(store, kind)
        )
        arrays = list_arrays(store).items()
        found = {
            "videos": [[v.id, v.name, v.content_hash, v.path.exists()] for v in list_videos(store)],
            "sentences": [[s.id, s.text, s.timings, s.track_id] for s in list_sentences(store)],
            "annotations": list(annotations),
            "signers": [[s.id, s.key, s.name] for s in list_signers(store)],
            "faces": [[track, round(float(f.vector.sum()))] for track, f in list_faces(store)],
            "split": sorted(load_split(store).tracks.items()),
            "decisions": [[d.id, d.author, d.value, d.row_id] for d in list_decisions(store)],
            "keypoints": [[t, round(a.keypoints().points.sum(dtype=float), -1)] for t, a in arrays],
            "actions": [[a.id, a.author, a.undone] for a in list_actions(store, None, None, 100)],
            "tiers": [tier.key for v in list_videos(store) for tier in list_tiers(store, v.id)],
            "near-copies": [copy[:2] for copy in list_near_copies(store)],
            "removals": count_removals(store),
        }
    clips = sorted((folder / "corpus" / "sources").glob("*_1.pose"))
    named = signloom.recognize(clips, model=folder / "model")
    found["recognized"] = [one.predictions[0].label for one in named]
    return json.loads(json.dumps(found))


@pytest.mark.parametrize("version", RELEASED)
def test_a_released_corpus_and_model_open_whole(version, tmp_path):
    shutil.unpack_archive(FIXTURES / f"format-{version}.zip", folder := tmp_path)
    expected = json.loads((folder / "expected.json").read_text())
    assert all(expected.values())
    # Later formats hold more kinds of thing.
    assert {kind: held for kind, held in summary(folder).items() if kind in expected} == expected
    assert not [finding for finding in signloom.check(folder / "corpus") if finding.serious]

    assert signloom.build([], folder / "corpus", workers=1).problems == []
    rebuilt = summary(folder)
    for kind in expected.keys() & {"videos", "decisions", "actions", "tiers", "removals"}:
        assert rebuilt[kind] == expected[kind]


def test_only_the_newest_format_is_unreleased():
    assert RELEASED in (list(range(1, FORMAT_VERSION)), list(range(1, FORMAT_VERSION + 1)))
