import numpy as np
import pytest

from cairn2d import CairnError

gymnasium = pytest.importorskip("gymnasium")
checker = pytest.importorskip("gymnasium.utils.env_checker")

each_game = pytest.mark.parametrize(
    "name", ["cairn2d.envs:cairn2d/Tiers-v0", "cairn2d.envs:cairn2d/Catapult-v0"]
)


@each_game
@pytest.mark.filterwarnings("error")
def test_gymnasiums_checker_has_no_complaint(name):
    checker.check_env(gymnasium.make(name, render_mode="rgb_array").unwrapped)


@each_game
def test_an_episode_is_a_replay_whose_score_is_the_sum_of_the_rewards(name, command, tmp_path):
    env = gymnasium.make(name)
    env.reset(seed=11)
    env.action_space.seed(11)
    total, ended = 0, False
    while not ended:
        observation, reward, ended, cut, info = env.step(env.action_space.sample())
        assert observation in env.observation_space
        assert not cut
        total += reward
    env.unwrapped.save_replay(tmp_path / "episode.replay")
    verdict = command("replay", tmp_path / "episode.replay", "--headless")
    assert verdict["verified"]
    assert verdict["score"] == info["score"] == total


@each_game
def test_the_vector_version_gives_what_gymnasiums_own_does(name):
    ours = gymnasium.make_vec(name, 3)
    theirs = gymnasium.make_vec(name, 3, vectorization_mode="sync")
    assert type(ours.unwrapped).__module__ == "cairn2d.envs"
    assert checker.data_equivalence(ours.reset(seed=4), theirs.reset(seed=4), exact=True)
    ours.action_space.seed(4)
    ends = 0
    while ends < 2:
        actions = ours.action_space.sample()
        result = ours.step(actions)
        assert checker.data_equivalence(result, theirs.step(actions), exact=True)
        assert result[0] in ours.observation_space
        ends += result[2].sum()
    results = [
        env.reset(options={"reset_mask": np.array([True, False, True])}) for env in (ours, theirs)
    ]
    assert checker.data_equivalence(*results, exact=True)


def test_the_vector_version_takes_a_time_limit_and_numpys_seeds():
    name = "cairn2d.envs:cairn2d/Tiers-v0"
    ours = gymnasium.make_vec(name, 2, max_episode_steps=2)
    theirs = gymnasium.make_vec(name, 2, vectorization_mode="sync", max_episode_steps=2)
    for seed in np.int64(4), np.array([4, 5]):
        assert checker.data_equivalence(ours.reset(seed=seed), theirs.reset(seed=4), exact=True)
        for is_cut in False, True, False, False:
            result = ours.step(np.zeros((2, 1)))
            assert checker.data_equivalence(result, theirs.step(np.zeros((2, 1))), exact=True)
            assert result[3].tolist() == [is_cut] * 2
    with pytest.raises(CairnError, match="max_episode_steps must be at least 1"):
        gymnasium.make_vec(name, 2, max_episode_steps=0)


@each_game
def test_an_action_is_clipped_or_refused(name):
    env = gymnasium.make(name).unwrapped
    hashes = set()
    for number in 1, 50:
        env.reset(seed=0)
        env.step(np.full(env.action_space.shape, number))
        hashes.add(env.game.hash())
    assert len(hashes) == 1
    for action in np.full(env.action_space.shape, np.nan), [0, 0, 0]:
        with pytest.raises(CairnError, match="action must"):
            env.step(action)
