"""Races cairn2d against pymunk, and prints the tables of docs/python.md."""

import argparse
import math
import os
import platform
import random
import statistics
import time
import timeit
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pymunk

import cairn2d

GRAVITY = (0, -10)
HZ = 60
FRUIT_RADIUS = 0.3
LONGEST_DROP = 600  # Steps.


class Scene(NamedTuple):
    """Circles over a pit, as bench/workloads.cpp lays out those of the same names."""

    width: float
    height: float
    circles: list[tuple[float, float, float]]


def scatter(
    count: int, rows: int, pitch: float, radii: tuple[float, float], height: float
) -> Scene:
    dice = random.Random(1)
    columns = max(1, count // rows)
    circles = []
    for index in range(count):
        radius = dice.uniform(*radii)
        slack = pitch / 2 - radius
        y, x = (
            (cell + 0.5) * pitch + dice.uniform(-slack, slack) for cell in divmod(index, columns)
        )
        circles.append((x, y, radius))
    dice.shuffle(circles)
    return Scene(columns * pitch, height, circles)


def jar(count: int) -> Scene:
    return scatter(count, 15, 0.74, (0.16, 0.36), 16)


def pile(count: int) -> Scene:
    return scatter(count, 50, 0.62, (0.2, 0.3), 60)


class Cairn:
    def __init__(self, scene: Scene, sleep: bool) -> None:
        bounds = (0, 0), (scene.width, scene.height)
        self.world = cairn2d.World(gravity=GRAVITY, bounds=bounds, sleep=sleep, hz=HZ)
        for x, y, radius in scene.circles:
            self.world.add(position=(x, y), radius=radius)

    def step(self, steps: int) -> None:
        for _ in range(steps):
            self.world.step()

    def settle(self) -> None:
        self.world.run_to_rest()

    def try_drop(self, x: float, y: float) -> int:
        world = self.world.copy()
        world.add(position=(x, y), radius=FRUIT_RADIUS)
        world.run_to_rest(LONGEST_DROP)
        return world.step_count - self.world.step_count

    def discs(self) -> np.ndarray:
        return np.column_stack([self.world.positions(), self.world.radii()])


class Pymunk:
    """With its defaults, and Cairn's material and time to sleep."""

    substeps = 1

    def __init__(self, scene: Scene, sleep: bool) -> None:
        self.space = space = pymunk.Space()
        space.gravity = GRAVITY
        space.collision_slop = 0.005  # The default suits pixels, and is half of a radius here.
        if sleep:
            space.sleep_time_threshold = 0.5
        width, height, circles = scene
        corners = [(-1, -1), (width + 1, -1), (width + 1, height + 1), (-1, height + 1)]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            space.add(self.surfaced(pymunk.Segment(space.static_body, start, end, 1)))
        for circle in circles:
            self.add(space, *circle)

    @staticmethod
    def surfaced(shape: pymunk.Shape) -> pymunk.Shape:
        shape.friction, shape.elasticity = math.sqrt(0.4), math.sqrt(0.1)  # A contact multiplies.
        return shape

    def add(self, space: pymunk.Space, x: float, y: float, radius: float) -> pymunk.Body:
        mass = math.pi * radius**2
        body = pymunk.Body(mass, pymunk.moment_for_circle(mass, 0, radius))
        body.position = x, y
        space.add(body, self.surfaced(pymunk.Circle(body, radius)))
        return body

    def step(self, steps: int) -> None:
        for _ in range(steps * self.substeps):
            self.space.step(1 / (HZ * self.substeps))

    def settle(self) -> None:
        self.run_to_rest(self.space, 3600)

    @staticmethod
    def run_to_rest(space: pymunk.Space, limit: int) -> int:
        bodies = list(space.bodies)[::-1]  # The fruit comes first, so most checks end at once.
        for steps in range(limit):
            if all(body.is_sleeping for body in bodies):
                return steps
            space.step(1 / HZ)
        return limit

    def try_drop(self, x: float, y: float) -> int:
        space = self.space.copy()
        self.add(space, x, y, FRUIT_RADIUS)
        return self.run_to_rest(space, LONGEST_DROP)

    def discs(self) -> np.ndarray:
        circles = [shape for shape in self.space.shapes if isinstance(shape, pymunk.Circle)]
        return np.array([(*circle.body.position, circle.radius) for circle in circles])


class FirmPymunk(Pymunk):
    """In one piece, its step leaves a pile far deeper in itself than Cairn's does."""

    substeps = 4


Engine = type[Cairn] | type[Pymunk]


def worst_overlap(discs: np.ndarray) -> float:
    """Between two circles, as a share of the smaller radius."""
    discs = discs[discs[:, 0].argsort()]
    worst = 0.0
    for apart in range(1, len(discs)):
        a, b = discs[:-apart], discs[apart:]
        if (b[:, 0] - a[:, 0]).min() > 2 * discs[:, 2].max():
            break
        depth = a[:, 2] + b[:, 2] - np.hypot(*(a - b)[:, :2].T)
        worst = max(worst, (depth / np.minimum(a[:, 2], b[:, 2])).max())
    return worst


def time_steps(engine: Engine, scene: Scene, steps: int) -> tuple[float, str]:
    contestant = engine(scene, sleep=False)
    start = time.process_time()
    contestant.step(steps)
    seconds = time.process_time() - start
    return seconds / steps, f"{worst_overlap(contestant.discs()):.1%} overlap"


def time_drops(engine: Engine, scene: Scene, drops: int) -> tuple[float, str]:
    contestant = engine(scene, sleep=True)
    contestant.settle()
    places = np.linspace(0.5, scene.width - 0.5, drops).tolist()
    start = time.process_time()
    steps = [contestant.try_drop(x, 10) for x in places]
    return (time.process_time() - start) / drops, f"{statistics.mean(steps):.0f} steps"


def duration(seconds: float) -> str:
    return f"{seconds * 1e3:.3g} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.3g} µs"


def print_table(heads: list[str], rows: list[list[str]]) -> None:
    print()
    for row in heads, ["---"] * len(heads), *rows:
        print("|", " | ".join(row), "|", flush=True)


def race(scale: float, rounds: int) -> None:
    def scaled(count: int) -> int:
        return max(2, round(count * scale))

    heap = pile(scaled(10_000))
    heap_name = f"A step of the pile, {len(heap.circles):,} circles"
    tasks = [
        ("A step of the jar, 150 circles", Pymunk, time_steps, jar(150), scaled(6000)),
        (heap_name, Pymunk, time_steps, heap, scaled(600)),
        ("The same, with 4 substeps for pymunk", FirmPymunk, time_steps, heap, scaled(600)),
        ("Copy the jar, drop a fruit, run to rest", Pymunk, time_drops, jar(150), scaled(40)),
    ]
    rows = []
    for name, peer, measure, scene, count in tasks:
        turns = [[measure(engine, scene, count) for engine in (Cairn, peer)] for _ in range(rounds)]
        times = [statistics.median(turn[side][0] for turn in turns) for side in (0, 1)]
        cells = [f"{duration(times[side])} ({turns[0][side][1]})" for side in (0, 1)]
        rows.append([name, *cells, f"{times[1] / times[0]:.1f}"])
    print_table(["Task", "cairn2d", f"pymunk {pymunk.version}", "Times as fast"], rows)


def cost_of(call: Callable[[], object], scale: float) -> str:
    once = timeit.timeit(call, number=3, timer=time.process_time) / 3
    number = max(1, round(scale * 0.05 / max(once, 1e-7)))
    return duration(min(timeit.repeat(call, number=number, timer=time.process_time)) / number)


def time_calls(scale: float) -> None:
    ours, theirs = Cairn(jar(150), sleep=True), Pymunk(jar(150), sleep=True)
    ours.settle()
    theirs.settle()
    world, space = ours.world, theirs.space
    ball, bodies = world.ids()[0], list(space.bodies)
    empty, empty_space = cairn2d.World(), pymunk.Space()

    def add_and_remove_theirs() -> None:
        body = theirs.add(empty_space, 0, 0, 1)
        empty_space.remove(body, *body.shapes)

    calls = [
        ("Step an empty world", empty.step, lambda: empty_space.step(1 / HZ)),
        ("Read a position", lambda: world.circle(ball).position, lambda: bodies[0].position),
        ("Read the jar's positions", world.positions, lambda: [b.position for b in bodies]),
        ("Copy the jar", world.copy, space.copy),
        (
            "Set a velocity",
            lambda: world.set_velocity(ball, (1, 0)),
            lambda: setattr(bodies[0], "velocity", (1, 0)),
        ),
        ("Add a circle and remove it", lambda: empty.remove(empty.add()), add_and_remove_theirs),
    ]
    rows = [[name, *(cost_of(call, scale) for call in both)] for name, *both in calls]
    print_table(["Call", "cairn2d", f"pymunk {pymunk.version}"], rows)


def time_batch(scale: float, rounds: int) -> None:
    scene = jar(150)
    start = Cairn(scene, sleep=True)
    start.settle()
    places = np.linspace(0.5, scene.width - 0.5, max(2, round(400 * scale)))

    def seconds_on(threads: int) -> float:
        worlds = [start.world.copy() for _ in places]
        for world, x in zip(worlds, places, strict=True):
            world.add(position=(x, 10), radius=FRUIT_RADIUS)
        began = time.perf_counter()
        cairn2d.run_all_to_rest(worlds, LONGEST_DROP, threads=threads)
        return time.perf_counter() - began

    turns = [(seconds_on(1), seconds_on(2)) for _ in range(rounds)]
    one, two = map(statistics.median, zip(*turns, strict=True))
    row = [f"{len(places)} jars run to rest", f"{one:.3g} s", f"{two:.3g} s", f"{one / two:.2f}"]
    print_table(["Batch", "One thread", "Two threads", "Gain"], [row])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="of which the median is given")
    parser.add_argument("--scale", type=float, default=1, help="less than 1 for a shorter run")
    options = parser.parse_args()
    if options.rounds < 1 or not 0 < options.scale <= 1:
        parser.error("--rounds must be at least 1, and --scale more than 0 and at most 1")
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores, "
        f"{cairn2d.instruction_sets()[0]}"
    )
    race(options.scale, options.rounds)
    time_calls(options.scale)
    time_batch(options.scale, options.rounds)


if __name__ == "__main__":
    main()
