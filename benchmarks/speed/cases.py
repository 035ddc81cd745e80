"""What is timed. `$name` is the folder of an input from `inputs.py`, and `$out` a new path.

`$copy` is a copy of the case's corpus, for what changes it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Case:
    name: str
    size: int
    """Of the small input."""
    unit: str
    cli: str | None
    python: str | None
    """A call of a function in `signloom`."""
    web: Sequence[str] = ()
    """Paths to get, or a path, a space and the JSON to post. Jobs are waited for."""
    corpus: str | None = None
    peers: Mapping[str, str] = field(default_factory=dict)
    makes: str | None = None
    """The input that `$out` then is, which spares making it again."""
    on_request: bool = False
    """Too slow for a whole run, so `--only` has to name it."""


def _on(corpus: str, size: int, unit: str):
    """Cases that read one kind of corpus."""

    def case(name, cli, python, *web, **more) -> Case:
        place = "$copy" if "$copy" in f"{cli} {python}" else f"${corpus}"
        cli = cli and (cli if "$copy" in cli else f"{cli} --corpus {place}")
        python = python and python.replace("$corpus", place)
        return Case(f"{corpus}: {name}", size, unit, cli, python, web, corpus, **more)

    return case


def _exports(case, *formats: str) -> list[Case]:
    job = '/api/job/export {{"format": "{}", "out": "$out"}}'
    return [
        case(
            f"export {name}",
            f"export {name} --out $out",
            f"export('{name}', '$corpus', '$out')",
            # One job stands for all: they differ only in the format.
            *([job.format(name)] if name == "csv" else []),
        )
        for name in formats
    ]


_clips = _on("clips", 100, "clips")
_episodes = _on("episodes", 2, "episodes")
_TALK, _STORY, _TEXT = "$talk/talk.mp4", "$story/story.pose", "$story/story.vtt"
_SECONDS = 2, "s of video"
_SENTENCES = 40, "sentences"
_BUILD = '/api/job/build {{"folder": "{}"}}'
_PAGES = (
    *("/api/overview", "/api/stats", "/api/videos", "/api/videos/1", "/api/layers"),
    *("/api/signers", "/api/clip-labels", "/api/clips {}", "/api/words", "/api/results"),
    *('/api/proposals {"author": "timed"}', "/api/doubts", "/api/labels?prefix=a"),
)

# fmt: off
CASES = [
    Case("track", *_SECONDS, f"track {_TALK} --out $out", f"track(['{_TALK}'], '$out')",
         peers={"Holistic": f"$holistic -P $holistic_script $out {_TALK}",
                "video_to_pose": f"$video_to_pose --format mediapipe -i {_TALK} -o $out/a.pose"}),
    Case("build", *_SECONDS, "build $talk --corpus $out", "build('$talk', '$out')",
         [_BUILD.format("$talk")]),
    Case("blur", *_SECONDS, f"blur {_TALK} --out $out.mp4", f"blur('{_TALK}', '$out.mp4')"),
    Case("recognize", 1, "clips", "recognize $signs --sign-language ase",
         "recognize(['$signs'], sign_language='ase')"),
    Case("features", 1, "windows", "features $windows/a.mp4 --model $i3d/model --out $out",
         "features(['$windows/a.mp4'], '$out', model='$i3d/model')",
         peers={"eager torch": "$python $eager_script $i3d/weights.pt $windows/a.mp4"}),
    Case("export clips", 4, "clips", "export clips --corpus $cuts --out $out --no-blur --no-crop",
         "export('clips', '$cuts', '$out', blur=False, crop=False)",
         peers={"FFmpeg per clip": "$sh $cuts/cut.sh $ffmpeg $out"}),
    Case("export clips, blurred", 1, "clips", "export clips --corpus $cuts --out $out",
         "export('clips', '$cuts', '$out')"),
    Case("sync", 50, "cues", "sync $speech/a.mp4 $speech/a.vtt --out $out.vtt",
         "sync('$speech/a.mp4', '$speech/a.vtt', '$out.vtt')",
         peers={"ffsubsync": "$ffsubsync $speech/a.mp4 -i $speech/a.vtt -o $out/a.srt"}),
    Case("sentences", 400, "sentences", "sentences $texts/a.vtt --out $out.vtt",
         "sentences('$texts/a.vtt', '$out.vtt')"),
    Case("score alignment", 400, "sentences", "score alignment $texts/a.vtt $texts/b.vtt",
         "score_alignment('$texts/a.vtt', '$texts/b.vtt')"),
    Case("score translation", 400, "sentences", "score translation $texts/a.vtt $texts/c.vtt",
         "score_translation('$texts/a.vtt', '$texts/c.vtt')"),

    Case("align", *_SENTENCES, f"align {_STORY} {_TEXT} --out $out.vtt",
         f"align('{_STORY}', '{_TEXT}', '$out.vtt')", ["/api/videos/1/realign {}"], "told"),
    Case("segment", *_SENTENCES, f"segment {_STORY} --out $out.eaf",
         f"segment('{_STORY}', '$out.eaf')"),
    Case("spot", *_SENTENCES, f"spot {_STORY} {_TEXT} --sign-language ase",
         f"spot('{_STORY}', '{_TEXT}', sign_language='ase')"),
    Case("translate", *_SENTENCES, f"translate {_STORY} --model $translator",
         f"translate('{_STORY}', '$translator')"),

    Case("clips: import", 100, "clips", "import clips $poses --corpus $out",
         "import_dataset('clips', '$poses', '$out')"),
    Case("clips: build", 100, "clips", "build $poses --corpus $out", "build('$poses', '$out')",
         [_BUILD.format("$poses")], makes="built"),
    Case("clips: signers", 100, "clips", "build --corpus $copy", "build([], '$copy')",
         corpus="faces"),
    _clips("idle build", "build", "build([], '$corpus')", "/api/job/build {}"),
    _clips("split", "split --corpus $copy --fresh", "split('$corpus', fresh=True)"),
    _clips("subset", "subset 5 --corpus $copy", "subset('$corpus', [5])"),
    _clips("stats", "stats --json", "stats('$corpus')", "/api/stats"),
    _clips("check", "check", "check('$corpus')"),
    _clips("search", "search about", "search_corpus('$corpus', 'about')",
           "/api/search/text?text=about"),
    _clips("search by example", "search --video $poses/about/1.pose",
           "search_corpus('$corpus', video='$poses/about/1.pose')",
           "/api/search/span?track_id=1&start=0.3&end=1"),
    *_exports(_clips, "csv", "elan"),
    _clips("remove", "remove --corpus $copy --video 1 --yes", "remove('$corpus', video='1')",
           '/api/job/remove {"video_id": 1}'),
    _clips("pages", None, None, *_PAGES),
    _clips("train", "train recognizer --epochs 1 --out $out",
           "train('recognizer', '$corpus', '$out', settings={'epochs': 1})", makes="recognizer"),
    _clips("evaluate", "evaluate $recognizer", "evaluate('$recognizer', '$corpus')"),

    Case("episodes: import", 2, "episodes", "import bobsl $tree --corpus $out",
         "import_dataset('bobsl', '$tree', '$out')", makes="episodes"),
    _episodes("report", "stats --report $out.html", "stats('$corpus', report='$out.html')"),
    _episodes("vocabulary", "vocabulary --no-need-example --out $out", None),
    *_exports(_episodes, "csv", "parquet", "vtt", "via", "elan", "bobsl"),
    _episodes("pages", None, None, *_PAGES),

    Case("short videos: build", 30, "videos", "build $glimpses --corpus $out", None,
         on_request=True),
    Case("programme: build", 12, "minutes",
         "build $programme --corpus $out --labels none --box 0,0,1,1", None, on_request=True),
]
# fmt: on
