"""Once the models are cached, no command tries to use the network, not even in vain."""

import json
import os
import subprocess
import sys

import pytest

from signloom.runtime.mediapipe import ensure_networks
from signloom.vision.faces.embeddings import ensure_face_model
from signloom.vision.ocr.reader import ensure_text_models

# Each new Python process loads this. It notes an attempt, and stops it before anything is sent.
WATCHER = """
import os, sys
def watch(event, arguments):
    is_pip = event == "subprocess.Popen" and "pip" in arguments[1]
    is_address = event == "socket.connect" and isinstance(arguments[1], tuple)
    if is_pip or is_address or event in ("socket.getaddrinfo", "urllib.Request"):
        with open(os.environ["ATTEMPTS"], "a") as log:
            print(event, file=log)
        raise OSError("no network")
sys.addaudithook(watch)
"""


@pytest.fixture
def offline(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    (attempts := tmp_path / "attempts").touch()

    def run(*arguments):
        watched = os.environ | {"PYTHONPATH": str(tmp_path), "ATTEMPTS": str(attempts)}
        command = [sys.executable, "-m", "signloom", *map(str, arguments), "--json"]
        done = subprocess.run(command, env=watched, cwd=tmp_path, capture_output=True, text=True)
        return done, attempts.read_text().split()

    return run


def test_after_the_first_run_nothing_is_fetched(offline, data):
    for ensure in (ensure_networks, ensure_face_model, ensure_text_models):
        ensure()
    clip, corpus = data / "asl-words" / "book.mkv", ("--corpus", "corpus")
    for command in (
        ("build", clip, *corpus, "--sign-language", "ase", "--workers", 1),
        ("recognize", clip, "--sign-language", "ase"),
        ("search", "book", *corpus),
        ("export", "elan", *corpus, "--out", "out"),
    ):
        done, attempts = offline(*command)
        assert (done.returncode, attempts) == (0, []), done.stderr
        assert json.loads(done.stdout)


def test_before_it_the_error_says_how_to_supply_the_models(offline, data, tmp_path, monkeypatch):
    monkeypatch.setenv("SIGNLOOM_CACHE", str(tmp_path / "empty"))
    monkeypatch.delenv("SIGNLOOM_MODELS", raising=False)
    done, attempts = offline("build", data / "asl-words" / "book.mkv", "--corpus", "corpus")
    assert set(attempts) == {"urllib.Request", "subprocess.Popen"}
    assert done.returncode == 1
    assert "SIGNLOOM_MODELS" in done.stderr.splitlines()[-1]
