"""Serves a Python policy to the gym."""

import hmac
import queue
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from typing import Any

import grpc
import numpy as np
from numpy.typing import NDArray

from solarwar._protocol import ActRequest, ActResponse
from solarwar.side import Decision, Side

TOKEN_VARIABLE = "SOLARWAR_AGENT_TOKEN"


@dataclass(frozen=True)
class Batch:
    """A row for each living seat that must decide. It holds no reward, seed or world's id."""

    side: Side
    obs: NDArray[np.float32]  # [row, field]
    action_mask: NDArray[np.bool_]  # [row, choice]
    permit_mask: NDArray[np.bool_]
    seat: NDArray[np.int32]  # an index into side.seats
    handle: NDArray[np.uint64]  # stable for one seat's episode: keep recurrent state under it
    first: NDArray[np.bool_]  # this is the episode's first decision
    key: NDArray[np.uint64]  # randomness for this decision, whatever the batching
    finished: NDArray[np.uint64]  # handles that will not come again; not by row


Policy = Callable[[Batch], Decision]
Factory = Callable[[str, Side], Policy]


class Thinker:
    """The one thread that makes and calls every policy, so that they need no locks. It is a daemon,
    so a policy that hangs cannot keep the process alive."""

    def __init__(self) -> None:
        self.failure: BaseException | None = None  # the first that a policy raised
        self._work: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = queue.SimpleQueue()
        threading.Thread(target=self._think, daemon=True).start()

    def submit(self, thought: Callable[[], Any]) -> Future[Any]:
        result: Future[Any] = Future()
        self._work.put((result, thought))
        return result

    def stop(self) -> None:
        self._work.put(None)

    def _think(self) -> None:
        for result, thought in iter(self._work.get, None):
            try:
                result.set_result(thought())
            except BaseException as failure:
                self.failure = self.failure or failure
                result.set_exception(failure)


class PolicyServer:
    """Serves the Agent service on a free loopback port."""

    def __init__(self, factory: Factory, token: str, thinker: Thinker) -> None:
        self._factory, self._token, self._thinker = factory, token, thinker
        act = grpc.stream_stream_rpc_method_handler(self._act, ActRequest.FromString, ActResponse.SerializeToString)
        handler = grpc.method_handlers_generic_handler("solarwar.v1.Agent", {"Act": act})
        options = [("grpc.max_receive_message_length", -1), ("grpc.so_reuseport", 0)]
        self._server = grpc.server(ThreadPoolExecutor(max_workers=1024), [handler], options=options)
        self.address = f"127.0.0.1:{self._server.add_insecure_port('127.0.0.1:0')}"
        self._server.start()

    def stop(self) -> None:
        self._server.stop(None).wait()

    def _ask(self, context: grpc.ServicerContext, thought: Callable[[], Any]) -> Any:
        result = self._thinker.submit(thought)
        while not wait([result], timeout=0.1).done:
            if not context.is_active():
                context.abort(grpc.StatusCode.CANCELLED, "the gym has gone")
        if failure := result.exception():
            context.abort(grpc.StatusCode.UNKNOWN, f"it raised {type(failure).__name__}: {failure}"[:2000])
        return result.result()

    def _act(self, requests: Iterator[Any], context: grpc.ServicerContext) -> Iterator[Any]:
        presented = str(dict(context.invocation_metadata()).get("authorization"))
        if not hmac.compare_digest(presented.encode(), f"Bearer {self._token}".encode()):
            context.abort(grpc.StatusCode.UNAUTHENTICATED, f"it needs its token, in ${TOKEN_VARIABLE}")
        start = next(requests).start
        side = Side.read(start.side, start.side.seats, start.observation_limit)
        policy = self._ask(context, lambda: self._factory(start.scenario, side))
        yield ActResponse()
        for request in requests:
            yield self._ask(context, partial(_decide, policy, side, request.batch))


def _decide(policy: Policy, side: Side, message: Any) -> Any:
    def tensor(data: bytes, dtype: str, *shape: int) -> NDArray[Any]:
        return np.frombuffer(data, dtype).reshape(*shape, -1).copy() if data else np.empty(0, dtype)

    rows = message.rows
    batch = Batch(
        side,
        obs=tensor(message.observations, "<f4", rows),
        action_mask=tensor(message.action_mask, "?", rows),
        permit_mask=tensor(message.permit_mask, "?", rows),
        seat=tensor(message.seat, "<i4"),
        handle=tensor(message.handle, "<u8"),
        first=tensor(message.first, "?"),
        key=tensor(message.key, "<u8"),
        finished=tensor(message.finished, "<u8"),
    )
    decision = policy(batch)
    response = ActResponse(actions=side.pack(decision, (rows,)))
    if isinstance(decision, Mapping) and "forecast" in decision:
        response.forecasts = np.asarray(decision["forecast"], "<f4").reshape(rows, len(side.questions)).tobytes()
    return response
