"""What glossing on a timeline asks of the store."""

from math import inf
from typing import NamedTuple

from signloom.core.records import Verdict
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.proposals import PROPOSED_SIGNS

_LAYERS_OF_VIDEO = "layers l CROSS JOIN contents c ON c.layer_id = l.id AND c.video_id = :video"
_RECORDS = "CROSS JOIN annotations a INDEXED BY annotations_by_video USING (video_id, layer_id)"


class SignRow(NamedTuple):
    """A clip or a proposed sign."""

    id: int
    track_id: int | None
    start: float
    end: float
    label: str | None
    verdict: Verdict | None
    is_clip: bool

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


def sign_rows(store: Store, video_id: int, starting_in: Span | None = None) -> list[SignRow]:
    """A video's clips and proposed signs, by layer and time."""
    first, last = starting_in or (-inf, inf)
    rows = store.db.execute(
        f"""SELECT a.id, track_id, start, "end", label, verdict, kind = 'clip'
            FROM {_LAYERS_OF_VIDEO} {_RECORDS}
            WHERE (kind = 'clip' OR kind = 'boundary' AND name = :signs)
            AND start BETWEEN :first AND :last AND NOT hidden""",
        {"video": video_id, "signs": PROPOSED_SIGNS.name, "first": first, "last": last},
    )
    return list(map(SignRow._make, rows))


def glosses_by_use(store: Store, video_id: int) -> list[str]:
    """The labels of a video's clips, the most frequent first."""
    sql = f"""SELECT label FROM {_LAYERS_OF_VIDEO} {_RECORDS}
              WHERE kind = 'clip' AND label NOT NULL AND NOT hidden
              GROUP BY label ORDER BY count(*) DESC, label"""
    return [label for (label,) in store.db.execute(sql, {"video": video_id})]


def keypoint_hashes(store: Store) -> dict[int, str]:
    """By video, text that changes when it is tracked again; none if it has not been tracked."""
    sql = """SELECT video_id, group_concat(content_hash)
             FROM tracks CROSS JOIN arrays ON track_id = id GROUP BY video_id"""
    return dict(store.db.execute(sql).fetchall())
