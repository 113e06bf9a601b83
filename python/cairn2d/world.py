"""A world's life: it is made, stepped, copied and shown. Its bases read it and change it."""

import copy
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

from . import _native, pictures
from ._binding import keywords_of
from ._files import Path, Source
from ._native import Snapshot
from ._progress import Progress, reporting
from ._world_editor import WorldEditor
from .errors import CairnError
from .options import CircleOptions, Launch, PairFilter, PairRule, Tiers, WorldOptions
from .state import Trajectory
from .values import ALL_LAYERS, Rectangle

MAX_STEPS_TO_REST = 3600
PICKLE_VERSION = 1


class World(WorldEditor):
    """Circles, bodies, obstacles, joints, links and walls that advance together in fixed steps.

    The same calls give the same bits as in C++ and in a browser. `copy`, `deepcopy` and `pickle`
    give a world that goes on exactly as this one does, and in which the same handles are valid.

    A call that is refused raises a `CairnError` or a `TypeError`, and changes nothing. A world is
    for one thread at a time: a call made while another thread steps it raises a `BusyError`.
    """

    _source: Source | None = None
    _rule: PairRule | Tiers | None = None
    _pairs: PairFilter | None = None  # None until a rule is set, so that a scene's own holds.

    @keywords_of(WorldOptions)
    def __init__(self, **options: Any) -> None:
        """Makes an empty world."""
        self._core = _native.create(options)

    @classmethod
    def from_scene(cls, scene: Mapping[str, Any] | Path) -> Self:
        """Makes a scene's world, whose steps play the scene's actions.

        It takes the path of a scene file or of a Tiled map, or a dict with a scene file's keys.
        """
        world = cls.__new__(cls)
        world._source = Source.of(scene)
        world._core = world._source.start()
        return world

    if not TYPE_CHECKING:  # A checker that saw this would allow any attribute.

        def __setattr__(self, name: str, value: object) -> None:
            # Otherwise `world.hz = 120` would make a new attribute, and change nothing.
            if name in WorldOptions.__dataclass_fields__:
                raise AttributeError(f"{name} cannot be assigned: call change({name}=...)")
            super().__setattr__(name, value)

    # ---- Stepping

    def step(self, steps: int = 1, *, progress: Progress = False) -> None:
        """Advances time by so many steps of 1 / hz seconds. Ctrl-C stops it between two."""
        self._run(steps, False, progress)

    def run_to_rest(
        self, max_steps: int = MAX_STEPS_TO_REST, *, progress: Progress = False
    ) -> bool:
        """Steps until the world is `settled`, or for `max_steps`. Returns whether it is."""
        self._run(max_steps, True, progress)
        return self.settled

    def _run(self, steps: int, until_rest: bool, progress: Progress) -> None:
        if progress is False:  # A `with` would take longer than a small world's step.
            _native.step([self._core], [self._rule], steps, until_rest, 1, None)
            return
        with reporting(progress) as report:
            _native.step([self._core], [self._rule], steps, until_rest, 1, report)

    def preview(
        self, shot: CircleOptions | Launch, *, steps: int = 120, hits: int | None = None
    ) -> Trajectory:
        """What would become of a new circle, or of one that is launched. The world is untouched.

        It looks so many steps ahead, or up to so many impacts and merges, or until the circle
        sleeps. A scene's actions are not played.
        """
        return _native.preview(self._core, self._rule, shot, steps, hits)

    def set_pair_rule(
        self,
        rule: PairRule | Tiers | None,
        *,
        one: int = ALL_LAYERS,
        other: int = ALL_LAYERS,
        same_kind: bool = False,
    ) -> None:
        """Replaces the rule for bodies that meet. The keywords are those of a `PairFilter`.

        `Tiers` runs inside the engine. A function is called for each awake pair that touches, in
        every step, and may read its world but not change it. If it raises, the pairs left bounce,
        and the exception comes out of `step` once that step is complete.
        """
        self._install(rule, PairFilter(one=one, other=other, same_kind=same_kind))

    def _install(self, rule: PairRule | Tiers | None, pairs: PairFilter) -> None:
        if isinstance(rule, Tiers):
            rule = _native.set_tiers(self._core, rule, pairs)
        elif rule is None or callable(rule):
            _native.set_function_rule(self._core, rule is not None, pairs)
        else:
            raise TypeError(f"rule must be a function, Tiers or None, not {type(rule).__name__}")
        self._rule, self._pairs = rule, pairs

    # ---- Copying and saving

    def copy(self) -> Self:
        """A world that goes on exactly as this one does. A pair rule's function is shared."""
        twin = type(self).__new__(type(self))
        twin.__dict__.update(self.__dict__, _core=_native.clone(self._core))
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self.copy()
        for name in self.__dict__.keys() - {"_core", "_source"}:
            twin.__dict__[name] = copy.deepcopy(self.__dict__[name], memo)
        return twin

    def __getstate__(self) -> dict[str, Any]:
        options = self.options
        return {
            "version": PICKLE_VERSION,
            "snapshot": self.serialize(),
            "names": _native.newcomers(self._core),
            "machine": {"threads": options.threads, "profile": options.profile},
            "attributes": {name: value for name, value in vars(self).items() if name != "_core"},
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] > PICKLE_VERSION:
            raise CairnError("pickle is from a later release of cairn2d", "too_new", "pickle")
        self.__dict__.update(state["attributes"])
        self._core = self._source.start() if self._source else _native.create({})
        self.change(**state["machine"])
        if self._pairs:
            self._install(self._rule, self._pairs)
        self.deserialize(state["snapshot"])
        _native.rename(self._core, state["names"])

    def save(self) -> Snapshot:
        """Copies the state, for `restore`. The pair rule is no part of it."""
        return _native.save(self._core)

    def restore(self, snapshot: Snapshot) -> None:
        """Goes back to a saved state, of this world or any other. The world keeps its pair rule."""
        _native.restore(self._core, snapshot)

    def serialize(self) -> bytes:
        """The state as the bytes of a snapshot file, as `cairn run --save` writes it."""
        return _native.serialize(self._core)

    def deserialize(self, data: bytes | bytearray | memoryview) -> None:
        """Takes the state in a snapshot file, from this release or an earlier one."""
        _native.deserialize(self._core, data)

    # ---- Pictures

    def picture(
        self,
        size: tuple[int, int] | None = None,
        view: Rectangle | None = None,
        *,
        names: bool = False,
        sleep: bool = False,
        contacts: bool = False,
        velocities: bool = False,
    ) -> pictures.Picture:
        """Draws the world, or the part of it in `view`, at a `size` in pixels.

        The flags write the scene's names, dim what sleeps, mark contacts and add arrows.
        """
        size, view = pictures.fit(self.framing() if view is None else view, size)
        pixels = _native.paint(self._core, view, size, names, sleep, contacts, velocities)
        return pictures.Picture(pixels, size)

    def film(
        self,
        steps: int | None = None,
        *,
        size: tuple[int, int] | None = None,
        view: Rectangle | None = None,
        progress: Progress = False,
    ) -> pictures.Film:
        """Films a copy of the world for so many steps, or as far as `run_to_rest` goes.

        A notebook plays the result. To film a run that you steer, use a `Film`. Both need Pillow.
        """
        limit = MAX_STEPS_TO_REST if steps is None else steps
        return pictures.film_run(self, limit, steps is None, size, view, progress)

    def save_gif(
        self,
        path: Path,
        steps: int | None = None,
        *,
        size: tuple[int, int] | None = None,
        view: Rectangle | None = None,
        progress: Progress = False,
    ) -> None:
        """Writes what `film` gives as a GIF file."""
        self.film(steps, size=size, view=view, progress=progress).save(path)

    def _repr_png_(self) -> bytes:
        return self.picture().png()

    def __repr__(self) -> str:
        return (
            f"<{type(self).__name__} at step {self.step_count}: circles={self.circle_count} "
            f"bodies={self.body_count} awake={self.awake_count}>"
        )
