import json
import subprocess
from pathlib import Path

import pytest

from solarwar import _binary

BUNDLED = [s["name"] for s in json.loads(_binary.output("list", "--json"))["scenarios"]]
TEST_SCENARIOS = sorted((Path(__file__).parents[3] / "testdata/scenarios").glob("*.yaml"))


@pytest.fixture(params=[*BUNDLED, *TEST_SCENARIOS], ids=lambda scenario: Path(scenario).stem)
def scenario(request):
    return request.param


@pytest.fixture
def serve():
    """Starts servers with the given flags, and gives their addresses."""
    servers = []

    def start(*flags):
        command = [_binary.PATH, "serve", "--listen=127.0.0.1:0", "--json", *flags]
        servers.append(subprocess.Popen(command, stdout=subprocess.PIPE))
        return json.loads(servers[-1].stdout.readline())["grpc"]

    yield start
    for server in servers:
        server.kill()
        server.communicate()
