"""A recipe as a researcher's own package would hold it: the GRU of the researchers' guide."""

from torch import nn

from signloom.torch import recognizer_recipe


class Network(nn.Module):
    def __init__(self, _settings):
        super().__init__()
        self.step = nn.Sequential(nn.Flatten(2), nn.LazyLinear(128), nn.GELU())
        self.gru = nn.GRU(128, 128, batch_first=True)

    def forward(self, hands, mask):
        return (self.gru(self.step(hands))[0] * mask[..., None]).sum(dim=1)


RECIPE = recognizer_recipe(Network)
