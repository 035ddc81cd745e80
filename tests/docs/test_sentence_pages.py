import pytest

from tests.docs.pages import SENTENCE_PAGES


@pytest.mark.parametrize("page", SENTENCE_PAGES)
def test_the_page_runs(page, workplace):
    workplace.follow(page)
