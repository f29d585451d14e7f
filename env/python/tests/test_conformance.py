"""The libraries' own checks, on every scenario."""

import json
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test, state_test
from pettingzoo.utils import parallel_to_aec

import solarwar
from solarwar import _binary

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def describe(scenario):
    return json.loads(_binary.output("describe", str(scenario), "--json"))


@pytest.mark.parametrize("name", [name for name in gymnasium.registry if name.startswith("solarwar/")])
def test_each_registered_id_passes_check_env(name):
    with gymnasium.make(name) as env:
        check_env(env.unwrapped)


def test_a_seat_of_each_side_passes_check_env(scenario):
    for side in describe(scenario)["sides"]:
        with solarwar.SeatEnv(scenario, seats=side["seats"][-1]) as env:
            check_env(env, skip_render_check=True)


@pytest.mark.parametrize("seats", [(), "*"])
def test_pettingzoo_accepts_it(scenario, seats):
    with closing(solarwar.parallel_env(scenario, seats=seats)) as env:
        parallel_api_test(env, num_cycles=300)
        observations, _ = env.reset(seed=1)
        assert all(observations[agent] in env.observation_space(agent) for agent in env.agents)
    parallel_seed_test(lambda: solarwar.parallel_env(scenario, seats=seats))


@pytest.mark.filterwarnings("ignore::UserWarning")  # advice, such as that a state's bounds be ±1
def test_pettingzoo_accepts_its_state(scenario):
    with (
        closing(solarwar.parallel_env(scenario, seats="*", state=True)) as turns,
        closing(solarwar.parallel_env(scenario, seats="*", state=True)) as env,
    ):
        state_test(parallel_to_aec(turns), env, num_cycles=150)


@pytest.mark.parametrize("mode", list(gymnasium.vector.AutoresetMode))
def test_make_vec_behaves_as_gymnasiums_own_vectoriser(mode):
    def seat():
        return gymnasium.make("solarwar/intercept-v1", seats="raider")

    theirs = gymnasium.vector.SyncVectorEnv([seat] * 3, autoreset_mode=mode)
    with closing(theirs), closing(solarwar.make_vec("intercept", 3, mode, seats="raider")) as ours:
        assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
        np.testing.assert_array_equal(ours.reset(seed=4)[0], theirs.reset(seed=4)[0])
        ours.action_space.seed(0)
        ends = 0
        for _ in range(280):
            actions = ours.action_space.sample()
            *got, our_info = ours.step(actions)
            *want, their_info = theirs.step(actions)
            for mine, reference in zip(got, want, strict=True):
                np.testing.assert_array_equal(mine, reference)
            done = got[2] | got[3]
            ends += done.sum()
            assert_holds(our_info, their_info, done, mode)
            if done.any() and mode is gymnasium.vector.AutoresetMode.DISABLED:
                resets = [envs.reset(options={"reset_mask": done.copy()})[0] for envs in (ours, theirs)]
                np.testing.assert_array_equal(*resets)
        assert ends == 6


def assert_holds(ours, theirs, done, mode):
    """Ours may hold more, such as the score beside final_info as well as in it."""
    for key, value in theirs.items():
        if key == "final_info":
            assert_holds(ours[key], value, done, None)
        elif not key.startswith("_"):
            present = theirs[f"_{key}"]
            np.testing.assert_array_equal(ours[f"_{key}"], present)
            if key in ("cost", "refused", "unavailable") and mode is gymnasium.vector.AutoresetMode.SAME_STEP:
                present = present & ~done  # ours are the last step's, like the reward; theirs are the reset's
            np.testing.assert_array_equal(list(ours[key][present]), list(value[present]))
