import errno
import multiprocessing.connection
import os
import time
from functools import partial
from itertools import count
from types import SimpleNamespace

import psutil
import pytest

from signloom.core.errors import InputError
from signloom.workers.pool import Workers, WorkerTask


@pytest.fixture(scope="module")
def workers():
    with Workers(2) as workers:
        yield workers


def outcomes(workers, *works, limit=120):
    return [o for _, o in workers.run(WorkerTask(n, work, limit) for n, work in enumerate(works))]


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


def test_a_worker_that_is_frozen_while_idle_holds_up_nothing():
    with Workers(1) as own:
        psutil.Process(frozen := own.call(os.getpid, 120)).suspend()
    assert not psutil.pid_exists(frozen)


@pytest.mark.skipif(os.name == "nt", reason="pipes carry whole messages there")
def test_a_worker_that_dies_in_mid_answer_is_given_up(workers):
    def die_while_answering():
        def send_half(connection, data):
            os.write(connection.fileno(), data[:-1])
            os._exit(9)

        multiprocessing.connection.Connection._send = send_half

    outcomes(workers, os.getpid)
    assert "hang" in str(outcomes(workers, die_while_answering, limit=1)[0])
    assert outcomes(workers, lambda: "fine") == ["fine"]


def test_time_for_which_the_machine_slept_is_no_hang(workers, monkeypatch):
    days = count(step=86_400)
    clock = SimpleNamespace(monotonic=lambda: next(days))
    monkeypatch.setattr("signloom.workers.pool.time", clock)
    monkeypatch.setattr("signloom.workers.pool._POLL_SECONDS", 0.01)
    assert outcomes(workers, partial(time.sleep, 0.1)) == [None]


def test_a_full_disk_stops_all_the_work(workers):
    def fill():
        raise OSError(errno.ENOSPC, "No space left on device", "clip.mp4")

    with pytest.raises(OSError, match=r"No space.*clip\.mp4"):
        outcomes(workers, fill, lambda: "fine")


def test_brief_tasks_that_travel_together_still_fail_alone(workers):
    works = [partial(int, number) for number in range(40)]
    works[3], works[5], works[20] = partial(os._exit, 11), lambda: 1 / 0, partial(time.sleep, 1000)
    tasks = (WorkerTask(n, work, 0.5 if n == 20 else 120, n != 30) for n, work in enumerate(works))
    found = dict(workers.run(tasks))
    assert list(found) == list(range(40))
    assert "crashed" in str(found.pop(3))
    assert "ZeroDivisionError" in str(found.pop(5))
    assert "hang" in str(found.pop(20))
    assert all(number == outcome for number, outcome in found.items())
