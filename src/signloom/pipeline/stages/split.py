"""Deals new signers into train, val and test."""

from collections.abc import Iterator
from functools import partial

from signloom.corpus.tables.decisions import last_decision
from signloom.corpus.tables.layers import revisions
from signloom.corpus.tables.near_copies import list_near_copies
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.stages import WHOLE_CORPUS, fingerprints
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.stage import Build, DriverJob

NAME = "split"
TITLE = "Grouping videos by signer"
_VERSION = 1


def plan(build: Build) -> Iterator[DriverJob]:
    store = build.store
    if signers := list_signers(store):
        inputs = (
            _VERSION,
            [(signer.id, signer.doubtful) for signer in signers],
            [(track.id, track.signer_id, track.span) for track in list_tracks(store)],
            [(video.id, video.content_hash, video.recording) for video in list_videos(store)],
            [revisions(store, "clip"), revisions(store, "sentence")],
            [fingerprints(store, "signers"), fingerprints(store, "labels")],
            list_near_copies(store),
            last_decision(store, "annotation", "track", "signer"),
        )
        yield DriverJob(WHOLE_CORPUS, inputs, partial(_refresh, build))


def _refresh(build: Build) -> None:
    from signloom.pipeline.splitting import refresh_splits

    # One transaction, so that no review can change a signer half-way through.
    with build.store.transaction():
        refresh_splits(build.store, build.reporter)
