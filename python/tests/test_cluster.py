"""The example that balances a level, on a scheduler and workers of its own, on loopback."""

import importlib
import os
import signal
import subprocess
import sys

import pytest

from conftest import ROOT

distributed = pytest.importorskip("distributed")
EXAMPLES = ROOT / "python/examples"


@pytest.fixture(scope="module")
def balance():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(EXAMPLES)
        yield importlib.import_module("balance")


@pytest.fixture
def client(balance, tmp_path):
    settings = {**balance.LOCAL_CLUSTER, "local_directory": str(tmp_path)}
    with (
        distributed.LocalCluster(n_workers=2, **settings) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client


def test_losing_a_worker_loses_no_result(balance, client, monkeypatch, tmp_path):
    monkeypatch.setattr(balance, "SEEDS_PER_TASK", 2)
    widths, seeds = [50, 60], 15
    process_ids = client.run(os.getpid)
    assert len({os.getpid(), *process_ids.values()}) == 3

    futures = balance.submit(client, widths, seeds)
    first = next(distributed.as_completed(futures))
    (holder,) = client.who_has([first]).popitem()[1]
    os.kill(process_ids[holder], signal.SIGKILL)  # It takes a finished result with it.
    drops = balance.collect(client, futures, widths)

    assert holder not in client.run(os.getpid)
    assert drops.tolist() == [balance.play_some(width, range(seeds)) for width in widths]
    assert len(set(drops.flat)) > 5

    plot = tmp_path / "balance.png"
    options = "--scheduler", client.scheduler.address, "--seeds", "3", "--widths", "50"
    line = [sys.executable, EXAMPLES / "balance.py", *options, "--plot", plot]
    printed = subprocess.run(line, check=True, stdout=subprocess.PIPE, text=True).stdout
    assert f"{drops[0, :3].mean():.1f}\n" in printed
    assert plot.read_bytes().startswith(b"\x89PNG")
