"""Stable-Baselines3's vector interface, with masks for MaskablePPO. It needs the extra solarwar[sb3]."""

from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common import vec_env
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from solarwar import _info
from solarwar.vector import Observations, only_side, rows
from solarwar.worlds import Frame, Options, Scenario, Worlds, ended


class VecEnv(vec_env.VecEnv):
    """Has a row for each world and seat of one side, so that one policy learns for all the seats.

    A row's info is empty until its episode ends, since a dict of arrays for each row and step
    would cost more than the step. The latest of every row is in `info`, as [row, ...] arrays.
    """

    def __init__(self, scenario: Scenario, num_worlds: int = 1, **options: Unpack[Options]) -> None:
        self.worlds = Worlds(scenario, num_worlds, AutoresetMode.SAME_STEP, **options)
        self.side = only_side(self.worlds)
        self.render_mode = self.worlds.render_mode
        self.info: Frame = {}
        if self.render_mode == "ansi":
            self.worlds.close()
            raise ValueError('Stable-Baselines3 renders only "rgb_array"')
        super().__init__(num_worlds * len(self.side.seats), self.side.observation_space(), self.side.action_space())

    def reset(self) -> Observations:
        frame = self.worlds.reset(self._seeds[0])
        self._reset_seeds()
        return self._show(frame)

    def step_async(self, actions: NDArray[Any]) -> None:
        self.worlds.step_async({self.side.id: actions})

    def step_wait(self) -> VecEnvStepReturn:
        frame, final = self.worlds.step_wait()
        seats = len(self.side.seats)
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        if final:
            last = _info.running(final, self.side) | _info.closing(final, self.side)
            last["terminal_observation"] = final[f"{self.side.id}/observations"]
            for i, world in enumerate(np.flatnonzero(ended(frame))):
                flags = {"TimeLimit.truncated": bool(final["truncated"][i])}
                infos[world * seats : (world + 1) * seats] = [
                    _info.of_seat(last, seat, i) | flags for seat in range(seats)
                ]
        return self._show(frame), frame[f"{self.side.id}/reward"].repeat(seats), ended(frame).repeat(seats), infos

    def action_masks(self) -> NDArray[np.bool_]:
        return self.info["action_mask"]

    def get_images(self) -> list[Any]:
        """Returns a picture for each world."""
        return [self.worlds.render(world) for world in range(self.worlds.count)]

    def close(self) -> None:
        self.worlds.close()

    def _show(self, frame: Frame) -> Observations:
        self.info = {key: rows(value) for key, value in _info.running(frame, self.side).items()}
        return rows(frame[f"{self.side.id}/observations"])

    # The rows are not environments of their own, so the batch answers for each.

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        if method_name != "action_masks":
            raise AttributeError(f"a row has no method {method_name!r}")
        return list(self.action_masks()[list(self._get_indices(indices))])

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: VecEnvIndices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
