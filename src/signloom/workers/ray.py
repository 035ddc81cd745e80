"""Workers as tasks on a Ray cluster."""

import logging
import os
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from signloom.core.errors import SignloomError, UsageError, require_extra
from signloom.workers.pool import Lane
from signloom.workers.processes import ONE_THREAD


class RayLane:
    """A lane that runs each piece of work as a Ray task."""

    def __init__(self, ray: Any, remote: Any) -> None:
        self._ray, self._remote = ray, remote
        self._task: Any = None

    def start(self, work: Callable[[], Any]) -> "Future[Any]":
        self._task = self._remote.remote(work)
        future: Future[Any] = self._task.future()
        return future

    def stop(self) -> None:
        if self._task is not None:
            self._ray.cancel(self._task, force=True)
            self._task = None


def connect(address: str, count: int | None) -> tuple[list[Lane], Callable[[], None]]:
    """Join a cluster. Gives a lane for each of its cores, and the function that disconnects."""
    if address.strip() in ("", "local"):
        # Ray would start a cluster, whose head sends requests of its own to cloud addresses.
        raise UsageError("--ray takes a running cluster's address; for one machine, leave it out.")
    require_extra("ray", "ray", *(["grpc"] if address.startswith("ray://") else []))
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    import ray

    try:
        ray.init(
            address,
            runtime_env={"env_vars": ONE_THREAD},
            logging_level=logging.ERROR,
            log_to_driver=False,
        )
    except (ConnectionError, ValueError) as error:
        raise SignloomError(_why_not_joined(address, error)) from error
    remote = ray.remote(num_cpus=1)(_call)
    cores = count or max(1, int(ray.cluster_resources().get("CPU", 1)))
    return [RayLane(ray, remote) for _ in range(cores)], ray.shutdown


def _why_not_joined(address: str, error: Exception) -> str:
    """A message that tells an absent cluster from one that this machine is not a node of."""
    if "No node info found" in str(error.__cause__):
        client = f"ray://{address.rpartition(':')[0]}:10001"
        return (
            f"The Ray cluster at {address} answers, but this machine is not one of its nodes."
            f" From outside a cluster, give its client address: --ray {client}"
        )
    return f"No Ray cluster answers at {address}: {error}"


def _call(work: Callable[[], Any]) -> Any:
    return work()
