"""Follow a face alone, for video of someone speaking."""

from pathlib import Path

import numpy as np

from signloom.core.arrays import Floats, Keypoints
from signloom.core.skeleton import FACE, HOLISTIC
from signloom.core.time import Span
from signloom.media.decode import read_frames
from signloom.vision.tracker.assembly import fill, to_keypoints
from signloom.vision.tracker.detection import detect_faces
from signloom.vision.tracker.face_mesh import face_square, find_face, measure_face
from signloom.vision.tracker.view import FrameView


def follow_face(path: Path, span: Span | None = None) -> Keypoints | None:
    """The largest face in every frame of a span, or None if there never is one."""
    meshes: list[Floats | None] = []
    first = mesh = None
    for frame in read_frames(path, span):
        view = FrameView(frame)
        first = first or view
        mesh = None if mesh is None else measure_face(view, face_square(mesh))
        mesh = _largest_face(view) if mesh is None else mesh
        meshes.append(mesh)
    if first is None or all(mesh is None for mesh in meshes):
        return None
    values = np.zeros((len(meshes), len(HOLISTIC), 4), np.float32)
    fill(values[:, HOLISTIC.components[FACE]], meshes)
    return to_keypoints(values, first, first.step)


def _largest_face(view: FrameView) -> Floats | None:
    faces = [face.square for face in detect_faces(view.rgb)]
    return find_face(view, max(faces, key=lambda face: face.size)) if faces else None
