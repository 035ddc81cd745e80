"""The formats that a corpus can be exported in. Each is one function, and one line here."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from signloom.core.registry import Registry

if TYPE_CHECKING:
    from signloom.exports.job import Export

EXPORTS: "Registry[Callable[[Export], None]]" = Registry("export format", "signloom.exports")


def _register(name: str, writer: str, summary: str) -> None:
    EXPORTS.register(name, f"signloom.exports.{writer}", summary)


_register("csv", "tables:write_csv", "Tables for a spreadsheet, R or pandas.")
_register("parquet", "parquet:write_parquet", "The same tables, for Hugging Face datasets.")
_register("elan", "elan:write_elan", "ELAN files, whose edits `import elan` takes back.")
_register("vtt", "subtitles:write_webvtt", "WebVTT subtitles, timed to the signing.")
_register(
    "srt", "subtitles:write_subrip", "The same subtitles as SubRip, for broadcast and editing."
)
_register("via", "via:write_via", "Projects for the VGG Image Annotator.")
_register("clips", "clips:write_clips", "A short video of each clip, in folders by label.")
_register("site", "site:write_site", "A dictionary or archive that opens in any browser.")
_register("msasl", "msasl:write_msasl", "Clips in the files and fields of the MS-ASL data set.")
_register("bobsl", "bobsl:write_bobsl", "Programmes in the folders of the BOBSL data set.")
