import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest


def test_a_busy_port_or_a_foreign_folder_is_explained(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = cli("serve", "--corpus", tmp_path / "new", "--port", taken.getsockname()[1])
    assert (busy.code, "is in use" in busy.err, (tmp_path / "new").exists()) == (1, True, False)
    (tmp_path / "notes.txt").touch()
    foreign = cli("serve", "--corpus", tmp_path, "--port", 0)
    assert (foreign.code, "holds other files" in foreign.err) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_the_printed_address_works_and_ctrl_c_stops_quietly(corpus):
    command = ["serve", "--corpus", str(corpus), "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "signloom", *command], **pipes) as server:
        try:
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            stats = build_opener(ProxyHandler({})).open(address.replace("/?", "/api/stats?"))
            assert b'"videos":4' in stats.read()
            server.send_signal(signal.SIGINT)
            _, messages = server.communicate(timeout=120)
        finally:
            server.kill()
    assert server.returncode == 0
    assert "Traceback" not in messages and address.split("=")[1] not in messages
