import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from signloom.vision.tracker.detection import tile_levels
from signloom.vision.tracker.squares import Square


@given(st.integers(1, 4000), st.integers(1, 4000), st.floats(0, 1), st.floats(0, 1))
def test_every_level_of_tiles_covers_the_picture(width, height, across, down):
    for tiles in tile_levels(width, height, max(20, min(width, height) / 26)):
        gaps = [max(abs(t.x - across * width), abs(t.y - down * height)) / t.size for t in tiles]
        assert min(gaps) <= 0.5 + 1e-9


@given(st.floats(-500, 500), st.floats(-500, 500), st.floats(5, 900), st.floats(-7, 7))
def test_points_return_from_a_crop_to_where_they_were(x, y, size, angle):
    square, points = Square(x, y, size, angle), np.array([[3, 4], [200, -50]], np.float32)
    assert np.allclose(square.to_picture(square.to_crop(points, 224), 224), points, atol=0.01)
