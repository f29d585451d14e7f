"""Scores a Python policy with the gym's own referee."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any

from solarwar import _binary
from solarwar.policy import TOKEN_VARIABLE, Policy, PolicyServer
from solarwar.worlds import Scenario, argument, settings

Report = dict[str, Any]


class EvaluationError(RuntimeError):
    """An evaluation stopped early. report covers the episodes that it finished, if there were any."""

    def __init__(self, message: str, report: Report | None = None) -> None:
        super().__init__(message)
        self.report = report


def evaluate(
    policy: Policy | str,
    scenario: Scenario,
    seeds: int = 1000,
    *,
    first_seed: int = 0,
    side: str | None = None,
    opponent: Policy | str = "scripted",
    overrides: Mapping[str, Any] | None = None,
    out: str | os.PathLike[str] | None = None,
    timeout: float = 60,
    shard: tuple[int, int] | None = None,
    workers: int | None = None,
) -> Report:
    """Returns what `solarwar eval --json` prints.

    A policy takes a Batch and returns integers of shape [row, head], within the timeout in seconds.
    A string names a built-in agent instead.
    """
    token = secrets.token_hex(16)
    servers: list[PolicyServer] = []
    with ExitStack() as stack:

        def agent(player: Policy | str) -> str:
            if isinstance(player, str):
                return player
            servers.append(PolicyServer(lambda *_: player, token))
            stack.callback(servers[-1].stop)
            label = getattr(player, "__name__", type(player).__name__).replace(",", " ")
            return f"remote,address={servers[-1].address},timeout={timeout}s,label={label}"

        flags = {
            "agent": agent(policy),
            "opponent": agent(opponent),
            "seeds": seeds,
            "first-seed": first_seed,
            "side": side,
            "out": out,
            "shard": shard and "{}/{}".format(*shard),
            "workers": workers,
        }
        command = [_binary.PATH, "eval", argument(scenario), "--json"]
        command += [f"--{name}={value}" for name, value in flags.items() if value is not None]
        command += [f"--set={text}" for text in settings(overrides or {})]
        environment = os.environ | {TOKEN_VARIABLE: token, "SOLARWAR_PYTHON": sys.executable}
        # Files, not pipes, so that after Ctrl-C it can finish writing with nobody reading.
        output, errors = (stack.enter_context(tempfile.TemporaryFile()) for _ in range(2))
        process = stack.enter_context(subprocess.Popen(command, stdout=output, stderr=errors, env=environment))
        try:
            process.wait()
        finally:
            process.terminate()  # it then saves the finished episodes
            process.wait()
        output.seek(0)
        errors.seek(0)
        printed, message = output.read(), errors.read().decode(errors="replace").strip()

    if process.returncode == _binary.BAD_INPUT:
        raise ValueError(message)
    if process.returncode:
        cause = next((server.failure for server in servers if server.failure), None)
        raise EvaluationError(message, json.loads(printed) if printed else None) from cause
    report: Report = json.loads(printed)
    return report
