import math
import pickle

import pytest

import cairn2d
from cairn2d import BodyId, Box, CairnError, ObstacleId, Part, Polygon, World

BOX = Box((0, 0), (1, 1))


@pytest.mark.parametrize(
    ("call", "code", "field"),
    [
        (lambda w: w.add(radius=-1), "not_positive", "radius"),
        (lambda w: w.add(radius=1e300), "out_of_range", "radius"),
        (lambda w: w.add(radius=10**400), "out_of_range", "radius"),
        (lambda w: w.add(position=(math.nan, 0)), "not_finite", "position"),
        (lambda w: w.add(material={"friction": -1}), "out_of_range", "material.friction"),
        (lambda w: w.add(kind=2**31), "out_of_range", "kind"),
        (lambda w: w.add(user=-1), "out_of_range", "user"),
        (lambda w: w.add(filter={"mask": 2**32}), "out_of_range", "filter.mask"),
        (lambda w: w.add_joint(type="hing", a=w.ids()[0]), "out_of_range", "type"),
        (lambda w: w.add_body(shape=Polygon([(0, 0), (1, 1)])), "bad_shape", "shape.points"),
        (lambda w: w.circle(BodyId(9, 9)), "stale_handle", "id"),
        (lambda w: w.change(BodyId(9, 9), radius=2), "stale_handle", "id"),
        (lambda w: w.change(hz=1), "out_of_range", "hz"),
        (lambda w: w.set_bounds(((1, 1), (0, 0))), "inverted_bounds", "bounds.min"),
        (lambda w: w.set_pair_rule(cairn2d.Tiers([1, 0])), "not_positive", "radii[1]"),
        (lambda w: w.deserialize(b"no snapshot"), "malformed", "snapshot"),
        (lambda w: w.step(-1), "out_of_range", "steps"),
        (lambda w: w.picture(size=(0, 9)), "out_of_range", "size"),
        (lambda w: w.picture(view=((0, 0), (0, math.nan))), "inverted_bounds", "view"),
        (lambda w: cairn2d.step_all([w], threads=0), "out_of_range", "threads"),
        (lambda w: cairn2d.step_all([w, World(), w]), "conflict", "worlds[2]"),
    ],
)
def test_a_bad_value_is_named_and_changes_nothing(room, call, code, field):
    room.add()
    before = room.hash()
    with pytest.raises(CairnError) as caught:
        call(room)
    assert (caught.value.code, caught.value.field) == (code, field)
    assert str(caught.value).startswith(field)
    assert room.hash() == before


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda w: w.add(radius="4"), "radius must be a number, not '4'"),
        (lambda w: w.add(radius=None), "radius must be a number, not None"),
        (lambda w: w.add(kind=1.5), "kind must be an int, not 1.5"),
        (lambda w: w.add(lock_rotation="no"), "lock_rotation must be True or False, not 'no'"),
        (lambda w: w.add(position=(1, 2, 3)), "position must be a pair (x, y), not (1, 2, 3)"),
        (lambda w: w.add(position="12"), "position must be a pair (x, y), not '12'"),
        (lambda w: w.add(position={1, 2}), "position must be a pair (x, y), not {1, 2}"),
        (lambda w: w.add(position=(1, "2")), "position.y must be a number"),
        (lambda w: w.add(pos=1), "pos is not a field of CircleOptions, which has position"),
        (lambda w: w.add(material={"fiction": 1}), "material.fiction is not a field of Material"),
        (lambda w: w.add(material=0.5), "material must be a Material, not 0.5"),
        (lambda w: w.add_body(parts=[Part(BOX), Part("box")]), "parts[1].shape must be a Box or"),
        (lambda w: w.add_body(parts=Part(BOX)), "parts must be a list"),
        (lambda w: w.circle(0), "id must be a BodyId"),
        (lambda w: w.joint(BodyId()), "id must be a JointId"),
        (lambda w: w.body(ObstacleId(7, 1)), "not ObstacleId(index=7, generation=1)"),
        (lambda w: w.add_obstacle(sensor=True), "required keyword-only argument: 'shape'"),
        (lambda w: w.add_joint(b=w.add()), "required keyword-only argument: 'a'"),
        (lambda w: w.add_link(a=w.add()), "required keyword-only argument: 'b'"),
        (lambda w: w.gravity * w.gravity, "real number, not 'Vec2'"),
        (lambda w: w.remove("ball"), "id must be a BodyId or an ObstacleId or"),
        (lambda w: w.restore(b""), "snapshot must be"),
        (lambda w: w.deserialize("file.cairn"), "data must be bytes"),
        (lambda w: w.set_pair_rule([4, 6]), "rule must be a function, Tiers or None"),
        (lambda w: w.step(1 / 60), "steps must be an int"),
        (lambda w: w.step(progress="yes"), "progress must be"),
        (lambda w: cairn2d.step_all([w, None]), "worlds[1] must be a World"),
        (lambda w: World.from_scene(3), "scene must be a dict or a path"),
    ],
)
def test_a_wrong_type_is_named(room, call, message):
    with pytest.raises(TypeError) as caught:
        call(room)
    assert message in str(caught.value)


@pytest.mark.parametrize("name", ["gravity", "hz", "sleep", "material"])
def test_assigning_an_option_points_to_change(room, name):
    with pytest.raises(AttributeError, match=rf"call change\({name}="):
        setattr(room, name, getattr(room.options, name))


def test_an_error_can_cross_to_another_process():
    error = pickle.loads(pickle.dumps(CairnError("radius is bad", "not_positive", "radius")))
    assert (str(error), error.code, error.field) == ("radius is bad", "not_positive", "radius")
