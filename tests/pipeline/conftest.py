import pytest

from tests.pipeline.shelf import Shelf


@pytest.fixture
def shelf(tmp_path):
    made = Shelf(tmp_path / "corpus")
    with made.store:
        yield made
