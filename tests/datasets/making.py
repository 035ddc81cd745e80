"""Small synthetic data sets, and ways to look into a corpus."""

import csv
import io
import json
import tarfile
from xml.sax.saxutils import escape, quoteattr

from hypothesis import strategies as st

from signloom.api.corpus import Corpus
from signloom.core.records import Cue
from signloom.formats.subtitles import write_vtt
from tests.media.videos import make_video

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=5,
)
EPISODES = ("5130659699728866130", "5276110913861331583", "6003446875091426252")


def video(path, count=25, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    return make_video(path, count, **options)


def write_json(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))
    return path


def tar_of(members, mode="w"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode) as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def records(corpus, kind="clips"):
    return list(Corpus(corpus).records(kind))


def brief(corpus, kind="clips"):
    """Each record's text and span, in order."""
    found = records(corpus, kind)
    return sorted((r.text if kind == "sentences" else r.label, *r.span) for r in found)


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def msasl_record(**changes):
    return {
        "org_text": "HELLO",
        "clean_text": "hello",
        "start_time": 0.2,
        "end_time": 0.8,
        "start": 6,
        "end": 24,
        "fps": 30.0,
        "signer_id": 4,
        "signer": -1,
        "file": "A lesson",
        "label": 0,
        "text": "hello",
        "width": 640.0,
        "height": 360.0,
        "url": "www.youtube.com/watch?v=abcdefghijk&t=1s",
        "box": [0.1, 0.2, 1.0, 0.7],
    } | changes


def wlasl_instance(**changes):
    return {
        "video_id": "00042",
        "url": "https://youtu.be/abcdefghijk",
        "frame_start": 1,
        "frame_end": -1,
        "fps": 25,
        "bbox": [24, 0, 72, 64],
        "signer_id": 3,
        "split": "train",
        "variation_id": 0,
    } | changes


def write_eaf(path, tiers, media=(("talk.mp4", 0),)):
    """`tiers` maps a name, or a name and a participant, to `(start, end, text)` in milliseconds."""
    slots, written = [], []
    for key, entries in tiers.items():
        name, participant = (key, "") if isinstance(key, str) else key
        annotations = ""
        for start, end, text in entries:
            slots += [start, end]
            n = len(slots)
            annotations += (
                f'<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a{n}" TIME_SLOT_REF1="ts{n - 1}"'
                f' TIME_SLOT_REF2="ts{n}"><ANNOTATION_VALUE>{escape(text)}</ANNOTATION_VALUE>'
                "</ALIGNABLE_ANNOTATION></ANNOTATION>"
            )
        attributes = f"TIER_ID={quoteattr(name)} PARTICIPANT={quoteattr(participant)}"
        written.append(f'<TIER LINGUISTIC_TYPE_REF="t" {attributes}>{annotations}</TIER>')
    links = "".join(
        f'<MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/old/{name}" MIME_TYPE="video/mp4"'
        f' TIME_ORIGIN="{origin}"/>'
        for name, origin in media
    )
    times = "".join(
        f'<TIME_SLOT TIME_SLOT_ID="ts{n}" TIME_VALUE="{t}"/>' for n, t in enumerate(slots, 1)
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        '<ANNOTATION_DOCUMENT AUTHOR="" DATE="2020-01-01T00:00:00Z" FORMAT="2.8" VERSION="2.8">'
        f'<HEADER TIME_UNITS="milliseconds">{links}</HEADER><TIME_ORDER>{times}</TIME_ORDER>'
        f'{"".join(written)}<LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="t" TIME_ALIGNABLE="true"/>'
        "</ANNOTATION_DOCUMENT>",
        encoding="utf-8",
    )
    return path


_A = "automatic_annotations/isolated_signs"
LAYOUTS = {
    "first": {
        "splits": None,
        "metadata": "metadata_public_episodes.tsv",
        "subtitle": "subtitles/audio-aligned/{}/signhd.vtt",
        "manual": "subtitles/manually-aligned/{}/signhd.vtt",
        "mouthing": "spottings/mouthings.json",
        "dictionary": "spottings/dict_spottings.json",
        "verified": "spottings/verified_dict_spottings.json",
    },
    "v1.2": {
        "splits": "subset2episode.json",
        "metadata": "metadata_public_episodes.tsv",
        "subtitle": "subtitles/audio-aligned/{}.vtt",
        "manual": "subtitles/manually-aligned/{}.vtt",
        "mouthing": "spottings/mouthing_spottings.json",
        "dictionary": "spottings/dict_spottings.json",
        "verified": "spottings/verified_dict_spottings.json",
    },
    "v1.4": {
        "splits": "bobsl/v1.4/original_data/metadata/subset2episode.json",
        "metadata": "bobsl/v1.4/original_data/metadata/metadata_public_episodes.tsv",
        "subtitle": "bobsl/v1.4/original_data/subtitles/any/{}.vtt",
        "manual": "bobsl/v1.4/manual_annotations/signing_aligned_subtitles/{}.vtt",
        "mouthing": f"bobsl/v1.4/{_A}/mouthing/mouthing_spottings_v1.json",
        "dictionary": f"bobsl/v1.4/{_A}/dictionary/dictionary_spottings_v1.json",
        "verified": "bobsl/v1.4/manual_annotations/isolated_signs/verified_dict_spottings.json",
    },
}


def spotted(episode, *times, **more):
    return {
        "names": [episode] * len(times),
        "global_times": list(times),
        "probs": [0.9] * len(times),
        **more,
    }


def write_bobsl(root, layout="v1.2"):
    """Three episodes, one in each part, with two sentences each and five spottings in all."""
    where, (train, val, test) = LAYOUTS[layout], EPISODES
    test_name = "test" if layout == "v1.4" else "public_test"
    if where["splits"]:
        write_json(root / where["splits"], {"train": [train], "val": [val], test_name: [test]})
    for episode in EPISODES:
        cues = [Cue(5, 7, "An apple & a pear."), Cue(1, 3, "It is magic.")]
        write_vtt(root / where["subtitle"].format(episode), cues)
    cues = [Cue(8, 10, "An apple & a pear."), Cue(4, 6, "It is magic. [NOT SIGNED]")]
    write_vtt(root / where["manual"].format(test), cues)
    mouthings = {"train": {"apple": spotted(train, 10.0, 0.2)}, "val": {"names": spotted(val, 4.0)}}
    write_json(root / where["mouthing"], mouthings)
    write_json(root / where["dictionary"], {test_name: {"pear": spotted(f"{test}.mp4", 10.0)}})
    write_json(root / where["verified"], {"test": {"pear": spotted(test, 10.0, anno_idx=[7])}})
    rows = [f'{episode}\tThe "best" show\t30\tfactual' for episode in EPISODES]
    header = "Filename\tTitle\tDuration (minutes)\tGenre1"
    (root / where["metadata"]).parent.mkdir(parents=True, exist_ok=True)
    (root / where["metadata"]).write_text("\n".join([header, *rows]))
    return root
