"""Where the contracts run: on this machine's cores, or on a Dask cluster."""

import logging
import os
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from typing import Any

from playbook_legal.errors import PlaybookError, needs_extra
from playbook_legal.triage.pipeline import Job, Result, Step, assemble
from playbook_legal.triage.runs.settings import Setup
from playbook_legal.triage.runs.worker import process, release

CONNECT_SECONDS = 15
NO_WORKER_SECONDS = 120

_QUEUED_A_WORKER = 3
_LOOK_SECONDS = 2


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Local:
    """A thread watches each worker process."""

    def __init__(self, setup: Setup, workers: int | None) -> None:
        self.workers = workers or cores()
        self._setup = setup
        self._threads = ThreadPoolExecutor(self.workers)

    def results(self, jobs: Iterable[Job]) -> Iterator[Result]:
        """In the order that they end. Only a few contracts are in memory at a time."""
        jobs = iter(jobs)
        running: set[Future[Result]] = set()
        while True:
            room = self.workers * _QUEUED_A_WORKER - len(running)
            running |= {self._threads.submit(process, self._setup, j) for j in islice(jobs, room)}
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)

    def close(self) -> None:
        release(self._setup)
        self._threads.shutdown(cancel_futures=True)


class Cluster:
    """Each thread of each Dask worker watches one worker process."""

    def __init__(self, setup: Setup, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise PlaybookError(needs_extra("--scheduler", "dask")) from None
        # It would log a traceback for a lost scheduler, which this class reports in one line.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        self.workers = 0
        self._setup, self._address = setup, address
        self._dask: Any = distributed
        self._looked = self._had_workers = time.monotonic()
        self._threads = 0
        self._any_done = threading.Event()
        if not address.strip():
            raise PlaybookError("--scheduler: give an address, such as tcp://127.0.0.1:8786")
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise PlaybookError(f"{address}: cannot reach a Dask scheduler: {error}") from None

    def results(self, jobs: Iterable[Job]) -> Iterator[Result]:
        jobs = iter(jobs)
        running: dict[Any, Job] = {}
        while True:
            room = max(1, self._count_threads()) * _QUEUED_A_WORKER - len(running)
            for job in islice(jobs, max(0, room)):
                running[self._submit(job)] = job
            if not running:
                return
            self._any_done.wait(_LOOK_SECONDS)
            self._any_done.clear()
            for future in [future for future in running if future.done()]:
                yield self._result(future, running.pop(future))

    def close(self) -> None:
        with suppress(Exception):  # the cluster may be gone, and the results are safe
            if self._client.status == "running":
                self._client.run(release, self._setup)
        self._client.close()

    def _submit(self, job: Job) -> Any:
        try:
            future = self._client.submit(process, self._setup, job, pure=False)
            future.add_done_callback(lambda _: self._any_done.set())
        except Exception as error:  # Dask has no one error for a scheduler that has gone
            raise self._lost(error) from None
        return future

    def _result(self, future: Any, job: Job) -> Result:
        try:
            result: Result = future.result()
        except self._dask.KilledWorker:
            # Dask has already tried it on other workers. Its stage is not known.
            reason = "the worker died: Dask lost every worker that took this contract"
            return assemble(job, [Step.failed("upload", "worker_died", reason)])
        except PlaybookError:
            raise
        except Exception as error:
            raise self._lost(error) from None
        return result

    def _count_threads(self) -> int:
        now = time.monotonic()
        if not self._threads or now - self._looked > _LOOK_SECONDS:
            try:
                self._threads, self._looked = sum(self._client.nthreads().values()), now
            except Exception as error:
                raise self._lost(error) from None
            self.workers = max(self.workers, self._threads)
        if self._threads:
            self._had_workers = now
        elif now - self._had_workers > NO_WORKER_SECONDS:
            raise self._lost(f"it has had no worker for {NO_WORKER_SECONDS} seconds")
        return self._threads

    def _lost(self, cause: object) -> PlaybookError:
        first_line = str(cause).strip().partition("\n")[0].rstrip(".")
        return PlaybookError(f"{self._address}: the Dask cluster failed: {first_line}")
