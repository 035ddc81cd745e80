"""What the table of decisions tells a build. `corpus.decisions` writes and applies them."""

from signloom.corpus.store.database import Store


def last_decision(store: Store, *subjects: str) -> int:
    """A number that grows whenever a person decides, or undoes, something of these kinds."""
    sql = f"SELECT max(id) FROM decisions WHERE subject IN ({', '.join('?' * len(subjects))})"
    return int(store.db.execute(sql, subjects).fetchone()[0] or 0)
