"""Runs the Go binary that the wheel carries."""

import os
import subprocess
import sys
from pathlib import Path

from solarwar._errors import ServerError

PATH = str(Path(__file__).parent / "bin" / ("solarwar.exe" if sys.platform == "win32" else "solarwar"))
BAD_INPUT = 2


def output(*args: str) -> str:
    """Returns what a command prints."""
    done = subprocess.run([PATH, *args], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise (ValueError if done.returncode == BAD_INPUT else ServerError)(done.stderr.strip())
    return done.stdout


def main() -> None:
    """Is the solarwar command."""
    os.environ.setdefault("SOLARWAR_PYTHON", sys.executable)
    if sys.platform == "win32":  # where exec would return to the shell at once
        sys.exit(subprocess.call([PATH, *sys.argv[1:]]))
    os.execv(PATH, [PATH, *sys.argv[1:]])
