from pathlib import Path

import pytest

from signloom.core.errors import InputError
from signloom.core.records import Cue
from signloom.spotting.talking_heads import read_word_times, times_for


@pytest.mark.parametrize("typed", ["é", "e\u0301"])
@pytest.mark.parametrize("stored", ["é", "e\u0301"])
def test_accents_match_however_they_are_stored(tmp_path, typed, stored):
    text = f"File;Word;Start;End\nJos{typed}\\a.mp4;caf{typed};0,5;1\nother/a.mp4;no;0;1\n"
    (tmp_path / "a.csv").write_text(text, encoding="utf-8")
    times = read_word_times(tmp_path / "a.csv")
    assert times_for(Path(f"Jos{stored}/a.mp4"), times) == [Cue(0.5, 1, "café")]


@pytest.mark.parametrize(("rows", "cause"), [("", "no rows"), ("a,,0,1", "line 2: needs a file")])
def test_a_table_without_words_says_so(tmp_path, rows, cause):
    (tmp_path / "a.csv").write_text(f"file,word,start,end\n{rows}")
    with pytest.raises(InputError, match=cause):
        read_word_times(tmp_path / "a.csv")
