"""Times `solarwar train` beside Stable-Baselines3 and plain PyTorch, in one run, each with the whole machine.

pip install '.[sb3]' && python env/python/benchmarks/trainers.py [SCENARIO]

All three play the same worlds and learn a flat 128 x 128 ReLU network from every sample, with the same settings.
A sample is one seat's decision. Starting up is not timed.
"""

import json
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import stable_baselines3
import torch
from gymnasium.spaces import Box
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

import solarwar
from solarwar.sb3 import VecEnv

WORLDS, HORIZON, EPOCHS, MINIBATCH, ITERATIONS = 256, 64, 2, 2048, 20


def rate(iterate: Callable[[], object], rows: int) -> float:
    iterate()
    start = time.perf_counter()
    for _ in range(ITERATIONS):
        iterate()
    return ITERATIONS * HORIZON * rows / (time.perf_counter() - start)


def ours(scenario: str) -> float:
    plainly = "hidden=128,slots=0,optimiser=adam,twins=1,routine=1,imitate=0"
    settings = f"worlds={WORLDS},horizon={HORIZON},epochs={EPOCHS},minibatch={MINIBATCH},{plainly}"
    with tempfile.TemporaryDirectory() as folder:
        flags = [f"--out={folder}/policy", f"--steps={ITERATIONS * WORLDS * HORIZON}", f"--with={settings}", "--json"]
        printed = subprocess.check_output([Path(sys.executable).with_name("solarwar"), "train", scenario, *flags])
    return float(json.loads(printed)["sides"][0]["samples_per_s"])


def plain(scenario: str) -> float:
    trainer = runpy.run_path(str(Path(__file__).parents[1] / "examples/torch_ppo.py"))["Trainer"]
    with closing(solarwar.make_vec(scenario, WORLDS, autoreset_mode="SameStep")) as envs:
        return rate(trainer(envs, HORIZON, EPOCHS, MINIBATCH).iterate, envs.num_envs)


class Trunk(BaseFeaturesExtractor):
    """Lets Stable-Baselines3 share its layers too, where by default it would have two sets."""

    def __init__(self, space: Box) -> None:
        super().__init__(space, 128)
        linear, relu = torch.nn.Linear, torch.nn.ReLU
        self.layers = torch.nn.Sequential(linear(space.shape[0], 128), relu(), linear(128, 128), relu())

    def forward(self, observations: torch.Tensor) -> object:
        return self.layers(observations)


def sb3(scenario: str) -> float:
    with closing(VecEnv(scenario, WORLDS)) as envs:
        shared = {"features_extractor_class": Trunk, "net_arch": []}
        model = stable_baselines3.PPO(
            "MlpPolicy", envs, n_steps=HORIZON, n_epochs=EPOCHS, batch_size=MINIBATCH, policy_kwargs=shared
        )
        return rate(lambda: model.learn(1, reset_num_timesteps=False), envs.num_envs)


def main() -> None:
    scenario = sys.argv[1] if len(sys.argv) > 1 else "intercept"
    print(f"{ours(scenario):10.0f} samples/s: solarwar train")
    for threads in sorted({1, torch.get_num_threads()}):  # idle threads spin, so fewer can be faster
        torch.set_num_threads(threads)
        print(f"{plain(scenario):10.0f} samples/s: plain PyTorch, {threads} threads")
        print(f"{sb3(scenario):10.0f} samples/s: Stable-Baselines3, {threads} threads")


if __name__ == "__main__":
    main()
