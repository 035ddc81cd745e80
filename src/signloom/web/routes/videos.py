from fastapi import APIRouter

from signloom.core.records import LayerKind
from signloom.corpus.queries.browsing import LayerRow, layer_rows
from signloom.corpus.queries.marks import Bar, layer_bars
from signloom.review import poses, videos
from signloom.review.edits import Id
from signloom.web.context import Limit, OpenStore, Stretch, Words

router = APIRouter(prefix="/api", tags=["videos"])


@router.get("/videos")
def list_videos(
    store: OpenStore,
    name: Words = "",
    holding: LayerKind | None = None,
    offset: Id = 0,
    limit: Limit = 50,
) -> videos.VideoList:
    return videos.find_videos(store, name, holding, offset, limit)


@router.get("/videos/{video_id}")
def describe_video(store: OpenStore, video_id: Id) -> videos.VideoView:
    return videos.describe_video(store, video_id)


@router.get("/layers")
def list_layers(store: OpenStore) -> list[LayerRow]:
    return layer_rows(store)


@router.get("/videos/{video_id}/layers/{layer_id}")
def list_marks_of_a_layer(store: OpenStore, video_id: Id, layer_id: Id) -> list[Bar]:
    """Each is its id, start, end, label, score and verdict."""
    return layer_bars(store, video_id, layer_id)


@router.get("/tracks/{track_id}/motion")
def measure_motion(store: OpenStore, track_id: Id, span: Stretch) -> poses.MotionCurve:
    """The hands' speed, for at most two minutes."""
    return poses.track_motion(store, track_id, span)


@router.get("/tracks/{track_id}/face")
def measure_face(store: OpenStore, track_id: Id, span: Stretch) -> poses.FaceCurves:
    """The brows, eyes, mouth and head against the neutral face, for at most two minutes."""
    return poses.track_face(store, track_id, span)


@router.get("/figure")
def describe_keypoints() -> poses.PoseLayout:
    return poses.figure()
