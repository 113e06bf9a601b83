import gc
import math
import weakref

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

import cairn2d
from cairn2d import Box, CairnError, Disc, Material, Motor, Part, Vec2, World, rules

UNIT_BOX = Box((-0.5, -0.5), (0.5, 0.5))
FLOOR = Box((-50, -1), (50, 0))


def test_a_ball_comes_to_rest_on_the_floor(room):
    ball = room.add(position=(50, 80), radius=4)
    while not room.at_rest:
        room.step()
    circle = room.circle(ball)
    assert circle.position == approx((50, 4), abs=0.02)
    assert circle.asleep
    assert circle.mass == approx(math.pi * 16)
    assert [contact.other for contact in room.contacts(ball)] == ["bottom"]
    assert room.contacts(ball)[0].force.y == approx(250 * circle.mass, rel=0.01)


def test_a_free_ball_follows_its_parabola_and_keeps_its_energy():
    world = World(gravity=np.array([0, -10]), hz=100)
    ball = world.add(velocity=[3, np.float32(20)])
    before = world.energy()
    world.step(100)
    assert world.circle(ball).position == approx((3, 15), abs=1e-3)
    after = world.energy()
    assert after.kinetic + after.potential == approx(before.kinetic, rel=1e-4)


def test_run_to_rest_tells_whether_it_got_there(room):
    room.add(position=(50, 80))
    assert not room.run_to_rest(5)
    assert room.step_count == 5
    assert room.run_to_rest()


def test_vectors_have_arithmetic():
    assert (1, 1) + 2 * Vec2(1, 2) - Vec2(3, 0) / 3 == (2, 5)
    assert abs((3, 0) - Vec2(0, 4)) == 5
    assert cairn2d.normalize((0, -3)) == (0, -1)
    assert cairn2d.atan2(cairn2d.sine(0.5), cairn2d.cosine(0.5)) == approx(0.5)


def test_handles_of_different_sorts_differ(room):
    ball, peg = room.add(), room.add_obstacle(shape=Disc((50, 50)))
    assert (ball.index, ball.generation) == (peg.index, peg.generation)
    assert len({ball, peg, room.ids()[0]}) == 2
    room.remove(ball)
    assert ball not in room
    assert peg in room


def test_arrays_are_copies_that_outlive_their_world():
    world = World(gravity=(0, -10))
    assert world.positions().shape == world.body_velocities().shape == (0, 2)
    ball = world.add(position=(1, 2), radius=3, velocity=(4, 5), angle=0.5, kind=-7)
    crate = world.add_body(position=(9, 8), shape=UNIT_BOX, velocity=(7, 6), angle=0.25, kind=5)
    assert (world.ids(), world.body_ids()) == ([ball], [crate])
    names = "positions", "velocities", "radii", "angles", "kinds"
    names += "body_positions", "body_velocities", "body_angles", "body_kinds"
    arrays = [getattr(world, name)() for name in names]
    world.positions()[:] = 0
    assert world.circle(ball).position == (1, 2)
    for index in range(1000):
        world.add(position=(10 * index, 50))
    world.step()
    del world
    circles, bodies = [[[1, 2]], [[4, 5]], [3], [0.5], [-7]], [[[9, 8]], [[7, 6]], [0.25], [5]]
    assert [array.tolist() for array in arrays] == circles + bodies


def test_a_material_takes_what_it_leaves_out_from_its_body_and_its_world():
    world = World(material=Material(restitution=0.5))
    ball = world.add(material={"friction": 0})
    assert world.circle(ball).material == Material(0.5, 0, approx(0.02), False)
    part = Part(UNIT_BOX, material=Material(absorbs=True))
    crate = world.add_body(parts=[part], material=Material(friction=1))
    world.add_part(crate, part)
    for each in world.body(crate).parts:
        assert each.material == Material(0.5, 1, approx(0.02), True)


def test_change_keeps_what_it_does_not_name(room):
    ball = room.add(position=(20, 20), radius=2, filter=cairn2d.Filter(2, 4), user=2**64 - 1)
    room.change(ball, radius=3, filter={"mask": 8}, material=Material(friction=1))
    circle = room.circle(ball)
    assert (circle.position, circle.radius, circle.user) == ((20, 20), 3, 2**64 - 1)
    assert (circle.filter, circle.material.friction) == (cairn2d.Filter(2, 8), 1)
    room.change(ball, shape=UNIT_BOX)
    assert not room.is_circle(ball)
    assert room.body(ball).mass == approx(1)

    peg = room.add_obstacle(shape=Disc((5, 5)), kick=3)
    room.change(peg, shape=Disc((70, 70)))
    assert (room.obstacle(peg).position, room.obstacle(peg).kick) == ((70, 70), 3)
    rope = room.add_link(type="rope", a=ball, b=(20, 30))
    room.change(rope, b=(25, 30))
    assert (room.link(rope).b, room.link(rope).length) == ((25, 30), 10)
    room.change(hz=120, walls={"top": "open"})
    assert (room.options.hz, room.gravity, room.walls.top) == (120, (0, -250), "open")
    room.set_bounds([(0, 0), (200, 200)])
    assert (room.bounds.max, room.walls.top) == ((200, 200), "open")


@pytest.mark.parametrize(
    ("field", "value"),
    {
        "position": (1, 2),
        "velocity": (3, 4),
        "angle": 0.5,
        "spin": 2,
        "radius": 3,
        "gravity_scale": 0.5,
        "drag": 2,
        "lock_rotation": True,
        "report_contacts": True,
        "user": 9,
        "filter": cairn2d.Filter(2, 3),
    }.items(),
)
def test_a_setter_sets_its_field(field, value):
    world = World()
    ball = world.add()
    getattr(world, f"set_{field}")(ball, value)
    assert getattr(world.circle(ball), field) == value


def test_pushes_and_forces_follow_newton():
    world = World()
    crates = [world.add_body(position=(10 * place, 0), shape=UNIT_BOX) for place in range(5)]
    world.push(crates[0], (2, 0))
    world.push(crates[1], (2, 0), point=(10, 0.5))
    world.add_force(crates[2], (60, 0), torque=10)
    world.add_force_at(crates[3], (60, 0), (30, 0.5))
    world.blast(center=(38.5, 0), radius=2, impulse=6)
    world.step()
    assert [body.velocity.x for body in world.bodies()] == approx([2, 2, 1, 1, 3], rel=1e-3)
    assert [body.spin for body in world.bodies()] == approx([0, -6, 1, -3, 0], abs=1e-3)


def test_a_body_has_the_mass_and_places_of_its_parts():
    world = World()
    ell = cairn2d.Polygon(np.array([(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)]))
    body = world.add_body(position=(5, 5), angle=math.pi / 2, parts=[Part(ell), Part(UNIT_BOX, 4)])
    assert world.body(body).mass == approx(7)
    assert world.body(body).where((2, 0)) == approx((5, 7))
    world.remove_part(body, 1)
    assert world.body(body).mass == approx(3)
    assert len(ell.convex_pieces()) == 2
    assert cairn2d.Arc(radius=2, to=math.pi).chain().points[-1] == approx((-2, 0), abs=1e-5)


def test_a_motor_turns_a_hinge_as_far_as_its_limit():
    world = World()
    arm = world.add_body(shape=UNIT_BOX)
    hinge = world.add_joint(a=arm, motor=Motor(speed=2), limits=(-1, 1))
    world.step(15)
    assert world.joint(hinge).angle == approx(0.5, abs=0.01)
    world.step(60)
    assert world.joint(hinge).angle == approx(1, abs=0.01)
    world.set_limits(hinge, None)
    world.set_motor(hinge, None)
    world.set_spring(hinge, cairn2d.Spring(2, 1))
    world.set_collide(hinge, True)
    world.step(120)
    assert world.joints()[0].angle == approx(0, abs=0.02)
    assert world.joints()[0].collide


def test_a_joint_breaks_and_a_rope_bears_a_weight():
    world = World(gravity=(0, -10))
    weld = world.add_joint(type="weld", a=world.add_body(shape=UNIT_BOX))
    weight = world.add_body(position=(9, 0), shape=UNIT_BOX)
    rope = world.add_link(type="rope", a=weight, b=(9, 2))
    world.set_length(rope, 3)
    world.set_break(weld, 5)
    world.step()
    assert [joint.id for joint in world.events().broke] == [weld]
    world.step(240)
    assert world.links()[0].tension == approx(10, rel=0.02)
    assert world.body(weight).position.y == approx(-1, abs=0.01)


def test_obstacles_and_grabs_go_where_they_are_sent():
    world = World()
    lift = world.add_obstacle(shape=UNIT_BOX)
    world.place(lift, (1, 0), math.pi)
    world.drive(lift, (0, 60))
    world.step()
    assert world.obstacle(lift).where((0.5, 0)) == approx((0.5, 1), abs=1e-5)
    ball = world.add(position=(20, 0))
    world.move_to(lift, (-4, 4))
    world.move_to(world.add_joint(type="grab", a=ball, point=(20, 0)), (25, 0))
    world.step(120)
    assert world.obstacles()[0].position == approx((-4, 4))
    assert world.circle(ball).position == approx((25, 0), abs=0.05)


def test_a_field_acts_and_tells_of_its_visitors():
    world = World()
    updraft = world.add_obstacle(shape=Disc(radius=50), field=cairn2d.Field(gravity=(0, 6)))
    ball = world.add()
    world.step()
    assert world.events().entered == [cairn2d.Visit(updraft, ball)]
    world.step(59)
    assert world.circle(ball).velocity.y == approx(6, rel=1e-3)


def test_queries_find_and_cast(room):
    ball = room.add(position=(20, 50), radius=5)
    ramp = room.add_obstacle(shape=cairn2d.Segment((60, 0), (60, 100)))
    assert room.find((22, 50)) == room.find(Disc((30, 50), 6)) == [ball]
    assert room.find(Box((0, 0), (100, 100)), circles=False) == [ramp]
    hit = room.cast((5, 50), (105, 50), radius=1)
    assert (hit.other, hit.fraction, hit.normal) == (ball, approx(0.09), approx((-1, 0)))
    assert room.cast((5, 50), (105, 50), ignore=ball).other == ramp
    assert room.cast((70, 50), (170, 50)).other == "right"
    assert room.cast((70, 50), (80, 50)) is None
    assert room.worst_overlap() is None
    room.add(position=(29, 50), radius=5)
    assert room.worst_overlap().depth == approx(1)


def test_a_preview_is_what_then_happens(room):
    before = room.hash()
    flight = room.preview(cairn2d.CircleOptions(position=(10, 50), velocity=(40, 0)), hits=1)
    assert room.hash() == before
    ball = room.add(position=(10, 50), velocity=(40, 0))
    assert room.preview(cairn2d.Launch(ball, (40, 0)), hits=1) == flight
    room.step(flight.impacts[0].step)
    assert room.circle(ball).position == flight.path[-1]
    assert room.events().impacts == [flight.impacts[0].impact]


@pytest.mark.parametrize("shape", [{"radius": 0.5}, {"shape": UNIT_BOX}])
def test_a_character_walks_and_drops_through_a_platform(shape):
    world = World(gravity=(0, -30))
    floor = world.add_obstacle(shape=FLOOR, one_way=(0, 1))
    hero = world.add_mover(position=(0, 0.5), **shape)
    for _ in range(60):
        world.steer(hero, speed=4)
        world.step()
    assert world.circle(hero.circle).position.x == approx(4, abs=0.1)
    assert world.ground(hero).other == floor
    assert world.crushed(hero) is None
    assert any(hero.memory)
    for _ in range(60):
        world.steer(hero, drop=True)
        world.step()
    assert world.ground(hero) is None


def test_tiers_merge(room):
    room.set_pair_rule(cairn2d.Tiers(np.array([4, 6])), same_kind=True)
    room.add(position=(50, 4), radius=4)
    room.add(position=(50, 11.9), radius=4)
    room.step()
    (merge,) = room.events().merges
    assert (merge.child.kind, merge.child.radius, room.ids()) == (1, 6, [merge.child.id])


def pair_in(world):
    return world.add(position=(50, 4), radius=4), world.add(position=(50, 11.9), radius=4)


def test_a_function_rules_pairs_and_may_read_its_world(room):
    def rule(first, second):
        radius = room.circle(first.id).radius + second.radius
        return cairn2d.PairOutcome("consume", cairn2d.CircleOptions(radius=radius))

    pair_in(room)
    room.set_pair_rule(rule)
    assert len(room.preview(cairn2d.Launch(room.ids()[0])).merges) == 1
    room.step()
    assert room.radii().tolist() == [8]


def test_a_rule_can_let_pairs_pass_and_be_taken_away(room):
    pair_in(room)
    room.set_pair_rule(lambda *_: "pass")
    room.run_to_rest()
    assert room.positions()[:, 1] == approx([4, 4], abs=0.05)
    room.set_pair_rule(None)
    room.step(120)
    assert math.dist(*room.positions()) > 7.9


@pytest.mark.parametrize(
    ("misdeed", "error"),
    [
        (lambda world: 1 / 0, ZeroDivisionError),
        (lambda world: 5, TypeError),
        (lambda world: "merge", CairnError),
        (World.step, CairnError),
        (World.copy, CairnError),
        (World.add, CairnError),
        (World.save, CairnError),
        (World.picture, CairnError),
        (lambda world: world.change(threads=2), CairnError),
        (lambda world: world.set_pair_rule(None), CairnError),
        (lambda world: cairn2d.step_all([world]), CairnError),
    ],
)
def test_what_a_rule_raises_comes_out_of_a_whole_step(room, misdeed, error):
    pair_in(room)
    bounced = room.copy()
    bounced.set_pair_rule(lambda *_: None)
    bounced.step()
    room.set_pair_rule(lambda *_: misdeed(room))
    with pytest.raises(error):
        room.step(5)
    assert room.hash() == bounced.hash()


def test_a_world_that_its_rule_refers_to_is_collected():
    world = World()
    world.set_pair_rule(lambda first, second, world=world: None)
    gone = weakref.ref(world)
    del world
    gc.collect()
    assert gone() is None


def test_the_profile_counts_steps():
    world = World(profile=True, instruction_set=cairn2d.instruction_sets()[-1])
    world.add()
    world.step(3)
    assert world.profile().steps == 3
    assert world.options.instruction_set == cairn2d.instruction_sets()[-1]


def test_the_pure_rules_do_their_arithmetic():
    a, b = rules.Entity((0, 0), (20, 0), 1), rules.Entity((1, 0), (0, 0), 1)
    assert rules.rebound(20, restitution=0.5) == 10
    assert rules.overlap(a, b) == 1
    assert [each.velocity.x for each in rules.resolve(a, b, restitution=1)] == [0, 20]
    assert rules.merge(a, b, 1, 2) == rules.Entity((0.5, 0), (10, 0), 2, 1)
    assert rules.integrate(a, (0, -2), 0.5).position == (10, -0.5)
    assert rules.bounce(a, ((0, -5), (9, 5))).position.x == rules.clamp_x(0, 1, ((0, 0), (9, 5)))
    assert rules.settle(a, 0.5, damping=1).velocity == (10, 0)
    assert not rules.loosely_equals(a, b, 1)
