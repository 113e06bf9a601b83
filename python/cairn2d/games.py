"""Tiers and Catapult, a turn at a time.

These are the games that `cairn play` and the site run. A move is made with the pointer, as a
player would make it, so a game can be saved as a replay that both of them play and verify.
"""

import math
import pathlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, ClassVar, Literal, Self

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._files import Path, read
from .batch import check_members, thread_count
from .errors import CairnError
from .options import PairFilter
from .pictures import Picture
from .values import Bounds, Point, Vec2
from .world import World

Standing = Literal["playing", "won", "lost"]

MAX_STEPS: int = _native.longest_replay()
"""The most steps that a replay can hold."""


class Game:
    """What both games have. A copy or a pickle plays the game again from its start."""

    name: ClassVar[str]

    def __init__(self, seed: int = 0) -> None:
        """Starts the game that has a seed, from 0 to 2**64 - 1."""
        self._core: _native.Match = _native.start_match(self.name, seed)

    @classmethod
    def load_replay(cls, path: Path) -> Self:
        """Verifies a replay of this game, and gives the game as it stands at the replay's end."""
        game = cls.__new__(cls)
        game._core = _native.resume_match(cls.name, read(path, _native.largest_replay()))
        return game

    @property
    def score(self) -> int:
        """Higher is better."""
        return _native.match_score(self._core)

    @property
    def standing(self) -> Standing:
        """Whether it goes on, or how it has ended."""
        return _native.match_standing(self._core)

    @property
    def over(self) -> bool:
        """Whether it has been won or lost. A move then does nothing."""
        return self.standing != "playing"

    @property
    def step_count(self) -> int:
        """How many steps all its turns have taken, at 60 a second."""
        return _native.match_steps(self._core)

    def hash(self) -> str:
        """A digest of its state, as `cairn replay` prints it."""
        return f"{_native.match_hash(self._core):016x}"

    def world(self) -> World:
        """A copy of its physics, in which to try things out."""
        world = World.__new__(World)
        world._core = _native.match_world(self._core)
        return world

    def picture(self, size: tuple[int, int] = (720, 480)) -> Picture:
        """What a player would see."""
        size = _native.checked_size(size)
        return Picture(_native.paint_match(self._core, size), size)

    def replay(self) -> bytes:
        """The game so far, as the bytes of a replay file."""
        return _native.replay_of(self._core)

    def save_replay(self, path: Path) -> None:
        """Writes the game so far as a replay file."""
        pathlib.Path(path).write_bytes(self.replay())

    def _pointed(self, move: Any) -> Point:
        """A move as the engine takes it. Refuses one that no player could make."""
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_core": self.replay()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _core=_native.resume_match(self.name, state["_core"]))

    def _repr_png_(self) -> bytes:
        return self.picture().png()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.standing}, with a score of {self.score}>"


@dataclass(frozen=True, slots=True, eq=False)
class JarState:
    """What a player of Tiers sees.

    Attributes:
        stones: A row for each, oldest first: x, y, the velocity's x and y, radius and tier.
        held: The tier of the stone that will drop first, as `next` is that of the one after it.
        danger: How long a stone has been above the line. At 1 the game is lost.
    """

    stones: NDArray[np.float32]
    held: int
    next: int
    danger: float


class TiersGame(Game):
    """Drop stones into a jar, where two of a kind merge into the next, and keep the pile low."""

    name = "tiers"
    JAR: ClassVar[Bounds] = _native.tiers_jar()
    RADII: ClassVar[tuple[float, ...]] = tuple(_native.tiers_merging().radii)

    def drop(self, x: float) -> None:
        """Drops the held stone, and waits until the jar is at rest, or for three seconds."""
        play_all([self], [x])

    def state(self) -> JarState:
        """The jar and the coming stones."""
        state = _native.match_state(self._core)
        return JarState(**{**state, "stones": _table(state["stones"], 6)})

    def world(self) -> World:
        """A copy of the jar, in which stones merge as they do in the game."""
        world = super().world()
        world._rule, world._pairs = _native.tiers_merging(), PairFilter()
        return world

    def _pointed(self, move: float) -> Point:
        return _within("x", move, self.JAR.min.x, self.JAR.max.x), 0


@dataclass(frozen=True, slots=True, eq=False)
class SiegeState:
    """What a player of Catapult sees. Lengths are the level's pixels, and y points down.

    Attributes:
        pieces: A row for each: its centre's x and y, angle, width, height, stuff, and its wear,
            which breaks it at 1. A stuff is an index into `CatapultGame.STUFFS`.
        ropes: A row for each: the x and y of one end, and of the other.
        shots: The stuffs of those that are left, the next first.
        sling: Where they start.
        wind: Their acceleration along x.
        level: Counted from 0.
    """

    pieces: NDArray[np.float32]
    ropes: NDArray[np.float32]
    shots: list[int]
    sling: Vec2
    wind: float
    level: int
    lives: int


class CatapultGame(Game):
    """Topple one castle after another, and knock out every imp before the shots run out.

    A level that is failed costs a life, and takes back the points of that try.
    """

    name = "catapult"
    STUFFS: ClassVar[tuple[str, ...]] = tuple(_native.catapult_stuffs())
    LEVELS: ClassVar[int] = _native.catapult_levels()
    MOST_LIVES: ClassVar[int] = _native.catapult_lives()
    STRONGEST_WIND: ClassVar[float] = _native.catapult_wind()
    LEAST_POWER: ClassVar[float] = 0.2

    def shoot(self, angle: float, power: float) -> None:
        """Slings the next shot, and waits until another can be aimed.

        The angle is in radians above the level, and the power is from `LEAST_POWER` to 1.
        """
        play_all([self], [(angle, power)])

    def state(self) -> SiegeState:
        """The castle and the shots."""
        state = _native.match_state(self._core)
        tables = {"pieces": _table(state["pieces"], 7), "ropes": _table(state["ropes"], 4)}
        return SiegeState(**{**state, **tables})

    def _pointed(self, move: Point) -> Point:
        angle, power = move
        angle = _within("angle", angle, -math.pi, math.pi)
        return angle, _within("power", power, self.LEAST_POWER, 1)


def play_all(games: Sequence[Game], moves: Iterable[Any], *, threads: int | None = None) -> None:
    """Plays a turn of each game, on all cores or on so many threads, without the GIL.

    A move is an x for Tiers, and (angle, power) for Catapult.
    """
    check_members(games, Game, "games")
    moves = list(moves)
    if len(moves) != len(games):
        message = f"moves must have one for each of {len(games)} games, not {len(moves)}"
        raise CairnError(message, "out_of_range", "moves")
    pointed = [game._pointed(move) for game, move in zip(games, moves, strict=True)]
    _native.play_turns([game._core for game in games], pointed, thread_count(threads))


def _table(cells: bytearray, columns: int) -> NDArray[np.float32]:
    return np.frombuffer(cells, np.float32).reshape(-1, columns)


def _within(name: str, number: object, low: float, high: float) -> float:
    if not isinstance(number, Real):
        raise TypeError(f"{name} must be a number, not {type(number).__name__}")
    if not low <= float(number) <= high:
        message = f"{name} must be from {low:g} to {high:g}, not {number}"
        raise CairnError(message, "out_of_range", name)
    return float(number)
