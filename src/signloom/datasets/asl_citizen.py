"""ASL Citizen: `splits/train.csv`, `val.csv` and `test.csv`, beside the folder `videos`."""

import re
from pathlib import Path

from signloom.core.records import Annotation, Layer, LexiconEntry, Video
from signloom.datasets.records import Dataset, ImportedTrack, ImportedVideo, span_to_end
from signloom.datasets.released_tables import find_tables, part_of, rows_of
from signloom.sources.locator import typed_path, typed_stem
from signloom.sources.video_files import MediaFinder

NAME = "asl-citizen"
CLIPS = Layer(kind="clip", name=NAME, origin="import", maker="ASL Citizen (Desai et al., 2023)")
_TABLE = re.compile(r"(?:.*[\W_])?(?:train|val|test)", re.IGNORECASE)
_CODE = "ASL-LEX code"
_ROLES = {
    "file": ("Video file",),
    "label": ("Gloss",),
    "signer": ("Participant ID",),
    _CODE: (),
}


def read_asl_citizen(path: Path, finder: MediaFinder) -> Dataset:
    """Read ASL Citizen from its folder or one of its tables."""
    tables = find_tables(path, _TABLE, "splits/train.csv")
    if not finder.folders:
        home = tables[0].resolve().parent
        finder.add_folder(home.parent if home.name == "splits" else home)
    videos: dict[str, ImportedVideo] = {}
    lexicon: dict[str, LexiconEntry] = {}
    dataset = Dataset(
        name=NAME, videos=videos.values(), size=0, has_ids=True, problems=finder.problems
    )
    for table in tables:
        part = part_of(table)
        rows = list(rows_of(table, _ROLES, ("file", "label", "signer"), dataset))
        names = [typed_stem(typed_path(row["file"])) for row, _ in rows]
        finder.measure_ahead(finder.find(NAME, name) for name in names)
        for name, (row, meta) in zip(names, rows, strict=True):
            label = row["label"]
            if name in videos:
                dataset.problems.append(row.error(f"lists {name} a second time"))
                continue
            video = finder.attach(Video(name=name, sign_language="ase"), finder.find(NAME, name))
            span, flag = span_to_end(0.0, video)
            code = {_CODE: row[_CODE]} if row[_CODE] else {}
            clip = Annotation(span=span, label=label, flag=flag, meta=meta | code)
            track = ImportedTrack(signer=row["signer"], part=part, annotations=[(CLIPS, clip)])
            videos[name] = ImportedVideo(video, [track])
            if label not in lexicon:
                lexicon[label] = LexiconEntry(gloss=label, meta=code)
    dataset.size, dataset.lexicon = len(videos), list(lexicon.values())
    return dataset
