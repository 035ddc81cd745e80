"""Where the inputs lie. The process that measures imports this, and must stay small."""

import os
import shutil
from pathlib import Path

_OF_ANY_SIZE = ("i3d", "translator")


def place_of(scratch: Path, name: str, size: int) -> Path:
    return scratch / "inputs" / (name if name in _OF_ANY_SIZE else f"{name}-{size}")


def copy_corpus(source: Path, target: Path) -> None:
    """Arrays never change, so the copy shares them."""

    def copy(file: str, place: str) -> None:
        (os.link if Path(file).parent.parent.name == "arrays" else shutil.copy2)(file, place)

    shutil.copytree(source, target, copy_function=copy, dirs_exist_ok=True)
