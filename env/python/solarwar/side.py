"""The spaces of a side's seats."""

import functools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

Decision = ArrayLike | Mapping[str, ArrayLike]  # actions, or {"action": ..., "forecast": ...}


def action_of(decision: Decision) -> ArrayLike:
    return decision["action"] if isinstance(decision, Mapping) else decision


@dataclass(frozen=True)
class Side:
    """The caller's seats of one side, and the spaces of each."""

    id: str
    seats: tuple[str, ...]
    fields: tuple[str, ...]
    heads: dict[str, tuple[str, ...]]  # each head's choices
    outcome: tuple[str, ...]
    questions: tuple[str, ...]  # that may be forecast
    limit: float

    @classmethod
    def read(cls, message: Any, seats: Sequence[str], limit: float) -> Self:
        heads = {head.id: tuple(head.choices) for head in message.heads}
        return cls(
            message.id,
            tuple(seats),
            tuple(message.fields),
            heads,
            tuple(message.outcome),
            tuple(message.questions),
            limit,
        )

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(-self.limit, self.limit, (len(self.fields),), np.float32)

    def action_space(self) -> spaces.MultiDiscrete:
        return spaces.MultiDiscrete([len(choices) for choices in self.heads.values()])

    def named(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """Returns an observation, or any batch of them, by field."""
        return dict(zip(self.fields, np.moveaxis(observation, -1, 0), strict=True))

    def pack(self, decision: Decision, rows: tuple[int, ...]) -> bytes:
        """Returns actions of shape [*rows, head] as the protocol carries them."""
        given, shape = np.asarray(action_of(decision)), (*rows, len(self.heads))
        # The rows may be folded into one axis, and an axis of one left out; but none may be out of order.
        if _squeezed(given.shape) not in (_squeezed(shape), _squeezed((math.prod(rows), len(self.heads)))):
            raise ValueError(f"the actions of {self.id} have shape {given.shape}, and need {shape}")
        with np.errstate(invalid="ignore"):
            packed = given.astype("<i4")
        if np.count_nonzero(packed != given):
            raise ValueError(f"the actions of {self.id} must be whole numbers that index the choices")
        return packed.tobytes()


@functools.lru_cache
def _squeezed(shape: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(n for n in shape if n != 1)
