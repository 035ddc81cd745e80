"""Re-Sign's network (Koller et al., 2017): an image network and two BLSTM layers score states."""

import torch
from torch import Tensor, nn

from signloom.models.backbones import BACKBONES, Backbone, stages_of
from signloom.models.sizes import scaled

_MEMORY = {"inception": 1024, "resnet18": 256}


class ReSign(nn.Module):
    head_prior: Tensor
    """Each state's log prior, already scaled."""

    def __init__(self, states: int, width: float = 1.0, backbone: Backbone = "inception") -> None:
        super().__init__()
        self.trunk, channels = BACKBONES[backbone](3, width, inflated=False)
        self.stages = stages_of(self.trunk)
        # Stored models know the trunk by the name of the paper's.
        self.googlenet = nn.Sequential(*self.trunk.values())
        memory = scaled(_MEMORY[backbone], width)
        self.lstm = nn.LSTM(channels, memory, num_layers=2, batch_first=True, bidirectional=True)
        self.head = nn.Linear(2 * memory, states)
        self.register_buffer("head_prior", torch.zeros(states))

    def forward(self, clips: Tensor) -> Tensor:
        """Log likelihoods (batch, frames, states): the posterior over the prior."""
        frames = self.googlenet(clips).mean(dim=(3, 4)).transpose(1, 2)
        return torch.log_softmax(self.head(self.lstm(frames)[0]), dim=2) - self.head_prior
