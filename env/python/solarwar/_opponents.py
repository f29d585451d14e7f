"""Plays the other sides with Python policies. A server never calls out, so the client takes their seats too."""

import base64
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solarwar.policy import Batch, Policy
from solarwar.side import Side

Player = str | Policy | Mapping[Any, float]  # a built-in agent's name, a policy, or a pool of either by weight


def resolve(player: Player) -> str | list[tuple[Policy, float]]:
    """Returns built-in agents as the gym names them, or Python policies with their weights."""
    if isinstance(player, str):
        return player
    pool = list(player.items()) if isinstance(player, Mapping) else [(player, 1.0)]
    if pool and all(isinstance(member, str) for member, _ in pool):
        return "|".join(f"{name},weight={weight}" for name, weight in pool)
    if pool and all(callable(member) for member, _ in pool):
        return pool
    raise ValueError(
        f"an agent is a name, a callable policy, or a pool by weight of one kind or the other, not {player!r}"
    )


def with_contents(agent: str) -> str:
    """Puts each checkpoint's or doctrine file's contents in place of its path, since a server opens no file."""

    def contents(option: re.Match[str]) -> str:
        path = Path(option[2].strip())
        if not path.is_file():
            raise ValueError(f"an opponent's {option[1]} must be a file, and {path} is not")
        return ",contents=" + base64.urlsafe_b64encode(path.read_bytes()).decode().rstrip("=")

    return re.sub(r",\s*(checkpoint|doctrine(?=\s*=[^,|]*[./\\]))\s*=([^,|]*)", contents, agent)


class Opponents:
    """A pool by weight. Each draw is a function of the frame, so a restored world meets the same opponent and luck."""

    def __init__(self, pool: list[tuple[Policy, float]], stream: int) -> None:
        weights = np.array([weight for _, weight in pool], float)
        if not (np.isfinite(weights) & (weights > 0)).all():
            raise ValueError("the weights of a pool must be positive")
        self._policies, self._edges, self._stream = (
            [policy for policy, _ in pool],
            weights.cumsum()[:-1] / weights.sum(),
            stream,
        )
        self._handles: dict[tuple[str, int], NDArray[np.uint64]] = {}

    def act(self, side: Side, frame: Mapping[str, NDArray[Any]]) -> NDArray[np.int32]:
        episode = _mix(frame["episode_seed"], self._stream)
        members = np.searchsorted(self._edges, (episode >> 11) / 2**53, side="right")
        # In same-step mode a new episode's first frame still carries the last one's ending.
        deciding = (frame[f"{side.id}/alive"] != 0) & ((frame["ending"] < 0) | (frame["steps"] == 0))[:, None]
        actions = np.zeros((*deciding.shape, len(side.heads)), np.int32)
        for member, policy in enumerate(self._policies):
            rows = worlds, seats = np.nonzero(deciding & (members == member)[:, None])
            if not len(worlds):
                continue
            own = _mix(_mix(episode[worlds], int.from_bytes(side.id.encode()[:8])), seats)
            handles, before = _mix(own, worlds), self._handles.get((side.id, member), own[:0])
            self._handles[side.id, member] = handles
            batch = Batch(
                side,
                obs=frame[f"{side.id}/observations"][rows],
                action_mask=frame[f"{side.id}/action_mask"][rows] != 0,
                permit_mask=frame[f"{side.id}/permit_mask"][rows] != 0,
                seat=seats.astype(np.int32),
                handle=handles,
                first=(frame["steps"][worlds] == 0) | ~np.isin(handles, before),
                key=_mix(~own, frame["steps"][worlds]),
                finished=np.setdiff1d(before, handles),
            )
            actions[rows] = np.frombuffer(side.pack(policy(batch), (len(worlds),)), "<i4").reshape(len(worlds), -1)
        return actions


def _mix(key: NDArray[np.uint64], part: Any) -> NDArray[np.uint64]:
    """Is SplitMix64's finaliser, on a key and one more number."""
    z = key * np.uint64(0x9E3779B97F4A7C15) + np.asarray(part).astype(np.uint64) + np.uint64(1)
    z = (z ^ z >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ z >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.asarray(z ^ z >> np.uint64(31))
