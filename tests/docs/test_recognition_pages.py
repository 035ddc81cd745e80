import pytest

from tests.docs.pages import RECOGNITION_PAGES


@pytest.mark.parametrize("page", RECOGNITION_PAGES)
def test_the_page_runs(page, workplace):
    workplace.follow(page)
