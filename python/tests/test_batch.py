import _thread
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import ModuleType

import pytest

import cairn2d
from cairn2d import BusyError, World

FOR_EVER = 2**32 - 1


class StopError(Exception):
    pass


def jars(root, count):
    worlds = [World.from_scene(root / "scenes/jar.json") for _ in range(count)]
    for place, world in enumerate(worlds):
        world.add(position=(10 + place, 50), radius=4)
    return worlds


def hashes(worlds):
    return [world.hash() for world in worlds]


@pytest.mark.parametrize("threads", [None, 1, 5])
def test_a_batch_gives_the_results_of_one_world_after_another(root, threads):
    together, alone = jars(root, 7), jars(root, 7)
    for world in together[0], alone[0]:
        world.set_pair_rule(lambda first, second: "pass" if first.kind == second.kind else None)
    cairn2d.step_all(iter(together), 50, threads=threads)
    for world in alone:
        world.step(50)
    assert hashes(together) == hashes(alone)
    rested = cairn2d.run_all_to_rest(together, 600, threads=threads)
    assert rested == [world.run_to_rest(600) for world in alone]
    assert hashes(together) == hashes(alone)


def test_an_empty_batch_is_done():
    assert cairn2d.run_all_to_rest([]) == []


def test_two_threads_step_two_worlds_at_once(restless):
    meeting = threading.Barrier(2, timeout=60)
    threads = set()

    def meet(first, second):
        if threading.get_ident() not in threads:
            threads.add(threading.get_ident())
            meeting.wait()

    restless.step(60)
    restless.set_pair_rule(meet)
    cairn2d.step_all([restless, restless.copy()], threads=2)
    assert len(threads) == 2


def test_progress_rises_to_the_total(root, capsys):
    told = []
    cairn2d.step_all(jars(root, 3), 100, progress=lambda *figures: told.append(figures))
    assert told == sorted(told)
    assert told[-1] == (300, 300)
    cairn2d.run_all_to_rest(jars(root, 2), progress=True)
    assert capsys.readouterr().err.endswith("#] 100%\n")


def test_a_notebook_gets_the_bar_as_output_and_not_as_an_error(restless, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "ipykernel", ModuleType("ipykernel"))
    restless.step(10, progress=True)
    printed = capsys.readouterr()
    assert printed.out.endswith("#] 100%\n")
    assert printed.err == ""


def test_progress_is_told_on_the_way_and_can_stop_the_work(restless):
    def stop(done, total):
        assert 0 < done < total == FOR_EVER
        raise StopError

    with pytest.raises(StopError):
        restless.step(FOR_EVER, progress=stop)


@pytest.mark.parametrize("count", [1, 3])
def test_ctrl_c_leaves_each_world_whole(restless, count):
    worlds = [restless.copy() for _ in range(count)]
    # The signal comes from another thread, which can run only if the GIL is free.
    under_way = threading.Event()
    presser = threading.Thread(target=lambda: under_way.wait() and _thread.interrupt_main())
    former = signal.signal(signal.SIGINT, signal.default_int_handler)
    presser.start()
    with pytest.raises(KeyboardInterrupt):
        cairn2d.step_all(worlds, FOR_EVER, progress=lambda *_: under_way.set())
    presser.join()
    signal.signal(signal.SIGINT, former)
    for world in worlds:
        again = restless.copy()
        again.step(world.step_count)
        assert again.hash() == world.hash()


def test_a_world_that_another_thread_steps_is_busy(restless):
    under_way, enough = threading.Event(), threading.Event()

    def watch(done, total):
        under_way.set()
        if enough.is_set():
            raise StopError

    calls = World.step, World.positions, World.copy, World.add, World.hash, World.serialize
    with ThreadPoolExecutor() as pool:
        run = pool.submit(restless.step, FOR_EVER, progress=watch)
        under_way.wait()
        try:
            for call in (*calls, lambda world: cairn2d.step_all([World(), world])):
                with pytest.raises(BusyError):
                    call(restless)
        finally:
            enough.set()
        assert isinstance(run.exception(), StopError)
    assert restless.circle_count == 60


def test_threads_that_fight_over_a_world_lose_no_step(restless):
    def fight(_):
        steps = 0
        for _ in range(300):
            try:
                restless.step()
                steps += 1
                restless.circles()
            except BusyError:
                pass
        return steps

    alone = restless.copy()
    with ThreadPoolExecutor(4) as pool:
        alone.step(sum(pool.map(fight, range(4))))
    assert restless.hash() == alone.hash()


def test_python_can_exit_while_a_daemon_thread_steps():
    program = """if True:
        import threading, cairn2d
        world, under_way = cairn2d.World(), threading.Event()
        def run():
            while True:
                world.step()
                under_way.set()
        threading.Thread(target=run, daemon=True).start()
        under_way.wait()
    """
    subprocess.run([sys.executable, "-c", program], check=True)
