"""That the package keeps up with the engine's headers."""

import dataclasses
import inspect
import re
import typing

import pytest

import cairn2d
from cairn2d import _native, rules, tiled

TYPES = _native.describe_types()
MODULES = cairn2d, tiled, rules
# World.cast and World.preview take the fields of these as arguments, and no call takes an Axis.
CLASSLESS = {"Cast", "AimOptions", "Axis"}


def defaults_of(cls):
    parameters = inspect.signature(cls).parameters.values()
    return {each.name: each.default for each in parameters if each.default is not each.empty}


@pytest.mark.parametrize("name", sorted(TYPES.keys() - CLASSLESS))
def test_each_type_has_the_engines_fields_and_defaults(name):
    title = name.split("<")[0]
    declared = next(getattr(module, title) for module in MODULES if hasattr(module, title))
    engines = TYPES[name]
    if typing.get_origin(declared) is typing.Literal:
        assert typing.get_args(declared) == engines
        return
    for field in inspect.signature(declared).parameters:
        assert hasattr(engines, field)
    if declared is cairn2d.Material:
        return  # Its fields are None, so that they come from the world.
    for field, default in defaults_of(declared).items():
        value = getattr(engines, field)
        if default != cairn2d.Material():
            assert default == (pytest.approx(value) if isinstance(value, float | list) else value)


def test_each_call_of_a_world_is_bound(root):
    header = (root / "include/cairn/world.hpp").read_text()
    public = header[header.index("class World") : header.index(" private:")]
    calls = set(re.findall(r"^  (?!//)\S.* (\w+)\(", public, re.MULTILINE))
    elsewhere = {"create", "contains", "y_down", "instruction_set"}  # World(), in, and options.
    assert len(calls) > 70
    assert calls - set(dir(cairn2d.World)) == elsewhere


def test_the_package_calls_only_what_the_module_has_and_all_of_it(root):
    source = "".join(path.read_text() for path in (root / "python/cairn2d").glob("*.py"))
    used = set(re.findall(r"_native(?:\.| import )(\w+)", source)) | {"describe_types"}
    assert used == {name for name in dir(_native) if not name.startswith("_")}


def test_help_lists_the_keywords():
    parameters = list(inspect.signature(cairn2d.World().add).parameters)
    assert parameters == [field.name for field in dataclasses.fields(cairn2d.CircleOptions)]
    assert "Mass for each unit of area" in cairn2d.World.add.__doc__
    assert "Mass for each unit of area" in cairn2d.World.add_body.__doc__


def test_the_version_is_the_commands(root):
    assert f"project(cairn VERSION {cairn2d.__version__} " in (root / "CMakeLists.txt").read_text()
