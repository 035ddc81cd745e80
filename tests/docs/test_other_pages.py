import pytest

from tests.docs.pages import OTHER_PAGES


@pytest.mark.parametrize("page", OTHER_PAGES)
def test_the_page_runs(page, workplace):
    workplace.follow(page)
