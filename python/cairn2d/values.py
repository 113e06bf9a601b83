"""Points, handles, shapes and the other values that calls both take and give.

Wherever a call takes one of these classes but a shape, it also takes a dict of some of its fields.
"""

import math
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from numpy.typing import NDArray

from . import _native
from ._binding import record, register

ALL_LAYERS = 0xFFFF_FFFF
"""The set of all 32 layers."""

Point: TypeAlias = Sequence[float] | NDArray[Any]
"""Any two numbers. They are rounded to 32-bit floats, and come back as a `Vec2`."""
Points: TypeAlias = Sequence[Point] | NDArray[Any]


@register
class Vec2(NamedTuple):
    """A point or a direction: a tuple with a vector's arithmetic."""

    x: float = 0
    y: float = 0

    def __add__(self, other: Point) -> "Vec2":  # type: ignore[override]
        x, y = other
        return Vec2(self.x + x, self.y + y)

    def __radd__(self, other: Point) -> "Vec2":
        return self + other

    def __sub__(self, other: Point) -> "Vec2":
        x, y = other
        return Vec2(self.x - x, self.y - y)

    def __rsub__(self, other: Point) -> "Vec2":
        return -self + other

    def __mul__(self, scale: float) -> "Vec2":  # type: ignore[override]
        scale = float(scale)  # Refuses a vector, by which each number would multiply.
        return Vec2(self.x * scale, self.y * scale)

    def __rmul__(self, scale: float) -> "Vec2":  # type: ignore[override]
        return self * scale

    def __truediv__(self, divisor: float) -> "Vec2":
        return Vec2(self.x / divisor, self.y / divisor)

    def __neg__(self) -> "Vec2":
        return Vec2(-self.x, -self.y)

    def __abs__(self) -> float:
        """Its length."""
        return math.sqrt(self.x * self.x + self.y * self.y)


ZERO = Vec2()


@register
class Bounds(NamedTuple):
    """An upright rectangle, by its lowest and its highest corner."""

    min: Vec2 = ZERO
    max: Vec2 = ZERO


Rectangle: TypeAlias = Bounds | Points
"""Any two corners, the lowest first."""


def sine(angle: float) -> float:
    """The sine of an angle. Unlike `math.sin`, it is the same on every platform."""
    return _native.sine(angle)


def cosine(angle: float) -> float:
    """The cosine of an angle. Unlike `math.cos`, it is the same on every platform."""
    return _native.cosine(angle)


def atan2(y: float, x: float) -> float:
    """The angle of the vector (x, y). Unlike `math.atan2`, it is the same on every platform."""
    return _native.atan2(y, x)


def normalize(vector: Point) -> Vec2:
    """The vector of length 1 along another. Zero stays zero."""
    return _native.normalize(vector)


# ---- Handles


@record
class _Handle:
    """It is valid in copies of its world too, and can be a dict's key.

    Its `index` is small, and is reused.
    """

    index: int = 0
    generation: int = 0


@record
class BodyId(_Handle):
    """Names a circle or a body while it lives."""


@record
class ObstacleId(_Handle):
    """Names an obstacle while it lives."""


@record
class JointId(_Handle):
    """Names a joint while it lives."""


@record
class LinkId(_Handle):
    """Names a link while it lives."""


Id: TypeAlias = BodyId | ObstacleId | JointId | LinkId
Side = Literal["left", "right", "bottom", "top"]
Party: TypeAlias = BodyId | ObstacleId | Side
"""Anything that a body can hit."""


# ---- Shapes


@record
class Box:
    """A rectangle from the corner `min` to `max`, which `radius` grows and rounds."""

    min: Point
    max: Point
    radius: float = 0


@record
class Segment:
    """Every point within `radius` of a line: a capsule, or with no radius a hairline."""

    from_: Point
    to: Point
    radius: float = 0


@record
class Disc:
    """A solid round shape."""

    center: Point = ZERO
    radius: float = 1


@record
class Polygon:
    """A solid outline, convex or concave and in either winding, which `radius` grows and rounds."""

    points: Points
    radius: float = 0

    def convex_pieces(self) -> "list[Polygon]":
        """The pieces that the engine cuts it into, for a renderer that fills only convex shapes."""
        return _native.convex_pieces(self)


@record
class Chain:
    """Segments from each point to the next, with no bumps between them. Only for obstacles."""

    points: Points
    radius: float = 0
    loop: bool = False


@record
class Arc:
    """A part of a circle's rim, between the angles `from_` and `to`. Only for obstacles."""

    center: Point = ZERO
    radius: float = 1
    from_: float = 0
    to: float = math.tau
    thickness: float = 0

    def chain(self) -> Chain:
        """The arc in pieces of at most a degree, for a renderer that has only lines."""
        return _native.chain_of(self)


Shape: TypeAlias = Box | Segment | Disc | Polygon | Chain | Arc


# ---- What things are like


@record
class Material:
    """How a surface behaves.

    A field that is None stays as it is, or for a new thing is the world's. A part's is its body's.

    Attributes:
        restitution: Rebound speed as a share of the closing speed, 0 to 1; by default 0.1.
        friction: The most tangential force for each unit of normal force; by default 0.4.
        rolling_resistance: The most torque against rolling, over force and radius; by default 0.02.
        absorbs: Makes its contacts take the smaller restitution of the two, as a net does.
    """

    restitution: float | None = None
    friction: float | None = None
    rolling_resistance: float | None = None
    absorbs: bool | None = None


@record
class Filter:
    """Two things meet if each has one of its `layers` in the other's `mask`. A bit is a layer."""

    layers: int = 1
    mask: int = ALL_LAYERS


@record
class Part:
    """One shape of a body, in the body's own frame. What is None is the body's."""

    shape: Shape
    density: float | None = None
    material: Material | None = None


Falloff = Literal["none", "inverse", "inverse_square"]


@record
class Field:
    """What a sensor does to everything in it.

    Attributes:
        gravity: Takes the place of the world's.
        attraction: An acceleration towards the pivot, as it is at a distance of 1.
        falloff: How that weakens with distance.
        drag: How quickly things take on the velocity `wind`, and stop spinning.
        density: Of its water. What is less dense floats.
        sliding_friction: For a table seen from above: the deceleration of what slides on it.
        rolling_friction: That of a ball that rolls.
    """

    gravity: Point | None = None
    attraction: float = 0
    falloff: Falloff = "inverse_square"
    drag: float = 0
    wind: Point = ZERO
    density: float = 0
    sliding_friction: float = 0
    rolling_friction: float = 0


Wall = Literal["bounce", "stop", "open"]


@record
class Walls:
    """Whether each side of the bounds bounces things, stops them dead, or is open."""

    left: Wall = "bounce"
    right: Wall = "bounce"
    bottom: Wall = "bounce"
    top: Wall = "bounce"


JointType = Literal["hinge", "slider", "weld", "wheel", "grab"]
LinkType = Literal["rod", "rope", "spring"]


@register
class JointLimits(NamedTuple):
    """The range of a joint's angle or travel, counted from how things lay."""

    low: float = 0
    high: float = 0


@record
class Motor:
    """Drives a joint at a `speed`, with at most `strength` in torque or force. At 0 it brakes."""

    speed: float = 0
    strength: float | None = None


@record
class Spring:
    """Pulls a joint towards how things lay, with swings a second and a damping ratio."""

    frequency: float = 2
    damping: float = 0.3
