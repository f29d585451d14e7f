"""Trains one policy for all three batteries of intercept with MaskablePPO, and scores it on evaluation seeds."""

import argparse
from contextlib import closing

import numpy as np
from sb3_contrib import MaskablePPO

import solarwar
from solarwar.sb3 import VecEnv


def train(steps: int, worlds: int = 128) -> MaskablePPO:
    with closing(VecEnv("intercept", worlds)) as envs:
        # A shot's result comes up to a hundred steps later, so there is no discount, and a long trace.
        model = MaskablePPO(
            "MlpPolicy", envs, n_steps=128, batch_size=16 * envs.num_envs, n_epochs=3, learning_rate=1e-3,
            gamma=1.0, gae_lambda=0.98, seed=0, device="cpu",
        )  # fmt: skip
        # Uniform choices would empty the magazines before any threat is known, so start out mostly holding.
        model.policy.get_parameter("action_net.bias").data[0] = 5
        return model.learn(steps)


def evaluate(model: MaskablePPO, episodes: int = 2000) -> tuple[float, float]:
    """Returns the mean score and the share of episodes with no breach."""
    with closing(solarwar.make_vec("intercept", episodes, "Disabled", split="eval")) as envs:
        observations, info = envs.reset(seed=0)
        breaches = np.zeros(envs.num_envs)
        while not info.get("_score", np.False_).all():
            actions, _ = model.predict(observations, action_masks=info["action_mask"])
            observations, *_, info = envs.step(actions)
            breaches += info["cost"].sum(1) + info["refused"]
    return float(info["score"].mean()), float((breaches.reshape(episodes, -1).sum(1) == 0).mean())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=5_000_000, help="counted by row")
    print("score {:.3f}, compliance {:.3f}".format(*evaluate(train(parser.parse_args().steps))))
