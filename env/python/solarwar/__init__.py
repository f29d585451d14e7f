"""Solar War Gym: a thin client for the Go engine, which is inside the package."""

from solarwar._errors import ServerError
from solarwar.evaluation import EvaluationError, evaluate
from solarwar.multi import MultiEnv, make_multi
from solarwar.parallel import ParallelEnv, parallel_env
from solarwar.policy import Batch
from solarwar.side import Side
from solarwar.single import SeatEnv, register
from solarwar.vector import VectorEnv, make_vec
from solarwar.worlds import Options

__all__ = [
    "Batch",
    "EvaluationError",
    "MultiEnv",
    "Options",
    "ParallelEnv",
    "SeatEnv",
    "ServerError",
    "Side",
    "VectorEnv",
    "evaluate",
    "make_multi",
    "make_vec",
    "parallel_env",
]

register()
