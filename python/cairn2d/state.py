"""What a world tells of itself. All of these are copies, which later steps leave as they are."""

from . import _native
from ._binding import record
from .errors import ErrorCode
from .values import (
    BodyId,
    Field,
    Filter,
    JointId,
    JointLimits,
    JointType,
    LinkId,
    LinkType,
    Material,
    Motor,
    ObstacleId,
    Part,
    Party,
    Point,
    Shape,
    Spring,
    Vec2,
)


@record
class _Movable:
    """Its fields are those with which it was added, as they are now, and what follows from them."""

    id: BodyId
    position: Vec2
    velocity: Vec2
    angle: float
    spin: float
    density: float
    mass: float
    kind: int
    material: Material
    asleep: bool
    filter: Filter
    user: int
    gravity_scale: float
    drag: float
    lock_rotation: bool
    report_contacts: bool


@record
class Circle(_Movable):
    """A circle. Any other body reads as a circle of the same area, at its centre of mass."""

    radius: float
    roll: Vec2


@record
class Body(_Movable):
    """A body. Its `position` is its frame's origin, and its `velocity` that of its `center`."""

    parts: list[Part]
    center: Vec2
    inertia: float

    def where(self, point: Point) -> Vec2:
        """Where a point of its own frame is in the world."""
        return _native.body_where(self, point)


@record
class Obstacle:
    """An obstacle. Its `shape` and `pivot` are as added, and `position` is where the pivot is."""

    id: ObstacleId
    shape: Shape
    position: Vec2
    angle: float
    velocity: Vec2
    spin: float
    material: Material
    pivot: Vec2
    one_way: Vec2 | None
    sensor: bool
    filter: Filter
    user: int
    surface_speed: float
    kick: float
    field: Field | None

    def where(self, point: Point) -> Vec2:
        """Where a point of its shape is now."""
        return _native.obstacle_where(self, point)


@record
class Joint:
    """A joint.

    Attributes:
        point: Where `a` has carried the joint's point, as `b_point` is for `b`.
        angle: By which `a` has turned relative to `b`, whole turns included.
        travel: How far `a` has gone along the axis.
        force: What it exerted on `a` over the latest step, with `torque` about `point`.
        jammed: Whether something keeps it from closing, or from doing as it is told.
    """

    id: JointId
    type: JointType
    a: BodyId
    b: BodyId | None
    point: Vec2
    b_point: Vec2
    axis: Vec2
    limits: JointLimits | None
    motor: Motor | None
    spring: Spring | None
    break_force: float | None
    break_torque: float | None
    collide: bool
    user: int
    angle: float
    travel: float
    force: Vec2
    torque: float
    jammed: bool


@record
class Link:
    """A link. Its `tension` is negative if it pushes."""

    id: LinkId
    type: LinkType
    a: BodyId
    b: BodyId | Vec2
    length: float
    frequency: float
    damping: float
    user: int
    tension: float
    a_point: Vec2
    b_point: Vec2
    jammed: bool


# ---- Events. Wherever they say a circle, it may be any body.


@record
class Impact:
    """A hit, with the closing `speed` along the `normal`, which points from `other` to `circle`."""

    circle: BodyId
    other: Party
    speed: float
    point: Vec2
    normal: Vec2


@record
class Touch:
    """A circle with `report_contacts`, and what it has begun or ceased to touch."""

    circle: BodyId
    other: Party


@record
class Visit:
    """A sensor, and a circle that has entered or left it."""

    sensor: ObstacleId
    circle: BodyId


@record
class Merge:
    """Two that a pair rule consumed, the older first, and what took their place."""

    first: Circle
    second: Circle
    child: Circle | None


@record
class Error:
    """What a `CairnError` would say."""

    code: ErrorCode
    field: str
    message: str


@record
class Refusal:
    """A pair that bounced, because its rule gave a replacement that could not be added."""

    first: BodyId
    second: BodyId
    error: Error


@record
class Events:
    """What happened in one step, in an order that is the same on every run.

    Attributes:
        began: The contacts that began, as `ended` has those that ended.
        entered: What came into a sensor, as `left` has what went out of one.
        lost: Those that left the range of numbers, as by falling for ever, and were put to sleep.
        broke: Joints that broke, each with the load that broke it.
    """

    impacts: list[Impact]
    merges: list[Merge]
    refusals: list[Refusal]
    slept: list[BodyId]
    woke: list[BodyId]
    began: list[Touch]
    ended: list[Touch]
    entered: list[Visit]
    left: list[Visit]
    lost: list[BodyId]
    broke: list[Joint]


# ---- Answers to questions


@record
class Contact:
    """Something that a circle touches, and the lasting `force` of that on the circle."""

    circle: BodyId
    other: Party
    point: Vec2
    normal: Vec2
    force: Vec2


@record
class CastHit:
    """The first thing in the way of a cast.

    Attributes:
        fraction: How much of the way was clear, from 0 to 1.
        position: Of the swept circle's centre at that moment.
        point: Where the two surfaces met.
        velocity: Of what was hit.
    """

    other: Party
    fraction: float
    position: Vec2
    point: Vec2
    normal: Vec2
    velocity: Vec2


@record
class ShotImpact:
    """An impact that comes between `path[step - 1]` and `path[step]`."""

    step: int
    impact: Impact


@record
class ShotMerge:
    """A merge on the way. From then on, the shot is the child."""

    step: int
    merge: Merge


@record
class ShotVisit:
    """A sensor that the shot enters or leaves on the way."""

    step: int
    visit: Visit


@record
class Trajectory:
    """What becomes of a shot. Its `path` has its centre at the start, and after each step."""

    path: list[Vec2]
    impacts: list[ShotImpact]
    merges: list[ShotMerge]
    entered: list[ShotVisit]
    left: list[ShotVisit]


@record
class Ground:
    """What a character stands on, and the `velocity` of that."""

    other: Party
    point: Vec2
    normal: Vec2
    velocity: Vec2


@record
class Crush:
    """What leaves a character no room. Its `depth` is how much is lacking."""

    other: Party
    point: Vec2
    normal: Vec2
    depth: float


@record
class Energy:
    """That of moving and spinning, and that in springs and in height."""

    kinetic: float
    potential: float


@record
class Overlap:
    """How deep a circle is in something, as a length and as a `share` of the smaller radius."""

    circle: BodyId
    other: Party
    depth: float
    share: float


@record
class StageTime:
    """The time spent in one stage of the step."""

    name: str
    seconds: float


@record
class Profile:
    """Totals over all steps since the world was given `profile=True`."""

    stages: list[StageTime]
    steps: int
    substeps: int
    searches: int
    contacts: int
    impacts: int
