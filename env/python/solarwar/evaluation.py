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
from solarwar._opponents import Player, resolve
from solarwar.policy import TOKEN_VARIABLE, Policy, PolicyServer, Thinker
from solarwar.worlds import Scenario, argument, settings

Report = dict[str, Any]


class EvaluationError(RuntimeError):
    """An evaluation stopped early. report covers the episodes that it finished, if there were any."""

    def __init__(self, message: str, report: Report | None = None) -> None:
        super().__init__(message)
        self.report = report


def name_of(policy: Policy) -> str:
    return _plain(getattr(policy, "__name__", type(policy).__name__))


def _plain(label: str) -> str:
    """Leaves out what parts the options and the members of an agent."""
    return label.replace(",", " ").replace("|", " ")


def evaluate(
    policy: Policy | str,
    scenario: Scenario,
    seeds: int | None = None,
    *,
    first_seed: int | None = None,
    side: str | None = None,
    opponent: Player | None = None,
    overrides: Mapping[str, Any] | None = None,
    out: str | os.PathLike[str] | None = None,
    label: str | None = None,
    timeout: float = 60,
    shard: tuple[int, int] | None = None,
    workers: int | None = None,
) -> Report:
    """Returns what `solarwar eval --json` prints, for a scenario or a suite.

    What is left as None is as the suite says, or else 1,000 seeds from 0 against the scripted opponent.
    A policy takes a Batch and returns integers of shape [row, head], within the timeout in seconds.
    A string names a built-in agent instead.
    """
    if shard and label is None and not isinstance(policy, str):
        raise ValueError("a shard of a Python policy needs a label, since merge tells agents apart by that alone")
    token, thinker = secrets.token_hex(16), Thinker()
    with ExitStack() as stack:
        stack.callback(thinker.stop)

        def serve(member: Policy, weight: float) -> str:
            server = PolicyServer(lambda *_: member, token, thinker)
            stack.callback(server.stop)
            return f"remote,address={server.address},timeout={timeout}s,weight={weight},label={name_of(member)}"

        def agent(player: Player) -> str:
            resolved = resolve(player)
            return resolved if isinstance(resolved, str) else "|".join(serve(*member) for member in resolved)

        flags = {
            "agent": agent(policy) + ("" if label is None else f",label={_plain(label)}"),
            "opponent": None if opponent is None else agent(opponent),
            "seeds": seeds,
            "first-seed": first_seed,
            "side": side,
            "out": out,
            "shard": shard and "{}/{}".format(*shard),
            "workers": workers,
        }
        command = [_binary.PATH, "eval", argument(scenario), "--json", "--exit-with-stdin"]
        command += [f"--{name}={value}" for name, value in flags.items() if value is not None]
        command += [f"--set={text}" for text in settings(overrides or {})]
        environment = os.environ | {TOKEN_VARIABLE: token, "SOLARWAR_PYTHON": sys.executable}
        # Files, not pipes, so that after Ctrl-C it can finish writing with nobody reading.
        output, errors = (stack.enter_context(tempfile.TemporaryFile()) for _ in range(2))
        process = stack.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, stderr=errors, env=environment)
        )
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
        raise EvaluationError(message, json.loads(printed) if printed else None) from thinker.failure
    report: Report = json.loads(printed)
    return report
