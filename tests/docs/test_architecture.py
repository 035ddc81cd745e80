"""The page on the architecture matches the tree."""

import re
from collections import defaultdict

from tests.docs.pages import ROOT, text_of

PAGE, SOURCE = text_of("docs/architecture.md"), ROOT / "src" / "signloom"


def test_every_package_is_listed_and_no_other():
    table = PAGE.partition("## Packages")[2].partition("\n## ")[0]
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", table, re.M))
    packages = {path.parent.name for path in SOURCE.glob("*/__init__.py")}
    assert set(re.findall(r"`(\w+)`", first_cells)) == packages


def test_every_file_that_it_names_exists():
    places = (ROOT, SOURCE, SOURCE / "pipeline", ROOT / "tests" / "docs")
    for name in re.findall(r"`([\w/]+\.pyi?|[\w/]+/)`", PAGE):
        assert any((place / name).exists() for place in places), name


def test_no_two_classes_share_a_name():
    """A private class counts too, so `_Layer` may not stand beside `Layer`."""
    homes = defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        for name in re.findall(r"^ *class _*(\w+)[(:]", path.read_text(encoding="utf-8"), re.M):
            homes[name].append(path.relative_to(SOURCE).as_posix())
    assert homes["Span"] == ["core/time.py"]
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
