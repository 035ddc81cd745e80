import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def test_every_direct_dependency_has_its_licence_listed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    needed = {re.match(r"[\w-]+", line)[0] for group in groups for line in group} - {"signloom"}
    page = (ROOT / "docs" / "licences.md").read_text("utf-8")
    table = page.partition("## Libraries")[2].partition("\n## ")[0]
    assert needed <= set(re.findall(r"[\w-]+", table))
