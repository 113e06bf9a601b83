"""The calls that change what is in a world."""

from collections.abc import Sequence
from typing import Any

from . import _native
from ._binding import keywords_of
from ._world_view import WorldView
from .options import (
    Blast,
    BodyOptions,
    CircleOptions,
    JointOptions,
    LinkOptions,
    Mover,
    ObstacleOptions,
)
from .tiled import Map, Placed
from .values import (
    BodyId,
    Filter,
    Id,
    JointId,
    LinkId,
    Motor,
    ObstacleId,
    Part,
    Point,
    Rectangle,
    Shape,
    Spring,
    Walls,
)


class WorldEditor(WorldView):
    """The calls of a `World` that add, change and remove things between two steps."""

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
    def add_obstacle(self, *, shape: Shape, **options: Any) -> ObstacleId:
        """Adds an obstacle, a sensor or a field."""
        return _native.add_obstacle(self._core, dict(options, shape=shape))

    @keywords_of(JointOptions)
    def add_joint(self, *, a: BodyId, **options: Any) -> JointId:
        """Adds a joint."""
        return _native.add_joint(self._core, dict(options, a=a))

    @keywords_of(LinkOptions)
    def add_link(self, *, a: BodyId, b: BodyId | Point, **options: Any) -> LinkId:
        """Adds a rod, a rope or a spring."""
        return _native.add_link(self._core, dict(options, a=a, b=b))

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

    # ---- Characters

    def add_mover(self, **options: Any) -> Mover:
        """Adds a character, with the keywords of `add`, or given a shape those of `add_body`."""
        if "shape" in options or "parts" in options:
            return _native.add_body_mover(self._core, options)
        return _native.add_circle_mover(self._core, options)

    def steer(self, mover: Mover, **steering: Any) -> None:
        """Sets a character's course, with the fields of `Steering`. Call it before every step."""
        mover.memory = _native.steer(self._core, mover, steering).memory
