"""Compiles the Go binary into the wheel. GOOS and GOARCH choose the wheel's platform."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The binary is static, so it needs only what Go itself does, and suits any C library.
TAGS = {
    "linux/amd64": "manylinux2014_x86_64.musllinux_1_1_x86_64",
    "linux/arm64": "manylinux2014_aarch64.musllinux_1_1_aarch64",
    "darwin/amd64": "macosx_12_0_x86_64",
    "darwin/arm64": "macosx_12_0_arm64",
    "windows/amd64": "win_amd64",
}


class GoBuild(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if shutil.which("go") is None:
            raise RuntimeError("building solarwar from source needs Go 1.26 or later: https://go.dev/dl/")
        platform = "/".join(subprocess.check_output(["go", "env", "GOOS", "GOARCH"], text=True).split())
        if platform not in TAGS:
            raise RuntimeError(f"there is no wheel for {platform}, only for {', '.join(TAGS)}")

        self.scratch = tempfile.TemporaryDirectory()
        binary = Path(self.scratch.name, "solarwar.exe" if platform.startswith("windows") else "solarwar")
        command = ["go", "build", "-trimpath", "-ldflags=-s -w", "-o", str(binary), "./cmd/solarwar"]
        subprocess.run(command, cwd=self.root, env=os.environ | {"CGO_ENABLED": "0"}, check=True)
        if version == "editable":
            shutil.copytree(self.scratch.name, Path(self.root, "env/python/solarwar/bin"), dirs_exist_ok=True)
        else:
            build_data["force_include"][str(binary)] = f"solarwar/bin/{binary.name}"
        build_data.update(tag=f"py3-none-{TAGS[platform]}", pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
