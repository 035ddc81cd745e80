"""Messages as a page shows them. The library's own advise commands and flags, which it lacks."""

import re
from collections.abc import Mapping
from typing import Any

_IN_SETTINGS = "in the settings on the Sources page"
_PAGE_WORDS = [
    (r"run `signloom check`, then `build`", "choose Build again on the Overview"),
    (r"run `signloom build`( on it)?", "choose Build again on the Overview"),
    (r"look in `signloom serve`", "look on the Signers page"),
    (r"in ELAN or with `signloom serve`.*", "on a video's page."),
    (r"`import elan`", "signloom"),
    (r"with --labels title", f"by choosing file names for the labels {_IN_SETTINGS}"),
    (r"give --dictionary DIR", "name a dictionary under More options when you add videos"),
    (r"--text-language en", f"give en as their language {_IN_SETTINGS}"),
    (r"--text-language chooses a language", f"their language is chosen {_IN_SETTINGS}"),
    (r"give --people (\d+)", rf"choose \1 people {_IN_SETTINGS}"),
    (r"choose one sign with --start and --end", "use a clip of one sign"),
    (r"was built with --no-features", "was built without sign features"),
    (r"take them with `signloom import elan`, or.*", "name another folder"),
]
_COMMAND = r"(?:(?<!\S)--[a-z][a-z-]+(?![\w-]|\.\w)|`signloom [^`]+`)"
_OTHER_ADVICE = re.compile(
    rf" \([^()]*{_COMMAND}[^()]*\)|(?:, or|[;.]) (?:(?!, or |[;.] ).)*{_COMMAND}.*?(?=\.?$|\. )"
)
"""A bracket or a clause about something that only the command line can do."""
_LIMITS = {
    "missing": "is needed",
    "string_too_short": "cannot be empty",
    "string_too_long": "is too long: it may have {max_length:,} characters",
    "too_short": "cannot be empty",
    "too_long": "has too many entries: there may be {max_length:,}",
    "greater_than_equal": "must be {ge:,} or more",
    "less_than_equal": "must be {le:,} or less",
    "literal_error": "must be {expected}",
    "extra_forbidden": "is not known here",
}


def for_the_page(message: str) -> str:
    """The message with advice that fits the page, and without any that needs the command line."""
    for pattern, words in _PAGE_WORDS:
        message = re.sub(pattern, words, message)
    return _OTHER_ADVICE.sub("", message)


def explain_error(error: BaseException) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return for_the_page(str(error))


def explain_refusal(fault: Mapping[str, Any]) -> str:
    """One of pydantic's faults in a request, as a sentence."""
    details = fault.get("ctx", {})
    if fault["type"] == "value_error":
        return f"{str(details['error']).capitalize()}."
    name = next((part for part in reversed(fault["loc"][1:]) if isinstance(part, str)), "request")
    rule = _LIMITS.get(fault["type"], "is not valid").format(**details)
    return f"The {name.replace('_', ' ')} {rule}."
