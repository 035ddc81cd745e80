"""Following a page as its reader would: each command in turn, in one folder."""

import re
import shlex
import socket
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests import reference
from tests.docs.pages import ROOT, steps, text_of
from tests.docs.stand_ins import ON_PAGE, maker_of
from tests.packages import install

COMMANDS = dict(reference.commands())
CANNOT_RUN = {
    "make test": "It is what runs these tests.",
    "pip download": "It needs a package index; the tracker's first use runs the same command.",
    "--ray": "It needs the reader's cluster; tests/pipeline/test_ray.py starts one.",
}
FAILS_AS_DESCRIBED = {"check --corpus wlasl": 1}

_PLACEHOLDERS = {"RECIPE": "i3d", "MODEL": "shipped"}
_OUTPUTS = ("--out", "--report", "--elan")
_BRIEF = "max_steps=1 batch_size=2 threads=1"
_TINY = {
    "i3d": "frames=4 size=32 width=0.06",
    "mouthing": "width=16 fusion=8",
    "translator": "most_words=3",
    "attention": "most_words=3",
}


def reason_not_to_run(words):
    return next((why for part, why in CANNOT_RUN.items() if part in " ".join(words)), None)


def command_of(words):
    return COMMANDS.get(tuple(words[:2])) or COMMANDS.get(tuple(words[:1]))


class Workplace:
    def __init__(self, request, site):
        self._fixture, self.site = request.getfixturevalue, site
        self.folder, self.patch = self._fixture("tmp_path"), self._fixture("monkeypatch")
        self.patch.chdir(self.folder)
        self._names = {}

    @property
    def data(self):
        return self._fixture("data")

    def follow(self, page):
        for name, make in ON_PAGE.get(page, {}).items():
            make(self.folder / name, self)
        for step in steps(text_of(page)):
            self.do(step)

    def do(self, step):
        if isinstance(step, str) and (named := re.match(r"# ([\w/-]+\.(py|toml))\n", step)):
            (self.folder / named[1]).parent.mkdir(exist_ok=True)
            (self.folder / named[1]).write_text(step, "utf-8")
        elif isinstance(step, str):
            self._python(step)
        elif step[:3] == ["pip", "install", "-e"]:
            install(self.folder / step[3], self.patch)
        elif reason_not_to_run(step):
            return
        elif step[:2] == ["make", "demo"]:
            self._make(step[1:])
        else:
            assert step[0] == "signloom", f"Run this, or list it in CANNOT_RUN: {shlex.join(step)}"
            self._signloom([_PLACEHOLDERS.get(word, word) for word in step[1:]])

    def _python(self, source):
        # PyTorch's workers would be forked from this process, which has threads.
        source = re.sub(r"num_workers=\d+", "num_workers=0", source)
        # Serving goes on until it is interrupted; `_ask_once` tries that in a process of its own.
        self.patch.setattr("uvicorn.Server.run", lambda *_: None)
        exec(source, self._names)

    def _make(self, words):
        """With this environment in place of the one that it would install."""
        self._supply(words)
        given = ["--file", ROOT / "Makefile", "--old-file", ".venv/.core"]
        subprocess.run(["make", *given, f"BIN={Path(sys.executable).parent}", *words], check=True)

    def _signloom(self, words):
        self._supply(words)
        if words[0] == "serve":
            _ask_once(words)
            return
        run = self._fixture("cli")(*words, *_economies(words))
        assert run.code == FAILS_AS_DESCRIBED.get(" ".join(words), 0), (words, run.err)
        if "--json" in words:
            assert run.json is not None
        for option, value in pairwise(words):
            if option in _OUTPUTS:
                assert Path(value).exists(), (words, run.err)

    def _supply(self, words):
        """Make whatever the command reads that no earlier one has made."""
        makes_corpus = words[0] in ("import", "build", "demo")
        for before, word in pairwise(
            words[1:] if words[0] in ("import", "export", "train") else words
        ):
            name = word.rpartition("=")[2].rstrip("/")
            assert not Path(name).is_absolute() and ".." not in name, (
                f"{word} is outside the folder"
            )
            is_corpus = before == "--corpus"
            if before in _OUTPUTS or (is_corpus and makes_corpus) or Path(name).exists():
                continue
            if make := maker_of(name, is_corpus):
                Path(name).parent.mkdir(exist_ok=True)
                make(self.folder / name, self)


def _economies(words):
    """Options that make a command brief. They never replace what the page gives."""
    known = {name for p in getattr(command_of(words), "params", ()) for name in p.opts}
    options = {"--workers": "1", "--pause": "0", "--rounds": "1"}
    if words[:2] == ["train", "sat"]:
        options["--init"] = "none"  # Its usual start is 440 MB on the hub.
    added = [f"{n}={value}" for n, value in options.items() if n in known and n not in words]
    if "--set" in known:
        tiny = _TINY.get(words[1] if words[0] == "train" else words[0], "")
        if "family=kinetics" in words:
            tiny = tiny.partition(" width")[0]  # A public checkpoint fixes the width.
        added += [f"--set={setting}" for setting in f"{_BRIEF} {tiny}".split()]
    return added


def _ask_once(words):
    command = [sys.executable, "-m", "signloom", *words, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:"), words
            with build_opener(ProxyHandler({})).open(
                address.replace("/?", "/api/stats?")
            ) as answer:
                assert b'"videos":' in answer.read()
        finally:
            server.terminate()


def loopback_only(host, *arguments, look_up=socket.getaddrinfo, **options):
    assert host == "127.0.0.1", f"A page's command would have reached {host}"
    return look_up(host, *arguments, **options)
