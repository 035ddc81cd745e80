"""I3D on colour frames, with BOBSL's settings or, by `--set paper=msasl`, MS-ASL's."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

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
from signloom.training.classifying import MSASL, ClassifierTask, WindowSettings
from signloom.training.labelled import TrainingClips
from signloom.training.public_i3d import export_features
from signloom.training.recipe import Recipe, TrainingJob


class I3DSettings(WindowSettings):
    paper: Literal["bobsl", "msasl"] = "bobsl"
    family: str | None = None
    """The family of the public checkpoint that `--init` names."""
    dictionary: Path | None = None
    """Clips named by word that join the training samples of the same words."""

    @classmethod
    def defaults(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        return MSASL if given.get("paper") == "msasl" else {}


class I3DTask(ClassifierTask):
    network: I3D
    settings: I3DSettings
    head = HEAD

    def __init__(
        self, job: TrainingJob, settings: I3DSettings, reading: InputSpec | None = None
    ) -> None:
        super().__init__(job, settings, reading or InputSpec("rgb"))

    def choose(self, reading: InputSpec) -> TrainingClips:
        data = super().choose(reading)
        if folder := self.settings.dictionary:
            words = set(data.labels)
            known = [(label, path) for label, path in dictionary_files(folder) if label in words]
            if not known:
                raise InputError(folder, "has no clip of a word that the corpus has")
            data.train += [
                Sample(
                    label,
                    Span(0, probe(path).duration),
                    TrackReader(Video(name=path.stem, path=path)),
                )
                for label, path in known
            ]
            self.job.reporter.note(f"Added {len(known)} dictionary clips.")
        return data

    def make_network(self, words: int) -> I3D:
        return I3D(words, self.reading.shape[0], self.settings.width)

    def start(self, file: Path | None) -> None:
        if file:
            self.take_colours(find_family(self.settings.family).reading)
            copy_weights(self.network, read_public_weights(file), file, skip=[HEAD])
        elif not self.job.from_nothing:
            self.job.reporter.note(
                "Starting from random weights. The papers start from Kinetics: give such a file "
                "with --init FILE --set family=kinetics (or kinetics-flow)."
            )

    def finish(self, folder: Path) -> None:
        super().finish(folder)
        export_features(self.network, self.reading, folder)


RECIPE = Recipe(I3DSettings, I3DTask, needs_keypoints=False)
