"""The `score` commands."""

from pathlib import Path
from typing import Annotated

import typer

from signloom.cli.common import (
    MODELS,
    TERMINAL,
    CorpusOption,
    JsonOption,
    PartOption,
    ReportOption,
    SplitOption,
    print_json,
)
from signloom.cli.scores import show_scores

app = typer.Typer()
score = typer.Typer(
    help="Score anyone's recognition, alignment, glosses or translation.", no_args_is_help=True
)
app.add_typer(score, name="score", rich_help_panel=MODELS)

Reference = Annotated[Path, typer.Argument(metavar="REF", help="The reference.")]
Hypothesis = Annotated[Path, typer.Argument(metavar="HYP", help="What is scored against it.")]


@score.command()
def alignment(reference: Reference, hypothesis: Hypothesis, as_json: JsonOption = False) -> None:
    """Frame accuracy and F1 of subtitle times: two files, or two folders."""
    from signloom.api.scoring import score_alignment

    (print_json if as_json else show_scores)(score_alignment(reference, hypothesis))


@score.command()
def aligner(corpus: CorpusOption, as_json: JsonOption = False) -> None:
    """A corpus's automatic sentence times against those that people set."""
    from signloom.api.scoring import score_aligner

    (print_json if as_json else show_scores)(score_aligner(corpus))


@score.command()
def glosses(reference: Reference, hypothesis: Hypothesis, as_json: JsonOption = False) -> None:
    """Word error rate and F1 of a gloss transcript: two tables or ELAN files."""
    from signloom.api.scoring import score_glosses

    (print_json if as_json else show_scores)(score_glosses(reference, hypothesis))


@score.command()
def translation(reference: Reference, hypothesis: Hypothesis, as_json: JsonOption = False) -> None:
    """BLEU, ROUGE-L, word recall, sacreBLEU and chrF++: one sentence per line or cue."""
    from signloom.api.scoring import score_translation

    (print_json if as_json else show_scores)(score_translation(reference, hypothesis))


@score.command()
def recognition(
    predictions: Annotated[Path, typer.Argument(metavar="PREDICTIONS", help="A CSV file.")],
    corpus: CorpusOption,
    split: SplitOption = None,
    part: PartOption = "test",
    vocabulary: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Only the clips of these words.")
    ] = None,
    report: ReportOption = None,
    as_json: JsonOption = False,
) -> None:
    """Top-1 and top-5 accuracy of predictions for a corpus's clips."""
    from signloom.api.recognition import score_recognition

    result = score_recognition(
        predictions,
        corpus,
        split=split,
        part=part,
        vocabulary=vocabulary,
        report=report,
        reporter=TERMINAL,
    )
    (print_json if as_json else show_scores)(result)
