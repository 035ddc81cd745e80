"""The docs' commands exist and their links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from tests import reference

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMMANDS = dict(reference.commands())
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, *languages):
    fenced = re.findall(r"^ *```(\w*)\n(.*?)^ *```", page.read_text("utf-8"), re.M | re.S)
    return [code for language, code in fenced if language in languages]


def command_lines(page):
    """The arguments of each `signloom` line in a page's shell blocks."""
    for block in blocks(page, "sh", "bash", "shell", "console", ""):
        for line in block.replace("\\\n", " ").splitlines():
            if found := re.match(r"\s*(?:\$ )?signloom (.*)", line):
                yield shlex.split(re.split(r" [|>;&]", found[1])[0], comments=True)


@every_page
def test_commands_and_their_options_exist(page):
    for words in command_lines(page):
        command = COMMANDS.get(tuple(words[:2])) or COMMANDS.get(tuple(words[:1]))
        assert command or words[0].startswith("-"), words
        known = {n for p in getattr(command, "params", ()) for n in (*p.opts, *p.secondary_opts)}
        used = {word.partition("=")[0] for word in words if word.startswith("--")}
        assert used <= known | {"--help", "--version"}, words


@every_page
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


def test_the_reference_is_current():
    assert reference.PAGE.read_text("utf-8") == reference.render(), "run: python -m tests.reference"


@pytest.fixture(scope="module")
def workplace(tmp_path_factory):
    """A folder with the `my-videos` and `my-corpus` that the docs speak of, both synthetic."""
    import shutil

    import signloom

    folder = tmp_path_factory.mktemp("workplace")
    signloom.demo(folder / "demo-corpus")
    shutil.copytree(folder / "demo-corpus/sources/synthetic", folder / "my-videos")
    return folder


@pytest.mark.parametrize("page", ["README.md", "docs/build.md"])
def test_commands_on_the_first_pages_run(page, workplace, cli, monkeypatch):
    monkeypatch.chdir(workplace)
    lines = [words for words in command_lines(ROOT / page) if words[0] not in ("serve", "remove")]
    assert lines
    for words in lines:
        run = cli(*words)
        assert run.code == 0, (words, run.err)


def test_the_reference_example_runs(workplace, monkeypatch):
    monkeypatch.chdir(workplace)
    (example,) = blocks(reference.PAGE, "python")
    exec(example, {})
    assert list((workplace / "eaf").glob("*.eaf"))
