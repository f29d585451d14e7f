"""The info that every adapter gives, in its own shape."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solarwar.side import Side
from solarwar.worlds import Frame


def by_seat(side: Side, per_world: NDArray[Any]) -> NDArray[Any]:
    """Gives each seat its world's value, on a new second axis."""
    return per_world[:, None].repeat(len(side.seats), axis=1)


def running(frame: Frame, side: Side) -> Frame:
    """Returns what every step tells, as [world, seat, ...]."""
    info = {key: frame[f"{side.id}/{key}"].view(np.bool_) for key in ("action_mask", "permit_mask", "alive")}
    info |= {key: frame[f"{side.id}/{key}"].astype(np.float32) for key in ("cost", "refused", "unavailable")}
    if "state" in frame:
        info["state"] = by_seat(side, frame["state"])
    return info | {"episode_seed": by_seat(side, frame["episode_seed"].view(np.int64))}


def closing(frame: Frame, side: Side) -> Frame:
    """Returns what the end of an episode tells, as [world, seat, ...]. It means nothing for a world that runs on."""
    names = {"score": f"{side.id}/score", "outcome": f"{side.id}/outcome", "ending": "ending"}
    names["forecast_truth"] = f"{side.id}/forecast_truth"
    return {key: by_seat(side, frame[name]) for key, name in names.items()}


def of_seat(info: Frame, seat: int, world: int = 0) -> dict[str, Any]:
    return {key: value[world, seat] if value.ndim > 2 else value.item(world, seat) for key, value in info.items()}
