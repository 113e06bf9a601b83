import json
import math
import shutil

import numpy as np
import pytest

import cairn2d
from cairn2d import CairnError, World, tiled
from conftest import ROOT

SCENES = [*sorted(ROOT.glob("scenes/*.json")), ROOT / "docs/maps/yard.tmx"]


@pytest.mark.parametrize("scene", SCENES, ids=lambda path: path.name)
def test_the_hash_is_the_commands(scene, command):
    world = World.from_scene(scene)
    world.step(120)
    assert world.hash() == command("run", scene, "--steps", 120)["hash"]


def test_a_dict_runs_to_the_same_rest_as_its_file(root, command):
    path = root / "scenes/jar.json"
    world = World.from_scene(json.loads(path.read_text()))
    assert world.at_rest
    assert not world.settled
    assert world.run_to_rest()
    assert world.hash() == command("run", path, "--until-rest")["hash"]


def test_snapshots_pass_to_and_from_the_command(root, command, tmp_path):
    path, saved = root / "scenes/jar.json", tmp_path / "jar.cairn"
    command("run", path, "--steps", 100, "--save", saved)
    world = World.from_scene(path)
    world.deserialize(bytearray(saved.read_bytes()))
    world.step(100)
    saved.write_bytes(world.serialize())
    world.step(100)
    assert world.hash() == command("run", path, "--steps", 300)["hash"]
    assert world.hash() == command("run", path, "--resume", saved, "--steps", 100)["hash"]


def test_names_come_with_their_actions():
    spawn = {"name": "bäll", "position": np.array([1, 2]), "radius": np.float32(3)}
    world = World.from_scene({"actions": ({"step": 1, "spawn": spawn},)})
    assert world.named("bäll") is None
    world.step(2)
    assert world.circle(world.named("bäll")).radius == 3
    assert world.name_of(world.ids()[0]) == "bäll"
    assert world.name_of(world.add()) is None


def test_a_dict_keeps_all_64_bits_of_a_user_value():
    world = World.from_scene({"circles": [{"position": (0, 0), "radius": 1, "user": 2**63 + 1}]})
    assert world.circles()[0].user == 2**63 + 1


@pytest.mark.parametrize("radius", [-1, math.nan, "4"])
def test_a_fault_in_a_dict_has_its_place(radius):
    with pytest.raises(CairnError) as caught:
        World.from_scene({"circles": [{"position": (0, 0), "radius": radius}]})
    assert caught.value.field == "circles[0].radius"


def test_a_fault_in_a_file_names_the_file(tmp_path):
    path = tmp_path / "scene.json"
    with pytest.raises(FileNotFoundError):
        World.from_scene(path)
    path.write_text('{\n"gravity": [0 1]}')
    with pytest.raises(CairnError, match=r"scene\.json: line 2"):
        World.from_scene(path)
    path.write_text('{"tiled": {"file": "gone.tmx"}}')
    with pytest.raises(CairnError, match=r"gone\.tmx.*No such file"):
        World.from_scene(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_as_windows_saves_it(tmp_path, encoding):
    path = tmp_path / "my scène.json"
    path.write_text('{\r\n"gravity": [0, -3], // down\r\n}', encoding)
    assert World.from_scene(str(path)).gravity == (0, -3)


def test_a_map_is_read_and_added(root, tmp_path):
    shutil.copytree(root / "docs/maps", tmp_path / "cartes à jouer")
    path = tmp_path / "cartes à jouer/yard.tmx"
    yard = tiled.load(path)
    assert yard.bounds == ((0, 0), (512, 256))
    assert yard.layers[0].properties == {"physics_role": "solid"}
    assert len(yard.layers[0].chunks[0].gids) == 16 * 8

    scene = World.from_scene(path)
    world = World(gravity=scene.gravity, y_down=True)
    placed = world.add_map(yard)
    assert world.hash() == scene.hash()
    assert placed.body_of
    for number, body in placed.body_of.items():
        assert world.body(body).position == yard.object(number).center

    ground = tiled.load(path, {"Ground": "sensor"}, material=cairn2d.Material(friction=1))
    assert not ground.bodies
    assert {thing.options.sensor for thing in ground.obstacles} == {True}
    with pytest.raises(CairnError, match=r"layers\.Ground must be"):
        tiled.load(path, {"Ground": "hard"})
