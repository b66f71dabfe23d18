"""Test each notebook in a process of its own, so that none leaks state into the next, with one notebook a core.

The processes are forks of this one, because importing torch takes longer than most notebooks do. A notebook writes to
a log file, as a stray child would hold a pipe open. Only the log of a failed notebook is kept."""

import argparse
import faulthandler
import os
import signal
import sys
import time
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from nbdev.test import nbdev_test

PRELOADED_MODULES = ("spear_tts_pytorch", "torch", "torch._dynamo", "IPython")
MAX_PROCESS_COUNT = 4
TIMEOUT_SECONDS = 600
FLAGGED_TIMEOUT_SECONDS = 3600
POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Job:
    notebook: str
    log_path: Path
    started_at: float


def start_job(job: Job, flags: str) -> int:
    "Fork the process of `job`, and return its ID."
    pid = os.fork()
    if pid:
        return pid
    with job.log_path.open("w") as log:
        os.dup2(log.fileno(), sys.stdout.fileno())
        os.dup2(log.fileno(), sys.stderr.fileno())
    faulthandler.enable()  # SIGABRT then prints the stacks of a notebook that hangs
    Path(job.notebook).stat()  # nbdev_test succeeds on a missing file
    nbdev_test.__wrapped__(job.notebook, flags=flags)
    sys.exit(0)


def poll_jobs(jobs: dict[int, Job], timeout_seconds: int) -> None:
    "Remove the finished `jobs`, and abort those that have run for `timeout_seconds`."
    time.sleep(POLL_SECONDS)
    for pid, job in list(jobs.items()):
        seconds = time.monotonic() - job.started_at
        finished_pid, status = os.waitpid(pid, os.WNOHANG)
        if finished_pid:
            del jobs[pid]
            if status == 0:
                job.log_path.unlink()
                print(f"ok      {job.notebook} ({seconds:.0f} s)", flush=True)
        elif seconds > timeout_seconds:
            os.kill(pid, signal.SIGABRT)
            time.sleep(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log_directory", type=Path)
    parser.add_argument("notebooks", nargs="+")
    parser.add_argument("--flags", default="", help="also run the cells that have these flags")
    arguments = parser.parse_args()
    timeout_seconds = FLAGGED_TIMEOUT_SECONDS if arguments.flags else TIMEOUT_SECONDS
    log_paths = {notebook: arguments.log_directory / notebook.replace("/", "_") for notebook in arguments.notebooks}
    for log_path in log_paths.values():
        log_path.touch()  # a notebook that never starts counts as failed
    for name in PRELOADED_MODULES:
        import_module(name)
    jobs: dict[int, Job] = {}
    for notebook, log_path in log_paths.items():
        while len(jobs) >= min(MAX_PROCESS_COUNT, os.process_cpu_count() or 1):
            poll_jobs(jobs, timeout_seconds)
        job = Job(notebook, log_path, time.monotonic())
        jobs[start_job(job, arguments.flags)] = job
    while jobs:
        poll_jobs(jobs, timeout_seconds)


if __name__ == "__main__":
    main()
