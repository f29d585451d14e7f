"""A server for one environment alone."""

import json
import mmap
import os
import secrets
import subprocess
import sys

from solarwar import _binary
from solarwar._errors import ServerError


class PrivateServer:
    """Listens on a free loopback port, behind a token. It stops when its standard input closes,
    which the system does for us however this process dies."""

    def __init__(self, worlds: int) -> None:
        self.token = secrets.token_hex(16)
        # Only this process asks it for memory, so it needs no budget.
        command = [
            _binary.PATH,
            "serve",
            "--listen=127.0.0.1:0",
            "--json",
            "--exit-with-stdin",
            "--memory-mib=4294967295",
        ]
        self._frames: list[int] = []
        if sys.platform == "linux" and hasattr(os, "memfd_create"):
            self._frames = [os.memfd_create("solarwar-frames")]
            command.append(f"--shared-frames=/proc/self/fd/{self._frames[0]}")
        # For a few worlds, handing a request between threads costs more than the step.
        threads = {"GOMAXPROCS": "1"} if worlds <= 32 else {}
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | threads | {"SOLARWAR_TOKEN": self.token},
            pass_fds=self._frames,
            start_new_session=True,  # so that Ctrl-C reaches the caller alone, who may want to carry on
        )
        assert self.process.stdout is not None
        with self.process.stdout:
            greeting = self.process.stdout.readline()
        if not greeting:
            self.stop()
            raise ServerError(f"the server did not start: exit status {self.process.returncode}")
        self.address: str = json.loads(greeting)["grpc"]

    @property
    def shares_frames(self) -> bool:
        return bool(self._frames)

    def map_frames(self) -> mmap.mmap:
        """Returns the memory in which the server puts frames, once a batch has been created."""
        return mmap.mmap(self._frames[0], 0, access=mmap.ACCESS_READ)

    def stop(self) -> None:
        # It holds nothing worth a goodbye, and a forked child may be keeping its input open.
        self.process.kill()
        self.process.wait()
        assert self.process.stdin is not None
        self.process.stdin.close()
        while self._frames:
            os.close(self._frames.pop())
