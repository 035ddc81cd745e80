"""Making someone's own package visible to signloom, as `pip install -e` would."""

import tomllib


def install(folder, patch):
    """Put a folder on the path, with the entry points of its `pyproject.toml`."""
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    name, version = project["name"].replace("-", "_"), project["version"]
    about = folder / f"{name}-{version}.dist-info"
    about.mkdir()
    (about / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    with (about / "entry_points.txt").open("w") as file:
        for group, points in project["entry-points"].items():
            print(f"[{group}]", *map(" = ".join, points.items()), sep="\n", file=file)
    patch.syspath_prepend(folder)
