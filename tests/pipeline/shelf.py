"""A corpus of synthetic faces: a person is a direction, and each sample adds a little noise."""

import numpy as np

from signloom.core.box import WHOLE_PICTURE
from signloom.core.progress import Reporter
from signloom.core.records import Annotation, Layer, Track, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import SPLIT_IN_USE
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.signers import list_signers, replace_faces
from signloom.corpus.tables.splits import load_split
from signloom.corpus.tables.tracks import add_track, list_tracks
from signloom.corpus.tables.videos import add_video
from signloom.curation.signers import PERHAPS_SAME, SAME_PERSON
from signloom.pipeline.runner import run_stage
from signloom.pipeline.settings import BuildSettings
from signloom.pipeline.stage import Build
from signloom.pipeline.stages import signers, split
from signloom.workers.pool import Workers

PEOPLE = np.eye(128, dtype=np.float32) * 0.6
IN_DOUBT = (SAME_PERSON + PERHAPS_SAME) / 2


def near(person, distance):
    return PEOPLE[person] + PEOPLE[100] * distance / 0.6


class Shelf(Reporter):
    def __init__(self, folder):
        self.store, self.notes = Store(folder, create=True), []
        self.store.set_setting(SPLIT_IN_USE, True)
        self.rng = np.random.default_rng(0)

    def note(self, message):
        self.notes.append(message)

    def add(self, name, face, labels=("cat",), seconds=2.0, signer=None, **video):
        video_id = add_video(self.store, Video(name=name, **{"content_hash": name, **video}))
        track = Track(video_id=video_id, span=Span(0, seconds), signer_id=signer)
        return self.add_track(track, face, labels)

    def add_track(self, track, face, labels=("cat",)):
        track_id = add_track(self.store, track)
        self.set_face(track_id, face)
        layer = ensure_layer(self.store, Layer(kind="clip", name="mined"))
        clips = [Annotation(span=track.span, label=label, track_id=track_id) for label in labels]
        add_annotations(self.store, track.video_id, layer, clips)
        return track_id

    def set_face(self, track_id, face):
        vectors = [] if face is None else face + self.rng.normal(0, 0.002, (3, 128))
        replace_faces(self.store, track_id, [(0.0, vector, WHOLE_PICTURE) for vector in vectors])

    def fill(self, people=range(10), **options):
        return [self.add(f"p{person}", PEOPLE[person], **options) for person in people]

    def build(self):
        self.notes.clear()
        build = Build(self.store, BuildSettings(), self)
        with Workers.in_this_process() as workers:
            return sum(run_stage(build, stage, workers) for stage in (signers, split))

    def who(self):
        known = {signer.id: signer for signer in list_signers(self.store)}
        return {track.id: known.get(track.signer_id) for track in list_tracks(self.store)}

    def parts(self, name=None):
        return dict(load_split(self.store, name).tracks)

    def first_in(self, part):
        return min(track for track, where in self.parts().items() if where == part)

    def said(self, words):
        return any(words in note for note in self.notes)
