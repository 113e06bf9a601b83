"""Gymnasium environments for the games. Importing this registers them.

`gymnasium.make` takes "cairn2d/Tiers-v0" or "cairn2d/Catapult-v0", and `gymnasium.make_vec` gives
many that step together on all cores. A step is one turn, and its reward is the change in the score.
"""

import operator
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._files import Path
from .errors import CairnError
from .games import MAX_STEPS, CatapultGame, Game, TiersGame, play_all

Observation: TypeAlias = dict[str, Any]
Info: TypeAlias = dict[str, Any]
Played = TypeVar("Played", bound=Game)

LONGEST_TURN = 60 * 60  # Steps, with room to spare.


class GameEnv(gymnasium.Env[Observation, ArrayLike], Generic[Played]):
    """What both environments have.

    An action's numbers are from -1 to 1, and are clipped to that. `reset(seed=n)` starts the game
    that `cairn play --seed n` does. An episode is truncated just before it is too long to record.

    Attributes:
        game: The present episode's.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 2}  # noqa: RUF012
    game_type: type[Played]
    action_size: ClassVar[int]

    def __init__(self, render_mode: str | None = None) -> None:
        if render_mode not in (None, "rgb_array"):
            message = f'render_mode must be "rgb_array" or None, not {render_mode!r}'
            raise CairnError(message, "unsupported", "render_mode")
        self.render_mode = render_mode
        self.action_space = spaces.Box(-1, 1, (self.action_size,), np.float32)
        self.observation_space = spaces.Dict(self._spaces())
        self.game = self.game_type()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Starts a new game. With no seed, that is drawn from the latest one that was given."""
        super().reset(seed=seed)
        self.game = self.game_type(int(self.np_random.integers(2**53)) if seed is None else seed)
        return self._observe(), self._info()

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, Info]:
        """Plays one turn."""
        before = self.game.score
        play_all([self.game], [self._move(_clipped(action, (self.action_size,)))])
        return self._result(before)

    def render(self) -> Any:
        """What a player would see, if `render_mode` is "rgb_array"."""
        return self.game.picture().pixels.copy() if self.render_mode else None

    def save_replay(self, path: Path) -> None:
        """Writes the episode so far as a replay, which `cairn replay` and the site verify."""
        self.game.save_replay(path)

    def _result(self, before: int) -> tuple[Observation, float, bool, bool, Info]:
        game = self.game
        too_long = not game.over and game.step_count > MAX_STEPS - LONGEST_TURN
        return self._observe(), float(game.score - before), game.over, too_long, self._info()

    def _info(self) -> Info:
        return {"score": self.game.score, "won": self.game.standing == "won"}

    def _padded(self, name: str, rows: ArrayLike) -> NDArray[np.float32]:
        """The latest rows that fit a table of the observation, within its range, and then zeros."""
        box: Any = self.observation_space[name]  # type: ignore[index]
        table = np.zeros(box.shape, np.float32)
        kept = np.asarray(rows)[-len(table) :]
        table[: len(kept)] = kept
        return table.clip(box.low, box.high, out=table)

    def _spaces(self) -> dict[str, spaces.Space[Any]]:
        raise NotImplementedError

    def _move(self, action: list[float]) -> object:
        raise NotImplementedError

    def _observe(self) -> Observation:
        raise NotImplementedError


class TiersEnv(GameEnv[TiersGame]):
    """Tiers. The action is where to drop, from the left wall to the right.

    The observation has the fields of a `JarState`, with `stones` filled up to 128 rows with zeros.
    """

    game_type = TiersGame
    action_size = 1

    def _spaces(self) -> dict[str, spaces.Space[Any]]:
        tiers = len(TiersGame.RADII)
        largest = [TiersGame.JAR.max.x, 400, 1000, 1000, TiersGame.RADII[-1], tiers - 1]
        return {
            "stones": _table(128, [0, 0, -1000, -1000, 0, 0], largest),
            "held": spaces.Discrete(tiers),
            "next": spaces.Discrete(tiers),
            "danger": spaces.Box(0, 1, (1,), np.float32),
        }

    def _move(self, action: list[float]) -> float:
        return (action[0] + 1) / 2 * TiersGame.JAR.max.x

    def _observe(self) -> Observation:
        state = self.game.state()
        return {
            "stones": self._padded("stones", state.stones),
            "held": np.int64(state.held),
            "next": np.int64(state.next),
            "danger": self._padded("danger", [state.danger]),
        }


class CatapultEnv(GameEnv[CatapultGame]):
    """Catapult, through all its castles. The action is the angle and the power.

    The angle goes from 0.5 radians below the level to 1.5 above, and the power from least to most.
    The observation has the fields of a `SiegeState`, with `pieces` filled up to 64 rows, `ropes` to
    16 and `shots` to 8 with zeros.
    """

    game_type = CatapultGame
    action_size = 2

    def _spaces(self) -> dict[str, spaces.Space[Any]]:
        far, last_stuff = 4096, len(CatapultGame.STUFFS) - 1
        gale = CatapultGame.STRONGEST_WIND
        lowest = [-far, -far, -np.pi, 0, 0, 0, 0]
        return {
            "pieces": _table(64, lowest, [far, far, np.pi, far, far, last_stuff, 1]),
            "ropes": _table(16, [-far] * 4, [far] * 4),
            "shots": spaces.Box(0, last_stuff, (8,), np.float32),
            "sling": spaces.Box(0, far, (2,), np.float32),
            "wind": spaces.Box(-gale, gale, (1,), np.float32),
            "level": spaces.Discrete(CatapultGame.LEVELS),
            "lives": spaces.Discrete(CatapultGame.MOST_LIVES + 1),
        }

    def _move(self, action: list[float]) -> tuple[float, float]:
        angle, power = action
        return angle + 0.5, float(np.interp(power, [-1, 1], [CatapultGame.LEAST_POWER, 1]))

    def _observe(self) -> Observation:
        state = self.game.state()
        return {
            "pieces": self._padded("pieces", state.pieces),
            "ropes": self._padded("ropes", state.ropes),
            "shots": self._padded("shots", state.shots),
            "sling": self._padded("sling", state.sling),
            "wind": self._padded("wind", [state.wind]),
            "level": np.int64(state.level),
            "lives": np.int64(state.lives),
        }


class GameVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """Many environments whose turns are played at once, on all cores or on so many threads.

    It gives what Gymnasium's own `SyncVectorEnv` would. An episode that has ended stays until the
    next step, which ignores its action and starts another. `max_episode_steps` truncates an episode
    after so many turns.

    Attributes:
        envs: The single environments.
    """

    metadata = {**GameEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012
    env_type: ClassVar[type[GameEnv[Any]]]

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        threads: int | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self._most_turns = np.inf if max_episode_steps is None else max_episode_steps
        for name, count in ("num_envs", num_envs), ("max_episode_steps", self._most_turns):
            if count < 1:
                raise CairnError(f"{name} must be at least 1", "not_positive", name)
        self.envs = [self.env_type(render_mode) for _ in range(num_envs)]
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_action_space = self.envs[0].action_space
        self.single_observation_space = self.envs[0].observation_space
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._threads = threads
        self._ended = np.zeros(num_envs, bool)
        self._turns = np.zeros(num_envs, int)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """Starts new games, with a seed each or with seeds that count up from one.

        The option "reset_mask" has a flag for each, and starts only those for which it is true.
        """
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        each = [None] * self.num_envs if seed is None else seed
        seeds = [None if one is None else operator.index(one) for one in each]
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), bool)
        for name, given in ("seed", seeds), ("reset_mask", chosen):
            if len(given) != self.num_envs:
                message = f"{name} must have one for each of {self.num_envs} environments"
                raise CairnError(message, "out_of_range", name)
        infos: Info = {}
        for index in np.flatnonzero(chosen).tolist():
            infos = self._add_info(infos, self.envs[index].reset(seed=seeds[index])[1], index)
        self._ended &= ~chosen
        self._turns[chosen] = 0
        return _stacked([env._observe() for env in self.envs]), infos

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Plays one turn of each."""
        rows = _clipped(actions, (self.num_envs, self.env_type.action_size))
        going = np.flatnonzero(~self._ended).tolist()
        for index in np.flatnonzero(self._ended).tolist():
            self.envs[index].reset()
        before = [env.game.score for env in self.envs]
        moves = [self.envs[index]._move(rows[index]) for index in going]
        play_all([self.envs[index].game for index in going], moves, threads=self._threads)

        results = [env._result(score) for env, score in zip(self.envs, before, strict=True)]
        observations, rewards, ends, cuts, each_info = zip(*results, strict=True)
        infos: Info = {}
        for index, info in enumerate(each_info):
            infos = self._add_info(infos, info, index)
        self._turns = np.where(self._ended, 0, self._turns + 1)
        truncated = np.logical_or(cuts, self._turns >= self._most_turns)
        self._ended = np.logical_or(ends, truncated)
        return _stacked(observations), np.array(rewards), np.array(ends), truncated, infos

    def render(self) -> Any:
        """A picture of each, if `render_mode` is "rgb_array"."""
        return tuple(env.render() for env in self.envs) if self.render_mode else None

    def save_replay(self, index: int, path: Path) -> None:
        """Writes one environment's episode as a replay."""
        self.envs[index].save_replay(path)


class TiersVectorEnv(GameVectorEnv):
    """Many of `TiersEnv`."""

    env_type = TiersEnv


class CatapultVectorEnv(GameVectorEnv):
    """Many of `CatapultEnv`."""

    env_type = CatapultEnv


def _table(rows: int, low: Sequence[float], high: Sequence[float]) -> spaces.Box:
    least, most = (np.tile(np.array(row, np.float32), (rows, 1)) for row in (low, high))
    return spaces.Box(least, most, dtype=np.float32)


def _clipped(action: ArrayLike, shape: tuple[int, ...]) -> Any:
    numbers = np.asarray(action, float)
    if numbers.size != np.prod(shape) or (numbers.ndim == len(shape) and numbers.shape != shape):
        message = f"action must have the shape {shape}, not {numbers.shape}"
        raise CairnError(message, "out_of_range", "action")
    if np.isnan(numbers).any():
        raise CairnError("action must be a number, not NaN", "not_finite", "action")
    return numbers.reshape(shape).clip(-1, 1).tolist()


def _stacked(observations: Sequence[Observation]) -> Observation:
    return {key: np.array([each[key] for each in observations]) for key in observations[0]}


for _game in "Tiers", "Catapult":
    gymnasium.register(
        f"cairn2d/{_game}-v0",
        entry_point=f"{__name__}:{_game}Env",
        vector_entry_point=f"{__name__}:{_game}VectorEnv",
    )
