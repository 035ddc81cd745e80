"""Batches of uploads, replacing, deleting and taking down. The sources are synthetic."""

import shutil
from concurrent.futures import Future

import pytest

from signloom.api.build import build
from signloom.corpus.store.database import Store
from tests.drawn import write_talk, write_word
from tests.web.conftest import Api, open_client

SENTENCES = ("The cat sleeps.", "A dog barks at night.", "Birds sing.")


class InThisProcess:
    """Stands in for the process of a job, which would import everything anew each time."""

    def start(self, work):
        future = Future()
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
        return future

    def stop(self):
        pass


class Uploader(Api):
    def upload(self, *files, status=204, path=None):
        for file in files:
            url = "/api/sources/replacement" if path else "/api/sources"
            query = {"name": file.name, **({"path": path} if path else {})}
            response = self.client.put(url, params=query, content=file.read_bytes())
            assert response.status_code == status, response.text
        return response

    def run(self, name, state="done", **body):
        self.post(f"/job/{name}", **body)
        job = self.get("/job")
        assert job["state"] == state, job
        return job

    def add(self, *files, **settings):
        self.upload(*files)
        return self.run("build", uploads=True, **settings)

    def files(self):
        listings = (self.get("/sources/files", path=one["path"]) for one in self.get("/sources"))
        return {file["name"]: file for listing in listings for file in listing["files"]}

    def states(self):
        return {name: file["state"] for name, file in self.files().items()}

    def sentences(self, name="talk.pose"):
        return self.get(f"/videos/{self.files()[name]['video_id']}/sentences")


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drawn")
    write_talk(folder / "talk.pose", *SENTENCES)
    write_talk(folder / "talk.part2.pose", "Fish swim far.", "The sun is hot.")
    for word in ("book", "cat"):
        write_word(folder / f"{word}.pose", word)
    (folder / "broken.pose").write_text("no keypoints")
    return folder


@pytest.fixture
def files(drawn, tmp_path):
    return shutil.copytree(drawn, tmp_path / "files")


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr("signloom.review.jobs.ProcessLane", InThisProcess)
    monkeypatch.setattr(
        "signloom.web.tasks.build", lambda *a, **k: build(*a, **k, workers=1, features=False)
    )
    Store(tmp_path / "corpus", create=True).close()
    with open_client(tmp_path / "corpus") as client:
        yield Uploader(client)


def test_each_batch_keeps_its_own_settings(site, files):
    site.add(files / "book.pose", sign_language="ase")
    site.add(files / "cat.pose", sign_language="gsg", labels="none")
    site.run("build")
    newer, older = site.get("/sources")
    assert (older["sign_language"], older["labels"], older["videos"]) == ("ase", "auto", 1)
    assert (newer["sign_language"], newer["labels"], newer["videos"]) == ("gsg", "none", 1)
    assert site.get("/clip-labels")["labels"] == [["book", 1]]
    site.run("build", folder=newer["path"], labels="title", sign_language="")
    assert [source["sign_language"] for source in site.get("/sources")] == [None, "ase"]
    assert site.get("/stats")["clips"] == 2


def test_the_uploads_of_format_1_stay_a_batch_of_their_own(site, files, tmp_path):
    (old := tmp_path / "corpus" / "sources" / "uploads").mkdir(parents=True)
    shutil.copy(files / "book.pose", old)
    site.run("build", folder=str(old), sign_language="ase")
    site.add(files / "cat.pose", sign_language="gsg")
    site.run("build")
    found = [(s["kind"], s["sign_language"], s["videos"]) for s in site.get("/sources")]
    assert found == [("uploads", "gsg", 1), ("uploads", "ase", 1)]


@pytest.mark.parametrize("way", ["added again", "added with its video", "replaced", "given"])
def test_corrected_subtitles_keep_peoples_work(site, files, way):
    site.add(files / "talk.pose", subtitles := files / "talk.vtt", sign_language="ase")
    site.edit("/sentences/edit", site.sentences()[0], text="My own words.")
    subtitles.write_text(subtitles.read_text().replace("Birds sing", "Birds sing well"))
    if way.startswith("added"):
        site.add(subtitles, *[files / "talk.pose"] * ("video" in way), sign_language="gsg")
    else:
        old = site.files()["talk.vtt" if way == "replaced" else "talk.pose"]
        site.upload(subtitles.rename(files / "final.srt"), path=old["path"])
        site.run("build")
    texts = [sentence["text"] for sentence in site.sentences()]
    assert texts == ["My own words.", SENTENCES[1], "Birds sing well."]
    assert sorted(site.states().values()) == ["beside", "built"]
    assert [source["sign_language"] for source in site.get("/sources")] == ["ase"]


def test_a_replacement_keeps_the_video_and_a_broken_one_changes_nothing(site, files):
    site.add(files / "book.pose")
    old = site.files()["book.pose"]
    refusal = site.upload(files / "broken.pose", path=old["path"], status=400)
    assert refusal.json()["detail"].startswith("broken.pose:")
    assert "0 tracked now, 0 skipped" in site.run("build")["outcome"]
    site.upload(files / "cat.pose", path=old["path"])
    assert "1 tracked now" in site.run("build")["outcome"]
    assert site.files() == {"book.pose": old}
    site.upload(files / "cat.pose", path=str(files / "book.pose"), status=400)


def test_waiting_and_broken_uploads_are_listed_and_withdrawn(site, files):
    job = site.add(files / "book.pose", files / "broken.pose", files / "talk.vtt")
    assert any(note.startswith("talk.vtt still waits") for note in job["notes"])
    site.upload(files / "cat.pose")
    site.run("build")
    waiting = {"cat.pose": "waiting", "talk.vtt": "waiting"}
    assert site.states() == waiting | {"book.pose": "built", "broken.pose": "skipped"}
    site.client.delete("/api/sources/waiting?name=cat.pose")
    for name in ("broken.pose", "talk.vtt"):
        site.run("delete", path=site.files()[name]["path"])
    assert site.states() == {"book.pose": "built"}
    assert site.get("/overview")["skipped"]["total"] == 0


def test_a_deleted_video_may_come_back_but_one_taken_down_may_not(site, files):
    site.add(files / "book.pose")
    site.add(*(talk := (files / "talk.pose", files / "talk.vtt")))
    site.edit("/sentences/edit", site.sentences()[0], text="My own words.")
    path = site.files()["talk.pose"]["path"]
    assert "People's work goes too" in site.get("/deletion", path=path)["cautions"][0]
    site.run("delete", path=path)
    assert (list(site.files()), site.get("/stats")["sentences"]) == (["book.pose"], 0)
    site.add(*talk)
    assert len(site.sentences()) == 3
    site.run("remove", video_id=site.files()["talk.pose"]["video_id"])
    site.add(*talk)
    assert site.files()["talk.pose"]["remark"] == "Its footage was taken down."
    assert site.get("/stats")["videos"] == 1


@pytest.mark.parametrize("names", [["talk subtitles.vtt"], ["talk.en.vtt", "talk.old.vtt"]])
def test_a_takedown_deletes_exactly_the_videos_own_files(site, files, tmp_path, names):
    own = [shutil.copy(files / "talk.vtt", files / name) for name in names]
    site.add(files / "talk.pose", *own)
    # As format 1 could leave them: uploaded to the same folder, and not built yet.
    batch = tmp_path / "corpus" / "sources" / "uploads"
    others = ["talk.part2.pose", "talk.part2.vtt"]
    for name in others:
        shutil.copy(files / name, batch)
    target = {"video_id": site.files()["talk.pose"]["video_id"]}
    assert names[0] in site.get("/removal", **target)["lines"][-1]
    site.run("remove", **target)
    assert sorted(file.name for file in batch.iterdir()) == others


def test_a_wrong_folder_is_forgotten_and_left_alone_and_missing_files_are_told(site, files):
    site.add(files / "book.pose")
    site.run("build", folder=str(files))
    (files / "cat.pose").unlink()
    job = site.run("build")
    assert "1 missing" in job["outcome"] and "cat.pose is missing" in job["notes"][-1]
    assert site.states()["cat.pose"] == "missing"
    before = sorted(files.iterdir())
    site.run("delete", path=str(files))
    assert site.run("build")["outcome"] == "Built: 0 tracked now, 0 skipped."
    assert (site.get("/stats")["videos"], sorted(files.iterdir())) == (1, before)
