import json
import os
import runpy
import subprocess
from pathlib import Path

import pytest

from solarwar import _binary

# Ray reads these when it is imported. They keep it on loopback, and silent.
os.environ.update(RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0")

BUNDLED = [s["name"] for s in json.loads(_binary.output("list", "--json"))["scenarios"]]
TEST_SCENARIOS = sorted((Path(__file__).parents[3] / "testdata/scenarios").glob("*.yaml"))


@pytest.fixture(params=[*BUNDLED, *TEST_SCENARIOS], ids=lambda scenario: Path(scenario).stem)
def scenario(request):
    return request.param


@pytest.fixture
def example():
    """Loads an example's functions by its name."""
    return lambda name: runpy.run_path(str(Path(__file__).parents[1] / f"examples/{name}.py"))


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
