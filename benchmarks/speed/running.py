"""Running one case once, through one interface or as its peer."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template

import psutil

from benchmarks.client import Client
from benchmarks.peers import peer_python
from benchmarks.speed.cases import Case
from benchmarks.speed.places import copy_corpus, place_of
from benchmarks.usage import SIGNLOOM, Usage, run

_ROOT = Path(__file__).resolve().parents[2]
_SCRIPTS = {"python": sys.executable, "eager": Path(__file__).with_name("eager.py")}
_ENVIRONMENTS = {"video_to_pose": "pose_format", "ffsubsync": "ffsubsync"}
_NO_INPUTS = {"out", "corpus", "served", "ffmpeg", "sh", *_SCRIPTS, *_ENVIRONMENTS}
_POLL = 0.02


class NotInstalledError(Exception):
    pass


def inputs_of(case: Case) -> list[str]:
    """The names of the inputs that a case needs."""
    texts = filter(None, [case.cli, case.python, case.before, *case.web, *case.peers.values()])
    names = [case.corpus, *Template(" ".join(texts)).get_identifiers()]
    return [name for name in names if name and name not in _NO_INPUTS]


def program_of(python: str) -> str:
    return python if python.startswith("import ") else f"import signloom; signloom.{python}"


@dataclass
class Bench:
    """Where the cases find their inputs, and where they write."""

    data: Path
    scratch: Path
    environments: Path | None
    written: int = 0
    """The bytes that the last run left in `$out`."""

    def __post_init__(self) -> None:
        """Make every command find the recipe `gru`, as if its package were installed."""
        (about := self.scratch / "package" / "own-1.dist-info").mkdir(parents=True, exist_ok=True)
        (about / "METADATA").write_text("Name: own\nVersion: 1\n")
        (about / "entry_points.txt").write_text("[signloom.recipes]\ngru = own_network:RECIPE\n")
        shutil.copy(Path(__file__).with_name("own_network.py"), about.parent)
        paths = filter(None, [os.environ.get("PYTHONPATH"), str(about.parent)])
        os.environ |= {"PYTHONPATH": os.pathsep.join(paths), "no_proxy": "127.0.0.1"}

    def prepare(self, needs: Iterable[tuple[Case, int]]) -> None:
        """Make the missing inputs in another process, whose memory would else count as ours."""
        wanted = {f"{name}:{size}": None for case, size in needs for name in inputs_of(case)}
        maker = sys.executable, "-m", "benchmarks.speed.corpora"
        subprocess.run([*maker, self.data, self.scratch, *wanted], cwd=_ROOT, check=False)

    def measure(self, case: Case, way: str, size: int, limit: float) -> Usage:
        """Run a case once. For the web, `wall` is that of the calls, without the server's start."""
        out = self.scratch / "run" / "out"
        shutil.rmtree(out.parent, ignore_errors=True)
        (out if way in case.peers else out.parent).mkdir(parents=True)
        if case.corpus:
            copy_corpus(self._input(case.corpus, size), out.with_name("corpus"))

        def fill(text: str) -> str:
            names = Template(text).get_identifiers()
            return Template(text).substitute({name: self._value(name, size) for name in names})

        def words(command: str) -> list[str]:
            return list(map(fill, shlex.split(command)))

        if case.before:
            run([*SIGNLOOM, *words(case.before)], limit=limit)
        if way == "web":
            corpus = fill("$corpus" if case.corpus else "$out")
            usage = _serve(corpus, list(map(fill, case.web)), limit)
        elif way == "python":
            usage = run([sys.executable, "-c", fill(program_of(case.python))], limit=limit)
        else:
            command = [*SIGNLOOM, *words(case.cli)] if way == "cli" else words(case.peers[way])
            usage = run(command, limit=limit)
        self.written = sum(file.stat().st_size for file in out.rglob("*") if file.is_file())
        return usage

    def _value(self, name: str, size: int) -> object:
        if name in ("out", "corpus"):
            return self.scratch / "run" / name
        if name == "served":
            return self._list_of_downloads(size)
        if name in _ENVIRONMENTS or name in ("ffmpeg", "sh"):
            return self._program(name)
        return _SCRIPTS.get(name) or self._input(name, size)

    def _input(self, name: str, size: int) -> Path:
        if not (folder := place_of(self.scratch, name, size)).exists():
            raise FileNotFoundError(f"the input {folder.name} could not be made")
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
        return python.with_name(name)

    @cached_property
    def _site(self) -> str:
        """The address of a server on loopback that holds WLASL100's videos."""
        handler = partial(_QuietHandler, directory=self.data / "wlasl100/videos")
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}"

    def _list_of_downloads(self, size: int) -> Path:
        whole = {"frame_start": 1, "frame_end": -1, "fps": 25, "signer_id": 1, "split": "train"}
        whole |= {"bbox": [0, 0, 256, 256], "variation_id": 0}
        files = sorted((self.data / "wlasl100/videos").iterdir())[:size]
        clips = [whole | {"video_id": one.stem, "url": f"{self._site}/{one.name}"} for one in files]
        listing = self.scratch / "run" / "WLASL_v0.3.json"
        listing.write_text(json.dumps([{"gloss": "sign", "instances": clips}]))
        return listing


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def _serve(corpus: str, requests: Sequence[str], limit: float) -> Usage:
    times = []

    def drive(server: int, output: Path) -> None:
        while not output.read_text().endswith("\n"):
            if psutil.Process(server).status() == psutil.STATUS_ZOMBIE:
                return
            time.sleep(_POLL)
        client = Client(output.read_text().split()[-1])
        client.call("session", "/api/session")
        began = time.perf_counter()
        for request in requests:
            path, _, body = request.partition(" ")
            answer = client.call(path, path, json.loads(body) if body else None)
            while path.startswith("/api/job") and answer["state"] != "done":
                if answer["state"] != "running":
                    raise subprocess.SubprocessError(answer["outcome"])
                time.sleep(2 * _POLL)
                answer = client.call("/api/job", "/api/job")
        times.append(time.perf_counter() - began)
        os.kill(server, signal.SIGINT)

    serve = "serve", "--no-browser", "--port", "0", "--corpus", corpus
    return run([*SIGNLOOM, *serve], drive=drive, limit=limit)._replace(wall=times[0])
