"""Telling how far long work has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO, TypeAlias

Report: TypeAlias = Callable[[int, int], object]
Progress: TypeAlias = bool | Report
"""True for a bar, or a function to call with what is done, and the total."""

BAR_WIDTH = 30


@contextmanager
def reporting(progress: Progress) -> Iterator[Report | None]:
    """Gives the function to call, if any, and afterwards ends the line of a bar."""
    if progress is True:
        # A notebook paints standard error red, as if the work had failed.
        stream = sys.stdout if "ipykernel" in sys.modules else sys.stderr
        try:
            yield _Bar(stream)
        finally:
            print(file=stream)
    elif not progress or callable(progress):
        yield progress or None
    else:
        raise TypeError(f"progress must be True, False or a function, not {progress!r}")


class _Bar:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.percent = -1

    def __call__(self, done: int, total: int) -> None:
        percent = 100 * done // total if total else 100
        if percent != self.percent:
            self.percent = percent
            bar = "#" * (percent * BAR_WIDTH // 100)
            print(f"\r[{bar:{BAR_WIDTH}}] {percent:3}%", end="", file=self.stream, flush=True)
