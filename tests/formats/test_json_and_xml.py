import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.formats.json import MAX_DEPTH, parse_json, read_json
from signloom.formats.xml import parse_xml

TEXT = "Café crème, s’il vous plaît"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_encoding_whatever_the_declaration_says(encoding):
    assert parse_json(f'{{"a":\r\n"{TEXT}"}}'.encode(encoding), "a") == {"a": TEXT}
    document = f'\n<?xml version="1.0" encoding="UTF-8"?>\r\n<a>{TEXT}<!-- no --></a>'
    assert parse_xml(document.encode(encoding), "a").text == TEXT


@given(st.text('[]{}"\\é', max_size=20), st.integers(MAX_DEPTH - 1, MAX_DEPTH + 2))
def test_only_real_nesting_counts_towards_the_limit(text, depth):
    content = ("[" + json.dumps(text * 30) + "," + "[" * (depth - 1) + "]" * depth).encode()
    if depth > MAX_DEPTH:
        with pytest.raises(InputError, match="nested"):
            parse_json(content, "a")
    else:
        assert parse_json(content, "a")[0] == text * 30


def test_nesting_that_would_overflow_the_stack_is_refused():
    with pytest.raises(InputError, match="nested"):
        parse_json(b"[" * 1_000_000, "a")


def test_json_errors_hooks_and_size(tmp_path):
    with pytest.raises(InputError, match="a, line 2: is not valid JSON"):
        parse_json(b'{"a":\n}', "a")
    (tmp_path / "a.json").write_text('[{"a": 1}]')
    assert read_json(tmp_path / "a.json", object_hook=len) == [1]
    with pytest.raises(InputError, match="limit"):
        read_json(tmp_path / "a.json", limit=5)


def test_xml_loads_no_entities_and_stops_at_deep_nesting(tmp_path):
    (tmp_path / "secret").write_text("secret")
    outside = f'<!DOCTYPE a [<!ENTITY x SYSTEM "{(tmp_path / "secret").as_uri()}">]><a>&x;</a>'
    steps = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for document in (
        outside,
        f'<!DOCTYPE a [<!ENTITY e0 "x">{steps}]><a b="&e9;"/>',
        "<a>" * 300 + "</a>" * 300,
    ):
        with pytest.raises(InputError):
            parse_xml(document.encode(), "a")
    with pytest.raises(InputError, match="line 2"):
        parse_xml(b"<a>\n</b>", "a")
