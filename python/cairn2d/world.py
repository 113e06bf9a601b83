"""The simulation."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from . import _native, pictures
from ._binding import keywords_of
from ._files import Path, Source
from ._native import Snapshot
from ._progress import Progress, reporting
from .errors import CairnError
from .options import (
    Blast,
    BodyOptions,
    CircleOptions,
    JointOptions,
    Launch,
    LinkOptions,
    Mover,
    ObstacleOptions,
    PairFilter,
    PairRule,
    Tiers,
    WorldOptions,
)
from .state import (
    Body,
    CastHit,
    Circle,
    Contact,
    Crush,
    Energy,
    Events,
    Ground,
    Joint,
    Link,
    Obstacle,
    Overlap,
    Profile,
    Trajectory,
)
from .tiled import Map, Placed
from .values import (
    ALL_LAYERS,
    BodyId,
    Bounds,
    Box,
    Disc,
    Filter,
    Id,
    JointId,
    LinkId,
    Motor,
    ObstacleId,
    Part,
    Point,
    Rectangle,
    Spring,
    Vec2,
    Walls,
)

MAX_STEPS_TO_REST = 3600
PICKLE_VERSION = 1


class World:
    """Circles, bodies, obstacles, joints, links and walls that advance together in fixed steps.

    The same calls give the same bits as in C++ and in a browser. `copy`, `deepcopy` and `pickle`
    give a world that goes on exactly as this one does, and in which the same handles are valid.

    A call that is refused raises a `CairnError` or a `TypeError`, and changes nothing. A world is
    for one thread at a time: a call made while another thread steps it raises a `BusyError`.
    """

    _core: _native.Simulation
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

    def events(self) -> Events:
        """What happened in the latest step."""
        return _native.events(self._core)

    # ---- Adding, changing and removing

    @keywords_of(CircleOptions)
    def add(self, **options: Any) -> BodyId:
        """Adds a circle. Every call that takes a body's handle takes a circle's too."""
        return _native.add(self._core, options)

    @keywords_of(BodyOptions)
    def add_body(self, **options: Any) -> BodyId:
        """Adds a body of any shape."""
        return _native.add_body(self._core, options)

    @keywords_of(ObstacleOptions)
    def add_obstacle(self, **options: Any) -> ObstacleId:
        """Adds an obstacle, a sensor or a field."""
        return _native.add_obstacle(self._core, options)

    @keywords_of(JointOptions)
    def add_joint(self, **options: Any) -> JointId:
        """Adds a joint."""
        return _native.add_joint(self._core, options)

    @keywords_of(LinkOptions)
    def add_link(self, **options: Any) -> LinkId:
        """Adds a rod, a rope or a spring."""
        return _native.add_link(self._core, options)

    def add_map(self, map: Map) -> Placed:
        """Adds the obstacles and bodies of a map that `cairn2d.tiled.load` has read."""
        return _native.add_map(self._core, map)

    def change(self, id: BodyId | ObstacleId | LinkId | None = None, /, **changes: Any) -> None:
        """Gives new values to any of the keywords with which a thing was added.

        With no handle, it changes those of the world. A dict, such as one for `filter`, changes
        only the fields that it has. A circle that is given a `shape` or `parts` becomes a body.
        """
        if id is None:
            _native.change_world(self._core, changes)
        else:
            _native.change(self._core, id, changes)

    def remove(self, id: Id) -> None:
        """Removes a thing. A body's joints and links go with it."""
        _native.remove(self._core, id)

    def set_user(self, id: Id, user: int) -> None:
        """Replaces a thing's user value. Unlike other changes, this wakes nothing."""
        _native.set_user(self._core, id, user)

    def set_filter(self, id: BodyId | ObstacleId, filter: Filter) -> None:
        """Replaces what a body or an obstacle collides with."""
        _native.set_filter(self._core, id, filter)

    # ---- Circles and bodies

    def add_part(self, id: BodyId, part: Part) -> None:
        """Gives a body one more part. A circle becomes a body, whose first part is its disc."""
        _native.add_part(self._core, id, part)

    def remove_part(self, id: BodyId, index: int) -> None:
        """Takes a part from a body that has others, by its place in `Body.parts`."""
        _native.remove_part(self._core, id, index)

    def set_position(self, id: BodyId, position: Point) -> None:
        """Puts a circle, or a body's origin, somewhere else, without sweeping what lies between."""
        _native.set_position(self._core, id, position)

    def set_velocity(self, id: BodyId, velocity: Point) -> None:
        """Replaces a body's velocity."""
        _native.set_velocity(self._core, id, velocity)

    def set_angle(self, id: BodyId, angle: float) -> None:
        """Turns a body about its origin, to an angle."""
        _native.set_angle(self._core, id, angle)

    def set_spin(self, id: BodyId, spin: float) -> None:
        """Replaces a body's spin, in radians a second."""
        _native.set_spin(self._core, id, spin)

    def set_radius(self, id: BodyId, radius: float) -> None:
        """Resizes a circle, or scales a body to the area of such a circle. It keeps its density."""
        _native.set_radius(self._core, id, radius)

    def set_gravity_scale(self, id: BodyId, gravity_scale: float) -> None:
        """Replaces how much of gravity a body feels."""
        _native.set_gravity_scale(self._core, id, gravity_scale)

    def set_drag(self, id: BodyId, drag: float) -> None:
        """Replaces a body's drag."""
        _native.set_drag(self._core, id, drag)

    def set_lock_rotation(self, id: BodyId, lock_rotation: bool) -> None:
        """Chooses whether a body can spin. Locking stops it."""
        _native.set_lock_rotation(self._core, id, lock_rotation)

    def set_report_contacts(self, id: BodyId, report_contacts: bool) -> None:
        """Chooses whether `events` tells of a body's contacts."""
        _native.set_report_contacts(self._core, id, report_contacts)

    def push(self, id: BodyId, impulse: Point, point: Point | None = None) -> None:
        """Gives a body an impulse, through its centre or at a point of the world."""
        _native.push(self._core, id, impulse, point)

    def add_force(self, id: BodyId, force: Point, torque: float = 0) -> None:
        """Adds a force through a body's centre, and a torque, that act throughout the next step."""
        _native.add_force(self._core, id, force, torque)

    def add_force_at(self, id: BodyId, force: Point, point: Point) -> None:
        """Adds a force at a point of the world, for the next step."""
        _native.add_force_at(self._core, id, force, point)

    @keywords_of(Blast)
    def blast(self, **options: Any) -> None:
        """Pushes all bodies near a point away from it."""
        _native.blast(self._core, options)

    def drop_through(self, id: BodyId) -> None:
        """Lets a body fall through the one-way obstacles that it touches now."""
        _native.drop_through(self._core, id)

    # ---- Joints and links

    def set_limits(self, id: JointId, limits: Sequence[float] | None) -> None:
        """Replaces a joint's (low, high), or takes its limits away."""
        _native.set_limits(self._core, id, limits)

    def set_motor(self, id: JointId, motor: Motor | None) -> None:
        """Replaces a joint's motor, or takes it away."""
        _native.set_motor(self._core, id, motor)

    def set_spring(self, id: JointId, spring: Spring | None) -> None:
        """Replaces a joint's spring, or takes it away."""
        _native.set_spring(self._core, id, spring)

    def set_break(self, id: JointId, force: float | None, torque: float | None = None) -> None:
        """Replaces the force and the torque beyond which a joint breaks."""
        _native.set_break(self._core, id, force, torque)

    def set_collide(self, id: JointId, collide: bool) -> None:
        """Chooses whether a joint's two bodies collide with each other."""
        _native.set_collide(self._core, id, collide)

    def set_length(self, id: LinkId, length: float) -> None:
        """Replaces a link's length, as a winch does."""
        _native.set_length(self._core, id, length)

    # ---- The surroundings

    def place(self, id: ObstacleId, position: Point, angle: float | None = None) -> None:
        """Puts an obstacle's pivot somewhere else at once, and turns it if an angle is given."""
        _native.place(self._core, id, position, angle)

    def drive(self, id: ObstacleId, velocity: Point, spin: float = 0) -> None:
        """Sets the velocity and spin that an obstacle keeps from now on."""
        _native.drive(self._core, id, velocity, spin)

    def move_to(
        self, id: ObstacleId | JointId, position: Point, angle: float | None = None
    ) -> None:
        """Takes an obstacle somewhere in the course of the next step, or moves a grab's target."""
        _native.move_to(self._core, id, position, angle)

    def set_gravity(self, gravity: Point) -> None:
        """Replaces gravity."""
        _native.set_gravity(self._core, gravity)

    def set_bounds(self, bounds: Rectangle | None, walls: Walls | None = None) -> None:
        """Replaces the bounds, and what each side does if that is given."""
        _native.set_bounds(self._core, bounds, self.walls if walls is None else walls)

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

    # ---- Characters

    def add_mover(self, **options: Any) -> Mover:
        """Adds a character, with the keywords of `add`, or given a shape those of `add_body`."""
        if "shape" in options or "parts" in options:
            return _native.add_body_mover(self._core, options)
        return _native.add_circle_mover(self._core, options)

    def steer(self, mover: Mover, **steering: Any) -> None:
        """Sets a character's course, with the fields of `Steering`. Call it before every step."""
        mover.memory = _native.steer(self._core, mover, steering).memory

    def ground(self, mover: Mover) -> Ground | None:
        """What a character stands on now."""
        return _native.ground(self._core, mover)

    def crushed(self, mover: Mover) -> Crush | None:
        """What crushes a character now."""
        return _native.crushed(self._core, mover)

    # ---- Reading

    def __contains__(self, id: Id) -> bool:
        """Whether a handle names something that is in the world now."""
        return _native.contains(self._core, id)

    def is_circle(self, id: BodyId) -> bool:
        """Whether a handle names a circle that is in the world now, and no other body."""
        return _native.is_circle(self._core, id)

    def circle(self, id: BodyId) -> Circle:
        """One circle's state."""
        return _native.circle(self._core, id)

    def body(self, id: BodyId) -> Body:
        """One body's state. A circle reads as a body with one part."""
        return _native.body(self._core, id)

    def obstacle(self, id: ObstacleId) -> Obstacle:
        """One obstacle's state."""
        return _native.obstacle(self._core, id)

    def joint(self, id: JointId) -> Joint:
        """One joint's state."""
        return _native.joint(self._core, id)

    def link(self, id: LinkId) -> Link:
        """One link's state."""
        return _native.link(self._core, id)

    def circles(self) -> list[Circle]:
        """All circles, oldest first."""
        return _native.circles(self._core)

    def bodies(self) -> list[Body]:
        """All bodies but the circles, oldest first."""
        return _native.bodies(self._core)

    def obstacles(self) -> list[Obstacle]:
        """All obstacles, in the order of their handles' indices."""
        return _native.obstacles(self._core)

    def joints(self) -> list[Joint]:
        """All joints, oldest first."""
        return _native.joints(self._core)

    def links(self) -> list[Link]:
        """All links, in the order of their handles' indices."""
        return _native.links(self._core)

    def contacts(self, id: BodyId) -> list[Contact]:
        """What a body touched in the latest step, asleep or not."""
        return _native.contacts(self._core, id)

    def named(self, name: str) -> Any:
        """The handle of what has a name in the scene, or None if that is not in the world now."""
        return _native.named(self._core, name)

    def name_of(self, id: Id) -> str | None:
        """The name that the scene gave a thing."""
        return _native.name_of(self._core, id) or None

    def energy(self) -> Energy:
        """The energy of all circles and bodies."""
        return _native.energy(self._core)

    def worst_overlap(self) -> Overlap | None:
        """Whatever lies deepest, for its size, in something that should keep it out."""
        return _native.worst_overlap(self._core)

    def hash(self) -> str:
        """A digest of all state that can affect a later step, as `cairn run --json` prints it."""
        return f"{_native.hash(self._core):016x}"

    def profile(self) -> Profile:
        """Where the time has gone. Empty unless the world was given `profile=True`."""
        return _native.profile(self._core)

    @property
    def at_rest(self) -> bool:
        """Whether all circles and bodies are asleep."""
        return _native.at_rest(self._core)

    @property
    def settled(self) -> bool:
        """Whether the world is at rest, and its scene has no action still to come."""
        return _native.is_settled(self._core)

    @property
    def circle_count(self) -> int:
        """How many circles there are."""
        return _native.circle_count(self._core)

    @property
    def body_count(self) -> int:
        """How many other bodies there are."""
        return _native.body_count(self._core)

    @property
    def awake_count(self) -> int:
        """How many circles and bodies are not asleep."""
        return _native.awake_count(self._core)

    @property
    def step_count(self) -> int:
        """How many steps have been taken."""
        return _native.step_count(self._core)

    @property
    def step_duration(self) -> float:
        """The length of a step, in seconds."""
        return _native.step_duration(self._core)

    @property
    def options(self) -> WorldOptions:
        """What would make an empty world that is otherwise as this is now."""
        return _native.options(self._core)

    @property
    def gravity(self) -> Vec2:
        """The present gravity."""
        return _native.gravity(self._core)

    @property
    def bounds(self) -> Bounds | None:
        """The present bounds."""
        return _native.bounds(self._core)

    @property
    def walls(self) -> Walls:
        """What each side of the bounds does."""
        return _native.walls(self._core)

    # ---- Queries

    def find(self, region: Point | Box | Disc, **filter: Any) -> list[BodyId | ObstacleId]:
        """What touches a point, a box or a disc. The keywords are those of a `QueryFilter`."""
        return _native.find(self._core, region, filter)

    def cast(self, from_: Point, to: Point, radius: float = 0, **filter: Any) -> CastHit | None:
        """The first thing in the way of a ray or a swept circle. Keywords are as for `find`."""
        return _native.cast(self._core, from_, to, radius, filter)

    def preview(
        self, shot: CircleOptions | Launch, *, steps: int = 120, hits: int | None = None
    ) -> Trajectory:
        """What would become of a new circle, or of one that is launched. The world is untouched.

        It looks so many steps ahead, or up to so many impacts and merges, or until the circle
        sleeps. A scene's actions are not played.
        """
        return _native.preview(self._core, self._rule, shot, steps, hits)

    # ---- Reading in bulk. Each array is a new copy. Row i of each belongs to the same circle or
    # body, until the next step or change.

    def ids(self) -> list[BodyId]:
        """The circles' handles, in the order of the arrays. A step or a change may alter that."""
        return _native.ids(self._core)

    def positions(self) -> NDArray[np.float32]:
        """The circles' centres, of shape (n, 2)."""
        return np.frombuffer(_native.positions(self._core), np.float32).reshape(-1, 2)

    def velocities(self) -> NDArray[np.float32]:
        """The circles' velocities, of shape (n, 2)."""
        return np.frombuffer(_native.velocities(self._core), np.float32).reshape(-1, 2)

    def radii(self) -> NDArray[np.float32]:
        """The circles' radii."""
        return np.frombuffer(_native.radii(self._core), np.float32)

    def angles(self) -> NDArray[np.float32]:
        """The circles' angles, from -pi to pi."""
        return np.frombuffer(_native.angles(self._core), np.float32)

    def kinds(self) -> NDArray[np.int32]:
        """The circles' kinds."""
        return np.frombuffer(_native.kinds(self._core), np.int32)

    def body_ids(self) -> list[BodyId]:
        """The handles of the other bodies, which have arrays of their own."""
        return _native.body_ids(self._core)

    def body_positions(self) -> NDArray[np.float32]:
        """The origins of the bodies' frames, of shape (n, 2)."""
        return np.frombuffer(_native.body_positions(self._core), np.float32).reshape(-1, 2)

    def body_velocities(self) -> NDArray[np.float32]:
        """The velocities of the bodies' centres, of shape (n, 2)."""
        return np.frombuffer(_native.body_velocities(self._core), np.float32).reshape(-1, 2)

    def body_angles(self) -> NDArray[np.float32]:
        """The bodies' angles, from -pi to pi."""
        return np.frombuffer(_native.body_angles(self._core), np.float32)

    def body_kinds(self) -> NDArray[np.int32]:
        """The bodies' kinds."""
        return np.frombuffer(_native.body_kinds(self._core), np.int32)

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

    def framing(self) -> Bounds:
        """A view that shows the bounds and all that is in the world, with a margin."""
        return _native.framing(self._core)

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

    def save_gif(
        self,
        path: Path,
        steps: int | None = None,
        *,
        size: tuple[int, int] | None = None,
        view: Rectangle | None = None,
        progress: Progress = False,
    ) -> None:
        """Films a copy of the world for so many steps, or as far as `run_to_rest` goes.

        To film a run that you steer, use a `Film`. Both need Pillow.
        """
        limit = MAX_STEPS_TO_REST if steps is None else steps
        pictures.film_run(self, limit, steps is None, size, view, progress).save(path)

    def _repr_png_(self) -> bytes:
        return self.picture().png()

    def __repr__(self) -> str:
        return (
            f"<{type(self).__name__} at step {self.step_count}: circles={self.circle_count} "
            f"bodies={self.body_count} awake={self.awake_count}>"
        )
