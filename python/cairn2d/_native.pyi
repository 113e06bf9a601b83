"""The engine's calls, as python/native makes them. The modules beside this give each its types."""

from collections.abc import Callable
from typing import Any

classes: dict[str, type]

class Simulation: ...
class Match: ...

class Snapshot:
    """A state of a world, for `World.restore`."""

def __getattr__(name: str) -> Callable[..., Any]: ...
