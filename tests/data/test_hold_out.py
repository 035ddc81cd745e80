from collections import Counter

from signloom.core.near_copies import NearCopy
from signloom.core.progress import SILENT
from signloom.core.records import Sentence, Track, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.near_copies import save_search
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.data.corpus_reader import CorpusReader
from signloom.data.hold_out import split_by_video


def test_near_copies_are_held_out_together(tmp_path):
    with Store(tmp_path, create=True) as store:
        sentences = []
        for number in range(60):
            video = add_video(store, Video(name=f"v{number}"))
            track = add_track(store, Track(video_id=video))
            timings = {"subtitle": Span(0, 1)}
            sentences.append(Sentence(text="A.", timings=timings, video_id=video, track_id=track))
            if number % 3:
                save_search(store, track, [NearCopy(track, track - 1, 0.0)])
        split = split_by_video(CorpusReader(store), None, sentences, SILENT)
    parts = [split.part_of(sentence) for sentence in sentences]
    assert parts[::3] == parts[1::3] == parts[2::3]
    assert Counter(parts) == {"train": 42, "val": 9, "test": 9}
