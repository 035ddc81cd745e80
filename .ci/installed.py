"""Use an installed signloom that has no extras. Its models are cached, so it needs no network."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

program = Path(shutil.which(sys.argv[2])).resolve()
assert not list(program.parents[1].glob("lib/*/site-packages/torch")), "the core brings torch"
assert list(program.parents[1].glob("lib/*/site-packages/signloom"))
clip = Path(sys.argv[1]).resolve() / "asl-words" / "book.mkv"
# Any download would now fail, at a closed port of this machine.
offline = os.environ | dict.fromkeys(("https_proxy", "http_proxy"), "http://127.0.0.1:9")


def signloom(*arguments):
    command = [program, *arguments, "--json"]
    return json.loads(
        subprocess.run(command, env=offline, check=True, stdout=subprocess.PIPE).stdout
    )


with tempfile.TemporaryDirectory() as folder:
    demo = signloom("demo", "--corpus", f"{folder}/demo")
    assert (demo["counts"]["sentences"], demo["problems"]) == (8, []), demo
    built = signloom("build", clip, "--corpus", f"{folder}/corpus")
    assert (built["counts"]["clips"], built["counts"]["signers"]) == (1, 1), built
    (named,) = signloom("recognize", clip, "--sign-language", "ase")
    assert "book" in [prediction["label"] for prediction in named["predictions"]], named

    serve = [program, "serve", "--corpus", f"{folder}/demo", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            origin, query = server.stdout.readline().strip().split("/?")
            get = build_opener(ProxyHandler({})).open
            assert b"<script" in get(origin, timeout=60).read()
            assert json.load(get(f"{origin}/api/stats?{query}", timeout=60))["sentences"] == 8
        finally:
            server.terminate()
