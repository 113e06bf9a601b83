import copy
import pickle

import pytest

from cairn2d import CairnError
from cairn2d.games import CatapultGame, TiersGame, play_all


def move_of(game, turn):
    return (
        turn * 37 % 131 if isinstance(game, TiersGame) else (0.1 + turn % 5 / 8, 1 - turn % 2 / 4)
    )


def played(game, turns):
    for turn in range(turns):
        play_all([game], [move_of(game, turn)])
    return game


@pytest.mark.parametrize("kind", [TiersGame, CatapultGame])
@pytest.mark.parametrize("turns", [0, 3, 400])
def test_the_command_verifies_a_replay(kind, turns, command, tmp_path):
    game = played(kind(seed=7), turns)
    assert game.over == (turns == 400)
    game.save_replay(tmp_path / "game.replay")
    verdict = command("replay", tmp_path / "game.replay", "--headless")
    assert verdict["verified"]
    assert (verdict["score"], verdict["hash"]) == (game.score, game.hash())
    assert kind.load_replay(tmp_path / "game.replay").hash() == game.hash()


def test_a_stone_lands_where_it_is_dropped():
    game = TiersGame(3)
    before = game.state()
    game.drop(40)
    after = game.state()
    ((x, y, _, _, radius, tier),) = after.stones
    assert (x, y) == pytest.approx((40, radius), abs=3)
    assert (tier, radius, after.held) == (before.held, game.RADII[before.held], before.next)


def test_a_shot_goes_as_it_is_aimed():
    hit, missed = CatapultGame(1), CatapultGame(1)
    shots = len(missed.state().shots)
    missed.shoot(1.2, CatapultGame.LEAST_POWER)
    assert (missed.score, len(missed.state().shots)) == (0, shots - 1)
    for angle in 0.2, 0.3, 0.4:
        hit.shoot(angle, 0.9)
    assert hit.state().level > 0
    assert hit.picture().pixels[100:].std(axis=(0, 1)).min() > 10  # The next castle has faded in.


@pytest.mark.parametrize("kind", [TiersGame, CatapultGame])
def test_copies_go_on_alike_on_any_threads(kind):
    game = played(kind(5), 2)
    twins = [copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    play_all(twins, [move_of(game, 9)] * 3, threads=3)
    assert game.hash() != twins[0].hash()
    play_all([game], [move_of(game, 9)])
    assert {twin.replay() for twin in twins} == {game.replay()}


def test_the_jar_can_be_tried_out_and_pickled():
    game = played(TiersGame(2), 10)
    before = game.hash()
    jar = pickle.loads(pickle.dumps(game.world()))
    count = jar.circle_count
    for height in 150, 160:
        jar.add(position=(65, height), radius=4, velocity=(0, 1550 - 10 * height))
    jar.step(5)
    assert jar.circle_count == count + 1
    assert game.hash() == before


def test_bad_moves_and_replays_are_refused(tmp_path):
    with pytest.raises(CairnError, match="x must be from 0 to 130, not nan"):
        TiersGame().drop(float("nan"))
    with pytest.raises(CairnError, match="power must be"):
        CatapultGame().shoot(0, 2)
    with pytest.raises(CairnError, match="seed must be"):
        TiersGame(-1)
    with pytest.raises(CairnError, match="one for each"):
        play_all([TiersGame()], [])
    TiersGame().save_replay(tmp_path / "game.replay")
    with pytest.raises(CairnError, match="tiers"):
        CatapultGame.load_replay(tmp_path / "game.replay")
