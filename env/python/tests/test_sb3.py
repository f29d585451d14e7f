from contextlib import closing

import numpy as np

import solarwar
from solarwar.sb3 import VecEnv


def test_an_ended_row_carries_what_bootstrapping_needs():
    overrides = {"scenario.duration": "24 s"}
    with (
        closing(VecEnv("intercept", 2, overrides=overrides)) as envs,
        closing(solarwar.make_vec("intercept", 2, overrides=overrides)) as reference,
    ):
        envs.seed(5)
        np.testing.assert_array_equal(envs.reset(), reference.reset(seed=5)[0])
        for step in range(3):
            observations, _, dones, infos = envs.step(np.zeros((6, 1), int))
            last = reference.step([0] * 6)[0]
            assert list(dones) == [step == 2] * 6
        np.testing.assert_array_equal([info["terminal_observation"] for info in infos], last)
        np.testing.assert_array_equal(observations, reference.step([0] * 6)[0])
        assert all(info["TimeLimit.truncated"] and info["score"] == 1 for info in infos)
        assert np.stack(envs.env_method("action_masks")).shape == (6, 13)


def test_it_plays_the_campaign():
    with closing(VecEnv("cinder-seed", 1, overrides={"scenario.duration": "2 days"})) as envs:
        assert all(row in envs.observation_space for row in envs.reset())
        ends = [envs.step(np.zeros((envs.num_envs, *envs.action_space.shape), int))[2].all() for _ in range(8)]
        assert ends == [False] * 7 + [True]
