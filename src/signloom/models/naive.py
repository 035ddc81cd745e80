"""The naive classifier, which ranks words by how often they were trained on."""

from torch import Tensor, nn


class Naive(nn.Module):
    head: Tensor

    def __init__(self, counts: Tensor) -> None:
        super().__init__()
        self.register_buffer("head", (counts / counts.sum()).log())

    def forward(self, nothing: Tensor) -> Tensor:
        """Each word's log frequency. `nothing` is zeros of (batch, 1, 1), for the batch's size."""
        return nothing[:, 0] + self.head
