"""I3D on optical flow, from OpenCV or from the RAFT model that `--set raft=FILE.onnx` names."""

from pathlib import Path

from signloom.recognition.reading import InputSpec
from signloom.training.recipe import Recipe, TrainingJob
from signloom.training.recipes.i3d import I3DSettings, I3DTask


class FlowSettings(I3DSettings):
    raft: Path | None = None


class FlowTask(I3DTask):
    def __init__(self, job: TrainingJob, settings: FlowSettings) -> None:
        self.raft = settings.raft
        super().__init__(job, settings, InputSpec("flow"))


RECIPE = Recipe(FlowSettings, FlowTask, needs_keypoints=False)
