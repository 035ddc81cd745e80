import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.core.files import (
    read_checked,
    read_limited,
    refuse_to_replace,
    replacing,
    safe_file_name,
    unique_name,
    write_checked,
)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path):
    (target := tmp_path / "a.txt").write_text("old")
    with pytest.raises(OSError, match=r"a\.txt"), replacing(target) as partial:
        partial.write_text("half")
        raise OSError(28, "No space left on device")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_an_input_is_recognised_under_another_name(tmp_path):
    (source := tmp_path / "talk.vtt").touch()
    (tmp_path / "link.vtt").symlink_to(source)
    with pytest.raises(InputError, match="also an input"):
        refuse_to_replace(tmp_path / "link.vtt", [source])


def test_a_file_over_its_limit_is_refused(tmp_path):
    (path := tmp_path / "big").write_bytes(b"x" * 11)
    assert len(read_limited(path, 11)) == 11
    with pytest.raises(InputError, match="limit"):
        read_limited(path, 10)


@given(st.text() | st.sampled_from(["THANKS2*", "../x", "CON", "..", "ü" * 300]))
def test_any_text_makes_a_legal_file_name(text):
    name = safe_file_name(text)
    assert not set(name) & set('/\\:*?"<>|\0')
    assert name not in ("", ".", "..", "CON")
    assert len(name.encode()) <= 200


@given(st.binary(min_size=1, max_size=50), st.integers(0, 999))
def test_a_checked_file_is_read_whole_or_not_at_all(tmp_path, data, place):
    write_checked(path := tmp_path / "cache", data)
    assert read_checked(path) == data
    stored = bytearray(path.read_bytes())
    place %= len(stored)
    path.write_bytes(stored[:place])
    assert read_checked(path) is None
    stored[place] ^= 1
    path.write_bytes(stored)
    assert read_checked(path) is None


def test_names_differ_however_their_accents_are_composed():
    taken = set()
    assert [unique_name(name, taken) for name in ("e\u0301", "\u00e9")] == ["e\u0301", "\u00e9-2"]


def test_names_differ_whatever_their_case():
    taken = set()
    assert [unique_name(name, taken) for name in ("a", "A", "a")] == ["a", "A-2", "a-3"]
