"""Plain PPO in PyTorch, with a trunk that the actor and the critic share. It saves a policy that the gym can play.

python torch_ppo.py && solarwar eval intercept --agent ppo,checkpoint=torch.safetensors
"""

from contextlib import closing

import torch
from torch import Tensor

import solarwar
from solarwar.torch import Network

GAMMA, LAMBDA, CLIP, ENTROPY, VALUE, RATE = 0.995, 0.9, 0.2, 0.01, 2.0, 1e-3


def log_probabilities(network: Network, logits: Tensor, mask: Tensor) -> list[Tensor]:
    return [head.log_softmax(1) for head in torch.split(logits.masked_fill(~mask, -1e9), network.heads, 1)]


def of_action(heads: list[Tensor], action: Tensor) -> Tensor:
    return torch.cat([head.gather(1, action[:, i, None]) for i, head in enumerate(heads)], 1).sum(1)


class Trainer:
    def __init__(self, envs: solarwar.VectorEnv, horizon: int = 64, epochs: int = 2, minibatch: int = 2048) -> None:
        self.envs, self.horizon, self.epochs, self.minibatch = envs, horizon, epochs, minibatch
        self.network = Network.for_env(envs)
        self.optimiser = torch.optim.Adam(self.network.parameters(), RATE, fused=True)
        self.obs, self.info = envs.reset(seed=0)

    @torch.no_grad()
    def play(self) -> list[Tensor]:
        """Returns observations, masks, actions, log probabilities, advantages and returns. A time limit is an end."""
        steps = []
        for _ in range(self.horizon):
            obs, mask = torch.from_numpy(self.obs), torch.from_numpy(self.info["permit_mask"])
            logits, _, values = self.network(obs)
            heads = log_probabilities(self.network, logits, mask)
            action = torch.stack([(head - (-torch.rand_like(head).log()).log()).argmax(1) for head in heads], 1)
            self.obs, reward, terminated, truncated, self.info = self.envs.step(action.numpy())
            going = torch.from_numpy(~(terminated | truncated))
            steps.append((obs, mask, action, of_action(heads, action), values[:, 0], torch.from_numpy(reward), going))
        *seen, value, rewards, goings = (torch.stack(column) for column in zip(*steps, strict=True))
        advantage, later = torch.zeros_like(value), torch.zeros(())
        last = self.network(torch.from_numpy(self.obs))[2][:, 0]
        for t in reversed(range(self.horizon)):
            advantage[t] = rewards[t] + GAMMA * goings[t] * (last + LAMBDA * later) - value[t]
            later, last = advantage[t], value[t]
        standard = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
        return [column.flatten(0, 1) for column in (*seen, standard, advantage + value)]

    def iterate(self) -> None:
        batch = self.play()
        for _ in range(self.epochs):
            for rows in torch.split(torch.randperm(len(batch[0])), self.minibatch):
                obs, mask, action, before, advantage, target = (column[rows] for column in batch)
                logits, _, values = self.network(obs)
                heads = log_probabilities(self.network, logits, mask)
                ratio = (of_action(heads, action) - before).exp()
                surrogate = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
                entropy = -sum((head.exp() * head).sum(1) for head in heads)
                self.optimiser.zero_grad()
                (VALUE * (values[:, 0] - target) ** 2 - surrogate - ENTROPY * entropy).mean().backward()
                torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
                self.optimiser.step()


def train(iterations: int, worlds: int = 256) -> Network:
    with closing(solarwar.make_vec("intercept", worlds, autoreset_mode="SameStep")) as envs:
        trainer = Trainer(envs)
        for _ in range(iterations):
            trainer.iterate()
    return trainer.network


if __name__ == "__main__":
    train(200).save("torch.safetensors")
