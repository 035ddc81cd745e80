"""Running the chunks of many sources on workers, and keeping their results on disk."""

import hashlib
import io
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from signloom.core.arrays import Keypoints
from signloom.core.box import Box
from signloom.core.errors import InputError, ModelUnavailableError, SignloomError
from signloom.core.files import read_checked, write_checked
from signloom.core.skeleton import SIGNING, Skeleton
from signloom.core.time import Span
from signloom.corpus.tables.signers import FaceSample
from signloom.media.damage import Damage
from signloom.sources.probing import is_small_pose_file
from signloom.tracking.chunks import CHUNK_LIMIT, Chunk, ChunkResult, Piece
from signloom.workers.pool import Workers, WorkerTask

_ARRAYS = ("points", "confidence", "depth", "handshape")
_KEPT_IN_MEMORY = 3
"""A chunk and its neighbours."""


class ChunkResults:
    """The results of one source's chunks. They wait in a folder, so that memory stays flat.

    Those that an earlier run left there under the same `mark` are not made again.
    """

    def __init__(
        self,
        chunks: Sequence[Chunk],
        folder: Path,
        mark: str = "",
        disturbance: Callable[[], SignloomError | None] = lambda: None,
    ) -> None:
        self.chunks, self.folder, self._mark = chunks, folder, mark
        self._disturbance = disturbance
        self._loaded: dict[Path, ChunkResult] = {}
        self.failure: SignloomError | None = None
        self.to_do = list(chunks)
        if folder.exists():
            self.to_do = [chunk for chunk in chunks if read_checked(self._path(chunk)) is None]

    def __getitem__(self, chunk: Chunk) -> ChunkResult:
        if (path := self._path(chunk)) not in self._loaded:
            self._remember(path, _load(path, chunk.skeleton if chunk.tracker else SIGNING))
        return self._loaded[path]

    def tasks(self) -> Iterator[WorkerTask[Chunk, ChunkResult]]:
        """After a failure the rest are empty, or a source that hangs would do so for each."""
        for chunk in self.to_do:
            work = chunk.watch if chunk.tracker else chunk.read
            is_brief = is_small_pose_file(chunk.path)
            yield WorkerTask(chunk, ChunkResult if self.failure else work, CHUNK_LIMIT, is_brief)

    def add(self, chunk: Chunk, outcome: ChunkResult | SignloomError) -> None:
        outcome = self.failure or self._disturbance() or outcome
        if isinstance(outcome, SignloomError):
            self.failure = outcome
            return
        if len(self.chunks) > 1:
            _save(self._path(chunk), outcome)
        self._remember(self._path(chunk), outcome)

    def release(self) -> None:
        """Free the memory, once the results have been used."""
        self._loaded.clear()

    def _remember(self, path: Path, result: ChunkResult) -> None:
        self._loaded = dict([*self._loaded.items(), (path, result)][-_KEPT_IN_MEMORY:])

    def _path(self, chunk: Chunk) -> Path:
        key = json.dumps([self._mark, chunk.span, chunk.options.region, chunk.options.people])
        return self.folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.bin"


def run_chunks(
    sources: Sequence[ChunkResults], workers: Workers, advance: Callable[[Chunk], None]
) -> Iterator[ChunkResults]:
    """Give each source in turn as soon as it is done, while the workers go on with the next."""
    outcomes = workers.run(task for source in sources for task in source.tasks())
    for source in sources:
        for chunk, outcome in islice(outcomes, len(source.to_do)):
            advance(chunk)
            if isinstance(outcome, ModelUnavailableError):
                raise outcome
            source.add(chunk, outcome)
        yield source
        source.release()


def _save(path: Path, result: ChunkResult) -> None:
    arrays: dict[str, Any] = {f"trails {name}": rows for name, rows in result.trails.items()}
    pieces = []
    for number, piece in enumerate(result.pieces):
        keypoints = piece.keypoints
        own = {name: getattr(keypoints, name) for name in _ARRAYS}
        own |= {"signing": piece.signing, "faces": np.array([face.vector for face in piece.faces])}
        arrays |= {f"{number} {name}": rows for name, rows in own.items() if rows is not None}
        header = {key: getattr(keypoints, key) for key in ("width", "height", "start", "extractor")}
        faces = [(face.time, face.box) for face in piece.faces]
        pieces.append([header, faces, piece.person, piece.runs_on])
    facts = {"pieces": pieces, "text": result.text, "damage": asdict(result.damage)}
    arrays["facts"] = np.array(json.dumps(facts, default=float).encode())
    np.savez(packed := io.BytesIO(), **arrays)
    write_checked(path, packed.getvalue())


def _load(path: Path, skeleton: Skeleton) -> ChunkResult:
    if (packed := read_checked(path)) is None:
        raise InputError(path, "is missing or damaged; run the command again")
    with np.load(io.BytesIO(packed), allow_pickle=False) as file:
        arrays = dict(file)
    facts, pieces = json.loads(arrays["facts"].item()), []
    for number, (header, places, person, runs_on) in enumerate(facts["pieces"]):
        own: dict[str, Any] = {name: arrays.get(f"{number} {name}") for name in _ARRAYS}
        samples = zip(places, arrays[f"{number} faces"], strict=True)
        faces = [FaceSample(time, vector, Box(*box)) for (time, box), vector in samples]
        keypoints = Keypoints(**own, **header, skeleton=skeleton)
        pieces.append(Piece(keypoints, arrays[f"{number} signing"], faces, person, runs_on))
    damage = Damage([Span(*span) for span in facts["damage"]["spans"]])
    damage.truncated_at = facts["damage"]["truncated_at"]
    trails = {name.split()[1]: rows for name, rows in arrays.items() if name.startswith("trails ")}
    return ChunkResult(pieces, facts["text"], damage, trails)
