"""A lexicon as a table: Signbank's CSV export, or anyone's list of glosses."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from signloom.core.errors import InputError
from signloom.formats.columns import Columns
from signloom.formats.eaf_vocabularies import NO_LANGUAGE
from signloom.formats.headings import heading_key
from signloom.formats.lexicons import LONGEST_CELL, LexiconRow, tidy, words_in
from signloom.formats.table_rows import Row
from signloom.sources.locator import has_source_suffix
from signloom.text.language import known_language

ROLES = {
    "gloss": ("annotation id gloss", "id gloss", "label", "sign", "entry", "headword", "word"),
    "variant": ("variant id", "variation", "version"),
    "lemma": ("lemma id gloss",),
    "id": ("signbank id", "entry id", "gloss id"),
    "keywords": ("keyword", "senses", "translations", "translation", "translation equivalents"),
    "synonyms": (),
    "variants": ("relations to other signs",),
    "video": ("file", "path", "video file", "video url", "url"),
    "signer": ("participant",),
}
_WITH_LANGUAGE = re.compile(
    r"(?P<role>.{1,40}?)(?: ?\((?P<any>[^()]+)\)|(?:[_ ]|: | in )(?P<known>\w+))"
)
_RELATION = re.compile(r"(\w[\w -]*):(.+)")
_MOSTLY = 0.7
_KNOWN = {heading_key(name) for names in ROLES.values() for name in names}
"""So that `gloss id` is not taken for glosses in Indonesian."""


class LexiconTable:
    """Tells the columns by their headings where those are known, and else by their cells."""

    def __init__(self, path: Path, chosen: Mapping[str, str], problems: list[InputError]) -> None:
        self.columns = columns = Columns(path, ROLES, chosen, problems, has_source_suffix)
        self.problems = problems
        self._keywords: dict[str, str] = {}
        """The language of each role that holds keywords."""
        if not columns.rows:
            raise next(iter(problems), InputError(path, "has a header but no rows"))
        glosses, lemmas = self._in_languages("gloss"), self._in_languages("lemma")
        self._other_names = [*glosses, *lemmas]
        self._find_video()
        columns.match_headings(["gloss"])
        self._take_first("gloss", list(glosses))
        language = glosses.get(columns.headings.get("gloss", ""))
        self._take_first("lemma", sorted(lemmas, key=lambda name: lemmas[name] != language))
        columns.match_headings(role for role in ROLES if role != "video")
        self._find_gloss()
        self._find_keywords()

    def rows(self) -> Iterator[LexiconRow]:
        for row in self.columns.rows:
            names = [tidy(row[self.columns.key(name)]) for name in self._other_names]
            gloss = tidy(row["gloss"]) or next(filter(None, names), "")
            if not gloss or len(gloss) > LONGEST_CELL:
                self.problems.append(
                    row.error("its gloss is too long" if gloss else "has no gloss")
                )
                continue
            yield LexiconRow(
                gloss,
                variant=tidy(row["variant"]),
                lemma=tidy(row["lemma"]),
                id=tidy(row["id"]).removesuffix(".0"),
                signer=tidy(row["signer"]),
                keywords={code: words_in(row[role]) for role, code in self._keywords.items()},
                synonyms=words_in(row["synonyms"]),
                variants=self._variants(row),
                other_names=names,
                video=row["video"],
            )

    def _variants(self, row: Row) -> list[str]:
        """Signbank lists relations of all kinds in one cell: `Synonym:HOME, Variant:HOUSE-B`."""
        words = words_in(row["variants"])
        if heading_key(self.columns.headings.get("variants", "")) != heading_key(
            ROLES["variants"][0]
        ):
            return words
        relations = filter(None, map(_RELATION.fullmatch, words))
        return [found[2].strip() for found in relations if found[1].casefold() == "variant"]

    def _in_languages(self, role: str) -> dict[str, str]:
        """The language of each heading such as `Senses (Dutch)` or `keywords_en`."""
        usual = {heading_key(name) for name in (role, *ROLES[role])}
        found = {}
        for heading in self.columns.table.names:
            parts = _WITH_LANGUAGE.fullmatch(unicodedata.normalize("NFKC", heading))
            if parts and heading_key(parts["role"]) in usual and heading_key(heading) not in _KNOWN:
                found[heading] = parts["any"] or known_language(parts["known"]) or ""
        return {heading: language for heading, language in found.items() if language}

    def _take_first(self, role: str, headings: list[str]) -> None:
        free = [
            name for name in headings if name in self.columns.unused and self.columns.sample(name)
        ]
        if free and self.columns.is_open(role):
            self.columns.assign(role, free[0])

    def _mostly(self, fits: Callable[[str], object]) -> list[str]:
        return [name for name in self.columns.unused if self.columns.share(name, fits) > _MOSTLY]

    def _is_varied(self, heading: str) -> bool:
        """Whether most rows have a value of their own, unlike with a topic or a hand shape."""
        return 2 * len(set(self.columns.cells(heading)) - {""}) > len(self.columns.rows)

    def _find_video(self) -> None:
        """An address counts only under a heading that says so: most lead to a web page."""
        self._take_first("video", [*self._mostly(has_source_suffix), *self.columns.named("video")])

    def _find_gloss(self) -> None:
        columns = self.columns
        texts = self._mostly(lambda cell: any(map(str.isalpha, cell)) and "://" not in cell)
        varied = list(filter(self._is_varied, texts))
        capitals = [t for t in varied if columns.share(t, _is_in_capitals) > _MOSTLY]
        self._take_first("gloss", capitals or (varied if len(varied) == 1 else []))
        if columns.is_open("gloss") and "lemma" in columns.headings:
            columns.assign("gloss", columns.headings.pop("lemma"))
        columns.require("gloss")

    def _find_keywords(self) -> None:
        columns = self.columns
        if "keywords" in columns.headings:
            heading = columns.headings["keywords"]
            language = self._in_languages("keywords").get(heading) or known_language(heading)
            self._keywords["keywords"] = language or NO_LANGUAGE
        if "keywords" in columns.chosen:
            return
        by_language = {name: name for name in columns.unused if _names_a_language(name)}
        for heading, language in (by_language | self._in_languages("keywords")).items():
            if heading in columns.unused and language not in self._keywords.values():
                columns.assign(role := f"keywords in {language}", heading)
                self._keywords[role] = language
        lists = list(filter(self._is_varied, self._mostly(_is_word_list)))
        if not self._keywords and len(lists) == 1:
            columns.assign("keywords", lists[0])
            self._keywords["keywords"] = NO_LANGUAGE


def _names_a_language(heading: str) -> bool:
    """`English` does. Two letters may be anything, such as `no` for a number."""
    return len(heading) > 3 and heading.isalpha() and known_language(heading) is not None


def _is_in_capitals(cell: str) -> bool:
    letters = sum(map(str.isalpha, cell))
    return 2 * sum(map(str.isupper, cell)) > letters > sum(map(str.isdigit, cell))


def _is_word_list(cell: str) -> bool:
    is_text = not _is_in_capitals(cell) and not re.search(r"[\d/]|\.$", cell)
    return is_text and all(len(word.split()) <= 3 for word in words_in(cell))
