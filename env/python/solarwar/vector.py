"""Gymnasium's vector interface."""

from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from solarwar import _info, _render
from solarwar.side import Decision, Side
from solarwar.worlds import Frame, Options, Scenario, Worlds, ended

Observations = NDArray[np.float32]
Info = dict[str, Any]
Step = tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], Info]


def only_side(worlds: Worlds) -> Side:
    if len(worlds.sides) > 1:
        worlds.close()
        raise ValueError("these seats are of several sides, whose spaces differ; use make_multi or parallel_env")
    return next(iter(worlds.sides.values()))


def rows(array: NDArray[Any]) -> NDArray[Any]:
    """Folds [world, seat, ...] into [row, ...]."""
    return array.reshape(array.shape[0] * array.shape[1], *array.shape[2:])


class VectorEnv(gymnasium.vector.VectorEnv[Observations, Any, NDArray[Any]]):
    """Has a row for each world and seat of one side, a world's seats being together."""

    def __init__(self, worlds: Worlds, mode: AutoresetMode) -> None:
        self.worlds = worlds  # first, since Gymnasium closes even an environment that failed to start
        self.side = only_side(worlds)
        self.metadata = _render.METADATA | {"autoreset_mode": mode}
        self.render_mode = worlds.render_mode
        self.num_envs = worlds.count * len(self.side.seats)
        self.single_observation_space = self.side.observation_space()
        self.single_action_space = self.side.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observations, Info]:
        """World i gets seed + i. options["reset_mask"] picks rows, which must make up whole worlds."""
        mask = (options or {}).get("reset_mask")
        if mask is not None:
            mask = np.asarray(mask, np.bool_).reshape(self.worlds.count, len(self.side.seats))
            if (mask != mask[:, :1]).any():
                raise ValueError("reset_mask must pick all of a world's seats or none")
            mask = mask[:, 0]
        frame = self.worlds.reset(seed, mask)
        super().reset(seed=None if seed is None else int(seed))
        return self._show(frame)

    def step(self, actions: Decision) -> Step:
        self.step_async(actions)
        return self.step_wait()

    def step_async(self, actions: Decision) -> None:
        self.worlds.step_async({self.side.id: actions})

    def step_wait(self) -> Step:
        frame, final = self.worlds.step_wait()
        observations, info = self._show(frame)
        done = self._each_seat(ended(frame))
        if done.any():
            info |= _masked(_info.closing(frame, self.side), done)
        if final:
            info |= self._final_info(final, done)
        terminated, truncated = (self._each_seat(frame[flag].view(np.bool_)) for flag in ("terminated", "truncated"))
        return observations, self._each_seat(frame[f"{self.side.id}/reward"]), terminated, truncated, info

    def snapshot(self, world: int) -> bytes:
        return self.worlds.snapshot(world)

    def restore(self, world: int, snapshot: bytes) -> tuple[Observations, Info]:
        return self._show(self.worlds.restore(world, snapshot))

    def belief(self, row: int) -> _render.Belief:
        world, seat = divmod(row, len(self.side.seats))
        return self.worlds.belief(world, self.side.seats[seat])

    def render(self) -> tuple[Any, ...]:
        """Shows each world, as its first seat believes it to be."""
        return tuple(self.worlds.render(world) for world in range(self.worlds.count))

    def close_extras(self, **kwargs: Any) -> None:
        self.worlds.close()

    def _each_seat(self, per_world: NDArray[Any]) -> NDArray[Any]:
        return per_world.repeat(len(self.side.seats))

    def _show(self, frame: Frame) -> tuple[Observations, Info]:
        info = _masked(_info.running(frame, self.side), np.ones(self.num_envs, np.bool_))
        return rows(frame[f"{self.side.id}/observations"]), info

    def _final_info(self, final: Frame, done: NDArray[np.bool_]) -> Info:
        observations = np.full(self.num_envs, None, object)
        for row, observation in zip(np.flatnonzero(done), rows(final[f"{self.side.id}/observations"]), strict=True):
            observations[row] = observation
        info: Info = {}
        for key, values in (_info.running(final, self.side) | _info.closing(final, self.side)).items():
            info[key], info[f"_{key}"] = np.zeros((self.num_envs, *values.shape[2:]), values.dtype), done.copy()
            info[key][done] = rows(values)
        return {"final_obs": observations, "_final_obs": done.copy(), "final_info": info, "_final_info": done.copy()}


def _masked(info: Frame, present: NDArray[np.bool_]) -> Info:
    """Gives each key its mask of the rows that have it, as Gymnasium does."""
    return {key: rows(value) for key, value in info.items()} | {f"_{key}": present.copy() for key in info}


def make_vec(
    scenario: Scenario,
    num_worlds: int = 1,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    **options: Unpack[Options],
) -> VectorEnv:
    """Returns a Gymnasium VectorEnv of the first side's seats, unless the caller names others."""
    mode = AutoresetMode(autoreset_mode)
    return VectorEnv(Worlds(scenario, num_worlds, mode, **options), mode)
