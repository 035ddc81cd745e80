import threading

import pytest

from tests.datasets.making import video
from tests.datasets.test_download import Site
from tests.docs.workplace import Workplace, loopback_only


@pytest.fixture
def workplace(request, tmp_path_factory, monkeypatch):
    """An empty folder, and a site on loopback from which its data sets' videos come."""
    monkeypatch.setenv("no_proxy", "127.0.0.1", prepend=",")
    monkeypatch.setattr("socket.getaddrinfo", loopback_only)
    with Site(video(tmp_path_factory.mktemp("site") / "any.mp4").read_bytes()) as site:
        threading.Thread(target=site.serve_forever, args=(0.05,), daemon=True).start()
        yield Workplace(request, site.url)
        site.shutdown()
