"""How the reviews of a clip or spotting become its one verdict.

Two reviewers who contradict each other leave it `unsure`, until a third one settles it.
"""

from collections.abc import Iterable, Mapping
from itertools import combinations, starmap
from typing import Any, NamedTuple

from signloom.core.records import Verdict

Reviews = Mapping[str, Mapping[str, Any]]
"""The column `reviews`: each reviewer's latest word, by name."""


class Opinion(NamedTuple):
    """A reviewer's verdict, and the label that it is about."""

    verdict: Verdict
    label: str | None


def sure_opinions(reviews: Reviews) -> dict[str, Opinion]:
    """By reviewer, the verdicts other than `unsure`."""
    return {
        author: Opinion(review["verdict"], review["label"])
        for author, review in reviews.items()
        if review.get("verdict") not in (None, "unsure")
    }


def contradict(one: Opinion, other: Opinion) -> bool:
    """Whether they differ on one label, or vouch for different labels."""
    if one.label == other.label:
        return one.verdict != other.verdict
    return one.verdict == other.verdict == "correct"


def settler(reviews: Reviews, label: str | None) -> str | None:
    """Who has settled the dispute. A settlement lapses when someone changes the label after it."""
    settling = (author for author, review in reviews.items() if review.get("settles"))
    return next((author for author in settling if reviews[author]["label"] == label), None)


def is_disputed(reviews: Reviews, label: str | None) -> bool:
    """Whether reviewers contradict each other, and nobody has settled it."""
    opinions = sure_opinions(reviews).values()
    return _differ(opinions) and consensus(reviews, label) == "unsure"


def would_settle(reviews: Reviews, label: str | None, author: str) -> bool:
    """Whether this reviewer's verdict decides: two others differ, and nobody else has decided."""
    others = [opinion for name, opinion in sure_opinions(reviews).items() if name != author]
    return _differ(others) and settler(reviews, label) in (None, author)


def consensus(reviews: Reviews, label: str | None) -> Verdict | None:
    """The verdict on a record that has this label now. Anyone's `inappropriate` is final."""
    sure = sure_opinions(reviews)
    if any(opinion.verdict == "inappropriate" for opinion in sure.values()):
        return "inappropriate"
    if author := settler(reviews, label):
        return sure[author].verdict
    if _differ(sure.values()):
        return "unsure"
    for verdict, about in sure.values():
        if about == label:
            return verdict
    if any(opinion.verdict == "correct" for opinion in sure.values()):
        # Whoever vouched for another label rejects this one.
        return "incorrect"
    is_doubted = any(r.get("verdict") and r["label"] == label for r in reviews.values())
    return "unsure" if is_doubted else None


def with_decision(
    reviews: Reviews, author: str, label: str | None, value: Mapping[str, Any]
) -> dict[str, dict[str, Any]]:
    """The reviews after one more decision, which leaves the record with this label."""
    updated = {name: dict(review) for name, review in reviews.items()}
    said = {name: value[name] for name in ("verdict", "fingerspelled", "comment") if name in value}
    vouched = {about for verdict, about in sure_opinions(reviews).values() if verdict == "correct"}
    if "label" in value and vouched - {label}:
        # To replace a label that someone accepted is to vouch for the new one.
        said.setdefault("verdict", "correct")
    if "verdict" in said:
        said["label"] = label
        for name in updated if value.get("settles") else updated.keys() & {author}:
            updated[name].pop("settles", None)
        if value.get("settles"):
            said["settles"] = True
    if said:
        updated.setdefault(author, {}).update(said)
    return updated


def _differ(opinions: Iterable[Opinion]) -> bool:
    return any(starmap(contradict, combinations(opinions, 2)))
