"""People's work that a build could not place, for the build to report."""

from collections import defaultdict

from signloom.corpus.decisions.overlay import STANDING
from signloom.corpus.store.database import Store
from signloom.corpus.tables.stages import Problem, add_problem
from signloom.corpus.tables.videos import get_video

_STAGE = "corrections"
_TIMES_SHOWN = 5
# Nothing is lost if a record that a person deleted, rejected or renamed in bulk has gone.
_MATTERS = """json_extract(value, '$.synonym') IS NULL AND json_extract(value, '$.deleted') IS NOT 1
              AND json_extract(value, '$.verdict') IS NOT 'incorrect'"""
_ORPHANS = """SELECT record.video_id, record.start FROM decisions
              CROSS JOIN {subject}s AS record ON record.id = row_id
              WHERE subject = '{subject}' AND orphaned AND {standing} AND {condition}
              GROUP BY row_id HAVING max(decisions.id) <= orphaned AND min({matters})"""


def _orphans(subject: str, condition: str) -> str:
    return _ORPHANS.format(
        subject=subject, standing=STANDING, condition=condition, matters=_MATTERS
    )


_FINDINGS = {
    "sentences that people corrected are no longer in its subtitles, and stay until someone"
    " confirms or deletes them": _orphans("sentence", "NOT hidden"),
    "clips that people confirmed or edited are no longer found under that label, and stay until"
    " someone confirms or discards them": _orphans(
        "annotation", "NOT hidden AND layer_id IN (SELECT id FROM layers WHERE kind = 'clip')"
    ),
    "people's decisions fit no record now; they are kept, and apply again if one comes back": f"""
        {_orphans("annotation", "hidden")} UNION
        SELECT video_id, coalesce(start, 0) FROM decisions
        WHERE row_id IS NULL AND video_id IS NOT NULL AND {STANDING} AND {_MATTERS}""",
}


def report_unplaced_work(store: Store) -> None:
    """List it among the corpus's problems, by time: quoted words would outlast a takedown."""
    with store.transaction():
        store.db.execute("DELETE FROM problems WHERE stage = ?", (_STAGE,))
        for finding, sql in _FINDINGS.items():
            starts = defaultdict(list)
            for video_id, start in store.db.execute(sql).fetchall():
                starts[video_id].append(start)
            for video_id, times in starts.items():
                video = get_video(store, video_id)
                shown = ", ".join(f"{time:.1f} s" for time in sorted(times)[:_TIMES_SHOWN])
                more = f" and {len(times) - _TIMES_SHOWN} more" if len(times) > _TIMES_SHOWN else ""
                problem = Problem(str(video.path or video.name), f"{finding} (at {shown}{more})")
                add_problem(store, _STAGE, video_id, problem)
