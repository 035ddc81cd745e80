"""Links lead somewhere, the reference is current, and no command escapes being run."""

import re

import pytest

from tests import reference
from tests.docs.pages import MANUAL, PAGES, ROOT, steps, text_of
from tests.docs.workplace import CANNOT_RUN, COMMANDS, FAILS_AS_DESCRIBED, command_of


def commands(page):
    return [step for step in steps(text_of(page)) if isinstance(step, list)]


@pytest.mark.parametrize("page", PAGES)
def test_commands_and_their_options_exist(page):
    for program, *words in commands(page):
        if program == "signloom":
            command = command_of(words)
            assert command or words[0].startswith("-"), words
            options = getattr(command, "params", ())
            known = {name for p in options for name in (*p.opts, *p.secondary_opts)}
            used = {word.partition("=")[0] for word in words if word.startswith("--")}
            assert used <= known | {"--help", "--version"}, words
    named = re.findall(r"`signloom\s+(\w[\w-]*)", text_of(page))
    assert set(named) <= {words[0] for words in COMMANDS}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_a_file_and_its_heading(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], file


def test_the_reference_is_current():
    assert reference.PAGE.read_text("utf-8") == reference.render(), "run: python -m tests.reference"


@pytest.mark.parametrize("exception", [*CANNOT_RUN, *FAILS_AS_DESCRIBED])
def test_every_exception_is_still_needed(exception):
    assert any(exception in " ".join(words) for page in MANUAL for words in commands(page))


def test_commands_are_found_however_a_page_sets_them():
    page = """Run `signloom split`, or `signloom stats\n--corpus a`.

    signloom track "a b.mp4" \\\n        --out c [--json]

```sh\n# first\nmake demo  # [{a}]\n```
```\nvideo -> scan\nsignloom check\n```
```text\nfile,label\n```
```python\nif True:\n\n    pass\n```
"""
    assert list(steps(page)) == [
        ["signloom", "stats", "--corpus", "a"],
        ["signloom", "track", "a b.mp4", "--out", "c"],
        ["make", "demo"],
        ["signloom", "check"],
        "if True:\n\n    pass\n",
    ]


@pytest.mark.parametrize(
    "command",
    ["signloom sentences unknown.txt --out a.vtt", "signloom stats --corpus /a", "unlisted"],
)
def test_a_command_that_cannot_run_fails_its_page(workplace, command):
    with pytest.raises(AssertionError, match=r"unknown\.txt|outside|CANNOT_RUN"):
        workplace.do(command.split())
