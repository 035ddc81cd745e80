"""Names that agree once a suffix is dropped from either or both, as `talk_720p` and `talk-text`."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

_SUFFIX_START = re.compile(r"(?<=[^ ._(\[-])[ ._(\[-]+")
_WORD = re.compile(r"[^\W_]+")
_ID = re.compile(r"\[[\w-]{11}\]")


class SimilarNames:
    """An index of names by each of their beginnings."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[str, dict[str, list[str]]] = {}
        """The names by a beginning, and then by the character that follows it."""
        for name in sorted(names):
            for beginning, suffix in splits(name):
                self._names.setdefault(beginning, {}).setdefault(suffix[:1], []).append(name)

    def fitting(self, name: str) -> list[str]:
        """The name that agrees furthest with this one, or two of them if none is nearest."""
        for beginning, suffix in splits(name):
            if (groups := self._names.get(beginning)) is None:
                continue
            # `talk.text` is of `talk` rather than of `talk 2`, but may as well be of `talk.2`.
            is_whole = "" in groups and suffix[:1] not in groups
            found = groups[""] if is_whole else list(islice(chain(*groups.values()), 2))
            fits = (_may_be_dropped(beginning, suffix, one[len(beginning) :]) for one in found)
            return found if any(fits) else []
        return []


def numbered_alike(names: Collection[str]) -> bool:
    """Whether any two different names differ only in their numbers, as parts of a series do."""
    return len({re.sub(r"\d+", "0", name) for name in names}) < len(names)


def splits(name: str) -> Iterator[tuple[str, str]]:
    """Each way to part a name into a beginning and a suffix, the longest beginning first."""
    yield name, ""
    for found in reversed(list(_SUFFIX_START.finditer(name))):
        yield name[: found.start()], name[found.start() :]


def _may_be_dropped(beginning: str, *suffixes: str) -> bool:
    """Whether two endings are only suffixes, and not what tells two recordings apart."""
    words = [_WORD.findall(suffix) for suffix in suffixes]
    goes_on = [suffix[:1] == " " and suffix[1:2].isalnum() for suffix in suffixes]
    is_long = any(len(_WORD.findall(one)) > 1 and len(one) > len(beginning) for one in suffixes)
    if not all(words):
        # `talk final` is still `talk`, but `the big film` is not `the`.
        return not (any(goes_on) and is_long)
    are_ids = all(_ID.search(suffix) for suffix in suffixes)
    return not (all(goes_on) or is_long or are_ids or numbered_alike({own[0] for own in words}))
