import time
from functools import partial

import pytest

from signloom.core.errors import SignloomError
from signloom.corpus.queries.browsing import state_mark
from signloom.corpus.store.database import Store
from signloom.review.folders import typed_path
from signloom.review.jobs import BackgroundJobs


def finished(current):
    while (job := current())["state"] == "running":
        time.sleep(0.05)
    return job


def upload(client, name, content=b"x"):
    return client.put("/api/sources", params={"name": name}, content=content)


def test_stats_are_those_of_the_command(api, cli, corpus):
    assert api.get("/stats") == cli("stats", "--corpus", corpus, "--json").json


def test_videos_are_listed_by_name_with_their_counts(api):
    page = api.get("/videos", offset=1, limit=1)
    (video,) = page["videos"]
    assert (page["total"], video["name"], video["spottings"]) == (4, "deep", 5)
    assert api.get("/videos", name="DEE")["videos"] == [video]
    assert api.get("/videos", name="%")["total"] == 0


def test_an_upload_stays_in_its_folder_and_replaces_nothing(api, client, corpus):
    for name in ("../../a.mp4", "C:\\videos\\a.mp4"):
        assert upload(client, name).status_code == 204
    assert "rename it" in upload(client, "a.mp4", b"other").json()["detail"]
    assert "empty" in upload(client, "b.mp4", b"").json()["detail"]
    assert "b.exe" in upload(client, "b.exe").json()["detail"]
    (kept,) = (path for path in (corpus / "sources").rglob("*") if path.is_file())
    assert (kept.parent.name, kept.name, kept.read_bytes()) == ("waiting", "a.mp4", b"x")
    assert api.get("/overview")["build"]["uploads"] == 1


def test_a_query_clip_that_is_no_video_is_refused_by_its_own_name(client):
    response = client.post("/api/search/clip", params={"name": "mine.mp4"}, content=b"text")
    assert (response.status_code, response.json()["detail"][:9]) == (400, "mine.mp4:")


def test_folders_can_be_browsed_and_typed(api, template, tmp_path):
    folder = api.get("/folders", path=f' "{template.parent}" ')
    assert (folder["videos"], folder["folders"]) == (3, [["corpus", str(template)]])
    assert "absent" in api.get("/folders", 400, path=str(tmp_path / "absent"))["detail"]
    assert typed_path("~").is_absolute()


def test_a_mistaken_build_is_refused_before_it_starts(api, tmp_path):
    assert "no such" in api.post("/job/build", 400, folder=str(tmp_path / "absent"))["detail"]
    assert "is ase" in api.post("/job/build", 400, sign_language="ASL")["detail"]
    assert api.get("/job") is None


def test_a_removal_is_listed_and_then_erases_the_cached_clips_too(api, client, corpus):
    client.get("/media/videos/1/clip?start=0&end=1")
    assert "Whole videos: plain" in api.get("/removal", signer_id=1)["lines"]
    assert api.get("/stats")["videos"] == 4
    api.post("/job/remove", signer_id=1)
    assert finished(partial(api.get, "/job"))["state"] == "done"
    assert api.get("/stats")["videos"] == 3
    assert not (corpus / "cache" / "web").exists()


def test_a_job_reports_progress_and_can_be_stopped():
    def endless(reporter):
        reporter.note("begun")
        with reporter.task("Counting", 2) as advance:
            time.sleep(0.4)
            advance(1)
            time.sleep(600)

    def failing(reporter):
        raise SignloomError("no good")

    jobs = BackgroundJobs()
    try:
        jobs.start("The count", endless)
        with pytest.raises(SignloomError, match="The count is still going on"):
            jobs.start("Another", failing)
        while (job := jobs.current()).progress is None and job.state == "running":
            time.sleep(0.05)
        assert (job.task, job.progress, job.notes) == ("Counting", 0.5, ["begun"])
        assert jobs.stop().state == "stopped"
        jobs.start("Another", failing)
        assert finished(lambda: vars(jobs.current()))["outcome"] == "no good"
    finally:
        jobs.close()


def test_counts_follow_every_edit_and_the_summary_outlasts_a_verdict(api, corpus):
    def mark():
        with Store(corpus) as store:
            return state_mark(store)

    spotting = api.post("/proposals", author="a")[0]
    before, labels = mark(), api.get("/stats")["labels"]
    api.edit("/marks/edit", spotting, verdict="correct", comment="plain")
    assert mark() == before
    api.edit("/marks/edit", spotting, verdict="correct", label="new")
    assert api.get("/stats")["labels"] == labels + 1
    api.post("/signers/merge", author="a", signer_id=4, into=2)
    assert api.get("/stats")["splits"]["test"]["signers"] == 0


def test_a_large_corpus_is_summarised_in_the_background(api, monkeypatch):
    at_once = api.get("/summary")
    assert ["Total", "20"] in at_once["summary"]["tables"]["Spottings"]
    monkeypatch.setattr("signloom.review.summaries._RECORDS_AT_ONCE", 0)
    assert api.get("/summary") == {"summary": None, "current": False}
    while not (later := api.get("/summary"))["current"]:
        time.sleep(0.05)
    assert later == api.get("/summary") == at_once
