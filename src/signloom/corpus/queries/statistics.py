"""The scans behind the papers' tables."""

from collections.abc import Iterator

from signloom.core.records import TIMINGS, LayerKind
from signloom.corpus.queries.tallies import scan_place
from signloom.corpus.queries.translations import translations_by_track
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump


def sentence_texts(store: Store) -> Iterator[tuple[int | None, str]]:
    """Each track's id, and its sentences a line each, in the first of their languages."""
    translations = {row for rows in translations_by_track(store).values() for row in rows}
    for (video_id,) in store.db.execute("SELECT id FROM videos").fetchall():
        sql = "SELECT id FROM sentences WHERE video_id = ?"
        own = store.db.execute(sql, (video_id,)) if translations else ()
        yield from store.db.execute(
            """SELECT track_id, group_concat(replace(text, char(10), ' '), char(10))
               FROM sentences WHERE video_id = ? AND NOT hidden
               AND id NOT IN (SELECT value FROM json_each(?)) GROUP BY track_id""",
            (video_id, dump([row for (row,) in own if row in translations])),
        )


def last_sentence_ends(store: Store) -> dict[int, float]:
    """By video id, the time at which its last sentence ends."""
    sql = 'SELECT video_id, max("end") FROM sentences WHERE NOT hidden GROUP BY video_id'
    return dict(store.db.execute(sql).fetchall())


def signing_lags(store: Store) -> list[tuple[int | None, float]]:
    """Track and seconds of delay, for sentences that people aligned, or else our aligner."""
    for names in (TIMINGS[:2], ("aligned", "aligned")):
        lags = store.db.execute(
            """SELECT track_id, coalesce(json_extract(timings, ?1), json_extract(timings, ?2))
                                - json_extract(timings, '$.subtitle[0]') AS lag
               FROM sentences WHERE (instr(timings, ?3) OR instr(timings, ?4))
               AND signed AND flag IS NULL AND NOT hidden AND lag IS NOT NULL""",
            (*(f"$.{name}[0]" for name in names), *names),
        ).fetchall()
        if lags:
            break
    return [(track_id, lag) for track_id, lag in lags]


def layer_sizes(store: Store) -> dict[int, int]:
    """The number of records in each layer that has any."""
    sql = "SELECT layer_id, sum(count) FROM contents WHERE count GROUP BY layer_id"
    return dict(store.db.execute(sql).fetchall())


def labels_by_track(
    store: Store, kind: LayerKind
) -> Iterator[tuple[int, int | None, int, list[str | None]]]:
    """For each track in each layer: layer, track, number of records, and their labels."""
    places = "SELECT video_id, layer_id FROM contents JOIN layers ON id = layer_id WHERE kind = ?"
    for video_id, layer_id in store.db.execute(places, (kind,)).fetchall():
        for track_id, count, labels in scan_place(store, kind, video_id, layer_id):
            yield layer_id, track_id, count, labels


def curation_counts(store: Store) -> dict[str, int]:
    """How much was flagged, decided by people and taken down."""
    flagged = "(SELECT count(*) FROM {} WHERE flag IS NOT NULL AND NOT hidden)"
    row = store.db.execute(
        f"""SELECT {flagged.format("annotations")} + {flagged.format("sentences")} AS flagged,
                   (SELECT count(*) FROM decisions) AS decisions,
                   (SELECT count(DISTINCT author) FROM decisions) AS reviewers,
                   (SELECT count(*) FROM removals) AS removals,
                   (SELECT count(*) FROM skipped) AS skipped"""
    ).fetchone()
    return dict(row)


def array_models(store: Store) -> list[tuple[str, str, int]]:
    """Each kind of array, the model that made it, and how many tracks have it."""
    sql = "SELECT name, json_extract(meta, '$.model'), count(*) FROM arrays GROUP BY 1, 2"
    return [(name, model, count) for name, model, count in store.db.execute(sql)]
