"""The speed benchmark covers every command, and its cases stay valid as commands change."""

import ast
import inspect
import shlex
import subprocess
import sys

import pytest

import signloom
from benchmarks.speed.cases import CASES, TABLES
from benchmarks.speed.corpora import Corpora
from benchmarks.speed.running import inputs_of, program_of
from benchmarks.speed.tables import PAGES, Results, tables, with_tables
from benchmarks.usage import Usage, run
from signloom.datasets.registry import DATASETS
from signloom.exports.registry import EXPORTS
from tests.docs.workplace import COMMANDS, command_of


def test_every_command_import_and_export_has_a_case():
    wanted = {*COMMANDS, *(("import", name) for name in DATASETS.registered)}
    wanted |= {("export", name) for name in EXPORTS.registered}
    timed = {tuple(shlex.split(case.cli)[:n]) for case in CASES if case.cli for n in (1, 2)}
    timed |= {("serve",) for case in CASES if case.web}
    assert not wanted - timed
    assert len({case.name for case in CASES}) == len(CASES)


def test_the_cases_name_only_options_arguments_and_inputs_that_exist():
    for case in CASES:
        assert all(hasattr(Corpora, name) for name in inputs_of(case)), case.name
        if command := command_of(words := shlex.split(case.cli or "")):
            known = {name for one in command.params for name in (*one.opts, *one.secondary_opts)}
            assert {word for word in words if word.startswith("--")} <= known, case.name
        for call in ast.walk(ast.parse(program_of(case.python or "__name__"))):
            if (
                isinstance(call, ast.Call)
                and ast.unparse(call.func).rpartition(".")[0] == "signloom"
            ):
                named = dict.fromkeys(keyword.arg for keyword in call.keywords)
                inspect.signature(getattr(signloom, call.func.attr)).bind(*call.args, **named)


def test_every_table_has_one_place_in_the_docs_and_replaces_the_last():
    results = Results()
    for case in CASES:
        for way in ("cli", "python", "web", *case.peers):
            for size in case.sizes:
                results.used[case.name, way, size] = Usage(size, size, 50, "")
                results.written[case.name, way, size] = 1
    made, pages = tables(results), "".join(page.read_text("utf-8") for page in PAGES)
    assert made.keys() == {*TABLES, "peers", "costs"} and not results.outgrown()
    written = with_tables(pages, made)
    assert all(written.count(f"\n\n{table}\n\n") == 1 for table in made.values())
    assert with_tables(with_tables(pages, dict.fromkeys(made, "| old |")), made) == written
    results.used[CASES[0].name, "cli", CASES[0].sizes[1]] = Usage(1, 1, 600, "")
    assert results.outgrown() == [f"{CASES[0].name} through cli"]


@pytest.mark.skipif(sys.platform == "win32", reason="The benchmarks need a Unix.")
def test_a_run_that_hangs_is_stopped():
    with pytest.raises(subprocess.SubprocessError, match="stopped after"):
        run([sys.executable, "-c", "import time; time.sleep(300)"], limit=0.1)
