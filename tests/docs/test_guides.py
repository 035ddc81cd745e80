import pytest

from tests.docs.pages import GUIDES


@pytest.mark.parametrize("page", GUIDES)
def test_the_page_runs(page, workplace):
    workplace.follow(page)
