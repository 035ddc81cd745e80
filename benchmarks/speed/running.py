"""Running one case once, through one interface or as its peer."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from string import Template

import psutil

from benchmarks.client import Client
from benchmarks.peers import HOLISTIC_SCRIPT, peer_python
from benchmarks.speed.cases import Case
from benchmarks.speed.places import copy_corpus, place_of
from benchmarks.usage import SIGNLOOM, Usage, run

_SCRIPTS = {
    "python": sys.executable,
    "holistic_script": HOLISTIC_SCRIPT,
    "eager_script": Path(__file__).with_name("eager.py"),
}
_ENVIRONMENTS = {"holistic": "holistic", "video_to_pose": "pose_format", "ffsubsync": "ffsubsync"}
_POLL = 0.02


class NotInstalledError(Exception):
    pass


@dataclass
class Bench:
    data: Path
    scratch: Path
    environments: Path | None
    slowest_call: str = ""
    """Of the last run of the server."""

    def measure(self, case: Case, way: str, size: int) -> Usage:
        out = self.scratch / "run" / "out"
        shutil.rmtree(out.parent, ignore_errors=True)
        (out if way in case.peers else out.parent).mkdir(parents=True)
        fill = partial(self._filled, case, size)
        if way == "cli":
            usage = run([*SIGNLOOM, *map(fill, shlex.split(case.cli))])
        elif way == "python":
            usage = run([sys.executable, "-c", f"import signloom; signloom.{fill(case.python)}"])
        elif way == "web":
            serve = "serve", "--no-browser", "--port", "0", "--corpus"
            corpus = fill("$copy" if case.corpus else "$out")
            calls = partial(self._call, list(map(fill, case.web)))
            usage = run([*SIGNLOOM, *serve, corpus], drive=calls)
        else:
            usage = run(list(map(fill, shlex.split(case.peers[way]))))
        if case.makes and not (kept := place_of(self.scratch, case.makes, size)).exists():
            out.rename(kept)
        return usage

    def _filled(self, case: Case, size: int, text: str) -> str:
        names = Template(text).get_identifiers()
        return Template(text).substitute({name: self._value(case, size, name) for name in names})

    def _value(self, case: Case, size: int, name: str) -> object:
        if name == "out":
            return self.scratch / "run" / "out"
        if name == "copy":
            copy_corpus(self._input(case.corpus, size), copy := self.scratch / "run" / "copy")
            return copy
        if name in _ENVIRONMENTS or name in ("ffmpeg", "sh"):
            return self._program(name)
        return _SCRIPTS.get(name) or self._input(name, size)

    def _input(self, name: str, size: int) -> Path:
        """Made in another process, whose memory would otherwise count as every command's."""
        if not (folder := place_of(self.scratch, name, size)).exists():
            maker = sys.executable, "-m", "benchmarks.speed.inputs"
            run([*maker, self.data, self.scratch, size, name])
        return folder

    def _program(self, name: str) -> object:
        needed = "ffmpeg" if name == "ffsubsync" else name
        if needed not in _ENVIRONMENTS and not shutil.which(needed):
            raise NotInstalledError(f"{needed} is not on the path")
        if name not in _ENVIRONMENTS:
            return name
        peer = _ENVIRONMENTS[name]
        try:
            python = peer_python(peer, self.environments and self.environments / peer)
        except subprocess.CalledProcessError as error:
            raise NotInstalledError(f"{peer} does not install") from error
        return python if name == "holistic" else python.with_name(name)

    def _call(self, requests: Sequence[str], server: int, output: Path) -> None:
        try:
            while not output.read_text().endswith("\n"):
                if psutil.Process(server).status() == psutil.STATUS_ZOMBIE:
                    return
                time.sleep(_POLL)
            client = Client(output.read_text().split()[-1])
            for request in requests:
                path, _, body = request.partition(" ")
                answer = client.call(path, path, json.loads(body) if body else None)
                while path.startswith("/api/job") and answer["state"] != "done":
                    if answer["state"] != "running":
                        raise subprocess.SubprocessError(answer["outcome"])
                    time.sleep(10 * _POLL)
                    answer = client.call("/api/job", "/api/job")
            seconds, path = max((max(times)[0], path) for path, times in client.times.items())
            self.slowest_call = f"slowest call {1000 * seconds:,.0f} ms, `{path.partition('?')[0]}`"
        finally:
            os.kill(server, signal.SIGINT)
