"""Recurrent self-play PPO in plain PyTorch: a GRU policy for each side of intercept, trained on whole episodes."""

import argparse
from typing import Any

import torch
from torch import Tensor, nn
from torch.distributions import Categorical

import solarwar

WIDTH = 64


class Policy(nn.Module):
    def __init__(self, side: solarwar.Side) -> None:
        super().__init__()
        self.encoder = nn.Sequential(nn.Linear(len(side.fields), WIDTH), nn.Tanh())
        self.memory = nn.GRU(WIDTH, WIDTH)
        self.actor, self.critic = nn.Linear(WIDTH, len(side.heads["weapons"])), nn.Linear(WIDTH, 1)

    def forward(
        self, observations: Tensor, mask: Tensor, state: Tensor | None = None
    ) -> tuple[Categorical, Tensor, Tensor]:
        """Takes [step, row, ...]."""
        features, state = self.memory(self.encoder(observations), state)
        assert state is not None
        return Categorical(logits=self.actor(features).masked_fill(~mask, -1e9)), self.critic(features)[..., 0], state


@torch.no_grad()
def play(envs: solarwar.MultiEnv, policies: dict[str, Policy]) -> tuple[dict[str, list[Tensor]], float]:
    """Plays one episode in every world. An ended world waits, and its steps are marked as not live."""
    observations, infos = envs.reset()
    states: dict[str, Tensor | None] = dict.fromkeys(policies)
    steps: dict[str, list[Any]] = {side: [] for side in policies}
    while (infos["defence"]["ending"] < 0).any():
        actions, pending = {}, {}
        for side, policy in policies.items():
            tensors = observations[side], infos[side]["action_mask"], infos[side]["ending"] < 0
            seen, mask, live = (torch.from_numpy(x).flatten(0, 1)[None] for x in tensors)
            choices, value, states[side] = policy(seen, mask, states[side])
            action = choices.sample()
            actions[side], pending[side] = (
                action[0].numpy(),
                (seen, mask, live, action, choices.log_prob(action), value),
            )
        observations, rewards, *_, infos = envs.step(actions)
        for side in policies:
            steps[side].append((*pending[side], torch.from_numpy(rewards[side]).flatten()[None]))
    rollouts = {side: [torch.cat(column) for column in zip(*steps[side], strict=True)] for side in policies}
    return rollouts, float(infos["defence"]["score"].mean())


def learn(policy: Policy, optimiser: torch.optim.Optimizer, rollout: list[Tensor]) -> None:
    seen, mask, live, action, old_log_prob, old_value, reward = rollout
    # The clock is observed and the score is settled when time runs out, so there is nothing to bootstrap.
    returns = reward.flip(0).cumsum(0).flip(0)
    advantage = (returns - old_value)[live]
    advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
    for _ in range(4):
        choices, value, _state = policy(seen, mask)
        ratio = (choices.log_prob(action) - old_log_prob)[live].exp()
        gain = torch.minimum(ratio * advantage, ratio.clamp(0.8, 1.2) * advantage).mean()
        optimiser.zero_grad()
        ((value - returns)[live].square().mean() - gain).backward()
        optimiser.step()


def train(iterations: int, worlds: int = 128) -> list[float]:
    """Returns the defence's mean score in each iteration."""
    torch.manual_seed(0)
    with solarwar.make_multi("intercept", worlds, "Disabled") as envs:
        envs.reset(seed=0)
        policies = {name: Policy(side) for name, side in envs.sides.items()}
        optimisers = {name: torch.optim.Adam(policy.parameters(), 3e-3) for name, policy in policies.items()}
        scores = []
        for _ in range(iterations):
            rollouts, score = play(envs, policies)
            scores.append(score)
            for side, policy in policies.items():
                learn(policy, optimisers[side], rollouts[side])
        return scores


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=40)
    print([round(score, 2) for score in train(parser.parse_args().iterations)])
