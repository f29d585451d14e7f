"""PettingZoo's parallel interface."""

from typing import Any, Unpack

import numpy as np
import pettingzoo
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike

from solarwar import _info, _render
from solarwar.side import Side, action_of
from solarwar.worlds import Frame, Options, Scenario, Worlds

ByAgent = dict[str, Any]


class ParallelEnv(pettingzoo.ParallelEnv[str, ByAgent, ArrayLike]):
    """One world, with an agent for each of the caller's seats. They all end together: a lost seat can only hold."""

    def __init__(self, worlds: Worlds) -> None:
        self.worlds, self.sides = worlds, worlds.sides
        self.metadata, self.render_mode = _render.METADATA | {"name": "solarwar"}, worlds.render_mode
        side_of = {seat: side for side in self.sides.values() for seat in side.seats}
        self.possible_agents, self.agents = list(side_of), []
        self.observation_spaces = {seat: _observation_space(side) for seat, side in side_of.items()}
        self.action_spaces = {seat: side.action_space() for seat, side in side_of.items()}
        if worlds.state_fields:
            limit = next(iter(self.sides.values())).limit
            self.state_space = spaces.Box(-limit, limit, (len(worlds.state_fields),), np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: ByAgent | None = None) -> tuple[ByAgent, ByAgent]:
        return self._show(self.worlds.reset(seed))

    def step(self, actions: dict[str, ArrayLike]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        if not self.agents:
            raise ValueError("there is no episode to step; call reset")
        if actions.keys() != set(self.agents):
            raise ValueError(f"actions are needed for {self.agents}, not {list(actions)}")
        self.worlds.step_async(
            {s.id: [np.ravel(action_of(actions[seat])) for seat in s.seats] for s in self.sides.values()}
        )
        frame, _ = self.worlds.step_wait()
        rewards = {seat: frame[f"{s.id}/reward"].item() for s in self.sides.values() for seat in s.seats}
        terminated, truncated = (dict.fromkeys(rewards, bool(frame[flag][0])) for flag in ("terminated", "truncated"))
        observations, infos = self._show(frame)
        return observations, rewards, terminated, truncated, infos

    def snapshot(self) -> bytes:
        return self.worlds.snapshot(0)

    def restore(self, snapshot: bytes) -> tuple[ByAgent, ByAgent]:
        return self._show(self.worlds.restore(0, snapshot))

    def belief(self, agent: str) -> _render.Belief:
        return self.worlds.belief(0, agent)

    def state(self) -> Any:
        if not self.worlds.state_fields:
            raise NotImplementedError("the true state is only there if the environment was made with state=True")
        return self._state.copy()

    def render(self) -> Any:
        return self.worlds.render()

    def close(self) -> None:
        self.worlds.close()

    def _show(self, frame: Frame) -> tuple[ByAgent, ByAgent]:
        done = frame["ending"][0] >= 0
        self.agents = [] if done else self.possible_agents.copy()
        if "state" in frame:
            self._state = frame["state"][0]
        observations, infos = {}, {}
        for side in self.sides.values():
            info = _info.running(frame, side) | (_info.closing(frame, side) if done else {})
            # PettingZoo would sample by a flat mask in the info, so the masks by head go in the observation alone.
            masks, vectors = info.pop("action_mask")[0].view(np.int8), frame[f"{side.id}/observations"][0]
            for i, seat in enumerate(side.seats):
                observations[seat] = {"observation": vectors[i], "action_mask": _by_head(side, masks[i])}
                infos[seat] = _info.of_seat(info, i)
        return observations, infos


def _by_head(side: Side, mask: Any) -> tuple[Any, ...]:
    heads = []
    for choices in side.heads.values():
        heads.append(mask[: len(choices)])
        mask = mask[len(choices) :]
    return tuple(heads)


def _observation_space(side: Side) -> spaces.Dict:
    masks = spaces.Tuple(spaces.MultiBinary(len(choices)) for choices in side.heads.values())
    return spaces.Dict({"observation": side.observation_space(), "action_mask": masks})


def parallel_env(scenario: Scenario, **options: Unpack[Options]) -> ParallelEnv:
    """Returns a PettingZoo ParallelEnv of the first side's seats, unless the caller names others."""
    return ParallelEnv(Worlds(scenario, 1, AutoresetMode.DISABLED, **options))
