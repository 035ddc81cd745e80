import os
import re
import subprocess
import sys

import pytest

from signloom.cli.common import print_table
from tests import reference

HEAVY = ("numpy", "av", "cv2", "openvino", "scipy", "torch", "fastapi", "pydantic")


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, capture_output=True, check=True, env=os.environ | environment)


def test_starting_loads_no_heavy_library():
    loaded = python("import sys, signloom.cli.main; print(*sys.modules)").stdout.decode().split()
    assert "signloom.cli.commands.build" in loaded
    assert not set(HEAVY) & set(loaded)


def test_any_script_reaches_a_pipe_whatever_the_code_page():
    code = """
from signloom.cli import common, main
main.app.command("show")(lambda: common.print_table(["word"], [["\\u5929\\x1b[2J"]]))
main.main(["show"])"""
    assert "天\ufffd[2J" in python(code, PYTHONIOENCODING="cp1252").stdout.decode()


def test_a_long_row_reaches_a_pipe_whole_and_on_one_line(capsys):
    print_table(["text", "gloss"], [["word " * 40, "X" * 90]])
    assert capsys.readouterr().out.splitlines()[1].split() == ["word"] * 40 + ["X" * 90]


@pytest.mark.parametrize("words", dict(reference.commands()), ids=" ".join)
def test_every_command_explains_itself_and_refuses_an_unknown_option(cli, words):
    assert "Usage: signloom" in cli(*words, "--help").out
    assert cli(*words, "--no-such-option").code == 2


def test_the_overview_lists_every_command_under_its_purpose(cli):
    overview = cli("--help").out
    assert set(re.findall(r"^  ([a-z][\w-]+)  ", overview, re.M)) == {
        words[0] for words, _ in reference.commands()
    }
    assert overview.index("Make a corpus") < overview.index("  build ") < overview.index("  train ")


def test_a_setting_needs_a_value(cli, tmp_path):
    run = cli("train", "naive", "--corpus", tmp_path, "--out", tmp_path, "--set", "epochs")
    assert (run.code, "KEY=VALUE" in run.err) == (2, True)
