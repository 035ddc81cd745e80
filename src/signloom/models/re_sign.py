"""Re-Sign's network (Koller et al., 2017): GoogLeNet and two BLSTM layers score HMM states."""

import torch
from torch import Tensor, nn

from signloom.models.inception import inception
from signloom.models.sizes import scaled


class ReSign(nn.Module):
    head_prior: Tensor
    """Each state's log prior, already scaled."""

    def __init__(self, states: int, width: float = 1.0) -> None:
        super().__init__()
        layers, channels = inception(3, width, inflated=False)
        self.googlenet = nn.Sequential(*layers.values())
        memory = scaled(1024, width)
        self.lstm = nn.LSTM(channels, memory, num_layers=2, batch_first=True, bidirectional=True)
        self.head = nn.Linear(2 * memory, states)
        self.register_buffer("head_prior", torch.zeros(states))

    def forward(self, clips: Tensor) -> Tensor:
        """Log likelihoods (batch, frames, states): the posterior over the prior."""
        frames = self.googlenet(clips).mean(dim=(3, 4)).transpose(1, 2)
        return torch.log_softmax(self.head(self.lstm(frames)[0]), dim=2) - self.head_prior
