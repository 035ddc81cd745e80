"""A corpus for use from Python."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, cast, get_args

import numpy as np
from numpy.typing import NDArray

from signloom.api.results import Stats
from signloom.api.sampling import Kind, choose_samples, layer_kind_of, track_if_needed
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import (
    PARTS,
    Annotation,
    Layer,
    Part,
    Sentence,
    Signer,
    Track,
    Video,
)
from signloom.corpus.queries.counts import count_records
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.data.corpus_reader import CorpusReader
from signloom.data.samples import Content, SampleOptions, Samples
from signloom.data.selection import Selection
from signloom.exports.measures import MeasuredSign, measured_signs
from signloom.measures.face import FACE_MEASURES, measure_face


class Corpus:
    """A corpus, for reading its records from Python. Every function takes it for its folder.

    It keeps nothing open, so it may be pickled or shared between threads.
    """

    def __init__(self, folder: PathLike) -> None:
        with Store(folder) as store:
            self.folder: Path = store.folder

    def __fspath__(self) -> str:
        return str(self.folder)

    def __repr__(self) -> str:
        return f"Corpus({str(self.folder)!r})"

    def stats(self, split: str | None = None) -> Stats:
        """The counts that `signloom stats` gives.

        Args:
            split: The name of the split to use; by default the imported one, or else ours.

        Example:
            print(signloom.Corpus("words").stats()["clips"])
        """
        with Store(self.folder) as store:
            return cast(Stats, count_records(store, split))

    def videos(self) -> list[Video]:
        """Its videos and keypoint files, with those that a data set names but that are not here.

        Example:
            names = [video.name for video in signloom.Corpus("words").videos()]
        """
        with Store(self.folder) as store:
            return list_videos(store)

    def tracks(self) -> list[Track]:
        """Its tracks. Each is one person in a span and region of a video.

        Example:
            signer_of = {track.id: track.signer_id for track in signloom.Corpus("words").tracks()}
        """
        with Store(self.folder) as store:
            return list_tracks(store)

    def signers(self) -> list[Signer]:
        """The people who sign in it; a track names its signer by `signer_id`.

        Example:
            keys = [signer.key for signer in signloom.Corpus("words").signers()]
        """
        with Store(self.folder) as store:
            return list_signers(store)

    def layers(self) -> list[Layer]:
        """Its layers. Each holds the records of one kind from one maker.

        Example:
            print([(layer.kind, layer.name) for layer in signloom.Corpus("words").layers()])
        """
        with Store(self.folder) as store:
            return list_layers(store)

    def records(self, kind: Kind) -> Iterator[Annotation | Sentence]:
        """All its records of one kind as people left them, even rejected ones.

        `boundaries` are the spans that a build proposed, or that came without labels. A record's
        `layer_id` says whether it is a sign, a sentence, a suggested gloss or a non-manual.

        Args:
            kind: `clips`, `sentences`, `spottings` or `boundaries`.

        Example:
            for clip in signloom.Corpus("words").records("clips"):
                print(clip.label, clip.span.duration)
        """
        with Store(self.folder) as store:
            found = layer_kind_of(kind)
            yield from (
                list_sentences(store) if found == "sentence" else list_annotations(store, found)
            )

    def measures(self, reporter: Reporter = SILENT) -> Iterator[MeasuredSign]:
        """The rows of `measures.csv`, one for each sign.

        Videos that are here but have no keypoints yet are tracked first.

        Args:
            reporter: Receives progress and notes.

        Example:
            rows = list(signloom.Corpus("words").measures())
        """
        with Store(self.folder) as store:
            track_if_needed(store, reporter)
            yield from measured_signs(CorpusReader(store))

    def face(self, track_id: int) -> dict[str, NDArray[Any]]:
        """A track's `time` and the measures of its face, frame by frame; NaN where none is seen.

        These are `brow_height`, `eye_opening`, `mouth_opening`, `head_turn`, `head_nod` and
        `head_tilt`, each against the signer's neutral face.

        Args:
            track_id: The id of one of its tracks.

        Example:
            corpus = signloom.Corpus("words")
            brows = corpus.face(corpus.tracks()[0].id)["brow_height"]
        """
        with Store(self.folder) as store:
            reader = CorpusReader(store)
            if not (track := reader.tracks.get(track_id)) or not track.keypoint_array:
                raise InputError(self.folder, f"has no track {track_id} with keypoints")
            span = track.span
            face = measure_face(reader.withholding(track).unmasked_keypoints, span)
        columns = zip((curve.name for curve in FACE_MEASURES), face.values.T, strict=True)
        return {"time": span.start + np.arange(len(face)) / face.axis.rate, **dict(columns)}

    def samples(
        self,
        kind: Kind | None = None,
        part: Part | None = None,
        *,
        load: Content | Sequence[Content] = "keypoints",
        split: str | None = None,
        layer: str | None = None,
        features: str | None = None,
        length: int | None = None,
        size: int | None = None,
        crop: bool = True,
        normalize: bool = False,
        least_score: float | None = None,
        flagged: bool = False,
        reporter: Reporter = SILENT,
    ) -> Samples:
        """Its records as dicts of NumPy arrays, for training your own models.

        Each has `id`, `video`, `start`, `end`, `signer`, `split`, either `label` and its number
        `target` or `text`, and what `load` names:

        - `frames`: (time, height, width, 3) RGB bytes at 25 a second, with removed people blacked
          out but bystanders not blurred.
        - `keypoints`: (time, points, 3) x and y in pixels, and a confidence that is 0 for a missing
          point; `signloom.core.skeleton.SIGNING` names them. Any that are lacking are tracked now.
        - `hands`: (time, 2, values), all that the sign encoder reads, at 12.5 steps a second.
        - `features`: (time, size) float32.

        The records are those that `train` and `evaluate` use, so rejected, disputed and unlabelled
        ones are left out. `signloom.torch.collate` pads samples into batches.

        Args:
            kind: `clips`, `sentences` or `spottings`; by default whichever the corpus has.
            part: `train`, `val` or `test`; by default all of them.
            load: One or more of `frames`, `keypoints`, `hands` and `features`.
            split: The name of the split to use; by default the imported one, or else ours.
            layer: The name of the one layer to take records from.
            features: `signs` for those of a build, or an import's, such as `i3d` or `swin`.
            length: Resample each to so many steps, so that they stack into batches.
            size: Make frames squares of so many pixels.
            crop: Whether frames are cut to the signer.
            normalize: Whether keypoints are measured from the nose, in shoulder widths.
            least_score: Leave out spottings that score less.
            flagged: Whether records that await review are included.
            reporter: Receives progress and notes.

        Example:
            for sample in signloom.Corpus("words").samples("clips", "train", length=32):
                print(sample["label"], sample["keypoints"].shape)
        """
        contents = (load,) if isinstance(load, str) else tuple(load)
        if not set(contents) <= set(get_args(Content)) or part not in (None, *PARTS):
            raise UsageError(
                "load takes frames, keypoints, hands and features; part is train, val or test."
            )
        if any(value is not None and value < 1 for value in (length, size)):
            raise UsageError("length and size are 1 or more.")
        layers = (layer,) if layer else ()
        selection = Selection(layers=layers, least_score=least_score, flagged=flagged)
        options = SampleOptions(contents, length, size, crop, normalize)
        with Store(self.folder) as store:
            samples = choose_samples(
                store, kind, part, split, features, selection, options, reporter
            )
        if samples.missing and not samples:
            cause = f"has no {' and '.join(contents)} for any of these {samples.missing:,} records"
            raise InputError(self.folder, f"{cause}; are their videos here, and has it been built?")
        return samples
