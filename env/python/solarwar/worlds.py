"""A batch of worlds on a server, as tensors. Every adapter is a view of one."""

import json
import math
import operator
import os
import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict, Unpack

import numpy as np
from google.protobuf import json_format
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from solarwar import _binary, _render
from solarwar._opponents import Opponents, Player, resolve, with_contents
from solarwar._protocol import Create
from solarwar._stream import Stream
from solarwar.side import Decision, Side

Scenario = str | os.PathLike[str]
Frame = dict[str, NDArray[Any]]


class Options(TypedDict, total=False):
    """What every environment takes."""

    seats: str | Sequence[str]  # ids of the seats or sides to play
    opponent: Player  # in every other seat
    state: bool  # add the true state to each info, for a centralised critic
    render_mode: str | None
    overrides: Mapping[str, Any]  # parameters by path
    split: Literal["train", "eval"]
    stream: int  # gives each rank of a job episodes of its own
    workers: int
    address: str  # of a server to use in place of a private one
    token: str  # for that server; $SOLARWAR_TOKEN by default
    tls: bool | bytes  # True for the system's authorities, or a PEM certificate to trust


_MODES = {
    AutoresetMode.NEXT_STEP: "AUTORESET_NEXT_STEP",
    AutoresetMode.SAME_STEP: "AUTORESET_SAME_STEP",
    AutoresetMode.DISABLED: "AUTORESET_DISABLED",
}


class Worlds:
    """Each frame that it returns is a dict of fresh arrays, named as the protocol names its tensors."""

    def __init__(self, scenario: Scenario, count: int, mode: AutoresetMode, **options: Unpack[Options]) -> None:
        if unknown := options.keys() - Options.__annotations__.keys():
            raise TypeError(f"unknown option {min(unknown)!r}; expected one of {', '.join(Options.__annotations__)}")
        seats, self.render_mode = options.get("seats", ()), _render.checked(options.get("render_mode"))
        self._seats = [seats] if isinstance(seats, str) else list(seats)
        opponent = resolve(options.get("opponent", "scripted"))
        built_in = with_contents(opponent) if isinstance(opponent, str) else None
        self._opponents = None if isinstance(opponent, str) else Opponents(opponent, options.get("stream", 0))
        create = Create(
            worlds=count,
            autoreset=_MODES[mode],
            seats=["*"] if self._opponents else self._seats,
            opponent=built_in,
            state=options.get("state"),
            split="SPLIT_" + options.get("split", "train").upper(),
            stream=options.get("stream"),
            workers=options.get("workers"),
            keep_open=True,
        )
        _name_scenario(create, argument(scenario), settings(options.get("overrides", {})))
        self._open(create.SerializeToString(), options.get("address"), options.get("tls", False), options.get("token"))

    def _open(self, request: bytes, address: str | None, tls: bool | bytes, token: str | None = None) -> None:
        self._recipe, self._stepping = (request, address, tls), False
        self._latest: Frame = {}  # what the opponents decide on; empty before the first reset
        create = Create.FromString(request)
        self._stream = Stream(address, token or os.environ.get("SOLARWAR_TOKEN"), tls, create.worlds)
        server = self._stream.server
        create.shared_frames = server is not None and server.shares_frames
        try:
            layout = self._call(create=create).layout
        except BaseException:
            self.close()
            raise

        self.count: int = layout.worlds
        self.scenario: str = layout.scenario
        self.version: int = layout.version
        self.rules_hash: str = layout.rules_hash
        self.rules: tuple[str, ...] = tuple(layout.rules)
        self.state_fields: tuple[str, ...] = tuple(layout.state)
        self.endings: tuple[str, ...] = tuple(layout.endings)
        sides = [Side.read(layout.sides[g.side], g.seats, layout.observation_limit) for g in layout.groups]
        self._all_sides, self.sides = sides, {side.id: side for side in sides}
        if self._opponents and self._seats != ["*"]:
            if not set(self._seats) <= self.sides.keys():
                self.close()
                raise ValueError(f"against a Python opponent, seats must be whole sides, of {list(self.sides)}")
            self.sides = {name: self.sides[name] for name in self._seats or [sides[0].id]}
        self._tensors = [(t.name, np.dtype(t.type).newbyteorder("<"), tuple(t.shape)) for t in layout.tensors]
        self._shared = self._views(server.map_frames(), self.count) if server and server.shares_frames else None

    def _call(self, **request: Any) -> Any:
        self._send(**request)
        return self._stream.receive()

    def _send(self, **request: Any) -> None:
        if self._stepping:
            raise ValueError("a step is under way, and its result would be lost; call step_wait first")
        self._stream.send(**request)

    def _views(self, data: Any, worlds: int) -> Frame:
        views, offset = {}, 0
        for name, dtype, shape in self._tensors:
            views[name] = np.frombuffer(data, dtype, worlds * math.prod(shape), offset).reshape(worlds, *shape)
            offset += views[name].nbytes
        return views

    def _frame(self, response: Any) -> Frame:
        self._latest = self._shared or self._views(response.frame.tensors, self.count)
        return _copied(self._latest)

    def reset(self, seed: int | None = None, mask: ArrayLike | None = None) -> Frame:
        """Starts the masked worlds, or all, again. World i gets seed + i."""
        if seed is not None and not 0 <= operator.index(seed) < 2**63:
            raise ValueError(f"a seed is from 0 to 2**63 - 1, not {seed}")
        flags = None if mask is None else np.asarray(mask, bool).tolist()
        return self._frame(self._call(reset={"seed": seed, "mask": flags}))

    def step_async(self, actions: Mapping[str, Decision]) -> None:
        """Starts a step, with integers of shape [world, seat, head] for each side."""
        if actions.keys() != self.sides.keys():
            raise ValueError(f"actions are needed for {list(self.sides)}, not {list(actions)}")
        if self._opponents and not self._latest:
            raise ValueError("reset all worlds first")
        packed = b""
        for side in self._all_sides:
            if self._opponents and side.id not in actions:
                actions = {**actions, side.id: self._opponents.act(side, self._latest)}
            packed += side.pack(actions[side.id], (self.count, len(side.seats)))
        self._send(step={"actions": packed})
        self._stepping = True

    def step_wait(self) -> tuple[Frame, Frame | None]:
        """Returns the step's frame and, in same-step mode, the last frames of the worlds that have ended."""
        self._stepping = False
        response = self._stream.receive()
        frame, final = self._frame(response), response.frame.final
        return frame, _copied(self._views(final, int(ended(frame).sum()))) if final else None

    def snapshot(self, world: int) -> bytes:
        return bytes(self._call(snapshot={"world": world}).snapshot)

    def restore(self, world: int, snapshot: bytes) -> Frame:
        return self._frame(self._call(restore={"world": world, "snapshot": snapshot}))

    def belief(self, world: int, seat: str) -> _render.Belief:
        """Returns what a seat knows, in SI units, or None if it is lost."""
        belief: _render.Belief = json.loads(self._call(belief={"world": world, "seat": seat}).belief)
        return belief

    def grant(self, world: int, seat: str, recipient: str, policy: Mapping[str, Any]) -> bool:
        """Has a seat send a subordinate a policy, written as in a scenario. It is False if an interlock refuses."""
        text = json.dumps({"id": "granted", **policy}).encode()
        return bool(self._call(grant={"world": world, "seat": seat, "recipient": recipient, "policy": text}).granted)

    def render(self, world: int = 0) -> _render.Rendering:
        """Shows what the caller's first seat believes."""
        return _render.render(self.render_mode, self.belief(world, next(iter(self.sides.values())).seats[0]))

    def close(self) -> None:
        self._stream.close()
        self._shared, self._latest = None, {}

    def __getstate__(self) -> dict[str, Any]:
        """Leaves out the token, which must not end up in a checkpoint."""
        snapshots = [self.snapshot(i) for i in range(self.count if self._latest else 0)]
        return {
            "recipe": self._recipe,
            "local": (self.render_mode, self._seats, self._opponents),
            "snapshots": snapshots,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.render_mode, self._seats, self._opponents = state["local"]
        self._open(*state["recipe"])
        if not state["snapshots"]:
            return
        self.reset(0)
        for world, snapshot in enumerate(state["snapshots"]):
            self._call(restore={"world": world, "snapshot": snapshot, "quiet": True})
        self.reset(mask=[False] * self.count)


def ended(frame: Frame) -> NDArray[np.bool_]:
    return np.not_equal(frame["terminated"] | frame["truncated"], 0)


def _copied(views: Frame) -> Frame:
    return {name: view.copy() for name, view in views.items()}


def settings(overrides: Mapping[str, Any]) -> list[str]:
    """Returns overrides as PATH=VALUE. JSON is YAML, and a string goes as it is, so that it can hold a unit."""
    return [
        f"{path}={v if isinstance(v, str) else json.dumps(v, default=lambda x: x.tolist())}"
        for path, v in overrides.items()
    ]


def argument(scenario: Scenario) -> str:
    """Returns a bundled name as it is, and makes a path absolute so that it cannot pass for a name or a flag."""
    return scenario if isinstance(scenario, str) and re.fullmatch(r"\w[\w-]*", scenario) else os.path.abspath(scenario)


def _name_scenario(create: Any, scenario: str, overrides: list[str]) -> None:
    if os.path.isabs(scenario):
        json_format.Parse(_binary.output("pack", scenario, *(f"--set={text}" for text in overrides)), create)
    else:
        create.scenario = scenario
        create.overrides.extend(overrides)
