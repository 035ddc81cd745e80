"""The ImageNet weights that the networks which read pictures start from."""

from pathlib import Path
from typing import NamedTuple

from signloom.core.errors import ModelUnavailableError, require_extra
from signloom.runtime import cache

_FILE = "model.safetensors"


class ImageWeights(NamedTuple):
    """A file of weights on the Hugging Face hub."""

    repository: str
    revision: str
    """With a commit named, a cached file is used without asking the hub."""
    sha256: str

    def fetch(self) -> Path:
        """The file, from the user's folder of models or else from the hub on first use."""
        if supplied := cache.find(_FILE, self.sha256):
            return supplied
        require_extra("train", "huggingface_hub")
        from huggingface_hub import hf_hub_download

        try:
            path = Path(hf_hub_download(self.repository, _FILE, revision=self.revision))
        except Exception as error:
            raise ModelUnavailableError(
                f"Could not fetch {self.repository} ({type(error).__name__}). On a machine with no "
                f"network, put https://huggingface.co/{self.repository}/resolve/{self.revision}/"
                f"{_FILE} in a folder and set {cache.MODELS_VARIABLE} to that folder. "
                "`--init none` trains without it, and needs far more clips."
            ) from error
        if not cache.has_hash(path, self.sha256):
            raise ModelUnavailableError(
                f"{path.resolve()} has the wrong SHA-256. Delete it, and it is fetched again."
            )
        return path


RESNET18 = ImageWeights(
    "timm/resnet18.tv_in1k",
    "bbd144b3e5565108aad885f145491d11bc6ce807",
    "694f673df6520a3158624e8a89af086f59923ee4cd7436fe5bc3bc71d295ad81",
)
VGG16 = ImageWeights(
    "timm/vgg16.tv_in1k",
    "b8d8aa2dd860af9233c8c67385a8097fd6c35d3f",
    "57b026918159a6bf9faf8405c3a551903768e7138989d9c6224a14227203fad8",
)
