"""The rules for single circles: pure functions on plain values, which need no world.

The keywords of a function are the fields of its `BounceRule` or its `SettleRule`.
"""

from . import _native
from ._binding import record
from .values import ZERO, Point, Rectangle


@record
class Entity:
    """One circle, whose mass is its radius squared. `settle` keeps its `resting_time`."""

    position: Point = ZERO
    velocity: Point = ZERO
    radius: float = 0
    kind: int = 0
    resting_time: float = 0


@record
class BounceRule:
    """An impact gets the full `restitution` from a closing speed of `genuine_impact_velocity`."""

    restitution: float = 0.1
    genuine_impact_velocity: float = 15


@record
class SettleRule:
    """How things come to rest.

    Attributes:
        damping: The share of the velocity that is lost in a second.
        sleep_disturbance_velocity: The speed from which the timer restarts.
        sleep_duration: For how many seconds a circle must be slow before it is stopped.
        rest_velocity_threshold: The speed under which it is stopped at once.
    """

    damping: float = 0.18
    sleep_disturbance_velocity: float = 8
    sleep_duration: float = 0.5
    rest_velocity_threshold: float = 0.05


def rebound(speed: float, **rule: float) -> float:
    """The speed at which two things part after closing at `speed`."""
    return _native.rebound(speed, rule)


def bounce(entity: Entity, bounds: Rectangle, **rule: float) -> Entity:
    """Keeps a circle's edge inside the bounds, and bounces it off a wall that it has crossed."""
    return _native.bounce(entity, bounds, rule)


def clamp_x(x: float, radius: float, bounds: Rectangle) -> float:
    """The x at which `bounce` would leave a circle."""
    return _native.clamp_x(x, radius, bounds)


def integrate(entity: Entity, acceleration: Point, dt: float) -> Entity:
    """Advances a circle by `dt` seconds: its velocity first, and then its position."""
    return _native.integrate(entity, acceleration, dt)


def settle(entity: Entity, dt: float, **rule: float) -> Entity:
    """Damps a circle that touches something, and stops it once it has been slow for long enough."""
    return _native.settle(entity, dt, rule)


def overlap(a: Entity, b: Entity) -> float:
    """The sum of the radii less the distance between the centres."""
    return _native.overlap(a, b)


def resolve(a: Entity, b: Entity, **rule: float) -> tuple[Entity, Entity]:
    """Undoes two circles' overlap, and parts them at the `rebound` of their closing speed."""
    return _native.resolve(a, b, rule)


def merge(a: Entity, b: Entity, kind: int, radius: float) -> Entity:
    """The circle that replaces two: at their midpoint, and with their mean velocity."""
    return _native.merge(a, b, kind, radius)


def loosely_equals(a: Entity, b: Entity, tolerance: float) -> bool:
    """Whether two circles are of one kind, and their numbers differ by at most `tolerance`."""
    return _native.loosely_equals(a, b, tolerance)
