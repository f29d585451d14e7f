"""One gRPC stream, with its failures turned into Python's exceptions."""

import os
import queue
import threading
import weakref
from typing import Any

import grpc

from solarwar._errors import ServerError
from solarwar._protocol import PLAY, PlayRequest, PlayResponse
from solarwar._server import PrivateServer

_CHANNEL_OPTIONS = [
    ("grpc.max_receive_message_length", -1),
    # Pings find a server whose machine has gone, which closes no socket.
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
]
_CALLERS_FAULT = {grpc.StatusCode.INVALID_ARGUMENT.value[0], grpc.StatusCode.FAILED_PRECONDITION.value[0]}


class Stream:
    """Requests and responses in turn, to the server at an address or to a private one."""

    def __init__(self, address: str | None, token: str | None, tls: bool | bytes, worlds: int) -> None:
        self.server: PrivateServer | None = None
        options = _CHANNEL_OPTIONS
        if address is None:
            self.server = PrivateServer(worlds)
            address, token, tls = self.server.address, self.server.token, False
            options = [*options, ("grpc.enable_http_proxy", 0)]
        if tls:
            channel = grpc.secure_channel(address, grpc.ssl_channel_credentials(None if tls is True else tls), options)
        else:
            channel = grpc.insecure_channel(address, options)

        self._address, self._owner, self._unanswered = address, os.getpid(), 0
        self._requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.close = weakref.finalize(self, _close, self._owner, self._requests, channel, self.server)
        play = channel.stream_stream(PLAY, PlayRequest.SerializeToString, PlayResponse.FromString)
        call = play(iter(self._requests.get, None), metadata=(("authorization", f"Bearer {token}"),) if token else ())
        # Ctrl-C during a read would break the call for good, so a thread does the reading.
        self._responses: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=_pump, args=(call, self._responses), daemon=True).start()

    def send(self, **request: Any) -> None:
        if not self.close.alive:
            raise ValueError("the environment is closed")
        if os.getpid() != self._owner:
            raise ServerError("an environment does not survive fork; make it in the child, or pickle it")
        message = PlayRequest(**request)
        self._unanswered += 1
        self._requests.put(message)

    def receive(self) -> Any:
        """Returns the response to the last request. Those to earlier ones that nobody waited for are dropped."""
        if not self._unanswered:
            raise ValueError("there is no step to wait for")
        while self._unanswered:
            response = self._responses.get()
            if isinstance(response, grpc.RpcError):
                self._responses.put(response)  # for every later call too
                raise self._error(response.code().value[0], response.details() or "")
            self._unanswered -= 1
        if response.HasField("refusal"):
            raise self._error(response.refusal.code, response.refusal.message)
        return response

    def _error(self, code: int, message: str) -> Exception:
        return (
            ValueError(message) if code in _CALLERS_FAULT else ServerError(f"the server at {self._address}: {message}")
        )


def _pump(call: Any, responses: "queue.SimpleQueue[Any]") -> None:
    try:
        for response in call:
            responses.put(response)
    except grpc.RpcError as failure:
        responses.put(failure)
    except ValueError:
        pass  # the channel was closed between two reads


def _close(owner: int, requests: "queue.SimpleQueue[Any]", channel: grpc.Channel, server: PrivateServer | None) -> None:
    if os.getpid() != owner:
        return  # a forked child must leave its parent's server alone
    requests.put(None)
    channel.close()
    if server:
        server.stop()
