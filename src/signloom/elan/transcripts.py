"""The glosses of one recording, from an ELAN file or a table, as they are scored."""

from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.notes import note
from signloom.core.records import Cue
from signloom.corpus.tables.proposals import SUGGESTED_GLOSSES
from signloom.datasets.sign_tables import read_sign_table
from signloom.elan.kinds import TierChoice
from signloom.elan.tiers import items_of, read_tiers
from signloom.formats.eaf import EAF_SUFFIXES, read_eaf
from signloom.formats.headings import listed
from signloom.text.glosses import gloss_key


def read_transcript(path: Path, *, suggested: bool = False) -> list[Cue]:
    """The labelled signs, each with the `gloss_key` of its label as its text.

    With `suggested`, an ELAN file's tiers of suggestions are read if it has any.
    """
    if not path.is_file():
        raise InputError(path, "no such file")
    if path.name.lower().endswith(EAF_SUFFIXES):
        signs = _from_elan(path, suggested)
    else:
        signs = [Cue(*row.span, row.label or "") for row in read_sign_table(path)]
    if blank := sum(not sign.text.strip() for sign in signs):
        note(f"{path.name}: signs with no label were left out: {blank:,}.")
    if empty := [sign for sign in signs if sign.end <= sign.start]:
        note(f"{path.name}: signs with no length: {len(empty):,}, the first at {empty[0].start} s.")
    return [Cue(*sign.span, gloss_key(sign.text)) for sign in signs if sign.text.strip()]


def _from_elan(path: Path, suggested: bool) -> list[Cue]:
    document = read_eaf(path)
    filled = [tier for tier in document.tiers if tier.entries]
    chosen = {t.name: t.entries for t in filled if suggested and SUGGESTED_GLOSSES.name in t.name}
    if not chosen:
        readings = read_tiers(document, TierChoice())
        items = items_of(document.tiers, readings)
        names = [name for name in items if readings[name].kind == "clip"]
        chosen = {name: [item.entry for item in items[name]] for name in names}
    if unused := [tier.name for tier in filled if tier.name not in chosen]:
        note(f"{path.name}: these tiers were not read as glosses: {listed(unused)}.")
    for problem in document.problems:
        note(str(problem))
    return [Cue(e.start / 1000, e.end / 1000, e.text) for own in chosen.values() for e in own]
