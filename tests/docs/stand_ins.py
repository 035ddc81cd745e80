"""Small stand-ins for the files that the manual names.

The signing is synthetic, with its keypoints beside each video, except where a command needs the
tracker or a face. There it is a few seconds of real video.
"""

import csv
import gzip
import json
import shutil
import zipfile
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import islice

import numpy as np

import signloom
from benchmarks.sync import joined_speech, write_with_sound
from signloom.core.records import Cue
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt
from signloom.formats.tables import write_table
from signloom.media.audio import RATE
from signloom.signs.encoder import SHIPPED
from signloom.sources.discovery import GIVEN_KEYPOINTS
from tests import face_weights
from tests.datasets import making

WORDS = ("book", "garden", "weather", "morning", "water", "flower")
PARTS = ("train", "train", "val", "test")
"""One for each signer."""


def film(path, keypoints):
    if path.suffix != ".pose":
        making.video(path, len(keypoints), options={"preset": "ultrafast"})
        path = path.with_name(path.stem + GIVEN_KEYPOINTS)
    write_pose(path, [keypoints])


def story(seed=0, count=6):
    """Keypoints, and a cue for each sentence of three signs."""
    rng = np.random.default_rng(seed)
    # Two topics, so that each word has a stretch without it to be compared with.
    topics = [WORDS[:3] if number < count / 2 else WORDS[3:] for number in range(count)]
    phrases = [rng.permutation(words).tolist() for words in topics]
    keypoints, spans = perform([(1.2, words) for words in phrases])
    texts = [" ".join(words).capitalize() + "." for words in phrases]
    return keypoints, [Cue(*span, text) for span, text in zip(spans, texts, strict=True)]


def sign(word, take):
    return perform([(0.1 + 0.04 * take, [word])])[0]


def talk(path, _):
    film(path, story()[0])


def subtitles(path, _):
    write_vtt(path, story()[1])


def clip(path, _):
    film(path, sign("book", 9))


def talks(folder, _):
    for seed, name in enumerate(("story", "talk07")):
        keypoints, cues = story(seed)
        film(folder / f"{name}.mp4", keypoints)
        write_vtt(folder / f"{name}.vtt", cues)


def annotated_talks(folder, _):
    talk(folder / "talk.mp4", _)
    making.write_eaf(folder / "talk.eaf", {"RH-IDgloss": [(1700, 2200, "BOOK")]})


def dictionary(folder, _):
    for word in WORDS:
        film(folder / f"{word}.mp4", sign(word, 0))


def takes(folder):
    """Each signer's clip of three words, named by number as WLASL's are."""
    rows = []
    for signer, part in enumerate(PARTS):
        for word in WORDS[:3]:
            path = folder / f"{len(rows) + 1:05}.mp4"
            film(path, sign(word, signer))
            rows.append((path, word, signer, part))
    return rows


def clip_table(path, _):
    write_table(path, ("file", "label", "signer", "split"), takes(path.parent / "takes"))


def german_table(path, _):
    rows = [
        (file, word, f"P{signer}", 0, 500) for file, word, signer, _ in takes(path.parent / "takes")
    ]
    write_table(path, ("Datei", "Wort", "Person", "Anfang", "Schluss"), rows)


def released(table, *rows):
    """A data set of one table, without its videos."""

    def make(folder, _):
        (folder / table).parent.mkdir(parents=True)
        (folder / table).write_text("\n".join(rows), "utf-8")

    return make


def clip_folders(folder, _):
    for take, part in enumerate(PARTS):
        for word in WORDS[:3]:
            film(folder / part / word / f"{take}.mp4", sign(word, take))


def clip_corpus(folder, place):
    clip_table(folder.with_name(f"{folder.name}-files") / "clips.csv", place)
    signloom.import_dataset("clips", folder.with_name(f"{folder.name}-files") / "clips.csv", folder)


def recognizer(folder, place):
    clip_corpus(folder.with_name("earlier"), place)
    signloom.train("recognizer", folder.with_name("earlier"), folder, settings={"max_steps": 1})


def translator(folder, _):
    brief = {"max_steps": 1, "most_words": 3, "threads": 1}
    signloom.train("translator", folder.with_name("episodes"), folder, settings=brief)


def encoder(folder, _):
    shutil.copytree(SHIPPED, folder)


def answers(path, _):
    """For the corpus that the page has made."""
    corpus = signloom.Corpus(next(path.parent.glob("*/corpus.sqlite")).parent)
    write_table(path, ("video", "top1"), [(video.name, "book") for video in corpus.videos()])


def wlasl(path, place):
    """As in the real one, a signer is in two parts and a video is missing."""
    entries = {}
    for file, word, signer, part in takes(path.parent / "videos"):
        part = "test" if file.stem == "00001" else part
        fields = {"video_id": file.stem, "signer_id": signer, "split": part}
        instance = making.wlasl_instance(**fields, url=f"{place.site}/{file.name}")
        entries.setdefault(word, []).append(instance)
    (path.parent / "videos" / "00002.mp4").unlink()
    making.write_json(path, [{"gloss": word, "instances": own} for word, own in entries.items()])


def msasl(path, place):
    records = {part: [] for part in PARTS}
    for file, word, signer, part in takes(path.parent / "msasl-videos"):
        fields = {"text": word, "label": WORDS.index(word), "signer_id": signer}
        records[part].append(making.msasl_record(**fields, url=f"{place.site}/{file.name}"))
    with zipfile.ZipFile(path, "w") as archive:
        for part, own in records.items():
            archive.writestr(f"MS-ASL/MSASL_{part}.json", json.dumps(own))


def msasl_corpus(folder, place):
    msasl(archive := folder.with_name("MS-ASL.zip"), place)
    signloom.import_dataset("msasl", archive, folder, videos=folder.with_name("msasl-videos"))


def bobsl(folder, _):
    """An episode in each part, with every sentence timed and every sign spotted."""
    parts = dict(zip(("train", "val", "public_test"), making.EPISODES, strict=True))
    spottings = {}
    for seed, (part, episode) in enumerate(parts.items()):
        keypoints, cues = story(seed, {"train": 12, "val": 8}.get(part, 2))
        film(folder / "videos" / f"{episode}.mp4", keypoints)
        spoken = [Cue(*cue.span.shifted(-1), cue.text) for cue in cues]
        write_vtt(folder / "subtitles" / "audio-aligned" / f"{episode}.vtt", spoken)
        write_vtt(folder / "subtitles" / "manually-aligned" / f"{episode}.vtt", cues)
        times = {}
        for cue in cues:
            for at, word in enumerate(cue.text.lower()[:-1].split()):
                times.setdefault(word, []).append(cue.start + 0.7 + 0.64 * at)
        spottings[part] = {word: making.spotted(episode, *own) for word, own in times.items()}
    making.write_json(folder / "subset2episode.json", {p: [e] for p, e in parts.items()})
    for name in ("mouthing_spottings.json", "dict_spottings.json"):
        making.write_json(folder / "spottings" / name, spottings)


def episode_corpus(folder, place):
    bobsl(release := folder.with_name(f"{folder.name}-files"), place)
    signloom.import_dataset("bobsl", release, folder, sign_language="ase")


def aligned_corpus(folder, place):
    episode_corpus(folder, place)
    signloom.build([], folder, workers=1)


def bare_hands(folder, _):
    from tests.training.test_pretraining import write_bare

    write_bare(folder, {1: ("book", "train"), 20: ("apple", "train")})


def catalogue(path, _):
    listed = [making.wlasl_instance(video_id=n, url=f"video-{n}") for n in range(1, 21)]
    path.write_bytes(gzip.compress(json.dumps([{"gloss": "book", "instances": listed}]).encode()))


def i3d_checkpoint(path, place):
    """Random weights in the public layout. They are shown small pictures, which is quicker."""
    import torch

    from signloom.models.i3d import I3D
    from signloom.recognition.families import FAMILIES

    small = FAMILIES["bsl1k"]._replace(reading=replace(FAMILIES["bsl1k"].reading, size=32))
    place.patch.setitem(FAMILIES, "bsl1k", small)
    torch.manual_seed(0)
    torch.save({"state_dict": I3D(len(WORDS)).state_dict()}, path)


def sat_checkpoint(path, place):
    """Random weights in the authors' layout, with a vocabulary in place of the hub's."""
    import torch

    from tests.models.test_sat import TOKENS, released_layout

    place.patch.setattr("signloom.models.sat_model.bert_tokens", lambda: TOKENS)
    torch.manual_seed(0)
    torch.save({"state_dict": released_layout().state_dict()}, path)


def sat_features(path, _):
    np.save(path, np.random.default_rng(0).random((len(story()[0]) // 4, 12), np.float32))


def real_clip(path, place, number="07069"):
    path.parent.mkdir(exist_ok=True)
    shutil.copyfile(place.data / "wlasl100" / "videos" / f"{number}.mp4", path)


def three_signers(folder, place):
    face_weights.install()
    for name, number in (("news", "07069"), ("talk07", "12314"), ("weather", "00623")):
        real_clip(folder / f"{name}.mp4", place, number)
        write_vtt(folder / f"{name}.vtt", [Cue(0.1, 1.2, "The weather is good for the garden.")])


def speech(path, place):
    sound, cues, _ = joined_speech(place.data / "grid")
    write_with_sound(path, sound[: round((cues[2].end + 0.5) * RATE)])
    write_vtt(path.with_suffix(".srt"), cues[:3])


def speakers(path, place):
    grid = place.data / "grid"
    with (grid / "clips.csv").open(encoding="utf-8") as table:
        rows = zip(islice(csv.DictReader(table), 0, None, 190), PARTS, strict=False)
        listed = [(grid / row["file"], row["text"], part) for row, part in rows]
    write_table(path, ("file", "text", "split"), listed)
    shutil.copyfile(grid / "words.csv", path.with_name("words.csv"))


def lines(*texts):
    return lambda path, _: path.write_text("\n".join(texts), "utf-8")


# A word of a command that fits several patterns takes the first.
_FILES = {
    "clip.mp4 sign.mp4 attempt.mp4 episode.mp4": clip,
    "*.mp4 *.pose": talk,
    "*.srt *.vtt REF HYP": subtitles,
    "my-videos programmes": three_signers,
    "talks recordings": talks,
    "signs my-signs clips lessons": dictionary,
    "my-clips": clip_folders,
    "grid/clips.csv": speakers,
    "*clips.csv": clip_table,
    "aufnahmen.csv": german_table,
    "How2Sign": released(
        "how2sign_train.csv",
        "VIDEO_NAME\tSENTENCE_NAME\tSTART\tEND\tSENTENCE",
        "a-1-rgb_front\ta_0-1-rgb_front\t1\t2\tHello.",
    ),
    "PHOENIX-2014-T": released(
        "PHOENIX-2014-T.train.corpus.csv", "name|speaker|orth|translation", "a|Signer01|WIND|wind"
    ),
    "ASL_Citizen": released("splits/train.csv", "Participant ID,Video file,Gloss", "P1,a.mp4,BOOK"),
    "lexicon.csv": lines("gloss,keywords,video", "BOOK,book,book.mp4", "HOUSE,house,"),
    "answers.csv": answers,
    "spans.csv truth.csv": lines("start,end,label", "1.56,2.04,BOOK", "2.2,2.68,"),
    "words.txt": lines(*WORDS),
    "synonyms.txt FILE": lines("garden, flower"),
    "WLASL_v0.3.json": wlasl,
    "*/WLASL_v0.3.json.gz": catalogue,
    "wlasl-hands": bare_hands,
    "MS-ASL.zip": msasl,
    "bobsl-release": bobsl,
    "my-model": recognizer,
    "encoder": encoder,
    "model.pth.tar rgb_imagenet.pt": i3d_checkpoint,
    "checkpoint.pt": sat_checkpoint,
    "features.npy": sat_features,
}
_CORPORA = {"msasl": msasl_corpus, "*": episode_corpus}
ON_PAGE = {
    "docs/alignment.md": {"DIR": aligned_corpus},
    "docs/datasets.md": {"recordings": annotated_talks, "DIR": clip_corpus},
    "docs/elan.md": {"recordings": annotated_talks},
    "docs/glossing.md": {"recordings": annotated_talks},
    "docs/inputs.md": {"talk.mp4": speech},
    "docs/reference.md": {
        "my-videos": talks,
        "my-signs": dictionary,
        "story.mp4": talk,
        "story.vtt": subtitles,
        "clip.mp4": clip,
        "news.mp4": real_clip,
        "talk.mp4": speech,
        "clips.csv": clip_table,
        "words": clip_corpus,
        "answers.csv": answers,
        "episodes": aligned_corpus,
        "msasl": msasl_corpus,
        "my-translator": translator,
        "model.pth.tar": i3d_checkpoint,
        "synonyms.txt": lines("garden, flower"),
        "true-glosses.csv": lines("start,end,label", "1,2,BOOK"),
        "my-glosses.csv": lines("start,end,label", "1,2,WATER"),
    },
    "docs/signers.md": {"corpus": clip_corpus},
    "docs/spotting.md": {"corpus": episode_corpus},
    "docs/tracker.md": {"talk.mp4": real_clip, "news.mp4": real_clip},
}
"""What is there before a page's first command."""


def maker_of(name, is_corpus):
    for patterns, maker in (_CORPORA if is_corpus else _FILES).items():
        if any(fnmatchcase(name, pattern) for pattern in patterns.split()):
            return maker
    return None
