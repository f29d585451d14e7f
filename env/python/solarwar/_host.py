"""The process behind the agent python,policy=MODULE:FACTORY. It prints its address and serves until input ends."""

import os
import pkgutil
import sys

from solarwar.policy import TOKEN_VARIABLE, PolicyServer, Thinker


def main(name: str) -> None:
    # Standard output is for the address alone, so whatever the policy prints goes to standard error.
    # After a failure it stays open until the exit, so that the traceback is out before the gym reacts.
    greeting = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    server = PolicyServer(pkgutil.resolve_name(name), os.environ[TOKEN_VARIABLE], Thinker())
    os.write(greeting, f"{server.address}\n".encode())
    sys.stdin.read()
    server.stop()


if __name__ == "__main__":
    main(sys.argv[1])
