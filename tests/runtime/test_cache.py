import bz2
import hashlib
import os
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from signloom.core.errors import ModelUnavailableError
from signloom.runtime import cache
from signloom.runtime.mediapipe import MEDIAPIPE

WEIGHTS = b"synthetic weights"
SHA256 = hashlib.sha256(WEIGHTS).hexdigest()


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SIGNLOOM_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("SIGNLOOM_MODELS", raising=False)


def published(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path.as_uri()


def test_a_file_is_fetched_once_and_again_when_damaged(tmp_path):
    url = published(tmp_path / "net.dat.bz2", bz2.compress(WEIGHTS))
    path = cache.fetch("net.dat", SHA256, url)
    path.write_bytes(b"damaged")
    assert cache.fetch("net.dat", SHA256, url).read_bytes() == WEIGHTS
    (tmp_path / "net.dat.bz2").unlink()
    assert cache.fetch("net.dat", SHA256, url) == path


@pytest.mark.parametrize(
    ("name", "content"), [("net", b"<html>"), ("net.bz2", bz2.compress(WEIGHTS)[:-8])]
)
def test_a_wrong_download_is_not_kept(tmp_path, name, content):
    with pytest.raises(ModelUnavailableError, match="SIGNLOOM_MODELS"):
        cache.fetch("net.dat", SHA256, published(tmp_path / name, content))
    assert {path.name for path in (tmp_path / "cache/models").iterdir()} <= {"download.lock"}


def test_the_users_folder_serves_offline_and_is_checked(tmp_path, monkeypatch):
    monkeypatch.setenv("SIGNLOOM_MODELS", str(tmp_path / "models"))
    supplied, gone = tmp_path / "models/deep/net.dat", (tmp_path / "gone").as_uri()
    published(supplied, WEIGHTS)
    assert cache.fetch("net.dat", SHA256, gone) == supplied
    supplied.write_bytes(b"another version")
    with pytest.raises(ModelUnavailableError, match=r"net\.dat has the wrong SHA-256"):
        cache.fetch("net.dat", SHA256, gone)


def test_many_at_once_download_once(tmp_path):
    published(tmp_path / "net", WEIGHTS)
    downloads = []

    def download():
        downloads.append(1)
        with (tmp_path / "net").open("rb") as stream:
            cache.store("net.dat", SHA256, stream)

    with ThreadPoolExecutor(4) as pool:
        paths = set(pool.map(lambda _: cache.obtain("net.dat", SHA256, download, ""), range(4)))
    assert (len(paths), len(downloads)) == (1, 1)


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """A package index in a folder, with a synthetic wheel of the right name."""
    wheel = tmp_path / "index/mediapipe" / MEDIAPIPE.file_name
    published(wheel.with_name("index.html"), f'<a href="{wheel.name}">{wheel.name}</a>'.encode())
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("mediapipe/modules/hand/hand.tflite", WEIGHTS)
        info = "mediapipe-0.10.21.dist-info"
        archive.writestr(
            f"{info}/METADATA", "Metadata-Version: 2.1\nName: mediapipe\nVersion: 0.10.21\n"
        )
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\n")
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("UV_DEFAULT_INDEX", (tmp_path / "index").as_uri())
    sha256 = hashlib.sha256(wheel.read_bytes()).hexdigest()
    return replace(MEDIAPIPE, sha256=sha256, members={"hand.tflite": SHA256})


def test_networks_come_from_the_configured_index(wheel):
    assert wheel.file("hand.tflite").read_bytes() == WEIGHTS


def test_a_wheel_with_another_hash_is_refused(wheel):
    with pytest.raises(ModelUnavailableError, match="wrong SHA-256"):
        replace(wheel, sha256=SHA256).file("hand.tflite")


def test_networks_come_from_a_wheel_in_the_users_folder(wheel, monkeypatch, tmp_path):
    monkeypatch.setenv("SIGNLOOM_MODELS", str(tmp_path / "index"))
    monkeypatch.setenv("UV_DEFAULT_INDEX", (tmp_path / "nowhere").as_uri())
    assert wheel.file("hand.tflite").read_bytes() == WEIGHTS
