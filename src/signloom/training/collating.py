"""Joining the samples of a corpus into a batch of tensors."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, cast

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import default_collate

from signloom.data.contents import padded


class SampleBatch(TypedDict, total=False):
    """Several samples side by side. It has the keys that they have, and a mask for each array."""

    id: Tensor
    video: list[str]
    start: Tensor
    end: Tensor
    signer: list[str]
    split: list[str]
    label: list[str]
    target: Tensor
    text: list[str]
    language: list[str]
    keypoints: Tensor
    keypoints_mask: Tensor
    hands: Tensor
    hands_mask: Tensor
    features: Tensor
    features_mask: Tensor
    frames: Tensor
    frames_mask: Tensor


def collate(samples: Sequence[Mapping[str, Any]]) -> SampleBatch:
    """Join samples of different lengths into a batch. Give it to a `DataLoader` as `collate_fn`.

    Each array is filled up with zeros at its end, and gets a mask of shape (batch, time) that is
    True at the real steps: `keypoints_mask` for `keypoints`, and so on. Frames of different sizes
    are filled up at the right and the bottom. Numbers become tensors, and texts stay lists.

    Args:
        samples: Items of `Corpus.samples`. Arrays or tensors that you added are padded too.

    Example:
        import signloom.torch

        batch = signloom.torch.collate(signloom.Corpus("words").samples("clips")[:4])
        print(batch["keypoints"].shape, batch["keypoints_mask"].sum(dim=1))
    """
    batch: dict[str, Any] = {}
    for name, first in samples[0].items():
        values = [sample[name] for sample in samples]
        if isinstance(first, np.ndarray | Tensor) and first.ndim:
            arrays = [np.asarray(value) for value in values]
            batch[name], batch[f"{name}_mask"] = map(torch.from_numpy, padded(arrays))
        else:
            batch[name] = default_collate(values)
    return cast(SampleBatch, batch)
