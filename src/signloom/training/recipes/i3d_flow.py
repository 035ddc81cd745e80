"""I3D on optical flow, from OpenCV or from the RAFT model that `--set raft=FILE.onnx` names."""

from pathlib import Path
from typing import Any, ClassVar

from pydantic import Field

from signloom.recognition.reading import InputSpec
from signloom.training.pictures import SMALL
from signloom.training.recipe import Recipe, TrainingJob
from signloom.training.recipes.i3d import I3DSettings, I3DTask


class FlowSettings(I3DSettings):
    usual: ClassVar[dict[str, Any]] = SMALL | {
        "size": 48,
        "frames": 12,
        "step": 2,
        "epochs": 16,
        "flow_limit": 3.0,
    }
    flow_limit: float = Field(20.0, gt=0)
    """The move between frames at which flow is clipped, in 224ths of the picture's side."""
    raft: Path | None = None
    """An ONNX file of RAFT, which then estimates the flow."""


class FlowTask(I3DTask):
    def __init__(self, job: TrainingJob, settings: FlowSettings) -> None:
        self.raft = settings.raft
        super().__init__(job, settings, InputSpec("flow", flow_limit=settings.flow_limit))


RECIPE = Recipe(FlowSettings, FlowTask)
