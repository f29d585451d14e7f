import json
import subprocess
import sys

import numpy as np
import pytest

import solarwar

SUITE = """
format: 1
suite: {id: mine, seeds: 3, first_seed: 5}
entries:
  - {scenario: intercept, opponent: random}
  - {scenario: intercept, side: attack, seeds: 2}
"""


@pytest.fixture
def suite(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(SUITE)
    return path


def hold(batch):
    return np.zeros((len(batch.obs), len(batch.side.heads)), int)


def column(report, name):
    return [result[name] for result in report["results"]]


def test_a_policy_plays_every_entry_of_a_bundled_suite():
    mine, built_in = (solarwar.evaluate(player, "smoke") for player in (hold, "idle"))
    assert mine["manifest"]["suite"] == "smoke"
    assert column(mine, "digest") == column(built_in, "digest")


def test_a_suite_keeps_its_seeds_and_opponents_unless_they_are_given(suite):
    own, given = solarwar.evaluate(hold, suite), solarwar.evaluate(hold, suite, 1, first_seed=0, opponent="idle")
    assert (column(own, "episodes"), column(own, "opponent")) == ([3, 2], ["random", "scripted"])
    assert (column(given, "episodes"), column(given, "opponent")) == ([1, 1], ["idle", "idle"])
    assert [report["manifest"]["seeds"]["first"] for report in (own, given)] == [5, 0]


def test_a_python_agent_is_told_each_entrys_side(suite):
    (suite.parent / "mine.py").write_text(
        "def make(scenario, side):\n    print('as', side.id)\n    return lambda batch: [0] * len(batch.obs)\n"
    )
    command = [sys.executable, "-c", "from solarwar._binary import main; main()", "eval", suite, "--json"]
    played = subprocess.run(
        [*command, "--agent=python,policy=mine:make"], cwd=suite.parent, capture_output=True, text=True, timeout=120
    )
    assert column(json.loads(played.stdout), "digest") == column(solarwar.evaluate("idle", suite), "digest")
    assert {"as defence", "as attack"} <= set(played.stderr.splitlines())
