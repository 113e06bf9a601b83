import copy
import pickle
import shutil

import pytest

import cairn2d
from cairn2d import CairnError, World


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


ways = pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])


def assert_go_on_alike(world, twin, steps):
    start = world.hash()
    twin.step(steps)
    assert world.hash() == start
    world.step(steps)
    assert twin.hash() == world.hash() != start


class Counter:
    """A rule with a memory: every third pair passes."""

    count = 0

    def __call__(self, first, second):
        self.count += 1
        return "pass" if self.count % 3 == 0 else "bounce"


class Level(World):
    def __init__(self):
        super().__init__(gravity=(0, -10), threads=2, hz=90, y_down=True)
        self.balls = [self.add()]


@ways
@pytest.mark.parametrize("scene", ["jar", "cut_the_rope", "pinball", "platforms", "wrecking_ball"])
def test_a_scene_goes_on_with_its_merges_and_actions(root, duplicate, scene):
    world = World.from_scene(root / f"scenes/{scene}.json")
    for steps in 0, 25, 80:
        world.step(steps)
        assert_go_on_alike(world, duplicate(world), 100)


@ways
def test_a_lasting_action_goes_on_with_what_the_caller_has_changed(duplicate):
    spawn = {"name": "ball", "position": (0, 0), "radius": 1}
    force = {"step": 3, "steps": 20, "add_force": {"name": "ball", "force": (5, 0)}}
    world = World.from_scene({"actions": [{"step": 1, "spawn": spawn}, force]})
    world.add_force(world.add(position=(0, 9)), (1, 1))
    world.step(10)
    world.add_force(world.named("ball"), (0, 7))
    assert_go_on_alike(world, duplicate(world), 30)


@ways
def test_actions_find_their_things_whatever_their_user_values(duplicate):
    things = [
        {"name": name, "position": (x, 0), "radius": 1, "user": 7}
        for name, x in [("a", 0), ("b", 9)]
    ]
    pushes = [{"step": 5, "push": {"name": name, "impulse": (0, 1)}} for name in "ab"]
    world = World.from_scene({"actions": [{"step": 1, "spawn": each} for each in things] + pushes})
    world.add(position=(50, 50))
    world.step(3)
    world.set_user(world.named("a"), 1)
    assert_go_on_alike(world, duplicate(world), 10)


@ways
def test_tiers_go_on_as_they_were_when_they_were_set(room, duplicate):
    radii = [4, 6, 9]
    room.set_pair_rule(cairn2d.Tiers(radii), one=1)
    radii[1] = 20
    for height in range(6):
        room.add(position=(50, 5 + 12 * height), radius=4, filter={"layers": 1 + height // 4})
    assert_go_on_alike(room, duplicate(room), 120)
    assert room.circle_count == 3


@ways
def test_a_scene_whose_rule_was_taken_away_stays_so(root, duplicate):
    world = World.from_scene(root / "scenes/jar.json")
    world.set_pair_rule(None)
    assert_go_on_alike(world, duplicate(world), 200)
    assert world.circle_count == 20


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
def test_a_rule_with_a_memory_is_copied_too(restless, duplicate):
    restless.set_pair_rule(Counter())
    restless.step(30)
    assert_go_on_alike(restless, duplicate(restless), 20)


@ways
def test_a_subclass_keeps_its_options_and_attributes(duplicate):
    level = Level()
    twin = duplicate(level)
    assert (type(twin), twin.options, twin.balls) == (Level, level.options, level.balls)
    assert (twin.balls is level.balls) == (duplicate is copy.copy)


def test_a_pickle_needs_no_file(root, tmp_path):
    shutil.copytree(root / "docs/maps", tmp_path / "maps")
    (tmp_path / "maps/scene.json").write_text('{"gravity": [0, 99], "tiled": {"file": "yard.tmx"}}')
    world = World.from_scene(tmp_path / "maps/scene.json")
    shutil.rmtree(tmp_path / "maps")
    assert_go_on_alike(world, pickled(world), 20)


def test_a_pickle_of_version_1_opens(root):
    data = (root / "python/tests/fixtures/version-1.pickle").read_bytes()
    plain, scene, ball = pickle.loads(data)
    assert plain.circle(ball).position == (50, 4)
    plain.step()
    assert plain.radii().tolist() == [6]
    assert (scene.step_count, scene.circle(scene.named("ball")).radius) == (3, 2)
    scene.step(3)
    assert scene.named("ball") is None


def test_a_pickle_from_a_later_release_is_refused(room):
    state = room.__getstate__()
    with pytest.raises(CairnError, match="later release"):
        room.__setstate__({**state, "version": state["version"] + 1})


def test_a_snapshot_takes_a_scene_back_with_its_actions(root):
    world = World.from_scene(root / "scenes/jar.json")
    world.step(45)
    snapshot = copy.deepcopy(world.save())
    world.step(100)
    first_time = world.hash()
    world.restore(snapshot)
    world.step(100)
    assert world.hash() == first_time
