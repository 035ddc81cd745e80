import pickle

import pytest

from signloom.api.corpus import Corpus
from signloom.api.importing import import_dataset
from signloom.core.errors import InputError, UsageError
from signloom.core.skeleton import SIGNING
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from tests.datasets.making import records, video
from tests.drawn import write_word
from tests.media.videos import number_of


@pytest.fixture
def corpus(tmp_path):
    video(tmp_path / "a.mp4", 100)
    (tmp_path / "t.csv").write_text(
        "file,label,split,start,end\na,two,train,0,1\na,one,test,1,1.4\na,two,test,2,3\n"
        "a,odd,test,3,2\ngone,one,test,0,1\n"
    )
    import_dataset("clips", tmp_path / "t.csv", tmp_path / "c")
    return Corpus(tmp_path / "c")


def test_frames_are_exact_and_classes_are_numbered_alike_in_every_part(corpus):
    train, test = (corpus.samples("clips", part, load="frames") for part in ("train", "test"))
    assert [number_of(picture) for picture in test[0]["frames"]] == list(range(25, 35))
    assert train[0]["target"] == test[1]["target"] == test.labels.index("two")
    assert (len(test), test.missing, round(test.coverage)) == (2, 1, 67)
    assert pickle.loads(pickle.dumps(test))[-1]["start"] == 2


def test_what_people_rejected_is_left_out(corpus):
    with Store(corpus.folder) as store:
        decide(store, "someone", "annotation", records(corpus.folder)[0].id, verdict="incorrect")
    assert len(corpus.samples(part="train", load=())) == 0


def test_a_spawned_loader_batches_them(corpus):
    torch = pytest.importorskip("torch")
    samples = corpus.samples(part="test", load="frames", length=5, size=32)
    loader = torch.utils.data.DataLoader(samples, 2, num_workers=1, multiprocessing_context="spawn")
    [batch] = list(loader)
    assert (batch["frames"].shape, batch["label"]) == ((2, 5, 32, 32, 3), ["one", "two"])


def test_keypoints_are_made_when_they_are_first_asked_for(tmp_path):
    (tmp_path / "in").mkdir()
    write_word(tmp_path / "in/hello.pose", "hello")
    import_dataset("clips", tmp_path / "in", tmp_path / "c")
    [sample] = Corpus(tmp_path / "c").samples()
    assert sample["keypoints"].shape == (round(25 * sample["end"]), len(SIGNING), 3)
    assert sample["keypoints"][..., 2].mean() > 0.3


def test_wrong_requests_say_what_there_is(corpus):
    with pytest.raises(InputError, match="it has imported"):
        corpus.samples(layer="other")
    with pytest.raises(InputError, match="has no features for any"):
        corpus.samples(load="features")
    with pytest.raises(UsageError):
        corpus.samples(part="dev")
