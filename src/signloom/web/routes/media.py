from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from signloom.review import examples, poses, previews, videos
from signloom.review.edits import Id
from signloom.web.context import OpenStore, Stretch, ThisSite

router = APIRouter(prefix="/media", tags=["media"], default_response_class=Response)


@router.get("/videos/{video_id}")
def play_the_source(store: OpenStore, video_id: Id) -> Response:
    """With ranges. Only for a video whose `playback` is `direct`."""
    path, media_type = previews.original(store, video_id)
    return FileResponse(path, media_type=media_type)


@router.get("/videos/{video_id}/pieces/{number}")
def play_a_piece(store: OpenStore, video_id: Id, number: Id) -> Response:
    """`piece_seconds` of any video, as fragmented MP4."""
    return _sent(previews.piece(store, video_id, number))


@router.get("/videos/{video_id}/clip")
def play_a_clip(
    store: OpenStore, video_id: Id, span: Stretch, track_id: Id | None = None
) -> Response:
    """Up to 30 seconds as MP4, cropped to the track; keypoints if there are no pixels."""
    return _sent(examples.record_loop(store, video_id, track_id, span))


@router.get("/videos/{video_id}/picture")
def show_a_picture(store: OpenStore, video_id: Id) -> Response:
    """A small JPEG; one frame of keypoints if there are no pixels."""
    return _sent(videos.picture_of(store, video_id))


@router.get("/examples/{number}")
def play_a_dictionary_example(store: OpenStore, site: ThisSite, number: Id) -> Response:
    return _sent(examples.dictionary_loop(store, site.dictionary, number))


@router.get("/drawings/{number}")
def play_a_drawn_example(number: Id) -> Response:
    """Keypoints of a built-in word, averaged from several people's clips."""
    return _sent(examples.drawn_loop(number))


@router.get("/tracks/{track_id}/poses")
def read_keypoints(store: OpenStore, track_id: Id, span: Stretch) -> Response:
    """Little-endian int16: the picture's size, then each frame's points. See /api/figure."""
    return _sent(poses.track_poses(store, track_id, span))


@router.get("/tracks/{track_id}/portrait")
def show_a_face(store: OpenStore, track_id: Id) -> Response:
    return _sent(previews.portrait(store, track_id))


def _sent(content: Path | bytes | None) -> Response:
    if content is None:
        return Response(status_code=204)
    if isinstance(content, bytes):
        return Response(content, media_type="application/octet-stream")
    return FileResponse(
        content, media_type="video/mp4" if content.suffix == ".mp4" else "image/jpeg"
    )
