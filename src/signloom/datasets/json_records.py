"""The types of the fields in data sets' JSON records, which pydantic checks."""

import unicodedata
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidationError

from signloom.formats.cue_limits import LONGEST_TEXT
from signloom.formats.text import trimmed

LARGEST = 1e15
Value = TypeVar("Value")


def _not_boolean(value: Any) -> Any:
    return str(value) if isinstance(value, bool) else value


def _spelt(value: Any) -> Any:
    if type(value) is int or (type(value) is float and value.is_integer()):
        return str(int(value))
    return unicodedata.normalize("NFC", trimmed(value)) if isinstance(value, str) else value


Number = Annotated[
    float, Field(allow_inf_nan=False, gt=-LARGEST, lt=LARGEST), BeforeValidator(_not_boolean)
]
"""A number, which some programs write in quotes."""
Text = Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT), BeforeValidator(_spelt)]
"""Text, or a whole number that serves as a name."""
Corners = tuple[Number, Number, Number, Number]

TEXT = TypeAdapter[str](Text)
NUMBERS_OR_NONE = TypeAdapter[list[float | None]](
    list[
        Annotated[
            Number | Annotated[Any, AfterValidator(lambda _: None)],
            Field(union_mode="left_to_right"),
        ]
    ]
)


def checked(kind: TypeAdapter[Value], value: Any, name: str = "the record") -> Value:
    """A value as its type wants it. Raises `ValueError` with the first field that does not fit."""
    try:
        return kind.validate_python(value)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        field = " ".join(map(str, first["loc"])) or name
        if first["type"] == "missing":
            raise ValueError(f"has no {field}") from None
        if first["type"] == "string_too_long":
            raise ValueError(f"{field} is over the limit of {LONGEST_TEXT:,} characters") from None
        wanted = first["msg"].partition(" or instance")[0].partition(", unable")[0]
        raise ValueError(f"{field} is {first['input']!r:.40}: {wanted.lower()}") from None
