"""RLlib's multi-agent interface. It needs the extra solarwar[ray]."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from ray.rllib.env import multi_agent_env

from solarwar.parallel import ByAgent, parallel_env


class MultiAgentEnv(multi_agent_env.MultiAgentEnv):
    """Takes a config of "scenario" and any options.

    An observation is the plain vector. With "masked": True it is a dict of "observations" and a flat
    "action_mask", as RLlib's action-masking modules expect.
    """

    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        options = dict(config)
        self._masked = options.pop("masked", False)
        # Every runner gets the same config, and would otherwise play the same episodes from the same seed.
        options.setdefault("stream", getattr(config, "worker_index", 0))
        self._env = parallel_env(**options)
        self.possible_agents = self.agents = list(self._env.possible_agents)
        self.action_spaces = dict(self._env.action_spaces.items())
        self.observation_spaces = {}
        for side in self._env.sides.values():
            space = side.observation_space()
            if self._masked:
                mask = spaces.Box(0, 1, (sum(map(len, side.heads.values())),), np.float32)
                space = spaces.Dict({"observations": space, "action_mask": mask})
            self.observation_spaces |= dict.fromkeys(side.seats, space)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, Any]:
        observations, infos = self._env.reset(seed)
        return self._show(observations), infos

    def step(self, action_dict: Any) -> tuple[Any, Any, Any, Any, Any]:
        observations, rewards, terminated, truncated, infos = self._env.step(action_dict)
        terminated["__all__"], truncated["__all__"] = all(terminated.values()), all(truncated.values())
        return self._show(observations), rewards, terminated, truncated, infos

    def close(self) -> None:
        self._env.close()

    def _show(self, observations: ByAgent) -> ByAgent:
        if not self._masked:
            return {seat: seen["observation"] for seat, seen in observations.items()}
        return {
            seat: {
                "observations": seen["observation"],
                "action_mask": np.concatenate(seen["action_mask"], dtype=np.float32),
            }
            for seat, seen in observations.items()
        }
