"""I3D on colour frames: ImageNet's ResNet-18 inflated, or the papers' Inception from Kinetics."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any, ClassVar

from signloom.core.arrays import Clip, Keypoints
from signloom.core.errors import InputError
from signloom.core.records import Video
from signloom.core.time import Span
from signloom.data.samples import Sample
from signloom.data.track_reader import TrackReader
from signloom.media.probe import probe
from signloom.models.export import copy_weights
from signloom.models.i3d import HEAD, I3D, read_public_weights
from signloom.recognition.dictionary_files import dictionary_files
from signloom.recognition.families import find_family
from signloom.recognition.reading import InputSpec
from signloom.recognition.signing_space import around_sign
from signloom.tracking.files import keypoints_of_many
from signloom.training.labelled import TrainingClips
from signloom.training.pictures import SMALL, BackboneSettings, PictureTask
from signloom.training.public_i3d import export_features
from signloom.training.recipe import Recipe, TrainingJob


class I3DSettings(BackboneSettings):
    usual: ClassVar[dict[str, Any]] = SMALL | {
        "size": 112,
        "epochs": 30,
        "learning_rate": 2e-4,
        "keep_statistics": True,
    }
    family: str | None = None
    """The family of the public checkpoint that `--init` names."""
    dictionary: Path | None = None
    """Clips named by word that join the training samples of the same words."""

    @classmethod
    def implied_by(cls, start: Path) -> dict[str, Any]:
        if start.is_dir():
            return super().implied_by(start)
        # A file is a public checkpoint, which is the papers' network.
        return {"paper": "bobsl", "backbone": "inception"}


class I3DTask(PictureTask):
    network: I3D
    settings: I3DSettings
    head = HEAD

    def __init__(
        self, job: TrainingJob, settings: I3DSettings, reading: InputSpec | None = None
    ) -> None:
        super().__init__(job, settings, reading or InputSpec("rgb"))

    def choose(self) -> TrainingClips:
        data = super().choose()
        if folder := self.settings.dictionary:
            words = set(data.labels)
            known = [(label, path) for label, path in dictionary_files(folder) if label in words]
            if not known:
                raise InputError(folder, "has no clip of a word that the corpus has")
            data.train += self._dictionary_samples(known)
            self.job.reporter.note(f"Added {len(known)} dictionary clips.")
        return data

    def _dictionary_samples(self, files: list[tuple[str, Path]]) -> Iterator[Sample]:
        """The files as samples, each cut to its sign as the corpus's clips will be."""
        paths = [path for _, path in files] if self.settings.crop == "sign" else []
        tracked = keypoints_of_many(paths, reporter=self.job.reporter) if paths else ()
        for (label, path), keypoints in zip_longest(files, tracked):
            whole = Span(0, probe(path).duration)
            if isinstance(keypoints, InputError):
                self.job.reporter.note(f"Read as whole pictures: {keypoints}")
            clip = around_sign(
                Clip(path, keypoints=keypoints if isinstance(keypoints, Keypoints) else None)
            )
            yield Sample(
                label,
                clip.span or whole,
                TrackReader(Video(name=path.stem, path=path), box=clip.box),
            )

    def make_network(self, words: int) -> I3D:
        return I3D(
            words, self.reading.shape[0], self.settings.width, backbone=self.settings.backbone
        )

    def start(self, file: Path | None) -> None:
        if file:
            self.take_colours(find_family(self.settings.family).reading)
            copy_weights(self.network, read_public_weights(file), file, skip=[HEAD])
        else:
            self.start_backbone(self.network.trunk, self.settings.backbone)

    def finish(self, folder: Path) -> None:
        super().finish(folder)
        export_features(self.network, self.reading, folder)


RECIPE = Recipe(I3DSettings, I3DTask)
