import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.limits.inputs import BEYOND, WITHIN

pytest.importorskip("resource")


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    """One process tries all the files. Passing the cap on time kills it, and fails the rest."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.limits.capped", tmp_path_factory.mktemp("limits")],
        cwd=Path(__file__).parents[2],
        # Each thread would reserve address space of its own.
        env=os.environ | dict.fromkeys(("OMP_NUM_THREADS", "MALLOC_ARENA_MAX"), "1"),
        capture_output=True,
        text=True,
    )
    outcomes = dict(map(json.loads, done.stdout.splitlines()))
    if outcomes.get("cap") is False and sys.platform != "linux":
        pytest.skip("this system does not cap memory")

    def of(name):
        assert name in outcomes, f"stopped by {done.returncode}: {done.stderr[-2000:]}"
        return outcomes[name]

    return of


@pytest.mark.parametrize("name", BEYOND)
def test_input_past_a_limit_is_refused_with_its_name_and_cause(outcome, name):
    case, message = BEYOND[name], outcome(name)
    place, _, cause = message.removeprefix("Error: ").partition(": ")
    assert message.startswith("Error: ")
    assert case.file in place or (case.use == "openpose" and "limits" in place)
    assert case.cause in cause


@pytest.mark.parametrize("name", WITHIN)
def test_awkward_input_within_the_limits_is_read(outcome, name):
    assert outcome(name) is None


def test_an_endless_request_is_cut_off(outcome):
    assert outcome("request") == 413
