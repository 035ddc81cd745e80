import numpy as np
import pytest

from signloom.core.arrays import Features
from signloom.core.records import Track, Video
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays, save_features
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.search import example, sketches
from signloom.search.example import ExampleQuery, find_places
from signloom.signs.encoder import step_axis
from signloom.signs.pooling import unit

SIGN = unit(np.random.default_rng(0).normal(size=64))
SIGNED = {(1, 0), (2, 1203), (4, 777), (5, 2996)}


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(example, "EXACT_ROWS", 0)
    monkeypatch.setattr(sketches, "_TRACKS_IN_FILE", 3)
    with Store(tmp_path / "corpus", create=True) as store:
        video = add_video(store, Video(name="synthetic"))
        for seed, length in enumerate((3001, 3001, 2, 3001, 3001)):
            track = add_track(store, Track(video_id=video))
            rows = np.random.default_rng(seed + 1).normal(size=(length, 64))
            for row in (row for own, row in SIGNED if own == track):
                rows[row : row + 5] += 8 * SIGN
            save_features(store, track, "signs", Features(rows.astype("f2"), step_axis(0), "m"))
        yield store


def find(store, arrays=None, **options):
    arrays = arrays or list_arrays(store, "signs")
    return find_places(store.folder / "cache", arrays, ExampleQuery(SIGN, 4), 4, **options)


def test_the_index_finds_what_exact_search_does(store):
    places = find(store)
    assert [(p.track_id, p.span) for p in places] == [
        (p.track_id, p.span) for p in find(store, exact=True)
    ]
    for track, row in SIGNED:
        assert any(
            p.track_id == track and p.span.start < (row + 2.5) / 12.5 < p.span.end for p in places
        )


def test_the_index_follows_the_tracks_and_mends_itself(store):
    expected = find(store)
    files = set((store.folder / "cache/sketches").iterdir())
    min(files).write_bytes(b"damaged")
    assert find(store) == find(store) == expected
    fewer = {track: array for track, array in list_arrays(store, "signs").items() if track != 5}
    assert {place.track_id for place in find(store, fewer)[:3]} == {1, 2, 4}
    assert len(files & set((store.folder / "cache/sketches").iterdir())) == 1
