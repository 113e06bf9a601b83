"""What new things are like. The calls of `World` take the fields of these as keywords."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias

from ._binding import record, register
from .state import Circle
from .values import (
    ALL_LAYERS,
    ZERO,
    BodyId,
    Field,
    Filter,
    JointType,
    LinkType,
    Material,
    Motor,
    Part,
    Point,
    Rectangle,
    Shape,
    Spring,
    Walls,
)


@record
class WorldOptions:
    """Lengths are in any unit, time is in seconds, and angles are radians from +x towards +y.

    Attributes:
        gravity: An acceleration.
        bounds: The lowest and the highest corner of the walls. Unbounded if None.
        walls: What each side of the bounds does.
        material: For the walls, and for whatever is added without its own.
        hz: Steps a second, 10 to 1000.
        impact_velocity: The closing speed from which a hit gets its full restitution. If None,
            0.06 s times the strength of gravity.
        sleep: Whether things that have come to rest fall asleep.
        threads: How many threads share each step of this one world.
        instruction_set: One of `instruction_sets()`; the fastest if empty.
        profile: Whether to time the stages, for `World.profile`.
        y_down: Says that y points down the screen. It changes words and pictures, and no number.
    """

    _: KW_ONLY
    gravity: Point = ZERO
    bounds: Rectangle | None = None
    walls: Walls = Walls()
    material: Material = Material()
    hz: float = 60
    impact_velocity: float | None = None
    sleep: bool = True
    threads: int = 1
    instruction_set: str = ""
    profile: bool = False
    y_down: bool = False


@record
class _MovableOptions:
    """Circles and bodies share the other fields.

    Attributes:
        density: Mass for each unit of area.
        kind: Yours to define. Pair rules read it, and pictures take their colours from it.
        filter: What it collides with.
        user: Yours to define, from 0 to 2**64 - 1.
        gravity_scale: Multiplies the world's gravity.
        drag: Velocity and spin die away by a factor of e in 1 / drag seconds.
        report_contacts: Whether `Events` tells when its contacts begin and end.
    """

    _: KW_ONLY
    position: Point = ZERO
    velocity: Point = ZERO
    angle: float = 0
    spin: float = 0
    density: float = 1
    kind: int = 0
    material: Material | None = None
    filter: Filter = Filter()
    user: int = 0
    gravity_scale: float = 1
    drag: float = 0
    lock_rotation: bool = False
    report_contacts: bool = False


@record
class CircleOptions(_MovableOptions):
    """A circle is a solid disc.

    Attributes:
        roll: On a field's cloth, the velocity at which it would roll without sliding.
    """

    _: KW_ONLY
    radius: float = 1
    roll: Point = ZERO


@record
class BodyOptions(_MovableOptions):
    """A body's mass, centre and inertia follow from its shapes.

    Attributes:
        position: Of the origin of its own frame, which need not be its centre of mass.
        shape: Its one shape, in that frame.
        parts: Or else several.
        velocity: Of its centre of mass.
    """

    _: KW_ONLY
    shape: Shape | None = None
    parts: Sequence[Part] = ()


@record
class ObstacleOptions:
    """An obstacle pushes and is never pushed back. With no velocity and no spin it is fixed.

    Attributes:
        shape: Where it is to begin with, in the world.
        pivot: The point that it turns about. The shape's centre if None.
        one_way: Makes it solid only from this direction: (0, 1) for a platform.
        sensor: If so, it stops nothing, and `Events` tells what enters and leaves it.
        position: Takes the pivot there, and the shape with it.
        angle: Turns the shape about the pivot.
        surface_speed: Runs its surface round it, as a conveyor's belt.
        kick: The least speed at which whatever touches it leaves, as from a bumper.
        field: Makes it a sensor that acts on what is in it.
    """

    _: KW_ONLY
    shape: Shape
    velocity: Point = ZERO
    spin: float = 0
    material: Material | None = None
    pivot: Point | None = None
    one_way: Point | None = None
    sensor: bool = False
    filter: Filter = Filter()
    user: int = 0
    position: Point | None = None
    angle: float = 0
    surface_speed: float = 0
    kick: float = 0
    field: Field | None = None


@record
class JointOptions:
    """A joint holds `a` to `b`, or to the world if that is None.

    Attributes:
        type: A hinge turns, a slider moves along the axis, a wheel does both and a weld neither.
            A grab pulls its point to a target, which `World.move_to` moves.
        point: Of the world, as things lie now.
        axis: For a slider or a wheel: a direction in the world now.
        limits: (low, high), of the angle or the travel.
        break_force: It breaks beyond this force, or beyond the torque `break_torque`.
        collide: Whether the two still collide with each other.
    """

    _: KW_ONLY
    type: JointType = "hinge"
    a: BodyId
    b: BodyId | None = None
    point: Point = ZERO
    axis: Point = (1, 0)
    limits: Sequence[float] | None = None
    motor: Motor | None = None
    spring: Spring | None = None
    break_force: float | None = None
    break_torque: float | None = None
    collide: bool = False
    user: int = 0


@record
class LinkOptions:
    """A link holds `a` near `b`, which is another body or a fixed point.

    Attributes:
        type: A rod keeps its length, a rope may be shorter, and a spring pulls towards it.
        length: The distance between the ends as they are now, if None.
        frequency: A spring's swings a second, with the damping ratio `damping`.
        a_point: The point of the world by which it holds `a`; its centre if None.
        b_point: The same for `b`.
    """

    _: KW_ONLY
    type: LinkType = "rod"
    a: BodyId
    b: BodyId | Point
    length: float | None = None
    frequency: float = 2
    damping: float = 0.3
    user: int = 0
    a_point: Point | None = None
    b_point: Point | None = None


@record
class Blast:
    """The `impulse` falls evenly from the `center` to nothing at `radius`. Less than 0 pulls."""

    _: KW_ONLY
    center: Point = ZERO
    radius: float = 1
    impulse: float = 0
    mask: int = ALL_LAYERS


@record
class QueryFilter:
    """What a query can find. By default, everything solid.

    Attributes:
        mask: Finds only what is on one of these layers.
        circles: And bodies.
        walls: Only a cast finds them.
        ignore: Is never found: the one who is asking, say.
        layers: If given, finds only those whose own mask has one of these.
    """

    _: KW_ONLY
    mask: int = ALL_LAYERS
    circles: bool = True
    obstacles: bool = True
    sensors: bool = False
    walls: bool = True
    ignore: BodyId = BodyId()
    layers: int | None = None


@record
class Launch:
    """A new velocity for a circle that exists, and perhaps a new spin, for `World.preview`."""

    circle: BodyId
    velocity: Point = ZERO
    spin: float | None = None


# ---- Characters


@register
@dataclass(slots=True)
class Mover:
    """A character, which `World.add_mover` makes. Copy it whenever you copy or save its world.

    Attributes:
        circle: Its body, of whatever shape.
        slope_limit: The steepest ground that it stands on, in radians.
        memory: What `World.steer` keeps from step to step.
        step_height: The highest stair that it walks up.
        strength: The most force with which it pushes. If None, its mass times its acceleration.
    """

    circle: BodyId
    slope_limit: float = 0.8
    gravity_scale: float = 1
    memory: tuple[int, ...] = (0,) * 16
    step_height: float = 0
    strength: float | None = None


@record
class Steering:
    """What a character tries to do in one step.

    Attributes:
        speed: To its right, along the ground.
        acceleration: How quickly it takes on that speed. At once if None.
        jump: Takes off with this upward speed, on the ground or not.
        rise_limit: The highest upward speed in the air, as `fall_limit` is downward.
        drop: Whether to fall through a one-way obstacle underfoot.
    """

    _: KW_ONLY
    speed: float = 0
    acceleration: float | None = None
    jump: float | None = None
    rise_limit: float | None = None
    fall_limit: float | None = None
    drop: bool = False


# ---- Pair rules

PairAction = Literal["bounce", "pass", "consume"]
LastTier = Literal["bounce", "vanish", "wrap"]


@record
class PairOutcome:
    """A pair rule's answer. Two that are consumed may leave a `replacement` circle, or a `body`."""

    action: PairAction = "bounce"
    replacement: CircleOptions | None = None
    body: BodyOptions | None = None


PairRule: TypeAlias = Callable[[Circle, Circle], PairOutcome | PairAction | None]
"""Decides the fate of two that meet, the older first. With None they bounce."""


@record
class PairFilter:
    """The pairs that a rule is asked about. All others bounce, and cost next to nothing.

    Attributes:
        one: One of the two is on one of these layers, and the other on one of `other`.
        same_kind: Whether their kinds must be equal too.
    """

    _: KW_ONLY
    one: int = ALL_LAYERS
    other: int = ALL_LAYERS
    same_kind: bool = False


@record
class Tiers:
    """The pair rule of merge games: two of kind k become one of kind k + 1.

    Attributes:
        radii: The radius of each kind, from kind 0 up.
        last: What two of the largest do. To wrap is to become one of the first.
        parts: The parts of each kind that is no circle. Others are left empty.
        keep_user: Whether a child takes its older parent's user value, or else the younger's.
    """

    radii: Sequence[float] = ()
    last: LastTier = "bounce"
    parts: Sequence[Sequence[Part]] = ()
    keep_user: bool = False
