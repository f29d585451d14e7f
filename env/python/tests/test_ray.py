import os
import signal

import numpy as np
import pytest
import ray
from ray.cluster_utils import Cluster
from ray.rllib.utils.pre_checks.env import check_multiagent_environments

import solarwar
import solarwar.ray
from solarwar.rllib import MultiAgentEnv


@pytest.fixture(autouse=True)
def _private_ray(monkeypatch, tmp_path):
    # Even with its statistics off, Ray asks cloud metadata services where it is, unless it finds this file.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    monkeypatch.setenv("HOME", str(tmp_path))
    yield
    ray.shutdown()


def test_a_clusters_report_equals_the_serial_one_though_a_worker_is_killed(tmp_path):
    driver, grave = os.getpid(), tmp_path / "killed"

    def policy(batch):
        if os.getpid() != driver and not batch.first.any() and not grave.exists():
            grave.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return (batch.permit_mask * np.arange(13)).argmax(1) * (batch.key % 20 == 0)

    node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 100 << 20}
    cluster = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
    try:
        cluster.add_node(**node)
        ray.init(address=cluster.address, _node_ip_address="127.0.0.1")
        assert solarwar.ray.evaluate(policy, "intercept", 50, first_seed=9) == solarwar.evaluate(
            policy, "intercept", 50, first_seed=9
        )
        assert grave.exists()
    finally:
        ray.shutdown()
        cluster.shutdown()


@pytest.mark.parametrize("masked", [False, True])
def test_rllib_accepts_it_and_is_told_how_it_ended(masked):
    env = MultiAgentEnv(
        {"scenario": "intercept", "seats": "*", "masked": masked, "overrides": {"scenario.duration": "16 s"}}
    )
    check_multiagent_environments(env)
    env.reset(seed=0)
    for last in (False, True):
        observations, _, terminated, truncated, _ = env.step({seat: [0] for seat in env.agents})
        assert (terminated["__all__"], truncated["__all__"]) == (False, last)
    assert all(observations[seat] in env.observation_spaces[seat] for seat in env.possible_agents)
    env.close()


def test_rllib_accepts_the_campaign():
    env = MultiAgentEnv({"scenario": "cinder-seed", "seats": "*", "masked": True})
    check_multiagent_environments(env)
    assert len(env.reset(seed=0)[0]) == 7
    env.close()


def test_rllib_completes_a_training_iteration(example):
    (mean_return,) = example("rllib_ppo")["train"](1, runners=0, batch=400)
    assert -3 <= mean_return < 0
