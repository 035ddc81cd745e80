"""What is timed, by the table that shows it.

`$name` is the folder of an input from `inputs.py` or `corpora.py`, `$out` is a new path, and
`$corpus` is a fresh copy of the case's corpus.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Case:
    """One feature, with the ways to ask for it."""

    name: str
    sizes: tuple[int, ...]
    unit: str
    cli: str | None
    python: str | None = None
    """A call of a function in `signloom`, or a whole program."""
    web: Sequence[str] = ()
    """Paths to get, or a path, a space and the JSON to post. Jobs are waited for."""
    corpus: str | None = None
    peers: Mapping[str, str] = field(default_factory=dict)
    before: str | None = None
    """A command that is run first, and not timed."""
    repeats: int = 1
    """How often the smallest size is run on the command line. The median counts."""


def _sized(size: int, unit: str, corpus: str | None = None):
    """Makes cases of one size and ten times that, which may read one kind of corpus."""

    def case(name, cli, python=None, *web, **more) -> Case:
        cli = f"{cli} --corpus $corpus" if cli and corpus else cli
        return Case(name, (size, 10 * size), unit, cli, python, web, **{"corpus": corpus} | more)

    return case


def _export(case, name: str, options: str = "", arguments: str = "", **more) -> Case:
    words = f"export {name} {options}".strip()
    job = [] if options else [f'/api/job/export {{"format": "{name}", "out": "$out"}}']
    call = f"export('{name}', '$corpus', '$out', {arguments})"
    return case(f"`{words}`", f"{words} --out $out", call, *job, **more)


def _import(name: str, path: str, size: int, unit: str) -> Case:
    call = f"import_dataset('{name}', '{path}', '$out')"
    return _sized(size, unit)(f"`import {name}`", f"import {name} {path} --corpus $out", call)


def _build(case, name: str, source: str) -> Case:
    job = f'/api/job/build {{"folder": "{source}"}}'
    return case(name, f"build {source} --corpus $out", f"build('{source}', '$out')", job)


_video, _few = _sized(2, "s of video"), _sized(1, "clips")
_story, _told = _sized(40, "sentences"), _sized(40, "sentences", "told")
_texts, _cues = _sized(400, "sentences"), _sized(50, "cues")
_poses, _clips = _sized(100, "clips"), _sized(100, "clips", "clips")
_drawn, _episodes = _sized(10, "clips", "clips"), _sized(2, "episodes", "episodes")
_TALK, _POSE, _TEXT = "$talk/talk.mp4", "$story/story.pose", "$story/story.vtt"
_SYNC = "$ffsubsync $speech/a.mp4 -i $speech/{}.vtt -o $out/a.srt"
_PAGES = (
    *("/api/overview", "/api/stats", "/api/videos", "/api/videos/1", "/api/layers"),
    *("/api/signers", "/api/clip-labels", "/api/clips {}", "/api/words", "/api/results"),
    *('/api/proposals {"author": "timed"}', "/api/doubts", "/api/labels?prefix=a"),
    *("/api/history", "/api/sources"),
)
_BATCHES = """import signloom, signloom.torch as own, torch
encoder, samples = own.load_encoder(), signloom.Corpus('$corpus').samples('clips', load='hands')
for batch in torch.utils.data.DataLoader(samples, 32, collate_fn=own.collate):
    with torch.no_grad():
        encoder(batch['hands'])"""

# fmt: off
VIDEO = [
    _video("`track`", f"track {_TALK} --out $out", f"track('{_TALK}', '$out')",
           peers={"pose-format's `video_to_pose`":
                  f"$video_to_pose --format mediapipe -i {_TALK} -o $out/a.pose"}),
    _build(_video, "`build` of a video", "$talk"),
    _video("`blur`", f"blur {_TALK} --out $out.mp4", f"blur('{_TALK}', '$out.mp4')"),
    _few("`recognize`", "recognize $signs --sign-language ase",
         "recognize('$signs', sign_language='ase')", repeats=3),
    _export(_sized(4, "clips", "cuts"), "clips", "--no-blur --no-crop", "blur=False, crop=False",
            peers={"FFmpeg, once a clip": "$sh $cuts/cut.sh $ffmpeg $out"}),
    _export(_sized(1, "clips", "cuts"), "clips"),
    _cues("`sync`", "sync $speech/a.mp4 $speech/a.vtt --out $out.vtt",
          "sync('$speech/a.mp4', '$speech/a.vtt', '$out.vtt')",
          peers={"ffsubsync": _SYNC.format("a")}),
    _cues("`sync` of a text that is not spoken", "sync $speech/a.mp4 $speech/b.vtt --out $out.srt",
          "sync('$speech/a.mp4', '$speech/b.vtt', '$out.srt')",
          peers={"ffsubsync": _SYNC.format("b")}),
    _sized(1, "windows")("`features`", "features $windows/a.mp4 --model $i3d/model --out $out",
                         "features('$windows/a.mp4', '$out', model='$i3d/model')",
                         peers={"eager torch": "$python $eager $i3d/weights.pt $windows/a.mp4"}),
    Case("`convert-i3d`", (1,), "checkpoint",
         "convert-i3d $i3d/weights.pt --family bsl1k --out $out",
         "convert_i3d('$i3d/weights.pt', '$out', family='bsl1k')"),
]

SENTENCES = [
    _story("`align`", f"align {_POSE} {_TEXT} --out $out.vtt",
           f"align('{_POSE}', '{_TEXT}', '$out.vtt')"),
    _told("`align --corpus`", f"align {_POSE} {_TEXT} --out $out.srt",
          f"align('{_POSE}', '{_TEXT}', '$out.srt', corpus='$corpus')", "/api/videos/1/realign {}"),
    _story("`segment`", f"segment {_POSE} --out $out.eaf", f"segment('{_POSE}', '$out.eaf')"),
    _told("`segment --corpus`", f"segment {_POSE} --out $out.eaf",
          f"segment('{_POSE}', '$out.eaf', corpus='$corpus')"),
    _story("`spot`", f"spot {_POSE} {_TEXT} --sign-language ase",
           f"spot('{_POSE}', '{_TEXT}', sign_language='ase')"),
    _told("`spot --corpus`", f"spot {_POSE} {_TEXT}",
          f"spot('{_POSE}', '{_TEXT}', corpus='$corpus')"),
    _told("`gloss`", f"gloss {_POSE} --json", f"gloss('{_POSE}', '$corpus')"),
    _told("Listing a video's signs, and the first gloss suggestions", None, None,
          "/api/videos/1/signs", "/api/tracks/1/suggestions?start=100&end=100.5",
          "/api/tracks/1/look-alikes?start=100&end=100.5"),
    _told("The curves of a face", None, "Corpus('$corpus').face(1)",
          "/api/tracks/1/face?start=0&end=100"),
    _told("`search` for two glosses in a row, with `--table`",
          "search ABOUT BOOK --table $out.csv",
          "search_corpus('$corpus', 'ABOUT BOOK', table='$out.csv')",
          "/api/search/text?text=ABOUT+BOOK"),
    _story("`translate`", f"translate {_POSE} --model $translator",
           f"translate('{_POSE}', '$translator')"),
    _build(_story, "`build` of a half-glossed recording", "$story"),
    _texts("`sentences`", "sentences $texts/a.vtt --out $out.vtt",
           "sentences('$texts/a.vtt', '$out.vtt')"),
    _texts("`score alignment`", "score alignment $texts/a.vtt $texts/b.vtt",
           "score_alignment('$texts/a.vtt', '$texts/b.vtt')"),
    _texts("`score translation`", "score translation $texts/a.vtt $texts/c.vtt",
           "score_translation('$texts/a.vtt', '$texts/c.vtt')"),
    _texts("`score glosses`", "score glosses $texts/a.csv $texts/b.csv",
           "score_glosses('$texts/a.csv', '$texts/b.csv')"),
    _sized(40, "sentences", "timed")("`score aligner`", "score aligner",
                                     "score_aligner('$corpus')"),
]

CLIPS = [
    _build(_poses, "`build` of clips", "$poses"),
    _poses("`build --no-features`", "build $poses --corpus $out --no-features",
           "build('$poses', '$out', features=False)"),
    _clips("`build` that finds and splits the signers", "build", "build([], '$corpus')",
           corpus="faces"),
    _clips("`build` with nothing changed", "build", "build([], '$corpus')", "/api/job/build {}",
           before="build --corpus $corpus"),
    _clips("`split --fresh`", "split --fresh", "split('$corpus', fresh=True)"),
    _clips("`subset`", "subset 5", "subset('$corpus', [5])"),
    _clips("`synonyms`", "synonyms $lists/synonyms.txt",
           "synonyms('$lists/synonyms.txt', '$corpus')"),
    _clips("`stats`", "stats --json", "stats('$corpus')", "/api/stats"),
    _clips("`check`", "check", "check('$corpus')"),
    _clips("`search` by word", "search about", "search_corpus('$corpus', 'about')",
           "/api/search/text?text=about"),
    _clips("`search` by example", "search --video $poses/about/1.pose",
           "search_corpus('$corpus', video='$poses/about/1.pose')",
           "/api/search/span?track_id=1&start=0.3&end=1"),
    _export(_clips, "csv"), _export(_clips, "elan"), _export(_drawn, "site"),
    _export(_drawn, "clips", "--skeleton", "skeleton=True"),
    _clips("`Corpus.measures`", None,
           "import signloom; list(signloom.Corpus('$corpus').measures())"),
    _clips("`remove` one video", "remove --video about-1 --yes",
           "remove('$corpus', video='about-1')", '/api/job/remove {"video_id": 1}'),
    _clips(f"`serve`: the {len(_PAGES)} calls of its main pages", None, None, *_PAGES),
]

MODELS = [
    _clips("`train recognizer`, one epoch", "train recognizer --epochs 1 --out $out",
           "train('recognizer', '$corpus', '$out', settings={'epochs': 1})"),
    _clips("`evaluate`", "evaluate $recognizer", "evaluate('$recognizer', '$corpus')"),
    _clips("`train` a network of one's own, one epoch", "train gru --epochs 1 --out $out",
           "train('gru', '$corpus', '$out', settings={'epochs': 1})"),
    _clips("`evaluate` that network", "evaluate $gru", "evaluate('$gru', '$corpus')"),
    _clips("`Corpus.samples` in batches, through the torch encoder", None, _BATCHES),
    _clips("`score recognition`", "score recognition $lists/answers.csv",
           "score_recognition('$lists/answers.csv', '$corpus')"),
]

DATA_SETS = [
    _import("clips", "$poses", 100, "clips"),
    _import("elan", "$story/story.eaf", 40, "sentences"),
    _import("lexicon", "$releases/lexicon.csv", 1000, "entries"),
    _import("bobsl", "$tree", 2, "episodes"),
    _import("msasl", "$releases/MSASL_train.json", 1000, "clips"),
    _import("wlasl", "$releases/WLASL_v0.3.json", 1000, "clips"),
    _import("asl-citizen", "$releases/ASL_Citizen", 1000, "clips"),
    _import("how2sign", "$releases/how2sign_train.csv", 1000, "sentences"),
    _import("phoenix", "$releases/PHOENIX", 1000, "sentences"),
    _sized(4, "videos")("`download`, from this machine", "download --corpus $out --pause 0",
                        "download('$out', pause=0)", before="import wlasl $served --corpus $out"),
    _export(_sized(1000, "clips", "msasl"), "msasl"),
    *(replace(_export(_episodes, name), name=f"`export {name}` of programmes")
      for name in ("csv", "parquet", "vtt", "srt", "via", "elan", "bobsl")),
    _episodes("`stats --report`", "stats --report $out.html",
              "stats('$corpus', report='$out.html')"),
    _episodes("`vocabulary`", "vocabulary --no-need-example --out $out",
              "import signloom as s; s.vocabulary('$corpus', '$out',"
              " rules=s.VocabularyRules(need_example=False))"),
    Case("`demo`", (1,), "corpus", "demo --corpus $out", "demo('$out')"),
    Case("`--help`", (1,), "page", "--help", repeats=5),
]

_LONG = (120,), "s of video"
BUILD = [
    Case("`track` with one worker", *_LONG, "track $long --out $out --workers 1"),
    Case("`track` with two", *_LONG, "track $long --out $out --workers 2"),
    Case("`build` with two", *_LONG, "build $long --corpus $out --workers 2"),
    _sized(10, "videos")("`build` of five-frame videos", "build $glimpses --corpus $out"),
    _sized(1, "minutes")("`build` at 1080 lines",
                         "build $programme --corpus $out --labels none --box 0,0,1,1"),
]
# fmt: on

TABLES = {
    "video": VIDEO,
    "sentences": SENTENCES,
    "clips": CLIPS,
    "models": MODELS,
    "data sets": DATA_SETS,
    "build": BUILD,
}
CASES = [case for cases in TABLES.values() for case in cases]
