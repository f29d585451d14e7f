"""Trains one policy for all three batteries of intercept with RLlib's PPO."""

import argparse

from ray.rllib.algorithms.ppo import PPOConfig

from solarwar.rllib import MultiAgentEnv


def train(iterations: int, runners: int = 1, batch: int = 4000) -> list[float]:
    """Returns each iteration's mean return, which is three times the score less three."""
    config = PPOConfig()
    config.environment(MultiAgentEnv, env_config={"scenario": "intercept"})
    config.env_runners(num_env_runners=runners)
    config.multi_agent(policies={"battery"}, policy_mapping_fn=lambda *_, **__: "battery")
    config.training(gamma=1.0, train_batch_size_per_learner=batch, num_epochs=3)
    algorithm = config.build_algo()
    try:
        return [algorithm.train()["env_runners"]["episode_return_mean"] for _ in range(iterations)]
    finally:
        algorithm.stop()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=3)
    print(train(parser.parse_args().iterations))
