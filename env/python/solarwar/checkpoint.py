"""Reads and writes the checkpoints that `solarwar train` makes and the `ppo` agent plays."""

import json
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray

FORMAT = 1
_KEY = "solarwar"


@dataclass
class Checkpoint:
    header: dict[str, Any]
    tensors: dict[str, NDArray[np.float32]]

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        with safetensors.safe_open(path, "numpy") as file:
            header = json.loads((file.metadata() or {}).get(_KEY, "{}"))
            if header.get("format") != FORMAT:
                raise ValueError(f"{path} is not a solarwar checkpoint of format {FORMAT}")
            return cls(header, {name: file.get_tensor(name) for name in file.keys()})  # noqa: SIM118 (it is no dict)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file whole, or not at all."""
        tensors = {name: np.ascontiguousarray(tensor, np.float32) for name, tensor in self.tensors.items()}
        contents = safetensors.numpy.save(tensors, {_KEY: json.dumps(self.header, allow_nan=False)})
        with tempfile.TemporaryDirectory(dir=Path(path).parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(contents)
                os.fsync(file.fileno())
            draft.replace(path)

    def of(self, side: str) -> dict[str, NDArray[np.float32]]:
        """Returns one side's tensors, without its prefix."""
        if side not in self.header["sides"]:
            raise ValueError(f"the checkpoint plays {list(self.header['sides'])}, and not {side!r}")
        prefix = f"{side}."
        return {name.removeprefix(prefix): t for name, t in self.tensors.items() if name.startswith(prefix)}
