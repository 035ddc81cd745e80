"""Every file of other projects' test suites, through the command line."""

import gzip
import json
import re
import shutil
from xml.etree import ElementTree

import numpy as np
import pympi
import pysubs2
import pytest
from pose_format import Pose

from signloom.core.skeleton import LEFT_HAND
from signloom.formats.openpose import read_openpose_folder
from signloom.formats.pose import read_pose
from tests.datasets.making import records

NO_CUES = ": has no timed cues"
REFUSED = {
    **dict.fromkeys(("invalid_format.sbv", *(f"invalid_format{n}.srt" for n in "123")), NO_CUES),
    "invalid_format4.srt": "line 1: has text above its times",
    "invalid_timeframe.sbv": "line 7: cannot read the times",
    "invalid_timeframe.vtt": "line 6: cannot read the times",
    "missing_timeframe.sbv": "line 1: text after this cue has no times",
    "missing_timeframe.srt": "line 2: text after this cue has no times",
    "missing_timeframe.vtt": "line 3: text after this cue has no times",
    # A player would pass over a cue in each of these, and so renumber the rest.
    "text.vtt": "line 20: text after this cue has no times",
    "arrows.vtt": "line 21: cannot read the times",
    "nulls.vtt": "line 27: cannot read the times",
    "timings-60.vtt": "line 3: cannot read the times",
    "timings-eof.vtt": "line 3: cannot read the times",
    "timings-garbage.vtt": "line 3: cannot read the times",
    "timings-too-long.vtt": "line 6: cannot read the times",
    "timings-too-short.vtt": "line 6: cannot read the times",
}
TIMING = re.compile(r"\s*((?:\d+:)+\d+[.,]\d+)\s*(?:-->|,)\s*((?:\d+:)+\d+[.,]\d+)")
# Here the standard ignores closing tags inside an open <b>, and takes the last word for ruby.
MISNESTED_RUBY = {"tree-building.vtt": dict.fromkeys((5, 6, 7), "testtest")}
# The first file codes the phases of gestures (prep, stroke, hold), which are no signs.
RECORDS = {"sample_2.7.eaf.gz": (399, 0), "dgs-1413485.eaf": (294, 802)}


def seconds(clock):
    parts = reversed(clock.replace(",", ".").split(":"))
    return sum(float(part) * 60**place for place, part in enumerate(parts))


def lines_of(text):
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))


def by_blocks(path):
    """As the WebVTT standard reads: a text ends at an empty line, or at the next times."""
    cues, is_open = [], False
    for line in path.read_text("utf-8-sig").split("\n"):
        if times := TIMING.match(line):
            cues.append([*map(seconds, times.groups()), ""])
        elif is_open:
            cues[-1][2] += re.sub("<.*?>", "", line) + "\n"
        is_open = bool(times or (is_open and line))
    return [(start, end, lines_of(text)) for start, end, text in cues]


def by_expected_trees(path):
    """The web platform tests give each cue's tree. Ruby text is a reading aid, and is left out."""
    cases = json.loads(path.with_suffix(".json").read_text("utf-8"))
    trees = (re.sub(r"\|( +)<rt>\n(\|\1 .*\n)*", "", case["expectedTree"]) for case in cases)
    texts = ["".join(re.findall(r'^\| +"(.*)"$', tree, re.M)).strip() for tree in trees]
    odd = MISNESTED_RUBY.get(path.name, {})
    return [(n, n + 1, odd.get(n, text)) for n, text in enumerate(texts)]


def by_paragraphs(path):
    root = ElementTree.parse(path).getroot()
    for line_break in root.iterfind(".//{*}br"):
        line_break.text = "\0"
    return [
        (
            min(seconds(part.get("begin")) for part in paragraph.iter() if part.get("begin")),
            max(seconds(part.get("end")) for part in paragraph.iter() if part.get("end")),
            lines_of(" ".join("".join(paragraph.itertext()).split()).replace("\0", "\n")),
        )
        for paragraph in root.iterfind("{*}body//{*}p")
    ]


def by_pysubs2(path):
    """Each TTML file comes with its expected conversion, in hundredths of a second."""
    events = pysubs2.load(str(path.with_suffix(".ass")))
    return [(e.start / 1000, e.end / 1000, lines_of(e.plaintext)) for e in events]


ORACLES = {
    "ebu-tt-d": by_paragraphs,
    "pysubs2": by_pysubs2,
    "webvtt-py": by_blocks,
    "wpt-file-parsing": by_blocks,
    "wpt-cue-parsing": by_expected_trees,
}


def assert_refused(outcome, path, cause):
    assert (outcome.code, outcome.out) == (1, "")
    assert str(path) in outcome.err
    assert cause in outcome.err


def check_subtitles(cli, path, folder):
    as_sentences = cli("sentences", path, "--out", folder / "out.vtt")
    if cause := NO_CUES if path.suffix in (".json", ".txt") else REFUSED.get(path.name):
        assert_refused(as_sentences, path, cause)
        assert not (folder / "out.vtt").exists()
        return
    assert as_sentences.code == 0
    # This method reads no video, and gives the cues back as they are.
    cues = cli("align", path, path, "--method", "spoken", "--json").json
    expected = ORACLES[path.parent.name](path)
    assert [cue["text"] for cue in cues] == [text for _, _, text in expected]
    times = [cue[edge] for cue in cues for edge in ("start", "end")]
    slack = 0.0051 if path.suffix == ".ttml" else 1e-6
    assert times == pytest.approx([time for cue in expected for time in cue[:2]], abs=slack)


def check_elan(cli, path, folder):
    outcome = cli("import", "elan", path, "--corpus", folder / "corpus")
    if path.suffix == ".xsd":
        assert_refused(outcome, path, "is XML, but not an ELAN file")
        return
    content = path.read_bytes()
    (folder / "a.eaf").write_bytes(gzip.decompress(content) if path.suffix == ".gz" else content)
    theirs = pympi.Eaf(folder / "a.eaf", suppress_version_warning=True)
    timed = {
        (theirs.timeslots[first], theirs.timeslots[last], text.strip())
        for aligned, *_ in theirs.tiers.values()
        for first, last, text, _ in aligned.values()
    }
    referring = {
        text.strip() for _, own, *_ in theirs.tiers.values() for _, text, *_ in own.values()
    }
    spans = {entry[:2] for entry in timed}
    sentences, clips = (records(folder / "corpus", kind) for kind in ("sentences", "clips"))
    assert (len(sentences), len(clips)) == RECORDS[path.name]
    for text, span in [(s.text, s.span) for s in sentences] + [(c.label, c.span) for c in clips]:
        edges = tuple(round(1000 * edge) for edge in span)
        assert (*edges, text) in timed or (text in referring and edges in spans)


def check_pose(cli, path, folder):
    theirs, (ours,) = Pose.read(path.read_bytes()).body, read_pose(path)
    assert len(ours) == round(len(theirs.data) * 25 / theirs.fps)
    each_second = theirs.data[:: round(theirs.fps), 0, :, :2].filled(0)
    np.testing.assert_allclose(ours.points[::25], each_second, atol=1e-3)
    signs = cli("segment", path, "--json").json["signs"]
    assert 0 <= signs[0]["start"] < signs[-1]["end"] <= ours.span.end


def check_openpose(cli, path, folder):
    assert_refused(cli("segment", path, "--json"), path, "is a single OpenPose frame")
    assert_refused(cli("segment", path.parent, "--json"), path.parent, "frames of 3 videos")
    shutil.copy(path, folder)
    (ours,) = read_openpose_folder(folder)
    theirs = json.loads(path.read_bytes())["people"][0]["hand_left_keypoints_2d"]
    points, confidence = ours.part(LEFT_HAND)
    np.testing.assert_allclose(np.c_[points[0], confidence[0]].ravel(), theirs, rtol=1e-5)
    assert_refused(cli("segment", folder, "--json"), folder, "the hands never move")


CHECKS = {
    "subtitles": check_subtitles,
    "licences": check_subtitles,
    "elan": check_elan,
    "pose": check_pose,
    "openpose": check_openpose,
}


def test_every_file_is_read_rightly_or_refused_with_its_cause(data, cli, tmp_path):
    paths = sorted(path for path in (data / "formats").rglob("*") if path.is_file())
    assert {path.name for path in paths} > REFUSED.keys() | RECORDS.keys()
    failures = {}
    for number, path in enumerate(paths):
        (folder := tmp_path / str(number)).mkdir()
        try:
            CHECKS[path.relative_to(data).parts[1]](cli, path, folder)
        except AssertionError as error:
            failures[path.name] = str(error)
    assert not failures, "\n".join(f"{name}: {why}" for name, why in failures.items())
