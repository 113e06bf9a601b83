"""Balances a level of a merge game: how wide must its jar be for a player to win half the time?

A simple bot plays each width with many seeds. Games are independent, so Dask shares them out, to
the processes of this machine or to a cluster whose workers have cairn2d installed.
"""

import argparse
import random
from collections.abc import Sequence

import numpy as np
from distributed import Client, progress
from matplotlib.figure import Figure

import cairn2d

RADII = (4, 6, 7.5, 8.5, 11, 14, 16, 19, 22, 27, 32)
DROPPED_TIERS = 5
HEIGHT = 100  # A stone that is left above this loses the level.
DROPS_TO_WIN = 40
STEPS_TO_SETTLE = 90
SEEDS_PER_TASK = 25  # So that a task takes far longer than the millisecond that Dask spends on it.
LOCAL_CLUSTER = {
    "host": "127.0.0.1",
    "threads_per_worker": 1,
    "dashboard_address": "127.0.0.1:0",
    "scheduler_kwargs": {"dashboard": False},
}


def aim(jar: cairn2d.World, width: float, tier: int) -> float:
    """Above the highest stone of the same tier, or else at the left wall."""
    twins = jar.positions()[jar.kinds() == tier]
    x = twins[twins[:, 1].argmax(), 0] if len(twins) else 0
    return min(max(float(x), RADII[tier]), width - RADII[tier])


def play(width: float, seed: int) -> int:
    """How many stones the bot drops before its jar overflows, or `DROPS_TO_WIN`."""
    dice = random.Random(seed)
    jar = cairn2d.World(
        gravity=(0, -250), bounds=((0, 0), (width, HEIGHT)), walls=cairn2d.Walls(top="open")
    )
    jar.set_pair_rule(cairn2d.Tiers(RADII, last="vanish"), same_kind=True)
    for drops in range(DROPS_TO_WIN):
        tier = int(dice.random() * DROPPED_TIERS)
        x = aim(jar, width, tier) + dice.random() - 0.5  # No hand is quite steady.
        jar.add(position=(x, HEIGHT + 15), radius=RADII[tier], kind=tier)
        jar.run_to_rest(STEPS_TO_SETTLE)
        if (jar.positions()[:, 1] + jar.radii()).max(initial=0) > HEIGHT:
            return drops
    return DROPS_TO_WIN


def play_some(width: float, seeds: range) -> list[int]:
    """One task."""
    return [play(width, seed) for seed in seeds]


def submit(client: Client, widths: Sequence[float], seeds: int) -> list:
    """Starts all the games, and gives their futures, by width and then by seed."""
    shares = [range(seeds)[at : at + SEEDS_PER_TASK] for at in range(0, seeds, SEEDS_PER_TASK)]
    return [client.submit(play_some, width, share) for width in widths for share in shares]


def collect(client: Client, futures: list, widths: Sequence[float]) -> np.ndarray:
    """The results, with a row for each width. Dask plays again whatever a lost worker had."""
    return np.concatenate(client.gather(futures)).reshape(len(widths), -1)


def plot(widths: Sequence[float], drops: np.ndarray, path: str) -> None:
    """Draws how long games last, and how often they are won."""
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    lasting, winning = figure.subplots(1, 2, sharey=True)
    counts = np.arange(DROPS_TO_WIN + 1)
    for width, row in zip(widths, drops, strict=True):
        lasting.plot(counts, 100 * (row >= counts[:, None]).mean(axis=1), label=f"{width:g} wide")
    lasting.set(xlabel="Stones dropped", ylabel="Games not yet lost (%)")
    lasting.legend()
    winning.axhline(50, color="grey", linestyle=":")
    winning.plot(widths, 100 * (drops == DROPS_TO_WIN).mean(axis=1), "o-", color="black")
    winning.set(xlabel="Width of the jar", ylabel="Games won (%)")
    figure.savefig(path)


def main() -> None:
    """Plays, prints a table and saves the plot."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scheduler", help="a cluster's address; by default one is started here")
    parser.add_argument("--seeds", type=int, default=2000, help="games for each width")
    parser.add_argument("--widths", type=float, nargs="+", default=[55, 65, 75, 85])
    parser.add_argument("--plot", default="balance.png", help="the picture to write")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be at least 1")
    if not all(width >= 2 * RADII[DROPPED_TIERS - 1] for width in options.widths):
        parser.error(f"--widths must be at least {2 * RADII[DROPPED_TIERS - 1]}, to fit each drop")

    widths = sorted(set(options.widths))
    local = {} if options.scheduler else LOCAL_CLUSTER
    with Client(options.scheduler, **local) as client:
        futures = submit(client, widths, options.seeds)
        progress(futures)
        drops = collect(client, futures, widths)

    wins = (drops == DROPS_TO_WIN).mean(axis=1)
    print("\nwidth   won  mean drops")
    for width, won, row in zip(widths, wins, drops, strict=True):
        print(f"{width:5g}  {won:4.0%}  {row.mean():10.1f}")
    print(f"A jar {widths[np.abs(wins - 0.5).argmin()]:g} wide comes nearest to an even chance.")
    plot(widths, drops, options.plot)


if __name__ == "__main__":
    main()
