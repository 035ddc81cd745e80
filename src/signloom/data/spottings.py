"""The spottings that are sure enough to learn from, by the rules of BOBSL 3.6."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace

from signloom.core.errors import InputError, UsageError
from signloom.core.records import Annotation, Layer
from signloom.core.time import USUAL_LAG
from signloom.corpus.queries.spottings import confident_or_judged
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import list_layers, revisions

METHODS = ("mouthing", "dictionary", "attention")


@dataclass(frozen=True, kw_only=True)
class VocabularyRules:
    """Which spottings qualify, and which words enter the recognition vocabulary."""

    mouthing: float = 0.8
    dictionary: float = 0.8
    attention: float = 0.0
    """These three are the least scores of imported spottings, on the paper's scales."""
    precision: float = 0.9
    """The least score, or estimated precision, of signloom's own dictionary spottings."""
    instances: int = 5
    judged: int = 15
    false_share: float = 0.95
    need_example: bool = True
    lag: float = USUAL_LAG
    """How much later than the speech a sentence is taken to be signed."""
    layers: tuple[str, ...] = ()
    """By default the paper's three methods, and all spottings that people have verified."""

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type is float and field.name != "lag" and not 0 <= value <= 1:
                raise UsageError(f"The setting {field.name} must be from 0 to 1.")
        if min(self.instances, self.judged) < 1 or not abs(self.lag) <= 60:
            raise UsageError("Counts must be 1 or more, and the lag at most 60 seconds.")


class QualifyingSpottings:
    """A corpus's spottings that pass the rules' scores or have a verdict, video by video."""

    def __init__(self, store: Store, rules: VocabularyRules) -> None:
        self.store = store
        self.by_video = revisions(store, "spotting")
        used = {layer_id for layers in self.by_video.values() for layer_id in layers}
        layers = [layer for layer in list_layers(store, "spotting") if layer.id in used]
        if not layers:
            cause = "has no spottings; build it with --sign-language ase or --dictionary DIR"
            raise InputError(store.folder, cause)
        names = [layer.name for layer in layers]
        if unknown := sorted(set(rules.layers) - set(names)):
            raise UsageError(f"No spottings are in {unknown[0]!r}. There are: {', '.join(names)}")
        chosen = set(rules.layers or [n for n in names if _is_papers(n)] or names)
        self.methods = {layer.id: _method(layer) for layer in layers}
        self.least = {
            layer.id: _least_score(layer, rules) if layer.name in chosen else float("inf")
            for layer in layers
        }
        self.chosen = {layer.id for layer in layers if layer.name in chosen}

    def of_video(self, video_id: int) -> list[Annotation]:
        least = {layer: self.least[layer] for layer in self.by_video.get(video_id, ())}
        return [
            replace(spotting, meta={**spotting.meta, "method": self.methods[spotting.layer_id]})
            for spotting in confident_or_judged(self.store, video_id, least)
        ]

    def __iter__(self) -> Iterator[Annotation]:
        return (spotting for video in self.by_video for spotting in self.of_video(video))


def _is_papers(name: str) -> bool:
    return name.removeprefix("bobsl-") in METHODS


def _method(layer: Layer) -> str:
    return next((method for method in METHODS if method in layer.name), layer.name)


def _least_score(layer: Layer, rules: VocabularyRules) -> float:
    method = _method(layer)
    if layer.origin == "model" and method == "dictionary":
        return rules.precision
    return float(getattr(rules, method)) if method in METHODS else rules.dictionary
