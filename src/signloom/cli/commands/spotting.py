"""`spot` and `vocabulary`."""

from pathlib import Path
from typing import Annotated

import typer

from signloom.cli.common import (
    FILES,
    TERMINAL,
    USING,
    CorpusOption,
    DictionaryOption,
    JsonOption,
    KnownCorpusOption,
    OverwriteOption,
    PrecisionOption,
    SignLanguageOption,
    SplitOption,
    TextLanguageOption,
    VideoArgument,
    WorkersOption,
    print_json,
    print_table,
    say,
)
from signloom.core.time import USUAL_LAG

app = typer.Typer()
_COLUMNS = ("start", "end", "label", "score", "method")


def _model(purpose: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(metavar="DIR", help=purpose)
    return option


@app.command(rich_help_panel=FILES)
def spot(
    video: VideoArgument,
    subtitles: Annotated[Path | None, typer.Argument(metavar="SUBS", help="Its subtitles.")] = None,
    sign_language: SignLanguageOption = None,
    dictionary: DictionaryOption = None,
    text_language: TextLanguageOption = None,
    model: Annotated[Path | None, _model("Your own sign encoder, or an I3D.")] = None,
    mouthing: Annotated[Path | None, _model("Also spot with this mouthing model.")] = None,
    attention: Annotated[Path | None, _model("Also spot with this attention model.")] = None,
    precision: PrecisionOption = None,
    corpus: KnownCorpusOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the signs for the words of the subtitles; without subtitles, for any word."""
    from signloom.api import spotting

    found = spotting.spot(
        video,
        subtitles,
        sign_language=sign_language,
        dictionary=dictionary,
        text_language=text_language,
        model=model,
        mouthing=mouthing,
        attention=attention,
        precision=precision,
        corpus=corpus,
        workers=workers,
        reporter=TERMINAL,
    )
    if as_json:
        print_json(found)
    elif found:
        rows = [
            (f"{s.start:.2f}", f"{s.end:.2f}", s.label, f"{s.score:.2f}", s.method) for s in found
        ]
        if found[0].person:
            named = [(*row, str(s.person)) for row, s in zip(rows, found, strict=True)]
            print_table((*_COLUMNS, "person"), named)
        else:
            print_table(_COLUMNS, rows)
    if not found:
        hint = "" if subtitles else " Subtitles help a great deal."
        say(f"No sign was found that is sure enough; a lower --precision accepts more.{hint}")


@app.command(rich_help_panel=USING)
def vocabulary(
    corpus: CorpusOption,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the three tables.")],
    split: SplitOption = None,
    dictionary: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Clips whose words have an example.")
    ] = None,
    mouthing_score: Annotated[float, typer.Option(help="The least for a mouthing.")] = 0.8,
    dictionary_score: Annotated[
        float, typer.Option(help="The least for an imported dictionary spotting.")
    ] = 0.8,
    attention_score: Annotated[float, typer.Option(help="The least for attention.")] = 0.0,
    precision: Annotated[
        float, typer.Option(help="The least for signloom's own dictionary spottings.")
    ] = 0.9,
    instances: Annotated[int, typer.Option(help="Training spottings that a word needs.")] = 5,
    judged: Annotated[int, typer.Option(help="Verdicts that can rule a word out.")] = 15,
    false_share: Annotated[float, typer.Option(help="The share of them that does.")] = 0.95,
    need_example: Annotated[
        bool, typer.Option(help="A word needs a verified or dictionary instance.")
    ] = True,
    lag: Annotated[float, typer.Option(help="Seconds from the speech to the signing.")] = USUAL_LAG,
    layers: Annotated[
        list[str] | None, typer.Option("--layer", metavar="NAME", help="Only these spottings.")
    ] = None,
    overwrite: OverwriteOption = False,
    as_json: JsonOption = False,
) -> None:
    """Choose the recognition vocabulary, and the sign and sentence partitions."""
    from signloom.api import vocabulary as api
    from signloom.data.spottings import VocabularyRules

    rules = VocabularyRules(
        mouthing=mouthing_score,
        dictionary=dictionary_score,
        attention=attention_score,
        precision=precision,
        instances=instances,
        judged=judged,
        false_share=false_share,
        need_example=need_example,
        lag=lag,
        layers=tuple(layers or ()),
    )
    made = api.vocabulary(
        corpus,
        out,
        split=split,
        dictionary=dictionary,
        rules=rules,
        overwrite=overwrite,
        reporter=TERMINAL,
    )
    if as_json:
        print_json(made)
    else:
        rows = [(name, *sizes.values()) for name, sizes in made.items() if isinstance(sizes, dict)]
        print_table((f"{made['words']} words", "train", "val", "test"), rows)
