"""A public I3D checkpoint as a signloom model, which then runs without torch."""

from dataclasses import asdict, replace
from pathlib import Path

import torch
from safetensors.torch import save

from signloom.models.export import copy_weights, export_network
from signloom.models.i3d import HEAD_WEIGHT, I3D, PooledFeatures, read_public_weights
from signloom.recognition.calibration import for_log_probabilities
from signloom.recognition.classifier import KIND
from signloom.recognition.families import find_family
from signloom.recognition.i3d_features import NETWORK, WINDOW
from signloom.recognition.reading import InputSpec
from signloom.recognition.vocabulary import read_class_names
from signloom.runtime.checkpoint import WEIGHTS_FILE, Description
from signloom.training.output import locked_output, publishing


def convert(file: Path, family_name: str | None, labels: Path | None, out: Path) -> None:
    """Write a public I3D checkpoint as a model folder at `out`."""
    family = find_family(family_name)
    weights = read_public_weights(file)
    count = len(weights[HEAD_WEIGHT])
    words = read_class_names(labels, count) if labels else tuple(map(str, range(count)))
    network = I3D(count, family.reading.shape[0], head=family.head)
    copy_weights(network, weights, file)
    description = Description(
        kind=KIND,
        recipe="i3d" if family.reading.modality == "rgb" else "i3d-flow",
        labels=words,
        input=asdict(family.reading),
        licence=f"That of {file.name}",
        training={"init": file.name, "family": family_name},
        calibration={"words": asdict(for_log_probabilities(count))},
    )
    with locked_output(out), publishing(out) as draft:
        example = torch.zeros(1, *family.reading.shape)
        export_network(network, (example,), draft, shapes=[example.shape])
        export_features(network, family.reading, draft)
        (draft / WEIGHTS_FILE).write_bytes(save(network.state_dict()))
        description.write(draft)


def export_features(network: I3D, reading: InputSpec, folder: Path) -> None:
    """Export an I3D without its head, so that the model can serve as an encoder."""
    example = torch.zeros(1, *replace(reading, frames=WINDOW).shape)
    features = PooledFeatures(network, reading.step)
    export_network(features, (example,), folder, NETWORK, [example.shape])
