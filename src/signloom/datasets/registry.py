"""The data sets that `import` reads. Adding one takes a file with its reader and a line here."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from signloom.core.registry import Registry

if TYPE_CHECKING:
    from signloom.corpus.store.database import Store
    from signloom.datasets.records import Dataset

DatasetReader = Callable[..., "Dataset | Callable[[Store], Dataset]"]
"""A function `read(path, finder)` that gives a `Dataset`; `finder` is a `MediaFinder`.

It accepts an option of `import_dataset`, such as `subset` or `columns`, by having a parameter of
that name. A reader that must look into the corpus gives a function of the open store instead.
"""

DATASETS: Registry[DatasetReader] = Registry("data set", "signloom.datasets")


def _register(name: str, reader: str, summary: str) -> None:
    DATASETS.register(name, f"signloom.{reader}", summary)


_register(
    "clips", "datasets.clips:read_clips", "Your own table, or a folder of clips named by word."
)
_register("elan", "elan.dataset_reader:read_elan", "An .eaf file, or a folder of them.")
_register("lexicon", "datasets.lexicon:read_lexicon", "A Signbank CSV, an ELAN .ecv or a table.")
_register("bobsl", "datasets.bobsl:read_bobsl", "BOBSL: the folder that it was unpacked into.")
_register("msasl", "datasets.msasl:read_msasl", "MS-ASL: its zip, its folder or one of its files.")
_register("wlasl", "datasets.wlasl:read_wlasl", "WLASL: WLASL_v0.3.json or its folder.")
_register("how2sign", "datasets.how2sign:read_how2sign", "How2Sign: its folder or one table.")
_register("phoenix", "datasets.phoenix:read_phoenix", "PHOENIX-2014 or 2014T: its folder.")
_register("asl-citizen", "datasets.asl_citizen:read_asl_citizen", "ASL Citizen: its folder.")
