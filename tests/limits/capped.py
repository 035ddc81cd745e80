"""Uses each file of `inputs` under caps on memory and processor time; prints what came of it."""

import contextlib
import inspect
import io
import json
import os
import resource
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import anyio
import psutil

from signloom.cli.main import main
from signloom.core.errors import InputError
from signloom.corpus.tables.links import LinkedArray
from signloom.datasets.features import read_features
from signloom.formats.archives import tar_members
from signloom.formats.openpose import FRAME_LIMIT, read_openpose_folder
from signloom.formats.plain_pickle import read_plain_pickle
from signloom.formats.synonyms import read_synonyms
from signloom.formats.via import read_segments
from signloom.formats.video_info import read_video_info
from signloom.models.export import read_tensors
from signloom.recognition.vocabulary import read_vocabulary
from signloom.runtime.checkpoint import WEIGHTS_FILE, load_checkpoint
from signloom.text.queries import Vocabulary
from signloom.web.app import create_app
from tests.limits.inputs import BEYOND, GIGABYTE, MEGABYTE, WITHIN

MEMORY = 768 * MEGABYTE
"""On top of what the process holds already."""
SECONDS = 30
READERS = {
    "checkpoint": read_tensors,
    "features": lambda path: read_features(LinkedArray(path)),
    "info": read_video_info,
    "mentions": lambda path: Vocabulary(read_vocabulary(path, ()), None),
    "model": lambda path: load_checkpoint(path.parent).arrays(WEIGHTS_FILE),
    "openpose": lambda path: read_openpose_folder(path.parent),
    "pickle": read_plain_pickle,
    "synonyms": read_synonyms,
    "tar": lambda path: list(tar_members(path, ".json", FRAME_LIMIT)),
    "via": lambda path: read_segments(path, []),
    "vocabulary": lambda path: read_vocabulary(path, ()),
}


@contextlib.contextmanager
def capped():
    caps = {
        resource.RLIMIT_AS: psutil.Process().memory_info().vms + MEMORY,
        resource.RLIMIT_CPU: round(sum(os.times()[:2])) + SECONDS,
    }
    before = {kind: resource.getrlimit(kind) for kind in caps}
    for kind, cap in caps.items():
        resource.setrlimit(kind, (cap, before[kind][1]))
    try:
        yield
    finally:
        for kind, limits in before.items():
            resource.setrlimit(kind, limits)


def use(case, path):
    """The message of refusal, or None."""
    if case.use in READERS:
        READERS[case.use](path)
        return None
    return next(filter(None, (run(command, path) for command in case.use.split(" && "))), None)


def run(command, path):
    said = io.StringIO()
    with (
        contextlib.redirect_stderr(said),
        contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO())),
    ):
        try:
            main([str(path) if word == "{}" else word for word in command.split()])
        except SystemExit as stop:
            return said.getvalue() if stop.code else None


def outcome(case, path):
    if inspect.signature(case.content).parameters:
        case.content(path)
    else:
        content = case.content()
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    try:
        with capped():
            return use(case, path)
    except InputError as error:
        return f"Error: {error}"
    except Exception as error:
        return f"Crash: {error!r:.200}"


async def endless_request():
    """The status that answers a body with no length and no end."""
    scope = {"type": "http", "method": "POST", "path": "/api/clips", "query_string": b"token=t"}
    answers = []

    async def receive():
        return {"type": "http.request", "body": b" " * MEGABYTE, "more_body": True}

    async def send(message):
        answers.append(message)

    await create_app(Path(), "t")(scope | {"headers": [(b"host", b"localhost")]}, receive, send)
    return answers[0]["status"]


def cap_holds():
    with contextlib.suppress(ValueError), capped():  # macOS does not let memory be capped.
        try:
            bytes(GIGABYTE)
        except MemoryError:
            return True
    return False


def report(name, result):
    print(json.dumps([name, result]), flush=True)


if __name__ == "__main__":
    report("cap", holds := cap_holds())
    if not holds:
        sys.exit()
    # Loading a library reserves much address space, which is no part of reading a file.
    for library in ("av", "cv2", "scipy.io", "scipy.ndimage", "scipy.signal"):
        import_module(library)
    for name, case in (BEYOND | WITHIN).items():
        with tempfile.TemporaryDirectory(dir=sys.argv[1]) as folder, contextlib.chdir(folder):
            report(name, outcome(case, Path(folder, case.file)))
    with capped():
        report("request", anyio.run(endless_request))
