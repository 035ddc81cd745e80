"""Queries that look for what is wrong with the records."""

from sqlite3 import Row

from signloom.corpus.store.database import Store


def database_faults(store: Store) -> list[str]:
    """The first faults that SQLite finds in the database file itself."""
    return [line for (line,) in store.db.execute("PRAGMA quick_check(10)") if line != "ok"]


def overlapping(store: Store) -> list[Row]:
    """The clips and sentences that begin inside an earlier one: `video`, `kind`, `start`, `end`."""
    rows: list[Row] = []
    for table, kind in (("annotations", "clip"), ("sentences", "sentence")):
        rows += store.db.execute(
            f"""SELECT videos.name AS video, :kind AS kind, start, "end" FROM (
                    SELECT video_id, start, "end", max("end") OVER (
                        PARTITION BY video_id, layer_id, {_PERSON[table]} ORDER BY start, record.id
                        ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
                    ) AS reach
                    FROM {table} AS record WHERE NOT hidden AND "end" > start
                    AND layer_id IN (SELECT id FROM layers WHERE kind = :kind)
                ) JOIN videos ON videos.id = video_id WHERE start < reach - 0.001""",
            {"kind": kind},
        )
    return rows


# An imported clip has a track of its own, so clips are compared by signer.
_PERSON = {
    "annotations": "(SELECT signer_id FROM tracks WHERE tracks.id = track_id)",
    "sentences": "track_id",
}


def doubtful_records(store: Store) -> list[Row]:
    """The records that are flagged or lie outside their video: `video`, `start`, `end`, `cause`."""
    rows: list[Row] = []
    for table in ("annotations", "sentences"):
        rows += store.db.execute(
            f"""SELECT videos.name AS video, start, "end",
                       coalesce(flag, 'starts after the end of the video') AS cause
                FROM {table} JOIN videos ON videos.id = video_id
                WHERE NOT hidden AND (flag IS NOT NULL OR start > duration)"""
        )
    return rows


def copies_across_parts(store: Store, split: str, *, identical: bool = True) -> list[str]:
    """Each pair of near-copies that a split puts in different parts, in words.

    Those whose files are byte for byte the same are left out unless `identical` is set.
    """
    rows = store.db.execute(
        """WITH chosen AS (SELECT id FROM splits WHERE name = :split), members AS (
               SELECT track_id, part FROM track_parts WHERE split_id IN chosen UNION
               SELECT track_id, part FROM clip_parts JOIN annotations ON id = annotation_id
               WHERE split_id IN chosen AND NOT hidden
           ), named AS (
               SELECT track_id, name || ' (' || part || ')' AS name, part, content_hash FROM members
               JOIN tracks ON tracks.id = track_id JOIN videos ON videos.id = video_id
               WHERE track_id IN (SELECT track_id FROM near_copies)
           ) SELECT DISTINCT one.name || ' and ' || other.name FROM near_copies
           JOIN named AS one USING (track_id) JOIN named AS other ON other.track_id = other_id
           WHERE one.part < other.part
           AND (:identical OR one.content_hash IS NOT other.content_hash) ORDER BY 1""",
        {"split": split, "identical": identical},
    )
    return [pair for (pair,) in rows]


def parts_by(store: Store, column: str) -> list[Row]:
    """Each signer or file content that a split puts in several parts.

    `column` is `signer` or `content`. A row has `split`, `names`, `parts` and `videos`.
    """
    key, name = {
        "signer": ("signers.id", "signers.key"),
        "content": ("videos.content_hash", "videos.name"),
    }[column]
    return store.db.execute(
        f"""SELECT splits.name AS split, group_concat(DISTINCT {name}) AS names,
                   group_concat(DISTINCT part) AS parts, count(DISTINCT videos.id) AS videos
            FROM (
                SELECT split_id, track_id, part FROM track_parts UNION
                SELECT split_id, track_id, part FROM clip_parts
                JOIN annotations ON annotations.id = annotation_id
            ) JOIN splits ON splits.id = split_id JOIN tracks ON tracks.id = track_id
            JOIN videos ON videos.id = tracks.video_id LEFT JOIN signers ON signers.id = signer_id
            WHERE {key} IS NOT NULL GROUP BY splits.id, {key} HAVING count(DISTINCT part) > 1"""
    ).fetchall()
