"""I3D on optical flow, from OpenCV or from the RAFT model that `--set raft=FILE.onnx` names."""

from pathlib import Path

from signloom.recognition.reading import Reading
from signloom.training.recipe import Job, Recipe
from signloom.training.recipes.i3d import I3DSettings, I3DTask


class FlowSettings(I3DSettings):
    raft: Path | None = None


class FlowTask(I3DTask):
    def __init__(self, job: Job, settings: FlowSettings) -> None:
        self.raft = settings.raft
        super().__init__(job, settings, Reading("flow"))


RECIPE = Recipe(FlowSettings, FlowTask, needs_keypoints=False)
