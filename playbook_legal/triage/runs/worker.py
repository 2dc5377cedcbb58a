"""A child process that runs the stages, under a parent that can outlive it.

A pattern that never returns, or a crash in a PDF library, cannot be caught where it happens. So the
child reports each stage as it ends, and its parent kills it when a report is late.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any

from playbook_legal.errors import PlaybookError
from playbook_legal.triage.pipeline import Job, Result, Step, Work, assemble, run_stages
from playbook_legal.triage.records import STAGE_NAMES
from playbook_legal.triage.runs.settings import Setup, load_stages

START_SECONDS = 300

_READY = "ready"


class Worker:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        # Not multiprocessing: a Dask worker is a daemon, which may have no such children.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            start_new_session=True,  # Ctrl-C is for the parent
        )
        self._inbox = _listen(self._process.stdout, lambda: None)
        self._ready = False

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def run(self, job: Job) -> Result:
        if not self._ready:
            self._start()
        self._send(job)
        return assemble(job, self._steps())

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            if self._process.stdin:
                self._process.stdin.close()

    def _start(self) -> None:
        self._send(self.setup)
        try:
            answer = self._inbox.get(timeout=START_SECONDS)
        except queue.Empty:
            answer = f"it did not answer in {START_SECONDS} seconds"
        if answer != _READY:
            self.kill()
            raise PlaybookError(f"a worker could not start: {answer or self._ending()}")
        self._ready = True

    def _send(self, message: object) -> None:
        # If the child has gone, the wait for its answer finds that out.
        with suppress(OSError, ValueError):
            _write(self._process.stdin, message)

    def _steps(self) -> Iterator[Step]:
        for stage in STAGE_NAMES:
            started = time.perf_counter()
            try:
                step = self._inbox.get(timeout=self.setup.timeout)
            except queue.Empty:
                self.kill()
                reason = f"did not finish in {self.setup.timeout:g} seconds"
                step = Step.failed(stage, "timeout", reason, self.setup.timeout)
            if step is None:
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(self.setup.timeout)  # for its own exit code
                self.kill()
                reason = f"the worker died: {self._ending()}"
                step = Step.failed(stage, "worker_died", reason, time.perf_counter() - started)
            yield step
            if step.result.status == "fail":
                return

    def _ending(self) -> str:
        code = self._process.returncode
        return f"exit code {code}" if code >= 0 else f"signal {-code} ({signal.strsignal(-code)})"


class Pool:
    """Workers for any number of threads. One that has died is replaced when it is next needed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed: set[str] = set()

    def run(self, setup: Setup, job: Job) -> Result:
        worker = self._borrow(setup)
        try:
            return worker.run(job)
        except BaseException:
            worker.kill()
            raise
        finally:
            with self._lock:
                self._busy.remove(worker)
                self._idle.append(worker)

    def close(self, setup: Setup) -> None:
        with self._lock:
            self._closed.add(setup.run_id)
            for worker in (*self._idle, *self._busy):
                if worker.setup == setup:
                    worker.kill()

    def _borrow(self, setup: Setup) -> Worker:
        with self._lock:
            if setup.run_id in self._closed:
                raise PlaybookError("the run has stopped")
            self._idle = [worker for worker in self._idle if worker.alive]
            worker = next((each for each in self._idle if each.setup == setup), None)
            if worker:
                self._idle.remove(worker)
            elif self._idle:
                self._idle.pop().kill()  # left on a cluster by a run that never closed
            worker = worker or Worker(setup)
            self._busy.add(worker)
            return worker


_POOL = Pool()


def process(setup: Setup, job: Job) -> Result:
    """The unit of work, the same on a local thread and on a Dask worker."""
    return _POOL.run(setup, job)


def release(setup: Setup) -> None:
    _POOL.close(setup)


def serve() -> None:
    """The child's side. It ends when its parent does, even in the middle of a stage."""
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # nothing that a stage prints may reach the channel
    inbox = _listen(os.fdopen(os.dup(0), "rb"), lambda: os._exit(0))
    setup: Setup = inbox.get()
    try:
        rules, stages = setup.load_rules(), load_stages(setup.provenance.replaced_stages)
    except PlaybookError as error:
        _write(channel, str(error))
        return
    with suppress(BrokenPipeError):
        _write(channel, _READY)
        while job := inbox.get():
            work = Work(job, rules, setup.provenance.side)
            for step in run_stages(work, stages):
                if setup.provenance.save_docx and step.stage == "docx_export":
                    step.files = work.files
                _write(channel, step)


def _write(stream: IO[bytes] | None, message: object) -> None:
    if stream:
        stream.write(pickle.dumps(message))
        stream.flush()


def _listen(stream: IO[bytes] | None, at_end: Callable[[], None]) -> "queue.SimpleQueue[Any]":
    """Messages from the other end of our own pipe, and then None."""
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def pump(source: IO[bytes]) -> None:
        try:
            with source, suppress(EOFError, pickle.UnpicklingError):
                while True:
                    inbox.put(pickle.load(source))
        finally:
            inbox.put(None)
            at_end()

    threading.Thread(target=pump, args=[stream], daemon=True).start()
    return inbox
