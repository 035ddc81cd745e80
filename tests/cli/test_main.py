import os
import subprocess
import sys

import pytest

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


@pytest.mark.parametrize("words", dict(reference.commands()), ids=" ".join)
def test_every_command_explains_itself_and_refuses_an_unknown_option(cli, words):
    assert "Usage: signloom" in cli(*words, "--help").out
    assert cli(*words, "--no-such-option").code == 2
