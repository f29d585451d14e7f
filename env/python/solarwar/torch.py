"""The network of the `ppo` agent, in PyTorch."""

import itertools
import os
from collections.abc import Sequence
from typing import Any, Self

import torch
from torch import Tensor, nn

from solarwar.checkpoint import FORMAT, Checkpoint
from solarwar.vector import VectorEnv


class _Set(nn.Module):
    """The layers that every member of a set goes through."""

    def __init__(self, declared: dict[str, Any], first: int, last: int, width: int) -> None:
        super().__init__()
        self.fields, self.choices = declared["fields"], declared["choices"]
        fields, choices = len(self.fields[0]), len(self.choices[0])
        self.embed, self.pool = nn.Linear(fields, width), nn.Linear(width, first, bias=False)
        if choices:
            self.query, self.context = nn.Linear(fields, width, bias=False), nn.Linear(last, width)
            self.refine, self.choose = nn.Linear(width, width), nn.Linear(width, choices)


class Network(nn.Module):
    """Maps observations to logits, the log odds of each question, and the score and the cost to come."""

    mean: Tensor
    scale: Tensor

    def __init__(self, header: dict[str, Any], side: str, hidden: Sequence[int], slots: int = 0) -> None:
        """Use for_env or load."""
        super().__init__()
        spec = header["sides"][side]
        self.header = {key: header[key] for key in ("format", "scenario", "version", "rules_hash")}
        self.side, self.spec = side, spec
        self.heads = [len(head["choices"]) for head in spec["heads"]]
        self.activation = {"relu": torch.relu, "tanh": torch.tanh}[spec["activation"]]
        for name in ("mean", "scale"):
            self.register_buffer(name, torch.tensor(spec[name], dtype=torch.float32), persistent=False)
        members = {field for declared in spec["sets"] for member in declared["fields"] for field in member}
        self.loose = [field for field in range(len(spec["mean"])) if field not in members]
        self.trunk = nn.ModuleList(nn.Linear(*sizes) for sizes in itertools.pairwise([len(self.loose), *hidden]))
        self.sets = nn.ModuleDict({s["name"]: _Set(s, hidden[0], hidden[-1], slots) for s in spec["sets"]})
        self.actor = nn.Linear(hidden[-1], sum(self.heads) + len(spec["questions"]))
        self.critic = nn.Linear(hidden[-1], 2)

    @classmethod
    def for_env(
        cls,
        envs: VectorEnv,
        hidden: Sequence[int] = (128, 128),
        activation: str = "relu",
        mask: str = "permit",
        forecasts: bool = False,
    ) -> Self:
        """Returns a new, flat network. It must be trained within the mask that it names, permit or action."""
        side, worlds = envs.side, envs.worlds
        own = {
            "fields": side.fields,
            "heads": [{"id": head, "choices": choices} for head, choices in side.heads.items()],
            "questions": side.questions if forecasts else [],
            "observe": "belief",
            "mask": mask,
            "activation": activation,
            "mean": [0] * len(side.fields),
            "scale": [1] * len(side.fields),
            "sets": [],
        }
        origin = {"scenario": worlds.scenario, "version": worlds.version, "rules_hash": worlds.rules_hash}
        return cls(origin | {"format": FORMAT, "sides": {side.id: own}}, side.id, hidden)

    @classmethod
    def load(cls, path: str | os.PathLike[str], side: str) -> Self:
        """Returns a side's network. If it was trained with a centralised critic, its critic is new."""
        checkpoint = Checkpoint.load(path)
        tensors = {name: torch.tensor(tensor) for name, tensor in checkpoint.of(side).items()}
        layers = sum(name.startswith("trunk.") for name in tensors) // 2
        slots = max((len(tensor) for name, tensor in tensors.items() if name.endswith(".embed.bias")), default=0)
        network = cls(checkpoint.header, side, [len(tensors[f"trunk.{i}.bias"]) for i in range(layers)], slots)
        if "critic.bias" not in tensors or "critic_state.bias" in tensors:
            tensors = {name: tensor for name, tensor in tensors.items() if not name.startswith("critic")}
            tensors |= network.critic.state_dict(prefix="critic.")
        network.load_state_dict(tensors)
        return network

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a checkpoint of this side, for `ppo,checkpoint=PATH`."""
        spec = self.spec | {"mean": self.mean.tolist(), "scale": self.scale.tolist()}
        tensors = {name: t.cpu().float().numpy() for name, t in self.state_dict(prefix=f"{self.side}.").items()}
        Checkpoint(self.header | {"sides": {self.side: spec}}, tensors).save(path)

    def forward(self, observations: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Takes [row, field]. The logits are not yet masked; split them by `heads`."""
        f, x = self.activation, (observations - self.mean) * self.scale
        sets = [(s, x[:, torch.tensor(s.fields)]) for s in self.sets.values() if isinstance(s, _Set)]
        h = self.trunk[0](x[:, self.loose] if sets else x)
        h = f(sum((s.pool(f(s.embed(members)).mean(1)) for s, members in sets), h))
        for layer in self.trunk[1:]:
            h = f(layer(h))
        outputs = self.actor(h)
        for s, members in sets:
            if s.choices[0]:
                each = s.choose(f(s.refine(f(s.query(members) + s.context(h)[:, None]))))
                outputs = outputs.index_add(1, torch.tensor(s.choices, device=x.device).flatten(), each.flatten(1))
        return outputs[:, : sum(self.heads)], outputs[:, sum(self.heads) :], self.critic(h)
