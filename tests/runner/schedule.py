# SPDX-License-Identifier: GPL-3.0-or-later
"""Starts the jobs in their order, each once its installations have ended, and leaves out those that cannot run."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from .results import Result, left_out
from .suites import Job

IDLE_BELOW = 0.75


@dataclass(frozen=True)
class Room:
    """The labs spend much of their time waiting. So more jobs than `usual` run, up to `most`, while the cores idle."""

    usual: int
    most: int
    busy: Callable[[], float]  # the cores' share that was in use since the last call
    seconds: float = 10  # for how long they must have idled


def run_jobs(
    jobs: Sequence[Job],
    run: Callable[[Job], Iterable[Result]],
    lacks: Callable[[Iterable[str]], list[str]],
    room: Room,
) -> Iterator[Result]:
    waiting, ended, is_idle = list(jobs), dict[str, Result](), False
    running: set[Future[list[Result]]] = set()
    with ThreadPoolExecutor(room.most) as pool:
        while waiting or running:
            places = min(room.most, max(room.usual, len(running) + is_idle))
            while len(running) < places and (job := next((one for one in waiting if _is_due(one, ended)), None)):
                waiting.remove(job)
                running.add(pool.submit(_attempt, job, run, _obstacles(job, ended, lacks)))
            if not running:
                raise LookupError(f"{waiting[0].suites[0].name} waits for an installation that is not in the run")
            room.busy()
            done, running = wait(running, room.seconds, FIRST_COMPLETED)
            is_idle = not done and room.busy() < IDLE_BELOW
            for result in (result for future in done for result in future.result()):
                ended[result.name] = result
                yield result


def _is_due(job: Job, ended: dict[str, Result]) -> bool:
    return all(name in ended for suite in job.suites for name in suite.after)


def _obstacles(job: Job, ended: dict[str, Result], lacks: Callable[[Iterable[str]], list[str]]) -> list[str]:
    broken = sorted({name for suite in job.suites for name in suite.after if ended[name].failed})
    return [f"{name} failed." for name in broken] or lacks(need for suite in job.suites for need in suite.needs)


def _attempt(job: Job, run: Callable[[Job], Iterable[Result]], obstacles: list[str]) -> list[Result]:
    return [left_out(suite.name, obstacles) for suite in job.suites] if obstacles else list(run(job))
