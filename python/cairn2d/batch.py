"""Many worlds at once, on all cores."""

import os
from collections.abc import Iterable, Sequence

from . import _native
from ._progress import Progress, reporting
from .errors import CairnError
from .world import MAX_STEPS_TO_REST, World


def step_all(
    worlds: Iterable[World],
    steps: int = 1,
    *,
    threads: int | None = None,
    progress: Progress = False,
) -> None:
    """Takes so many steps of each world, on all cores or on so many threads, without the GIL.

    The results are those of one world after another. Ctrl-C, or an exception from a pair rule or
    from `progress`, leaves each world whole at the step that it has reached.
    """
    _run(list(worlds), steps, False, threads, progress)


def run_all_to_rest(
    worlds: Iterable[World],
    max_steps: int = MAX_STEPS_TO_REST,
    *,
    threads: int | None = None,
    progress: Progress = False,
) -> list[bool]:
    """`World.run_to_rest` for each world, and otherwise as `step_all`."""
    batch = list(worlds)
    _run(batch, max_steps, True, threads, progress)
    return [world.settled for world in batch]


def check_members(members: Sequence[object], cls: type, name: str) -> None:
    """Refuses a batch that has anything but different objects of one class."""
    first_places: dict[int, int] = {}
    for place, member in enumerate(members):
        if not isinstance(member, cls):
            found = type(member).__name__
            raise TypeError(f"{name}[{place}] must be a {cls.__name__}, not {found}")
        if (first := first_places.setdefault(id(member), place)) != place:
            field = f"{name}[{place}]"
            raise CairnError(f"{field} is {name}[{first}] again: copy it", "conflict", field)


def thread_count(threads: int | None) -> int:
    """As many as were asked for, or one for each core."""
    return (os.cpu_count() or 1) if threads is None else threads


def _run(
    worlds: list[World], steps: int, until_rest: bool, threads: int | None, progress: Progress
) -> None:
    check_members(worlds, World, "worlds")
    cores = [world._core for world in worlds]
    rules = [world._rule for world in worlds]
    with reporting(progress) as report:
        _native.step(cores, rules, steps, until_rest, thread_count(threads), report)
