"""Training a model on a corpus."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from signloom.core.errors import InputError, UsageError, require_extra
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.corpus.store.database import Store
from signloom.runtime.checkpoint import Checkpoint

if TYPE_CHECKING:
    from signloom.training.recipe import TrainingSettings


def train(
    recipe: str,
    corpus: PathLike,
    out: PathLike,
    *,
    init: PathLike | None = None,
    seed: int = 0,
    split: str | None = None,
    settings: Mapping[str, Any] | None = None,
    reporter: Reporter = SILENT,
) -> Checkpoint:
    """Train a model on a corpus. After a kill, the same call goes on where it was.

    Args:
        recipe: One of those that `signloom train --help` lists, such as `recognizer`.
        corpus: The corpus, or its folder.
        out: A new or empty folder for the model.
        init: A model to start from, "shipped" or "none". By default it is the recipe's usual start,
            unless that is known to have seen the test clips or signers.
        seed: Fixes every random choice.
        split: The name of the split to use; by default the imported one, or else ours.
        settings: Values that replace the recipe's defaults, by name.
        reporter: Receives progress and notes.

    Example:
        model = signloom.train("recognizer", "words", "my-recognizer", settings={"epochs": 1})
        print(model.description.scores)
    """
    require_extra("train", "torch", "accelerate")
    from signloom.pipeline.build import ensure_keypoints
    from signloom.pipeline.splitting import prepare_for_training
    from signloom.training import loop
    from signloom.training.output import check_output
    from signloom.training.recipe import TrainingJob, find_recipe

    if not 0 <= seed < 1 << 32:
        raise UsageError("The seed must be between 0 and 4294967295.")
    chosen = find_recipe(recipe)
    start = _start(init, chosen.starts_from_shipped)
    implied = chosen.settings.implied_by(start) if start else {}
    values = chosen.settings.overridden(
        {**implied, **(settings or {})}, pretrained=start is not None
    )
    check_output(Path(out))
    with Store(corpus) as store:
        with loop.main_process_first(values) as is_main:
            if is_main and chosen.needs_keypoints and values.reads_keypoints:
                ensure_keypoints(store, reporter=reporter)
            if is_main:
                prepare_for_training(store, split, reporter)
        if init is None and start and _is_unfair(start, store, split, values):
            reporter.note(
                "Starting from nothing, as the built-in model has seen test clips or signers of"
                " this corpus. `--init shipped` starts from it all the same."
            )
            start, values = None, chosen.settings.overridden(settings or {})
        job = TrainingJob(
            store, split, start, seed, reporter, from_nothing=_keyword(init) == "none"
        )
        return loop.train(recipe, chosen, values, job, Path(out))


def _is_unfair(start: Path, store: Store, split: str | None, values: "TrainingSettings") -> bool:
    from signloom.data.labelled import load_signs
    from signloom.recognition.provenance import has_seen_the_test
    from signloom.training.labelled import LabelledSettings

    if not isinstance(values, LabelledSettings):
        return False
    signs = load_signs(store, split, values.source, values.min_score, values.layers)
    return has_seen_the_test(start, signs)


def _keyword(init: PathLike | None) -> str:
    return str(init).lower() if init is not None else ""


def _start(init: PathLike | None, usually_shipped: bool) -> Path | None:
    from signloom.signs.encoder import SHIPPED

    if _keyword(init) == "shipped" or (init is None and usually_shipped):
        return SHIPPED
    if init is None or _keyword(init) == "none":
        return None
    if not Path(init).exists():
        raise InputError(init, "no such model; --init takes a model, shipped or none")
    return Path(init)
