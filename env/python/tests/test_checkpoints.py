import json
import subprocess
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import torch

import solarwar
from solarwar import _binary
from solarwar.checkpoint import Checkpoint
from solarwar.torch import Network

SHIPPED = Path(__file__).parents[3] / "checkpoints"
SMALL_RUN = "--with=worlds=32,horizon=16,hidden=16,slots=16,minibatch=256"


def digests(scenario, path, network):
    """Returns the digest of some episodes when the gym plays a checkpoint, and when PyTorch plays its network."""

    @torch.no_grad()
    def greedy(batch):
        logits = network(torch.tensor(batch.obs))[0].masked_fill(~torch.tensor(batch.permit_mask), -torch.inf)
        return torch.stack([head.argmax(1) for head in logits.split(network.heads, 1)], 1).numpy()

    agents = (f"ppo,checkpoint={path},greedy=true", greedy)
    return [solarwar.evaluate(agent, scenario, seeds=2)["results"][0]["digest"] for agent in agents]


@pytest.mark.parametrize(("scenario", "side"), [("intercept", "defence"), ("search", "pickets")])
def test_pytorch_plays_a_shipped_policy_as_the_gym_does(scenario, side):
    path = SHIPPED / f"{scenario}.safetensors"
    ours, theirs = digests(scenario, path, Network.load(path, side))
    assert ours == theirs


def test_the_gym_plays_a_network_from_pytorch_as_pytorch_does(tmp_path):
    torch.manual_seed(0)
    with closing(solarwar.make_vec("thermal", 1)) as envs:
        network = Network.for_env(envs, hidden=(33, 7), activation="tanh")
    network.mean += 0.25
    network.scale *= 8
    network.save(tmp_path / "mine.safetensors")
    ours, theirs = digests("thermal", tmp_path / "mine.safetensors", network)
    assert ours == theirs


def test_the_pytorch_example_trains(example):
    torch.manual_seed(0)
    before = example("torch_ppo")["train"](0, worlds=4)
    torch.manual_seed(0)
    after = example("torch_ppo")["train"](1, worlds=4)
    assert 0 < (after.actor.weight - before.actor.weight).abs().max() < 0.01


def test_a_checkpoint_can_be_an_opponent():
    def seen_of(opponent):
        with closing(solarwar.make_vec("duel", 4, opponent=opponent)) as envs:
            envs.reset(seed=0)
            return [envs.step(np.zeros(envs.action_space.shape, np.int32))[0].tolist() for _ in range(30)]

    assert seen_of(f"ppo,checkpoint={SHIPPED / 'duel.evader.safetensors'}") == seen_of("ppo") != seen_of("idle")


def test_a_doctrines_file_can_be_an_opponent(tmp_path):
    def digest(doctrine):
        with closing(solarwar.make_vec("cinder-seed", 1, opponent=f"htn,doctrine={doctrine}")) as envs:
            envs.reset(seed=1)
            for _ in range(720):
                envs.step_async(np.zeros(envs.action_space.shape, np.int32))
                if found := envs.worlds.step_wait()[0]["digest"][0]:
                    return found
        pytest.fail("the episode did not end")

    (tmp_path / "mine.yaml").write_text(_binary.output("show", "alien_open_war"))
    assert digest(tmp_path / "mine.yaml") == digest("alien_open_war") != digest("alien_quiet_growth")


def test_a_killed_run_leaves_a_whole_checkpoint_and_resumes(tmp_path):
    out = tmp_path / "policy.safetensors"
    command = [_binary.PATH, "train", "duel", f"--out={out}", "--steps=3e5", "--save-every=1ms", SMALL_RUN, "--json"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as run:
        while run.poll() is None and not (out.exists() and Checkpoint.load(out).header["training"]["env_steps"] > 2000):
            time.sleep(0.001)
        run.kill()
    assert "unfinished" in Checkpoint.load(out).header["training"]

    resumed = subprocess.run([*command, "--save-every=1m"], capture_output=True, text=True, check=True)
    assert "resuming" in resumed.stderr
    assert json.loads(resumed.stdout)["sides"][0]["env_steps"] >= 3e5
    assert "unfinished" not in Checkpoint.load(out).header["training"]
