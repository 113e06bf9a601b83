"""The calls that read a world."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from .options import Mover, WorldOptions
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
)
from .values import BodyId, Bounds, Box, Disc, Id, JointId, LinkId, ObstacleId, Point, Vec2, Walls


class WorldView:
    """The calls of a `World` that change nothing. All that they return is a copy."""

    _core: _native.Simulation

    # ---- The things in it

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

    # ---- The whole

    def events(self) -> Events:
        """What happened in the latest step."""
        return _native.events(self._core)

    def energy(self) -> Energy:
        """The energy of all circles and bodies."""
        return _native.energy(self._core)

    def worst_overlap(self) -> Overlap | None:
        """Whatever lies deepest, for its size, in something that should keep it out."""
        return _native.worst_overlap(self._core)

    def framing(self) -> Bounds:
        """A view that shows the bounds and all that is in the world, with a margin."""
        return _native.framing(self._core)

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

    def ground(self, mover: Mover) -> Ground | None:
        """What a character stands on now."""
        return _native.ground(self._core, mover)

    def crushed(self, mover: Mover) -> Crush | None:
        """What crushes a character now."""
        return _native.crushed(self._core, mover)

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
