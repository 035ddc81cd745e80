import os
import time
from functools import partial

import pytest

from signloom.core.errors import InputError
from signloom.pipeline.workers import Task, Workers


@pytest.fixture(scope="module")
def workers():
    with Workers(2) as workers:
        yield workers


def outcomes(workers, *works, limit=120):
    return [o for _, o in workers.run(Task(n, work, limit) for n, work in enumerate(works))]


def test_results_come_in_order_whoever_finishes_first(workers):
    works = [partial(lambda n: time.sleep(0.3 * (n == 0)) or n, n) for n in range(20)]
    assert outcomes(workers, *works) == list(range(20))


def test_failures_and_crashes_cost_one_task_each(workers):
    def refuse():
        raise InputError("a.mp4", "is empty", 3)

    refused, failed, crashed, fine = outcomes(
        workers, refuse, lambda: 1 / 0, lambda: os._exit(11), lambda: "fine"
    )
    assert str(refused) == "a.mp4, line 3: is empty"
    assert "ZeroDivisionError" in str(failed)
    assert "crashed" in str(crashed)
    assert fine == "fine"


def test_a_task_whose_worker_is_lost_once_is_done_again(workers, tmp_path):
    def die_the_first_time():
        if not (mark := tmp_path / "died").exists():
            mark.touch()
            os._exit(9)
        return "done"

    assert outcomes(workers, die_the_first_time) == ["done"]


def test_a_hung_task_is_given_up(workers):
    assert "hang" in str(outcomes(workers, partial(time.sleep, 1000), limit=0.5)[0])
    assert outcomes(workers, lambda: "fine") == ["fine"]
