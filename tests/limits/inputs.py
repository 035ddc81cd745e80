"""Synthetic files past each stated limit, and awkward ones just within them."""

import gzip
import io
import json
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from signloom.core.files import MEGABYTE
from signloom.core.skeleton import SIGNING
from signloom.formats.pose import write_pose
from signloom.formats.pose_header import pack_header
from signloom.runtime.checkpoint import Description
from tests.alignment.signer import signer
from tests.datasets.making import write_eaf
from tests.media.videos import make_video

GIGABYTE = 1024 * MEGABYTE
CUE = "00:00:01,000 --> 00:00:02,000\n"


class Case(NamedTuple):
    file: str
    content: Callable[[Path], object] | Callable[[], bytes | str]
    use: str
    """Commands joined by &&, in which {} is the file, or the name of one of `capped.READERS`."""
    cause: str | None
    """None if the file must be read."""


def sparse(size):
    def write(path):
        with path.open("wb") as file:
            file.truncate(size)

    return write


def gzipped_zeros(size, head=b""):
    """Gzip members may follow each other, so one is packed and then repeated."""
    return gzip.compress(head) + gzip.compress(bytes(16 * MEGABYTE)) * (size // 16 // MEGABYTE)


def tar_bomb(name, kind=tarfile.REGTYPE):
    entry = tarfile.TarInfo(name)
    entry.size, entry.type = 4 * GIGABYTE, kind
    return gzipped_zeros(entry.size, entry.tobuf())


def zipped(names, size, method=zipfile.ZIP_DEFLATED, claimed=None):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method, compresslevel=1) as archive:
        for name in names:
            archive.writestr(name, bytes(size))
            archive.getinfo(name).file_size = claimed or size
    return buffer.getvalue()


def pose(fps=25, frames=1, people=1):
    return pack_header(SIGNING, 640, 480, False) + struct.pack("<fIH", fps, frames, people)


def npy(shape):
    buffer = io.BytesIO()
    header = {"descr": "<f4", "fortran_order": False, "shape": shape}
    np.lib.format.write_array_header_1_0(buffer, header)
    return buffer.getvalue() + bytes(64)


def packed_mat(rows, columns):
    """MATLAB 5: the start of one compressed matrix."""
    matrix = struct.pack("<6I", 14, 2**32 - 8, 6, 8, 7, 0)
    matrix += struct.pack("<6I", 5, 8, rows, columns, 1, 5) + b"preds\0\0\0"
    packed = zlib.compress(matrix + struct.pack("<2I", 7, 4 * rows * columns) + bytes(MEGABYTE))
    return b"MATLAB 5.0".ljust(124) + b"\0\1IM" + struct.pack("<2I", 15, len(packed)) + packed


def safetensors(size):
    tensor = {"dtype": "U8", "shape": [size], "data_offsets": [0, size]}
    header = json.dumps({"w": tensor}).encode()
    return struct.pack("<Q", len(header)) + header + bytes(64)


def model(weights):
    def write(path):
        Description(kind="recognizer").write(path.parent)
        path.write_bytes(weights)

    return write


def endless_tensor(path):
    import torch

    torch.save({"logits.conv3d.weight": torch.zeros(1).expand(10**9, 1024, 1, 1, 1)}, path)


def lying_old_checkpoint(path):
    import torch

    torch.save({"w": torch.zeros(70_001)}, path, _use_new_zipfile_serialization=False)
    count, claimed = (b"J" + struct.pack("<i", n) for n in (70_001, 2**31 - 1))
    path.write_bytes(path.read_bytes().replace(count, claimed))


def entity_bomb():
    steps = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(11))
    return f'<!DOCTYPE tt [<!ENTITY e0 "ha">{steps}]><tt><body a="&e11;">&e11;</body></tt>'


def ttml(body):
    return f"<tt><body>{body}</body></tt>"


def attributes(count):
    return " ".join(f'a{number}="1"' for number in range(count))


def rows(count, row):
    return "file,label,start,end\n" + "".join(map(row, range(count)))


def cues(count, text):
    """All at the same time."""
    return "".join(f"{CUE}{text(number)}\n\n" for number in range(count))


def namesakes(path):
    """Empty files of one name, in folders that the table puts below another."""
    for number in range(6000):
        Path(f"clips/{number}").mkdir(parents=True)
        Path(f"clips/{number}/a.pose").touch()
    path.write_text(rows(6000, "old/{}/a.pose,a,0,1\n".format))


def beside_a_pose(content):
    def write(path):
        write_pose("a.pose", [signer([(2, 50)], 60)])
        path.write_text(content())

    return write


SENTENCES = "sentences {} --out out.vtt"
SEGMENT = "segment {} --json --workers 1"
CLIPS, ELAN = "import clips {} --corpus corpus", "import elan {} --corpus corpus"
MSASL, WLASL = "import msasl {} --corpus corpus", "import wlasl {} --corpus corpus"
TRANSLATION = "score translation {} {}"
EXPORTS = " && ".join(
    (
        "stats --corpus corpus --report a.html",
        *(f"export {kind} --corpus corpus --out {kind}" for kind in ("csv", "elan", "vtt", "via")),
    )
)
HEADER = "file,label\n"
EVENT = "Dialogue: 0,0:00:01.00,0:00:02.00,A,,0,0,0,,a\n"
FRAME = json.dumps({"people": [{"pose_keypoints_2d": [5, 5, 1] * 25}]})

BEYOND = {
    "picture": Case(
        "a.mkv", lambda: "YUV4MPEG2 W16000 H16000 F25:1 Ip C420\nFRAME\n", SENTENCES, "pixels"
    ),
    "duration": Case(
        "a.mkv",
        lambda path: make_video(path, times=[0.0, 1.0, 90_000.0], options={"bf": "0"}),
        SENTENCES,
        "24 hours",
    ),
    "subtitle size": Case("a.srt", sparse(4 * GIGABYTE), SENTENCES, "32 MB"),
    "subtitle lines": Case("a.srt", lambda: CUE + "\n" * 30_000_000, SENTENCES, "2,000,000 lines"),
    "cues": Case("a.srt", lambda: CUE * 1_000_000, SENTENCES, "200,000 cues"),
    "events": Case("a.ass", lambda: "[Events]\n" + EVENT * 200_001, SENTENCES, "200,000 cues"),
    "paragraphs": Case("a.ttml", lambda: ttml("<p/>" * 200_001), SENTENCES, "200,000 cues"),
    "cues to align": Case("a.srt", lambda: CUE * 30_001, "align {} {} --json", "30,000 cues"),
    "cue text": Case("a.srt", lambda: CUE + "&amp;<i>" * 3_000_000, SENTENCES, "10,000 char"),
    "cue time": Case("a.srt", lambda: "0:00:00,0 --> 9999:00:00,0\na", SENTENCES, "100 hours"),
    "paragraph time": Case(
        "a.ttml", lambda: ttml(f'<p end="{"9" * 18}h">a</p>'), "score alignment {} {}", "100 hours"
    ),
    "xml depth": Case("a.ttml", lambda: ttml("<div>" * 1_000_000), SENTENCES, "depth"),
    "xml entities": Case("a.ttml", entity_bomb, SENTENCES, "entit"),
    "xml size": Case("a.eaf", sparse(4 * GIGABYTE), ELAN, "128 MB"),
    "xml tags": Case("a.eaf", lambda: "<a>" + "<b/>" * 10_000_000, ELAN, "5,000,000 tags"),
    "xml attributes": Case(
        "a.eaf", lambda: "<a>" + f"<b {attributes(9)}/>" * 1_200_000, ELAN, "10,000,000 attrib"
    ),
    "gzip": Case("a.eaf.gz", lambda: gzipped_zeros(4 * GIGABYTE), ELAN, "unpacks to more"),
    "json size": Case("WLASL.json", sparse(4 * GIGABYTE), WLASL, "64 MB"),
    "json depth": Case("WLASL.json", lambda: "[" * 5_000_000, WLASL, "100 levels"),
    "json lists": Case("WLASL.json", lambda: "[" + "[]," * 10_000_001, WLASL, "10,000,000 lists"),
    "json values": Case("a.json", lambda: "[" + "0," * 50_000_001, "via", "50,000,000 values"),
    "json digits": Case("WLASL.json", lambda: "9" * 5_000_000, WLASL, "limit"),
    "json label": Case(
        "WLASL.json", lambda: json.dumps([{"gloss": "a" * 10**6}]), WLASL, "10,000 characters"
    ),
    "zip member": Case(
        "a.zip", lambda: zipped(["MSASL_val.json"], 65 * MEGABYTE), MSASL, "unpacks to more"
    ),
    "zip members": Case(
        "a.zip",
        lambda: zipped([f"{n}/MSASL_val.json" for n in range(99)], 9, claimed=60 * MEGABYTE),
        MSASL,
        "unpacks to more",
    ),
    "zip that lies": Case(
        "a.zip", lambda: zipped(["MSASL_val.json"], 65 * MEGABYTE, claimed=9), MSASL, "Bad CRC"
    ),
    "zip method": Case(
        "a.zip", lambda: zipped(["MSASL_val.json"], 9, zipfile.ZIP_BZIP2), MSASL, "unusual method"
    ),
    "tar member": Case("a.tar.gz", lambda: tar_bomb("a_0_keypoints.json"), "tar", "4 MB"),
    "tar stranger": Case("a.tar.gz", lambda: tar_bomb("notes.txt"), "tar", "1024 MB"),
    "tar name": Case("a.tar.gz", lambda: tar_bomb("a", tarfile.GNUTYPE_LONGNAME), "tar", "1 MB"),
    "table size": Case("a.csv", sparse(4 * GIGABYTE), CLIPS, "256 MB"),
    "rows": Case("a.csv", lambda: HEADER + "a,b\n" * 10_000_000, CLIPS, "2,000,000 lines"),
    "cells": Case("a.csv", lambda: HEADER + "," * 30_000_000, CLIPS, "20,000,000 cells"),
    "columns": Case("a.csv", lambda: "file,label" + ",a" * 10**6, CLIPS, "20,000 columns"),
    "cell": Case("a.csv", lambda: HEADER + "a," + "b" * 30_000_000, CLIPS, "131,072 characters"),
    "label": Case("a.csv", lambda: HEADER + "a," + "b" * 10_001, CLIPS, "10,000 characters"),
    "text size": Case("a.txt", sparse(4 * GIGABYTE), TRANSLATION, "64 MB"),
    "text lines": Case("a.txt", lambda: "ab\n" * 10_000_000, TRANSLATION, "2,000,000 lines"),
    "text line": Case("a.txt", lambda: "a " * 5_000_000, TRANSLATION, "10,000 characters"),
    "synonyms": Case("a.txt", sparse(4 * GIGABYTE), "synonyms", "4 MB"),
    "vocabulary": Case("a.txt", sparse(4 * GIGABYTE), "vocabulary", "16 MB"),
    "video info": Case("a.info.json", sparse(4 * GIGABYTE), "info", "32 MB"),
    "pose frames": Case("a.pose", lambda: pose(frames=2**32 - 1), SEGMENT, "header promises"),
    "pose duration": Case("a.pose", lambda: pose(25, 2**32 - 1, 0), SEGMENT, "24 hours"),
    "pose of nobody": Case("a.pose", lambda: pose(1000, 86_000_000, 0), SEGMENT, "nobody"),
    "pose rate": Case("a.pose", lambda: pose(1e-30, 0), SEGMENT, "1 to 1000"),
    "pose people": Case("a.pose", lambda: pose(25, 0, 65_535), SEGMENT, "100 people"),
    "pose points": Case(
        "a.pose",
        lambda: struct.pack("<f4HHH3s3H", 0.2, 1, 1, 0, 1, 0, 3, b"XYC", 65_535, 0, 0),
        SEGMENT,
        "4096 points",
    ),
    "openpose number": Case(f"a_{10**15}_keypoints.json", lambda: FRAME, "openpose", "24 hours"),
    "openpose size": Case("a_0_keypoints.json", sparse(4 * GIGABYTE), "openpose", "4 MB"),
    "npy shape": Case("a.npy", lambda: npy((10**9, 1024)), "features", "not a readable array"),
    "npy rows": Case("a.npy", lambda: npy((10**15, 0)), "features", "24 hours"),
    "mat shape": Case("a.mat", lambda: packed_mat(10**6, 1024), "features", "200,000,000 values"),
    "pickle": Case("a.pkl", lambda: b"\x80\x05\x8e" + struct.pack("<Q", 2**40), "pickle", "pickle"),
    "model description": Case("model.json", lambda: "[" * 5_000_000, "model", "not valid JSON"),
    "weights header": Case("weights.safetensors", model(b"\xff" * 64), "model", "damaged"),
    "weights shape": Case("weights.safetensors", model(safetensors(2**40)), "model", "damaged"),
    "checkpoint zip": Case(
        "a.pt", lambda: zipped(["a/data.pkl"], 9, claimed=3 * GIGABYTE), "checkpoint", "10 times"
    ),
    "checkpoint shape": Case("a.pt", endless_tensor, "checkpoint", "10 times"),
    "checkpoint storage": Case("a.pt", lying_old_checkpoint, "checkpoint", "damaged"),
}

WITHIN = {
    "overlapping cues": Case("a.srt", lambda: cues(20_000, "Word {}.".format), SENTENCES, None),
    "one sentence": Case("a.srt", lambda: cues(20_000, "and {},".format), SENTENCES, None),
    "overlaps scored": Case(
        "a.srt",
        lambda: cues(20_000, str).replace("00:00:02", "99:00:02"),
        "score alignment {} {}",
        None,
    ),
    "runs of marks": Case(
        "a.srt",
        lambda: cues(170, lambda n: '؟.♪#([<-&"{>*!A1\n'[n % 17] * 9_900 + f"a{n}"),
        SENTENCES,
        None,
    ),
    "many attributes": Case(
        "a.ttml",
        lambda: ttml(f'<p end="1s"><span {attributes(60_000)}>a</span></p>'),
        SENTENCES,
        None,
    ),
    "long sentences": Case(
        "a.txt", lambda: (" ".join(map(str, range(2000))) + "\n") * 20, TRANSLATION, None
    ),
    "one name": Case("a.csv", lambda: rows(10_000, "{}/a.mp4,a,0,1\n".format), CLIPS, None),
    "one video": Case(
        "a.csv", lambda: rows(10_000, "a.mp4,a{},0,9\n".format), f"{CLIPS} && {EXPORTS}", None
    ),
    "namesakes elsewhere": Case("a.csv", namesakes, CLIPS, None),
    "absurd times": Case(
        "a.csv",
        beside_a_pose(lambda: rows(2, "{0}.mp4,a,0,1e300\na.pose,b,-1e18,{0}e18\n".format)),
        f"{CLIPS} && {EXPORTS}",
        None,
    ),
    "overlaps aligned": Case(
        "a.srt", beside_a_pose(lambda: cues(2000, str)), "align a.pose {} --json", None
    ),
    "predictions for one video": Case(
        "a.csv",
        lambda: rows(5000, "a.mp4,a,{0},{0}.9,test\n".format).replace("end", "end,split"),
        f"{CLIPS} && score recognition {{}} --corpus corpus",
        None,
    ),
    "overlapping annotations": Case(
        "a.eaf",
        lambda path: write_eaf(
            path,
            {h: [(0, 900 + n, "A") for n in range(3000)] for h in ("RH-IDgloss", "LH-IDgloss")},
        ),
        ELAN,
        None,
    ),
    "many tiers": Case(
        "a.eaf",
        lambda path: write_eaf(path, {f"gloss {n}": [(0, 900, "A")] for n in range(3000)}),
        ELAN,
        None,
    ),
    "long labels": Case(
        "a.txt",
        lambda: "".join(f"{n}{' ' * 10**5}{'a ' * 10**5}\n" for n in range(9)),
        "mentions",
        None,
    ),
}
