"""What the verdicts so far say about the spotters, and about the reviewers."""

from dataclasses import dataclass

from signloom.corpus.decisions.consensus import is_disputed, settler, sure_opinions
from signloom.corpus.queries import verdicts
from signloom.corpus.queries.browsing import layer_rows
from signloom.corpus.queries.verdicts import VerdictCounts
from signloom.corpus.store.database import Store
from signloom.metrics.recognition import wilson
from signloom.review.agreement import Agreement, agreements
from signloom.review.order import SCORE_BANDS


@dataclass(frozen=True, slots=True)
class Precision:
    """The percentage of judged proposals that were right. A relabelled one counts as wrong."""

    scores: tuple[float, float] | None
    """The band of scores; None for all, or for proposals with no score."""
    right: int
    judged: int
    percent: float
    interval: tuple[float, float]
    """Wilson's, at 95%."""


@dataclass(frozen=True, slots=True)
class Method:
    layer_id: int
    name: str
    proposals: int
    pending: int
    overall: Precision | None
    bands: list[Precision]


@dataclass(frozen=True, slots=True)
class Results:
    methods: list[Method]
    reviewers: dict[str, int]
    """How many proposals each has a verdict on."""
    agreement: list[Agreement]
    """On the first verdicts that were given without seeing those of others."""
    latest_agreement: list[Agreement]
    """On everyone's latest verdicts, changes of mind and settlements included."""
    disputed: int
    """How many clips and proposals wait for a third reviewer."""
    settled: int


def review_results(store: Store) -> Results:
    shared = verdicts.shared_marks(store)
    proposals = [mark for mark in shared if mark.kind == "spotting"]
    blind = verdicts.blind_opinions(store, proposals)
    return Results(
        methods(store),
        verdicts.verdicts_by_author(store),
        agreements((mark.proposed, blind[mark.id]) for mark in proposals),
        agreements((mark.proposed, sure_opinions(mark.reviews)) for mark in proposals),
        sum(is_disputed(mark.reviews, mark.label) for mark in shared),
        sum(settler(mark.reviews, mark.label) is not None for mark in shared),
    )


def methods(store: Store) -> list[Method]:
    tallies = verdicts.tallies_by_score(store, SCORE_BANDS)
    judged = verdicts.judged_by_layer(store)
    found = []
    for layer in layer_rows(store):
        if layer.kind != "spotting":
            continue
        own = {band: tally for (layer_id, band), tally in tallies.items() if layer_id == layer.id}
        bands = [
            _precision((band / SCORE_BANDS, (band + 1) / SCORE_BANDS), own[band])
            for band in range(SCORE_BANDS)
            if band in own
        ]
        overall = (
            _precision(None, VerdictCounts(*map(sum, zip(*own.values(), strict=True))))
            if own
            else None
        )
        pending = layer.count - judged.get(layer.id, 0)
        found.append(Method(layer.id, layer.name, layer.count, pending, overall, bands))
    return found


def _precision(scores: tuple[float, float] | None, tally: VerdictCounts) -> Precision:
    percent = 100 * tally.right / tally.judged
    return Precision(scores, tally.right, tally.judged, percent, wilson(percent, tally.judged))
