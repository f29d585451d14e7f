"""Several sides at once, for self-play."""

from collections.abc import Mapping
from typing import Any, Self, Unpack

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from solarwar import _info, _render
from solarwar.side import Decision
from solarwar.worlds import Frame, Options, Scenario, Worlds

Flags = NDArray[np.bool_]
Infos = dict[str, Frame]


class MultiEnv:
    """Gives dicts by side of [world, seat, ...] arrays. A world's seats end together, so the flags are [world]."""

    def __init__(self, worlds: Worlds) -> None:
        self.worlds, self.sides, self.num_worlds = worlds, worlds.sides, worlds.count
        self.single_observation_spaces = {name: side.observation_space() for name, side in self.sides.items()}
        self.single_action_spaces = {name: side.action_space() for name, side in self.sides.items()}

    def reset(self, *, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[Frame, Infos]:
        """options["reset_mask"] picks worlds."""
        return self._show(self.worlds.reset(seed, (options or {}).get("reset_mask")))

    def step(self, actions: Mapping[str, Decision]) -> tuple[Frame, Frame, Flags, Flags, Infos]:
        self.step_async(actions)
        return self.step_wait()

    def step_async(self, actions: Mapping[str, Decision]) -> None:
        self.worlds.step_async(actions)

    def step_wait(self) -> tuple[Frame, Frame, Flags, Flags, Infos]:
        """In same-step mode, info[side]["final_obs"] has a row for each world that has ended, in order."""
        frame, final = self.worlds.step_wait()
        observations, infos = self._show(frame)
        if final:
            for name in self.sides:
                infos[name]["final_obs"] = final[f"{name}/observations"]
        rewards = {name: _info.by_seat(side, frame[f"{name}/reward"]) for name, side in self.sides.items()}
        return observations, rewards, frame["terminated"].view(np.bool_), frame["truncated"].view(np.bool_), infos

    def snapshot(self, world: int) -> bytes:
        return self.worlds.snapshot(world)

    def restore(self, world: int, snapshot: bytes) -> tuple[Frame, Infos]:
        return self._show(self.worlds.restore(world, snapshot))

    def belief(self, world: int, seat: str) -> _render.Belief:
        return self.worlds.belief(world, seat)

    def render(self, world: int = 0) -> _render.Rendering:
        return self.worlds.render(world)

    def _show(self, frame: Frame) -> tuple[Frame, Infos]:
        infos = {name: _info.running(frame, side) | _info.closing(frame, side) for name, side in self.sides.items()}
        return {name: frame[f"{name}/observations"] for name in self.sides}, infos

    def close(self) -> None:
        self.worlds.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def make_multi(
    scenario: Scenario,
    num_worlds: int = 1,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    **options: Unpack[Options],
) -> MultiEnv:
    """Returns a batch in which the caller plays every seat, unless it names some."""
    options.setdefault("seats", "*")
    return MultiEnv(Worlds(scenario, num_worlds, AutoresetMode(autoreset_mode), **options))
