"""The manual's pages, and the commands and code that stand on them."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = ["README.md", *sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("docs/**/*.md"))]
GUIDES = [page for page in PAGES if page.startswith("docs/guides/")]
RECOGNITION_PAGES = ["docs/recognition.md", "docs/model-card.md"]
SENTENCE_PAGES = ["docs/alignment.md", "docs/spotting.md", "docs/translation.md"]
# The benchmarks' commands take whole data sets and up to an hour each.
MANUAL = [page for page in PAGES if not page.startswith("docs/benchmarks/")]
OTHER_PAGES = [page for page in MANUAL if page not in GUIDES + RECOGNITION_PAGES + SENTENCE_PAGES]

_CODE = re.compile(
    r"^ *```(?P<language>\w*)\n(?P<fenced>(?s:.*?))^ *```"
    r"|(?<=\n\n)(?P<indented>(?: {4}.*\n)+)"
    r"|`(?P<inline>signloom\s[^`]*)`",
    re.M,
)


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def steps(text):
    """In order: Python and TOML as their source, and each shell command as a list of words.

    A command in running text counts if it has an option; without, it is only being named.
    """
    for found in _CODE.finditer(text):
        if found["language"] in ("python", "toml"):
            yield found["fenced"]
        elif found["inline"]:
            if "--" in found["inline"]:
                yield _words(found["inline"])
        elif found["language"] in (None, "sh", "bash", "shell", "console"):
            yield from filter(None, map(_words, _lines(found["fenced"] or found["indented"])))
        elif not found["language"]:
            lines = _lines(found["fenced"])
            yield from (_words(line) for line in lines if line.lstrip().startswith("signloom "))


def _lines(block):
    return block.replace("\\\n", " ").splitlines()


def _words(line):
    """Without the parts in brackets, which are optional."""
    return shlex.split(re.sub(r"\[[^]]*\](\.\.\.)?", "", line), comments=True)
