"""Gymnasium's interface for one agent, and its ids."""

import json
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from solarwar import _binary, _info, _render
from solarwar.side import Decision
from solarwar.vector import Info, Observations, only_side
from solarwar.worlds import Frame, Options, Scenario, Worlds, argument


class SeatEnv(gymnasium.Env[Observations, Any]):
    """One seat of one world. The opponent plays all the others, those of its own side too."""

    metadata = _render.METADATA

    def __init__(self, scenario: Scenario, **options: Unpack[Options]) -> None:
        if "seats" not in options:
            options["seats"] = json.loads(_binary.output("describe", argument(scenario), "--json"))["sides"][0][
                "seats"
            ][0]
        self.worlds = Worlds(scenario, 1, AutoresetMode.DISABLED, **options)
        self.side, self.render_mode = only_side(self.worlds), self.worlds.render_mode
        if len(self.side.seats) > 1:
            self.worlds.close()
            raise ValueError(f"this environment has one seat; pass seats= as one of {', '.join(self.side.seats)}")
        self.observation_space, self.action_space = self.side.observation_space(), self.side.action_space()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observations, Info]:
        super().reset(seed=seed)
        return self._show(self.worlds.reset(seed))

    def step(self, action: Decision) -> tuple[Observations, float, bool, bool, Info]:
        self.worlds.step_async({self.side.id: action})
        frame, _ = self.worlds.step_wait()
        observation, info = self._show(frame)
        reward = frame[f"{self.side.id}/reward"].item()
        return observation, reward, bool(frame["terminated"][0]), bool(frame["truncated"][0]), info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns the latest action mask, as MaskablePPO asks for it."""
        return self._mask.copy()

    def snapshot(self) -> bytes:
        return self.worlds.snapshot(0)

    def restore(self, snapshot: bytes) -> tuple[Observations, Info]:
        return self._show(self.worlds.restore(0, snapshot))

    def belief(self) -> _render.Belief:
        return self.worlds.belief(0, self.side.seats[0])

    def render(self) -> Any:
        return self.worlds.render()

    def close(self) -> None:
        self.worlds.close()

    def _show(self, frame: Frame) -> tuple[Observations, Info]:
        closing = _info.closing(frame, self.side) if frame["ending"][0] >= 0 else {}
        info = _info.of_seat(_info.running(frame, self.side) | closing, 0)
        self._mask: NDArray[np.bool_] = info["action_mask"].copy()
        return frame[f"{self.side.id}/observations"][0, 0], info


def register() -> None:
    """Gives each bundled scenario an id such as solarwar/intercept-v1, which plays its first seat."""
    for scenario in json.loads(_binary.output("list", "--json"))["scenarios"]:
        name = f"{scenario['name']}-v{scenario['version']}"
        gymnasium.register(f"solarwar/{name}", f"{__name__}:{SeatEnv.__name__}", kwargs={"scenario": name})
