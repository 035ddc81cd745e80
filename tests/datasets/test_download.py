import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from yt_dlp.utils import DownloadError

from signloom.api.corpus import Corpus
from signloom.api.downloading import download
from signloom.api.importing import import_dataset
from signloom.api.remove import remove
from signloom.datasets.download import downloader as downloading
from signloom.datasets.download.fetching import Fetcher, FetchError, _judged
from tests.datasets.making import brief, records, video, wlasl_instance, write_json


class Site(ThreadingHTTPServer):
    """Answers each path from a script whose last answer stands, and else with a video."""

    def __init__(self, content):
        super().__init__(("127.0.0.1", 0), Handler)
        self.content, self.scripts, self.requests = content, {}, defaultdict(list)
        self.url = f"http://127.0.0.1:{self.server_port}"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, name = self.server, self.path[1:]
        site.requests[name].append(self.headers.get("Range"))
        script = site.scripts.get(name, ["video"])
        answer = script.pop(0) if len(script) > 1 else script[0]
        if isinstance(answer, int):
            return self.answer(answer, b"", {"Retry-After": "7"})
        if answer == "page":
            page = b'<html><body>For sale <video src="/advert.mp4"></video></body></html>'
            return self.answer(200, page, {"Content-Type": "text/html"})
        size = len(site.content)
        first = int(self.headers.get("Range", "bytes=0-")[6:].split("-")[0])
        headers = {"Content-Type": "video/mp4", "Content-Range": f"bytes {first}-{size - 1}/{size}"}
        return self.answer(206 if first else 200, site.content[first:], headers, answer == "half")

    def answer(self, status, body, headers, breaks_off=False):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if breaks_off else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Site(video(tmp_path / "served.mp4", 50).read_bytes()) as server:
        server.waits = []
        monkeypatch.setattr(downloading, "sleep", server.waits.append)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def corpus_of(site, folder, *names, **changes):
    instances = [
        wlasl_instance(video_id=n, url=f"{site.url}/{name}", **changes)
        for n, name in enumerate(names)
    ]
    file = write_json(folder / "w.json", [{"gloss": "book", "instances": instances}])
    import_dataset("wlasl", file, folder / "c")
    return folder / "c"


def test_each_video_is_fetched_once_and_failures_are_told_apart(site, tmp_path, cli):
    site.scripts = {
        "gone.mp4": [404],
        "dead.mp4": ["page"],
        "busy.mp4": [503],
        "late.mp4": [429, "video"],
    }
    corpus = corpus_of(
        site, tmp_path, "gone.mp4", "a.mp4", "a.mp4", "dead.mp4", "busy.mp4", "late.mp4"
    )
    result = cli("download", "--corpus", corpus, "--json").json
    assert (result["downloaded"], result["videos_found"], result["waiting"]) == (2, 3, 1)
    assert {f["video"]: f["permanent"] for f in result["failures"]} == {
        "00000": True,
        "00003": True,
        "00004": False,
    }
    counts = {"gone.mp4": 1, "a.mp4": 1, "dead.mp4": 1, "busy.mp4": 3, "late.mp4": 2}
    assert {name: len(seen) for name, seen in site.requests.items()} == counts
    assert min(site.waits[1:]) > 0.5
    assert site.waits[-1] > 6
    assert sorted(path.name for path in (corpus / "sources/downloads").iterdir()) == [
        "00001.mp4",
        "00005.mp4",
    ]
    assert [clip.span for clip in records(corpus) if not clip.flag] == [(0, 2)] * 3

    site.scripts.clear()
    site.requests.clear()
    assert (download(corpus).videos_found, list(site.requests)) == (4, ["busy.mp4"])
    assert download(corpus, retry=True).failures == []


def test_a_broken_transfer_is_continued_by_the_next_run(site, tmp_path):
    site.scripts = {"a.mp4": ["half", 503]}
    corpus = corpus_of(site, tmp_path, "a.mp4")
    assert (download(corpus).waiting, Corpus(corpus).videos()[0].path) == (1, None)
    site.scripts.clear()
    download(corpus)
    assert 0 < int(site.requests["a.mp4"][-1].strip("bytes=-")) <= len(site.content) // 2
    assert Corpus(corpus).videos()[0].path.read_bytes() == site.content


def test_a_site_that_keeps_refusing_is_left_alone(site, tmp_path):
    names = [f"{number}.mp4" for number in range(5)]
    site.scripts = {name: [429] for name in names[:3]}
    corpus = corpus_of(site, tmp_path, *names)
    assert (download(corpus).waiting, list(site.requests)) == (5, names[:3])
    assert download(corpus).downloaded == 2


def test_an_address_without_an_ending_goes_through_the_extractors(site, tmp_path):
    corpus = corpus_of(site, tmp_path, "watch", frame_start=26)
    assert download(corpus, out=tmp_path / "videos").downloaded == 1
    for _ in range(2):
        assert brief(corpus) == [("book", 1, 2)]
        import_dataset("wlasl", tmp_path / "w.json", corpus)


def test_nothing_in_the_folder_is_replaced_and_a_takedown_deletes_our_copy(site, tmp_path):
    corpus = corpus_of(site, tmp_path, "a.mp4")
    (tmp_path / "own").mkdir()
    (tmp_path / "own/00000.mp4").write_text("someone's")
    assert "in the way" in download(corpus, out=tmp_path / "own").failures[0].cause
    assert (tmp_path / "own/00000.mp4").read_text() == "someone's"
    download(corpus)
    remove(corpus, video="00000")
    assert list(corpus.rglob("*.mp4")) == []


def test_only_web_addresses_are_fetched(tmp_path):
    instance = wlasl_instance(url=video(tmp_path / "private.mp4").as_uri())
    file = write_json(tmp_path / "w.json", [{"gloss": "book", "instances": [instance]}])
    import_dataset("wlasl", file, tmp_path / "c")
    assert "not an http" in download(tmp_path / "c").failures[0].cause


@pytest.mark.parametrize(
    ("message", "is_permanent"),
    [
        ("Private video. Sign in if you've been granted access to this video", True),
        ("Video unavailable. This video has been removed by the uploader", True),
        ("Video unavailable. This content isn't available, try again later.", False),
        ("Sign in to confirm you’re not a bot", False),
        ("Video unavailable. YouTube is requiring a captcha challenge before playback", False),
        ("This video is not available", True),
        ("Requested format is not available", False),
        ("The read operation timed out", False),
    ],
)
def test_messages_of_video_sites(message, is_permanent):
    assert _judged(DownloadError(f"ERROR: [youtube] x: {message}")).is_permanent == is_permanent


@pytest.mark.parametrize(
    ("message", "is_permanent"), [("This video is not available", False), ("Private video", True)]
)
def test_a_refusal_for_want_of_javascript_is_not_for_good(
    tmp_path, monkeypatch, caplog, message, is_permanent
):
    warnings = ["No supported JavaScript runtime could be found."]

    def refuse(client, *_, **__):
        while warnings:
            client.report_warning(warnings.pop())
        raise DownloadError(f"ERROR: [youtube] abcdefghijk: {message}")

    monkeypatch.setattr("yt_dlp.YoutubeDL.extract_info", refuse)
    with Fetcher(tmp_path, 720) as fetcher:
        for _ in range(2):
            with pytest.raises(FetchError) as caught:
                fetcher.fetch("https://www.youtube.com/watch?v=abcdefghijk", tmp_path / "a")
            assert caught.value.is_permanent == is_permanent
            assert ("install Deno" in caught.value.cause) != is_permanent
    assert "JavaScript runtime" in caplog.text
