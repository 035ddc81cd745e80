import io
import os
import shutil
from dataclasses import replace

import av
import cv2
import numpy as np
import pytest

from signloom.core.box import Box
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import get_array
from signloom.corpus.tables.videos import get_video, update_video
from signloom.corpus.takedown.removals import Removal, add_removal
from signloom.media.preview import native_type
from signloom.review.previews import prune
from tests.media.videos import make_video, number_of
from tests.web.conftest import Api, open_client


def pictures(response):
    assert response.status_code == 200, response.text
    with av.open(io.BytesIO(response.content)) as container:
        assert container.streams.video[0].codec_context.name == "h264"
        return [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]


def test_a_playable_source_is_served_with_ranges(api, client, template):
    assert api.get("/videos/1")["playback"] == "direct"
    response = client.get("/media/videos/1", headers={"Range": "bytes=10-19"})
    assert response.status_code == 206
    assert response.content == (template.parent / "plain.mp4").read_bytes()[10:20]


@pytest.mark.parametrize("video", [2, 3], ids=["mpeg-2", "10-bit mkv"])
def test_pieces_of_other_sources_hold_exactly_their_frames(api, client, video):
    assert api.get(f"/videos/{video}")["playback"] == "pieces"
    assert client.get(f"/media/videos/{video}").status_code == 400
    pieces = [client.get(f"/media/videos/{video}/pieces/{number}") for number in range(3)]
    assert all(b"moof" in piece.content for piece in pieces)
    assert [number_of(p) for piece in pieces for p in pictures(piece)] == list(range(200))


def test_a_file_whose_clock_starts_late_is_converted(tmp_path):
    assert native_type(make_video(tmp_path / "a.mp4", 10)) == "video/mp4"
    assert native_type(make_video(tmp_path / "a.mkv", 10)) is None
    late = make_video(tmp_path / "b.mp4", times=[1 + n / 25 for n in range(10)])
    assert native_type(late) is None


def test_a_clip_is_cut_to_the_frame_and_converted_once(client, corpus):
    url = "/media/videos/2/clip?start=2.4&end=3&track_id=2"
    assert [number_of(picture) for picture in pictures(client.get(url))] == list(range(60, 75))
    (cached,) = (corpus / "cache" / "web").iterdir()
    written = cached.stat().st_mtime_ns
    assert client.get(url).content == cached.read_bytes()
    assert cached.stat().st_mtime_ns == written


def test_without_pixels_a_clip_is_its_keypoints(api, client, corpus):
    assert api.get("/videos/4")["playback"] == "none"
    figure = api.get("/figure")
    values = np.frombuffer(
        client.get("/media/videos/4/clip?start=1&end=2&track_id=4").content, "<i2"
    )
    with Store(corpus) as store:
        stored = get_array(store, 4).keypoints(Span(1, 2))
    points = values[2:].reshape(25, figure["points"], 2) * (stored.width / values[0])
    seen = stored.confidence > 0.5
    assert np.abs(points - stored.points)[seen].max() < 0.1
    assert client.get("/media/videos/4/clip?start=1&end=2").status_code == 204


def test_frames_outside_a_track_are_missing(api, client):
    values = np.frombuffer(client.get("/media/tracks/1/poses?start=7&end=9").content, "<i2")
    frames = values[2:].reshape(50, -1)
    assert (frames[25:] == api.get("/figure")["missing"]).all()


def test_motion_is_low_at_rest_and_high_while_signing(api):
    values = api.get("/tracks/1/motion", start=0, end=120)["values"]
    assert len(values) == 100
    assert max(values[:3]) < 5 < 20 < max(values[8:25])


def test_a_portrait_is_cropped_to_the_face(client):
    picture = cv2.imdecode(np.frombuffer(client.get("/media/tracks/1/portrait").content, "u1"), 1)
    assert picture.shape[:2] == (33, 34)
    assert client.get("/media/tracks/4/portrait").status_code == 204


def test_a_removed_person_is_painted_over_everywhere(api, client, corpus):
    with Store(corpus) as store:
        add_removal(store, get_video(store, 1), Removal(Span(0, 1), Box(0, 0, 0.5, 0.5)))
    assert api.get("/videos/1")["playback"] == "pieces"
    assert client.get("/media/videos/1").status_code == 400
    for url in ("/media/videos/1/pieces/0", "/media/videos/1/clip?start=0&end=2"):
        red = [picture[4, 4, 0] > 128 for picture in pictures(client.get(url))]
        assert not any(red[:25]) and all(red[27:])


@pytest.mark.parametrize(("content", "cause"), [(None, "missing"), (b"text", "broken.mp4")])
def test_a_missing_or_broken_source_is_explained(api, corpus, tmp_path, content, cause):
    path = tmp_path / "broken.mp4"
    if content:
        path.write_bytes(content)
    with Store(corpus) as store:
        update_video(store, replace(get_video(store, 1), path=path))
    video = api.get("/videos/1")
    assert video["playback"] == "none" and cause in video["trouble"]


def test_a_dictionary_folder_gives_the_first_example(corpus, template, tmp_path):
    (tmp_path / "words").mkdir()
    for name in ("Cat.mp4", "dog.mp4"):
        shutil.copy(template.parent / "plain.mp4", tmp_path / "words" / name)
    with open_client(corpus, dictionary=tmp_path / "words") as client:
        (example,) = Api(client).get("/examples", label="CAT")
        assert (example["source"], example["number"]) == ("dictionary", 0)
        assert len(pictures(client.get("/media/examples/0"))) == 200
        assert client.get("/media/examples/2").status_code == 400


def test_another_corpus_can_be_the_dictionary(corpus, template, tmp_path):
    other = shutil.copytree(template, tmp_path / "other")
    with open_client(corpus, dictionary=other) as client:
        example = Api(client).get("/examples", label="Colour")[0]
        clip = pictures(client.get(f"/media/examples/{example['number']}"))
    assert (example["source"], number_of(clip[0]), len(clip)) == ("dictionary", 25, 50)
    assert not (corpus / "cache" / "web").exists()


def test_pruning_keeps_the_newest_files(tmp_path):
    for age, name in enumerate(["a.mp4", "b.mp4", "c.jpg"]):
        (tmp_path / name).write_bytes(b"x" * 10)
        os.utime(tmp_path / name, (0, 100 - age))
    prune(tmp_path, 25)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.mp4", "b.mp4"]
