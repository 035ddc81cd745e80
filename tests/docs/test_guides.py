import pytest

from tests.docs.pages import GUIDES, steps, text_of


@pytest.mark.parametrize("page", GUIDES)
def test_the_page_runs(page, workplace):
    workplace.follow(page)


def test_a_network_of_ones_own_takes_thirty_lines():
    section = text_of("docs/guides/researchers.md").split("\n## ")[5]
    lines = [len(step.splitlines()) if isinstance(step, str) else 1 for step in steps(section)]
    assert "recognizer_recipe" in section and sum(lines) <= 30
