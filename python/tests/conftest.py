import json
import subprocess
from pathlib import Path

import pytest

import cairn2d

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def command():
    """Runs the cairn command, and gives what it prints as JSON."""

    def run(*arguments):
        line = [ROOT / "build/bin/cairn", *map(str, arguments), "--json"]
        return json.loads(subprocess.run(line, check=True, stdout=subprocess.PIPE).stdout)

    return run


@pytest.fixture
def room():
    """An empty world, 100 wide and high, under a gravity of 250."""
    return cairn2d.World(gravity=(0, -250), bounds=((0, 0), (100, 100)))


@pytest.fixture
def restless():
    """A world that never comes to rest."""
    world = cairn2d.World(gravity=(0, -10), bounds=((0, 0), (10, 50)), sleep=False)
    for index in range(60):
        world.add(position=(1 + index % 7 * 1.3, 1 + index // 7 * 1.3), radius=0.5)
    return world
