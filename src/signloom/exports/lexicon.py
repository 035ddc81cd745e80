"""The lexicon as a table, which `import lexicon` reads again."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from signloom.corpus.tables.lexicon import lexicon_clips, list_entries
from signloom.exports.job import Export
from signloom.formats.eaf_vocabularies import NO_LANGUAGE
from signloom.formats.tables import write_table


def write_lexicon(export: Export, path: Path) -> None:
    """Write a row for each entry, and a further one for each further video of it."""
    entries = list_entries(export.store)
    languages = sorted({code for entry in entries for code in entry.keywords} - {NO_LANGUAGE})
    videos: defaultdict[object, list[str | None]] = defaultdict(list)
    for clip in lexicon_clips(export.store):
        place = export.source_path(clip.video_id) or export.videos[clip.video_id].url
        videos[clip.label, clip.meta.get("variant", "")].append(place)

    def rows() -> Iterator[list[object]]:
        for entry in entries:
            lists = [
                dict.fromkeys(chain(*entry.keywords.values())),
                *(entry.keywords.get(code, ()) for code in languages),
                entry.synonyms,
                entry.meta.get("variants", ()),
            ]
            names = [entry.gloss, entry.variant, entry.meta.get("lemma"), entry.meta.get("id")]
            for video in videos.get((entry.gloss, entry.variant), [None]):
                yield [*names, *map("; ".join, lists), video]

    keywords = ["keywords", *(f"keywords ({code})" for code in languages)]
    header = ["gloss", "variant", "lemma", "id", *keywords, "synonyms", "variants", "video"]
    write_table(path, header, rows())
