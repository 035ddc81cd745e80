"""The one rule for which records are fit to learn from, to score on and to hand out."""

from dataclasses import dataclass

from signloom.core.records import UNKNOWN_LENGTH, Annotation, LayerKind, Sentence

Record = Annotation | Sentence


@dataclass(frozen=True, kw_only=True)
class Selection:
    """Which records to take. By default, those with a label or text that nothing speaks against.

    A record that a person rejected is never taken. A person's verdict that a record is correct
    outranks its flag and its score.
    """

    layers: tuple[str, ...] = ()
    """The names of the layers to take records from; none means all."""
    least_score: float | None = None
    """The least score of a spotting that nobody has verified."""
    confirmed: bool = False
    """Take only signs that people labelled, imported or verified, and no model's suggestions."""
    flagged: bool = False
    """Also take records that are flagged as impossible or as awaiting review."""
    unlabelled: bool = False
    """Also take records that have no label or text."""
    disputed: bool = False
    """Also take annotations of which a reviewer is unsure, or on which reviewers disagree."""
    unsigned: bool = False
    """Also take sentences that nobody signs."""

    def accepts(self, record: Record, kind: LayerKind) -> bool:
        """Whether to take a record from a layer of this kind. `CorpusReader` applies `layers`."""
        if not (self.unlabelled or label_of(record)) or (is_flagged(record) and not self.flagged):
            return False
        if isinstance(record, Sentence):
            return record.signed or self.unsigned
        if record.is_rejected or (record.verdict == "unsure" and not self.disputed):
            return False
        if is_confirmed(record, kind):
            return True
        if self.confirmed:
            return False
        return self.least_score is None or record.score is None or record.score >= self.least_score


USABLE = Selection()
CONFIRMED = Selection(confirmed=True)


def label_of(record: Record) -> str:
    """An annotation's label or a sentence's text; empty if it has none."""
    return record.text if isinstance(record, Sentence) else record.label or ""


def is_confirmed(record: Record, kind: LayerKind) -> bool:
    """Whether the label comes from a person. Those of clips and sentences always do."""
    return isinstance(record, Sentence) or kind == "clip" or record.verdict == "correct"


def is_flagged(record: Record) -> bool:
    """Whether something is wrong with a record. Waiting for its video to be found is no fault."""
    if record.flag == UNKNOWN_LENGTH:
        return False
    start, end = record.span
    is_verified = isinstance(record, Annotation) and record.verdict == "correct"
    return not 0 <= start < end or (record.flag is not None and not is_verified)
