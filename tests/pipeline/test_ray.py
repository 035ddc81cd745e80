"""A real Ray cluster of this machine alone, on loopback."""

import os
import secrets
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil
import pytest

from benchmarks.fingerprint import contents
from signloom.api.build import build
from tests.drawn import write_talk

# A head's dashboard process asks cloud metadata addresses where it runs, even with usage statistics
# off. It is not started, and this process may reach nothing but loopback.
HEAD = """
import socket, sys

def only_loopback(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in ("127.0.0.1", "localhost", "::1"):
        raise OSError(f"refused to reach {host}")

sys.addaudithook(only_loopback)
import ray, ray._private.node

assert hasattr(ray._private.node.Node, "start_api_server")
ray._private.node.Node.start_api_server = lambda *_, **__: None
info = ray.init("local", num_cpus=2, num_gpus=0, include_dashboard=False, _temp_dir=sys.argv[1],
                object_store_memory=10**8, _node_ip_address="127.0.0.1", log_to_driver=False)
from ray.util.client.server.server import serve
with socket.create_server(("127.0.0.1", 0)) as free:
    port = free.getsockname()[1]
client_server = serve("127.0.0.1", port)
print(info.address_info["gcs_address"], f"ray://127.0.0.1:{port}", flush=True)
sys.stdin.read()
"""
# A machine outside the cluster is one on which Ray finds no node running.
OUTSIDER = """
import sys, ray._private.services as services
from functools import partial
from signloom.cli.main import main

services.find_node_ids = set
services.get_node_to_connect_for_driver = partial(
    services.get_node_to_connect_for_driver, timeout_seconds=1
)
main(sys.argv[1:])
"""
# With clusters switched off, Ray binds to loopback and does not look for this machine's address.
LOCAL = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": secrets.token_hex(),
    "RAY_raylet_start_wait_time_s": "180",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}


@pytest.fixture(scope="module")
def cluster():
    # Socket paths must be short, which pytest's folders are not.
    with (
        tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as folder,
        subprocess.Popen(
            [sys.executable, "-c", HEAD, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | LOCAL,
        ) as head,
    ):
        yield *head.stdout.readline().split(), psutil.Process(head.pid)


def kill_a_tracking_worker(head):
    for process in head.children(recursive=True):
        with suppress(psutil.Error):
            # A process that is starting or has just ended has no command line.
            busy = "".join(process.cmdline()).startswith("ray::_call")
            if busy and any("openvino" in part.path for part in process.memory_maps()):
                process.kill()
                return True
    return False


def test_a_cluster_that_loses_a_worker_builds_the_same_corpus(cluster, data, tmp_path):
    address, _, head = cluster
    assert address.startswith("127.0.0.1:")
    talk = write_talk(tmp_path / "talk.pose", "Rain falls today.", "Birds sing often.")
    sources = [talk, data / "asl-words" / "book.mkv", data / "asl-words" / "milk.mkv"]
    command = [sys.executable, "-m", "signloom", "build", *sources, "--ray", address]
    killed = False
    with subprocess.Popen([*command, "--corpus", tmp_path / "ray"], env=os.environ | LOCAL) as run:
        while run.poll() is None and not killed:
            killed = kill_a_tracking_worker(head)
            time.sleep(0.05)
    assert (run.returncode, killed) == (0, True)
    assert build(sources, tmp_path / "local").counts["videos"] == 3
    assert contents(tmp_path / "ray") == contents(tmp_path / "local")


def test_a_machine_outside_the_cluster_is_told_the_address_that_works(cluster, tmp_path):
    node_address, client_address, _ = cluster
    talk = write_talk(tmp_path / "talk.pose", "Rain falls today.", "Birds sing often.")

    def build_from_outside(address):
        command = [sys.executable, "-c", OUTSIDER, "build", talk, "--corpus", tmp_path / "ray"]
        options = {"env": os.environ | LOCAL, "capture_output": True, "text": True}
        return subprocess.run([*command, "--ray", address], **options)

    assert "--ray ray://127.0.0.1:10001" in build_from_outside(node_address).stderr
    assert (done := build_from_outside(client_address)).returncode == 0, done.stderr
    build(talk, tmp_path / "local")
    assert contents(tmp_path / "ray") == contents(tmp_path / "local")
