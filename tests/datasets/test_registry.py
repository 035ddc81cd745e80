import pytest

from signloom.api.importing import import_dataset
from signloom.core.errors import UsageError
from signloom.core.records import Annotation, Layer, Video
from signloom.core.registry import Registration
from signloom.core.time import Span
from signloom.datasets.records import Dataset, ImportedTrack, ImportedVideo
from signloom.datasets.registry import DATASETS
from tests.datasets.making import brief


def read_toy(path, finder, subset=None):
    """A whole data set reader: one word to a line, each a second of a video of that name."""
    layer = Layer(kind="clip", name="toy", origin="import")
    videos = [
        ImportedVideo(
            finder.attach(Video(name=word), finder.find("toy", word)),
            [ImportedTrack(annotations=[(layer, Annotation(span=Span(0, 1), label=word))])],
        )
        for word in path.read_text().split()[:subset]
    ]
    return Dataset(name="toy", videos=videos, size=len(videos), has_ids=True)


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.setitem(DATASETS.registered, "toy", Registration(f"{__name__}:read_toy"))
    (tmp_path / "words.txt").write_text("cat dog owl")
    return tmp_path / "words.txt"


def test_a_data_set_takes_one_function_and_one_line(toy, tmp_path, cli):
    assert cli("import", "toy", toy, "--subset", 2, "--corpus", tmp_path / "c").code == 0
    assert brief(tmp_path / "c") == [("cat", 0, 1), ("dog", 0, 1)]


def test_an_option_that_a_reader_does_not_take_is_refused(toy, tmp_path):
    with pytest.raises(UsageError, match="toy has no tiers"):
        import_dataset("toy", toy, tmp_path / "c", tiers=["a"])


def test_every_data_set_loads_and_is_explained_in_the_help(cli):
    shown = cli("import", "--help").out
    for name, entry in DATASETS.registered.items():
        assert callable(DATASETS.load(name))
        assert entry.summary in shown
