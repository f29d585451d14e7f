"""Evaluation across a Ray cluster. It needs the extra solarwar[ray]."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

import ray

from solarwar import _binary, evaluation
from solarwar.evaluation import Report
from solarwar.policy import Policy
from solarwar.worlds import Scenario, argument

_SHARD_FILE = "shard.gob"


def _play(policy: Policy | str, scenario: str, seeds: int, shard: tuple[int, int], options: dict[str, Any]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        evaluation.evaluate(policy, scenario, seeds, shard=shard, out=folder, workers=1, **options)
        return Path(folder, _SHARD_FILE).read_bytes()


def evaluate(
    policy: Policy | str,
    scenario: Scenario,
    seeds: int = 1000,
    *,
    shards: int | None = None,
    out: str | os.PathLike[str] | None = None,
    **options: Any,
) -> Report:
    """Is solarwar.evaluate with a task for each shard, by default two for each of the cluster's cores.

    The report is the one that a single process would make. Ray plays a shard again if its worker dies.
    A scenario's file must be at the same path on every node.
    """
    if taken := options.keys() & {"shard", "workers"}:
        raise ValueError(f"{min(taken)} is set for each task; give shards instead")
    if not isinstance(policy, str):
        options.setdefault("label", evaluation.name_of(policy))
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch if out is None else out)
        root.mkdir(parents=True, exist_ok=True)
        if any(root.iterdir()):
            raise ValueError(f"{root} is not empty")
        if not ray.is_initialized():
            ray.init()
        shards = min(seeds, shards or 2 * int(ray.cluster_resources()["CPU"]))
        play, shared = ray.remote(_play), ray.put(policy)
        folders = {
            play.remote(shared, argument(scenario), seeds, (i, shards), options): root / "shards" / str(i)
            for i in range(1, shards + 1)
        }
        pending = list(folders)
        while pending:  # each is saved as it comes, so that a later failure does not lose it
            (task,), pending = ray.wait(pending)
            shard = ray.get(task)
            folders[task].mkdir(parents=True)
            (folders[task] / _SHARD_FILE).write_bytes(shard)
        paths = [str(folder.absolute()) for folder in folders.values()]
        report: Report = json.loads(_binary.output("merge", "--json", f"--out={root}", *paths))
    return report
