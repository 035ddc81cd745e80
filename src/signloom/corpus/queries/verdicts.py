"""Sums over reviewers' verdicts."""

from typing import NamedTuple

from signloom.corpus.queries.marks import Review, reviews_of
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


def tallies_by_score(store: Store, bands: int) -> dict[tuple[int, int | None], VerdictCounts]:
    """By layer and band of score; the band of a spotting with no score is None."""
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


def shared_reviews(
    store: Store, layer_id: int | None
) -> list[tuple[int, str | None, dict[str, Review]]]:
    """The id, proposed label and reviews of each mark that several people may have judged."""
    rows = store.db.execute(
        """SELECT id, label, original, reviews FROM annotations INDEXED BY annotations_judged_twice
           WHERE instr(reviews, '},') AND NOT hidden AND layer_id = coalesce(?, layer_id)
           AND layer_id IN (SELECT id FROM layers WHERE kind = 'spotting')""",
        (layer_id,),
    )
    return [
        (row["id"], unpack(row["original"]).get("label", row["label"]), reviews_of(row))
        for row in rows
    ]


def verdicts_by_author(store: Store) -> dict[str, int]:
    """How many verdicts each person has given and not undone."""
    return dict(
        store.db.execute(
            """SELECT author, count(*) FROM decisions WHERE instr(value, '"verdict":')
               AND id NOT IN (SELECT undoes FROM decisions WHERE undoes IS NOT NULL)
               GROUP BY author ORDER BY 2 DESC"""
        ).fetchall()
    )


def last_author(store: Store, subject: str, row_id: int) -> str | None:
    """Who last decided, or undid, anything about a record."""
    sql = "SELECT author FROM decisions WHERE row_id = ? AND subject = ? ORDER BY id DESC"
    row = store.db.execute(sql, (row_id, subject)).fetchone()
    return row[0] if row else None
