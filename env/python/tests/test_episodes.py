import hashlib
import json
import pickle
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import solarwar
from solarwar import _binary


def last_offered(info):
    """Takes each row's last available choice, so that actions depend on the row's own view alone."""
    mask = info["action_mask"]
    return mask.shape[-1] - 1 - mask[..., ::-1].argmax(-1)


def play(envs, steps, start):
    history = [start]
    for _ in range(steps):
        history.append(envs.step(last_offered(history[-1][-1])))
    return history


def test_python_plays_the_episodes_that_the_go_binary_scores(scenario):
    report = json.loads(_binary.output("eval", str(scenario), "--agent=idle", "--first-seed=3", "--seeds=5", "--json"))
    with closing(solarwar.make_vec(scenario, 5, "Disabled", split="eval")) as envs:
        envs.reset(seed=3)
        frame = {"ending": np.array([-1])}
        while (frame["ending"] < 0).any():
            envs.step_async(np.zeros(envs.action_space.shape, int))
            frame, _ = envs.worlds.step_wait()
    assert hashlib.sha256(frame["digest"].tobytes()).hexdigest()[:16] == report["results"][0]["digest"]


def test_bytes_do_not_depend_on_the_batch_or_the_transport(serve):
    with closing(solarwar.make_vec("intercept", 1)) as alone:
        want = play(alone, 140, alone.reset(seed=9))
    for options in ({"workers": 2}, {"address": serve()}):
        with closing(solarwar.make_vec("intercept", 5, **options)) as envs:
            got = play(envs, 140, envs.reset(seed=5))
        # Comparing after the fact also shows that no step overwrote an earlier one's arrays.
        assert [step[0][12:].tobytes() for step in got] == [step[0].tobytes() for step in want]
        assert len({step[0].tobytes() for step in got}) == len(got)


def test_arrays_are_fresh_writable_and_in_their_space():
    with closing(solarwar.make_vec("intercept", 4)) as envs:
        starts = [envs.reset()[1]["episode_seed"][0] for _ in range(3)]
        for observations, rewards, *_, info in play(envs, 50, envs.reset(seed=0))[1:]:
            assert observations in envs.observation_space
            assert all(array.flags.writeable for array in (observations, rewards, info["action_mask"]))
        assert len(set(starts)) == 3
        assert (envs.side.named(observations)["own.is.battery_2"] == [0, 1, 0] * 4).all()


def test_self_play_is_zero_sum_and_keeps_the_last_observation():
    with solarwar.make_multi("intercept", 4, "SameStep") as same, solarwar.make_multi("intercept", 4) as following:
        _, infos = same.reset(seed=0)
        following.reset(seed=0)
        done = np.zeros(4, bool)
        while not done.any():
            actions = {"attack": last_offered(infos["attack"]).clip(max=1), "defence": last_offered(infos["defence"])}
            _, rewards, terminated, truncated, infos = same.step(actions)
            last, *_ = following.step(actions)
            done = terminated | truncated
            np.testing.assert_allclose(rewards["defence"][:, 0], -rewards["attack"][:, 0])
        np.testing.assert_array_equal(infos["defence"]["final_obs"], last["defence"][done])
        np.testing.assert_allclose(infos["defence"]["score"][done, 0] + infos["attack"]["score"][done, 0], 1)


def test_a_pool_and_a_rendering_show_in_the_state_and_the_belief():
    options = {"opponent": {"idle": 1, "scripted": 1}, "state": True, "render_mode": "ansi"}
    with closing(solarwar.make_vec("intercept", 40, **options)) as envs:
        envs.reset(seed=0)
        for _ in range(60):
            *_, info = envs.step([0] * 120)
        raided = info["state"][::3, envs.worlds.state_fields.index("raider.warhead0.present")] == 1
        assert 10 < raided.sum() < 30
        assert ["warhead" in text for text in envs.render()].count(True) >= raided.sum()
        assert [len(envs.belief(3 * world)["tracks"]) > 5 for world in range(40)] == list(raided)


def striking(batch):
    return np.where(batch.key % 2, last_offered({"action_mask": batch.action_mask[:, :4]}), 0)


def waiting(batch):
    return [0] * len(batch.obs)


def test_a_pool_of_python_opponents_is_drawn_by_episode_and_survives_a_pickle():
    with closing(solarwar.make_vec("intercept", 40, opponent={striking: 1, waiting: 1}, state=True)) as envs:
        middle = play(envs, 4, envs.reset(seed=0))[-1]
        with closing(pickle.loads(pickle.dumps(envs))) as copy:
            history = play(envs, 30, middle)
            assert data_equivalence(play(copy, 30, middle), history, exact=True)
        fields = [envs.worlds.state_fields.index(f"raider.warhead{i}.present") for i in range(6)]
        thrown = history[-1][-1]["state"][::3, fields].sum(1)
        assert 10 < (thrown == 0).sum() < 30
        assert ((thrown == 0) | (thrown >= 4)).all()


def test_a_python_opponent_plays_alike_in_every_autoreset_mode():
    def digests(mode):
        with closing(solarwar.make_vec("intercept", 1, mode, opponent=striking)) as envs:
            envs.reset(seed=0)
            frames = [(envs.step_async([0] * 3), envs.worlds.step_wait()[0])[1] for _ in range(400)]
            return [frame["digest"][0] for frame in frames if frame["digest"][0]][:3]

    assert len(set(digests("SameStep"))) == 3
    assert digests("SameStep") == digests("NextStep")


def test_a_step_under_way_is_not_lost_to_another_call():
    with closing(solarwar.make_vec("intercept", 50, opponent="random|idle,weight=1e6", state=True)) as envs:
        envs.reset(seed=0)
        envs.step_async([0] * 150)
        with pytest.raises(ValueError, match="step_wait first"):
            envs.belief(0)
        state = envs.step_wait()[-1]["state"]
        assert (state[:, 0] == 1 / 128).all()
        assert not state[:, envs.worlds.state_fields.index("raider.warhead0.present")].any()


def test_a_granted_policy_and_a_forecast_are_accepted(scenario):
    with closing(solarwar.make_vec(scenario, 1)) as envs:
        _, info = envs.reset(seed=0)
        if "governor" in envs.side.seats:
            assert envs.worlds.grant(0, "governor", "sentry", {"allowed_actions": ["fire"], "valid_for": "1 day"})
        while "score" not in info:
            *_, info = envs.step({"action": envs.action_space.sample(), "forecast": [[0.5]] * envs.num_envs})
        if "battery_1" in envs.side.seats:
            assert (info["forecast_truth"] == (info["score"] > 0.5)[:, None]).all()
        assert info["forecast_truth"].shape == (envs.num_envs, len(envs.side.questions))


def test_a_snapshot_and_a_pickle_continue_exactly(serve):
    with closing(solarwar.make_vec("intercept", 3, address=serve("--token=hush"), token="hush")) as envs:
        middle = play(envs, 5, envs.reset(seed=2))[-1]
        snapshots, pickled = [envs.snapshot(world) for world in range(3)], pickle.dumps(envs)
        want = play(envs, 130, middle)
        for world, snapshot in enumerate(snapshots):
            envs.restore(world, snapshot)
        assert data_equivalence(play(envs, 130, middle), want, exact=True)

        assert b"hush" not in pickled
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("SOLARWAR_TOKEN", "hush")
            with closing(pickle.loads(pickled)) as copy:
                assert data_equivalence(play(copy, 130, middle), want, exact=True)


def test_a_file_and_what_it_includes_reach_the_server(tmp_path, serve):
    (tmp_path / "parts.yaml").write_text(_binary.output("show", "point-defence"), "utf-8")
    path = tmp_path / "my game.yaml"
    path.write_text(_binary.output("show", "intercept").replace("[point-defence]", "[parts.yaml]"), "utf-8")
    overrides = {"sides.defence.link_loss": {"uniform": [0, np.float64(0.1)]}, "scenario.duration": "16 s"}
    with (
        closing(solarwar.parallel_env(path, address=serve(), overrides=overrides)) as mine,
        closing(solarwar.parallel_env("intercept", overrides=overrides)) as bundled,
        closing(solarwar.parallel_env("intercept")) as plain,
    ):
        assert mine.worlds.rules_hash == bundled.worlds.rules_hash != plain.worlds.rules_hash


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: solarwar.make_vec("intercep"), 'did you mean "intercept"'),
        (lambda: solarwar.make_vec("missing.yaml"), "cannot read"),
        (lambda: solarwar.make_vec("intercept", opponent=None), "an agent is a name"),
        (lambda: solarwar.evaluate(waiting, "intercept", shard=(1, 2)), "needs a label"),
        (lambda: solarwar.make_vec("intercept", 0), "from 1 to"),
        (lambda: solarwar.make_vec("intercept", overrides={"scenario.duration": 5}), "has no unit"),
        (lambda: solarwar.make_vec("intercept", seats="*"), "make_multi"),
        (lambda: solarwar.make_vec("intercept", split="test"), "SPLIT_TEST"),
        (lambda: gymnasium.make("solarwar/intercept-v1", seats="defence"), "one seat"),
    ],
)
def test_a_bad_option_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_bad_call_names_its_cause_and_loses_nothing():
    with pytest.raises(TypeError, match="unknown option 'seat'"):
        solarwar.make_vec("intercept", seat="raider")
    with closing(solarwar.make_vec("intercept", 2)) as envs:
        with pytest.raises(ValueError, match="reset all worlds first"):
            envs.step([0] * 6)
        envs.reset(seed=0)
        before = envs.snapshot(1)
        for call, cause in [
            (lambda: envs.step([0] * 5), "have shape"),
            (lambda: envs.step(np.zeros((3, 2), int)), "have shape"),
            (lambda: envs.step([0.5] * 6), "whole numbers"),
            (lambda: envs.step([2**32] * 6), "whole numbers"),
            (lambda: envs.step([0, 0, 0, 0, 0, 13]), "world 1, battery_3: choice 13"),
            (lambda: envs.reset(seed=-1), "a seed is from 0"),
            (lambda: envs.reset(options={"reset_mask": [True] + [False] * 5}), "all of a world's seats"),
            (lambda: envs.restore(1, b"junk"), "not a snapshot"),
            (envs.step_wait, "no step to wait for"),
        ]:
            with pytest.raises(ValueError, match=cause):
                call()
        assert envs.snapshot(1) == before
    with pytest.raises(ValueError, match="closed"):
        envs.reset()
