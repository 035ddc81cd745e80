"""Stored pictures as a player shows them: upright, with square pixels, at one size."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

import numpy as np
from av.video.frame import VideoFrame
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from signloom.core.arrays import Pixels
from signloom.media.pictures import Picture

_EIGHT_BIT_LUMA = {"nv12", *(f"yuv{j}{kind}p" for j in ("", "j") for kind in (420, 422, 444))}

# Colour matrices by their numbers in ITU-T H.273. FFmpeg converts only some of them.
_CONVERTIBLE_MATRICES = {0, 1, 2, 4, 5, 6, 7, 9}
_YCGCO_MATRICES = {8, 16, 17}
_YCGCO_TO_RGB = np.array([[1, 1, 1], [-1, 1, -1], [1, 0, -1]], np.float32)


@dataclass(frozen=True)
class Geometry:
    """How a video's first picture is shown; later pictures are fitted into the same size."""

    stored: tuple[int, int]
    stretched: tuple[int, int]
    """Width and height with square pixels, before turning."""
    transposed: bool
    flip_x: bool
    flip_y: bool

    @classmethod
    def of(cls, frame: VideoFrame, pixel_aspect: float) -> "Geometry":
        a, b, c, d = 1, 0, 0, 1
        if (matrix := frame.side_data.get("DISPLAYMATRIX")) is not None:
            a, b, _, c, d = np.frombuffer(cast(Any, matrix), np.int32)[:5].tolist()
        if not 0.2 <= pixel_aspect <= 5:
            pixel_aspect = 1
        stored = frame.width, frame.height
        stretched = max(1, round(frame.width * pixel_aspect)), frame.height
        if abs(b) > abs(a):
            return cls(stored, stretched, True, c < 0, b < 0)
        return cls(stored, stretched, False, a < 0, d < 0)

    @property
    def size(self) -> tuple[int, int]:
        return self.stretched[::-1] if self.transposed else self.stretched

    @property
    def is_turned(self) -> bool:
        return self.transposed or self.flip_x or self.flip_y

    def keeps_size(self, frame: VideoFrame) -> bool:
        """Whether a picture is shown without being resized."""
        return (frame.width, frame.height) == self.stored == self.stretched


class Display:
    """Converts one video's pictures, keeping FFmpeg's conversion tables between them."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self._converters: dict[tuple[str, int], VideoReformatter] = defaultdict(VideoReformatter)

    def rgb(self, picture: Picture) -> Pixels:
        return np.ascontiguousarray(self._turned(self._converted(picture, "rgb24")))

    def gray(self, picture: Picture) -> Pixels:
        if self._is_stored_as(picture, _EIGHT_BIT_LUMA):
            return self._plane(picture, 0)
        return self._turned(self._converted(picture, "gray"))

    def colour_planes(self, picture: Picture) -> list[Pixels]:
        """The two half-size colour planes that most videos are stored with; none for others."""
        is_usual = self._is_stored_as(picture, {"yuv420p", "yuvj420p"})
        return [self._plane(picture, number) for number in (1, 2) if is_usual]

    def packed_to_rgb(self, packed: Pixels, source: Picture) -> Pixels:
        """The colours of a crop of a picture's three planes."""
        crop = VideoFrame.from_numpy_buffer(packed, source.frame.format.name)
        crop.colorspace, crop.color_range = source.frame.colorspace, source.frame.color_range
        return self._reformatted(crop, crop.width, crop.height, "rgb24")

    def _is_stored_as(self, picture: Picture, formats: set[str]) -> bool:
        frame = picture.frame
        is_plain = self.geometry.keeps_size(frame)
        return is_plain and frame.format.name in formats and frame.planes[0].line_size > 0

    def _plane(self, picture: Picture, number: int) -> Pixels:
        plane = picture.frame.planes[number]
        rows = np.frombuffer(cast(Any, plane), np.uint8).reshape(plane.height, -1)
        return self._turned(rows[:, : plane.width])

    def _converted(self, picture: Picture, pixel_format: str) -> Pixels:
        frame = picture.frame
        width, height = full_width, full_height = self.geometry.stretched
        if (frame.width, frame.height) != self.geometry.stored:
            aspect = frame.width * picture.pixel_aspect / frame.height
            width = max(1, min(full_width, round(full_height * aspect)))
            height = max(1, min(full_height, round(full_width / aspect)))
        pixels = self._reformatted(frame, width, height, pixel_format)
        if (width, height) == (full_width, full_height):
            return pixels
        boxed = np.zeros((full_height, full_width, *pixels.shape[2:]), np.uint8)
        left, top = (full_width - width) // 2, (full_height - height) // 2
        boxed[top : top + height, left : left + width] = pixels
        return boxed

    def _reformatted(self, frame: VideoFrame, width: int, height: int, pixel_format: str) -> Pixels:
        converter = self._converters[pixel_format, width]
        convert = partial(converter.reformat, frame, width, height, threads=1)
        if frame.colorspace in _CONVERTIBLE_MATRICES:
            return cast(Pixels, convert(pixel_format).to_ndarray())
        # The others, YCgCo aside, belong to wide-gamut video and come nearest to BT.2020.
        convert = partial(
            convert, src_colorspace=Colorspace.BT2020, dst_colorspace=Colorspace.BT2020
        )
        if frame.colorspace not in _YCGCO_MATRICES or pixel_format == "gray":
            return cast(Pixels, convert(pixel_format).to_ndarray())
        planes = convert(
            "yuv444p", src_color_range=frame.color_range, dst_color_range=frame.color_range
        ).to_ndarray()
        rgb = (np.moveaxis(planes, 0, -1).astype(np.float32) - (0, 128, 128)) @ _YCGCO_TO_RGB
        if frame.color_range != ColorRange.JPEG:
            rgb = (rgb - 16) * (255 / 219)
        return cast(Pixels, rgb.round().clip(0, 255).astype(np.uint8))

    def _turned(self, pixels: Pixels) -> Pixels:
        geometry = self.geometry
        if not geometry.is_turned:
            return pixels
        # Several times faster than NumPy at moving three-byte pixels, and seldom needed.
        import cv2

        turned: Any = cv2.transpose(pixels) if geometry.transposed else pixels
        if geometry.flip_x or geometry.flip_y:
            both = geometry.flip_x and geometry.flip_y
            turned = cv2.flip(turned, -1 if both else int(geometry.flip_x))
        return cast(Pixels, turned)
