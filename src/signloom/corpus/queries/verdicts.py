"""Sums over reviewers' verdicts."""

from typing import NamedTuple

from signloom.core.records import LayerKind
from signloom.corpus.decisions.consensus import Opinion, Reviews, would_settle
from signloom.corpus.decisions.overlay import STANDING
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, unpack

# A proposal whose label had to be corrected was wrong, though the row now says "correct".
_PROPOSED = """CASE WHEN instr(original, '"label"') THEN json_extract(original, '$.label')
               ELSE label END"""
_JUDGED = """FROM annotations INDEXED BY annotations_judged
             WHERE verdict IN ('correct', 'incorrect') AND verdict IS NOT NULL AND NOT hidden
             AND layer_id IN (SELECT id FROM layers WHERE kind = 'spotting')"""
_TALLY = f"sum(verdict = 'correct' AND label IS {_PROPOSED}), count(*)"


class VerdictCounts(NamedTuple):
    """How many judged proposals were right."""

    right: int = 0
    judged: int = 0


class SharedMark(NamedTuple):
    """A clip or spotting that several people may have judged."""

    id: int
    kind: LayerKind
    label: str | None
    proposed: str | None
    reviews: Reviews


def tallies_by_score(store: Store, bands: int) -> dict[tuple[int, int | None], VerdictCounts]:
    """The verdict counts by layer and band of score. Spottings with no score have the band None."""
    rows = store.db.execute(
        f"""SELECT layer_id, max(0, min(:bands - 1, CAST(score * :bands AS INTEGER))), {_TALLY}
            {_JUDGED} GROUP BY 1, 2""",
        {"bands": bands},
    )
    return {(layer_id, band): VerdictCounts(*tally) for layer_id, band, *tally in rows}


def tallies_by_word(store: Store, words: list[str]) -> dict[str, VerdictCounts]:
    rows = store.db.execute(
        f"""SELECT {_PROPOSED} AS word, {_TALLY} {_JUDGED}
            AND word IN (SELECT value FROM json_each(?)) GROUP BY 1""",
        (dump(words),),
    )
    return {label: VerdictCounts(*tally) for label, *tally in rows}


def judged_by_layer(store: Store) -> dict[int, int]:
    """How many marks have a verdict of any kind."""
    return dict(
        store.db.execute(
            """SELECT layer_id, count(*) FROM annotations INDEXED BY annotations_judged
               WHERE verdict IS NOT NULL AND NOT hidden GROUP BY layer_id"""
        ).fetchall()
    )


def shared_marks(store: Store, layer_id: int | None = None) -> list[SharedMark]:
    rows = store.db.execute(
        f"""SELECT annotations.id, kind, label, {_PROPOSED}, reviews
            FROM annotations INDEXED BY annotations_judged_twice
            CROSS JOIN layers ON layers.id = layer_id WHERE instr(reviews, '}},')
            AND NOT hidden AND layer_id = coalesce(?, layer_id) AND kind != 'boundary'""",
        (layer_id,),
    )
    return [SharedMark._make((*row[:-1], unpack(row[-1]))) for row in rows]


def blind_opinions(store: Store, marks: list[SharedMark]) -> dict[int, dict[str, Opinion]]:
    """By mark, each reviewer's first sure verdict, unless they had seen others' by then."""
    labels = {mark.id: mark.proposed for mark in marks}
    found: dict[int, dict[str, Opinion]] = {mark.id: {} for mark in marks}
    informed = set()
    for mark_id, author, verdict, label, is_informed in store.db.execute(
        f"""SELECT row_id, author, json_extract(value, '$.verdict'), json_extract(value, '$.label'),
                   json_extract(value, '$.informed')
            FROM decisions WHERE row_id IN (SELECT each.value FROM json_each(?) AS each)
            AND subject = 'annotation' AND NOT instr(value, '"synonym":') AND {STANDING}
            ORDER BY row_id, id""",
        (dump(list(labels)),),
    ):
        labels[mark_id] = label or labels[mark_id]
        if is_informed:
            informed.add((mark_id, author))
        if verdict not in (None, "unsure") and (mark_id, author) not in informed:
            found[mark_id].setdefault(author, Opinion(verdict, labels[mark_id]))
    return found


def settles(store: Store, mark_id: int, author: str) -> bool:
    """Whether this person's verdict on a mark would end a dispute between others."""
    sql = "SELECT reviews, label FROM annotations WHERE id = ?"
    reviews, label = store.db.execute(sql, (mark_id,)).fetchone()
    return would_settle(unpack(reviews), label, author)


def verdicts_by_author(store: Store) -> dict[str, int]:
    """How many spottings each person has a verdict on."""
    return dict(
        store.db.execute(
            f"""SELECT author, count(DISTINCT row_id) FROM decisions
                CROSS JOIN annotations ON annotations.id = row_id
                WHERE instr(value, '"verdict":') AND {STANDING} AND NOT hidden
                AND layer_id IN (SELECT id FROM layers WHERE kind = 'spotting')
                GROUP BY author ORDER BY 2 DESC"""
        ).fetchall()
    )


def last_author(store: Store, subject: str, row_id: int) -> str | None:
    """Who last decided, or undid, anything about a record."""
    sql = "SELECT author FROM decisions WHERE row_id = ? AND subject = ? ORDER BY id DESC"
    row = store.db.execute(sql, (row_id, subject)).fetchone()
    return row[0] if row else None
