import os
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from signloom.runtime.inference import compile_cached, compile_model, ov

# Every attempt to use the network is noted and stopped, in child processes too.
WATCHER = """
import sys
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "urllib.Request"):
        print("NETWORK", flush=True)
        raise OSError("no network")
sys.addaudithook(watch)
"""
USE = """
from signloom.runtime.inference import compile_model, ov
x = ov.opset13.parameter([1], ov.Type.f32)
compile_model(ov.Model([ov.opset13.relu(x)], [x])).create_infer_request().infer()
import openvino, sys
print("loaded:", [name for name in sys.modules if "telemetry" in name or ".ovc" in name])
"""
FIRST_CALLS = """
import faulthandler, os, sys, threading
import numpy as np
from signloom.runtime.inference import ov

def read_a_tensor(together):
    tensor = ov.Tensor(ov.Type.f32, [1])
    together.wait()
    ov.Tensor(tensor.data)

for _ in range(40):
    if os.fork() == 0:
        faulthandler.dump_traceback_later(20, exit=True)
        sys.setswitchinterval(1e-6)
        together = threading.Barrier(4)
        threads = [threading.Thread(target=read_a_tensor, args=[together]) for _ in range(4)]
        [thread.start() for thread in threads]
        [thread.join() for thread in threads]
        os._exit(0)
    assert os.wait()[1] == 0
"""


def scaling(factor):
    x = ov.opset13.parameter([1, 4], ov.Type.f32)
    return ov.Model([ov.opset13.multiply(x, np.full((1, 4), factor, np.float32))], [x])


def test_running_a_model_sends_nothing_and_loads_no_telemetry(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    home = tmp_path / "home"
    home.mkdir()
    # OpenVINO keeps quiet by itself where CI is set, which would make this pass for no reason.
    environment = {name: value for name, value in os.environ.items() if name != "CI"}
    environment |= {"PYTHONPATH": str(tmp_path), "HOME": str(home), "LOCALAPPDATA": str(home)}
    done = subprocess.run(
        [sys.executable, "-c", USE], env=environment, capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "loaded: []"
    assert not list(home.iterdir())


@pytest.mark.skipif(not hasattr(os, "fork"), reason="each try needs a process that is still new")
def test_threads_may_make_their_first_calls_together():
    assert subprocess.run([sys.executable, "-c", FIRST_CALLS]).returncode == 0


def test_the_callers_own_model_converter_still_works(monkeypatch):
    converter = SimpleNamespace(convert_model=lambda model, input: (model, input))
    monkeypatch.setitem(sys.modules, "openvino.tools.ovc", converter)
    assert ov.convert_model("mine", input=[1]) == ("mine", [1])


def test_a_model_gets_one_thread():
    compiled = compile_model(scaling(2), exact=True)
    assert compiled.get_property("INFERENCE_NUM_THREADS") == 1
    assert compiled(np.ones((1, 4), np.float32))[0].tolist() == [[2, 2, 2, 2]]


@pytest.mark.parametrize("damage", [lambda blob: b"", lambda blob: blob[:-9] + b"\xff" * 9])
def test_a_compiled_model_is_built_once_and_again_when_damaged(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("SIGNLOOM_CACHE", str(tmp_path))
    builds = []

    def run():
        compiled = compile_cached("triple", lambda: builds.append(1) or scaling(3))
        return compiled(np.ones((1, 4), np.float32))[0].tolist()

    assert run() == run() == [[3, 3, 3, 3]]
    assert len(builds) == 1
    (stored,) = (tmp_path / "compiled").iterdir()
    stored.write_bytes(damage(stored.read_bytes()))
    assert run() == [[3, 3, 3, 3]]
    assert len(builds) == 2


def test_a_cache_that_cannot_be_written_is_no_obstacle(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SIGNLOOM_CACHE", str(tmp_path / "file"))
    compiled = compile_cached("double", lambda: scaling(2))
    assert compiled(np.ones((1, 4), np.float32))[0].sum() == 8
