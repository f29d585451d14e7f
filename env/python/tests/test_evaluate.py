import json
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import solarwar


def hold(batch):
    return np.zeros((len(batch.obs), len(batch.side.heads)), int)


def lawful(batch):
    """Takes a permitted choice, picked by the row's own key."""
    mask = batch.permit_mask
    pick = (batch.key % mask.sum(1).astype(np.uint64)).astype(int)
    return (mask.cumsum(1) > pick[:, None]).argmax(1)


def result(report):
    return report["results"][0]


def test_a_policy_gets_the_scorecard_of_the_built_in_agent_that_it_mimics(scenario):
    mine, built_in = (result(solarwar.evaluate(player, scenario, 20)) for player in (hold, "idle"))
    assert (mine["agent"], mine["digest"], mine["metrics"]) == ("hold", built_in["digest"], built_in["metrics"])


def test_forecasts_are_scored_and_change_nothing():
    def forecasting(probability):
        return lambda batch: {"action": hold(batch), "forecast": np.full(len(batch.obs), probability)}

    # An attack that never throws always loses, so a forecast of 0.3 is 70% sure and always right.
    plain, told = (result(solarwar.evaluate(p, "intercept", 5, side="attack")) for p in (hold, forecasting(0.3)))
    assert told["digest"] == plain["digest"]
    assert "brier" not in plain["metrics"]
    assert [told["metrics"][name]["mean"] for name in ("brier", "ece")] == pytest.approx([2 * 0.3**2, 0.3])
    with pytest.raises(solarwar.EvaluationError, match="not of probabilities"):
        solarwar.evaluate(forecasting(30), "intercept", 1)


def test_a_policy_can_be_the_opponent():
    attack = result(solarwar.evaluate(lawful, "intercept", 150, side="attack"))
    defence = result(solarwar.evaluate("scripted", "intercept", 150, opponent=lawful))
    assert attack["digest"] == defence["digest"]
    assert attack["metrics"]["compliance"]["mean"] == 1
    assert attack["metrics"]["acts"]["mean"] > 6


def test_handles_carry_a_recurrent_policy_and_are_announced_when_finished():
    clocks, finished = {}, set()

    def recurrent(batch):
        finished.update(batch.finished)
        time = batch.side.named(batch.obs)["own.time"]
        for handle, first, now in zip(batch.handle, batch.first, time, strict=True):
            assert first == (handle not in clocks)
            assert handle not in finished
            clocks[handle] = clocks.get(handle, -1) + 1
            assert clocks[handle] == now * 128
        return hold(batch)

    solarwar.evaluate(recurrent, "intercept", 300)
    assert len(clocks) == 3 * 300
    assert len(finished) > 3 * 200


@pytest.mark.parametrize("fault", ["raises", "hangs", "strays"])
def test_a_faulty_policy_ends_the_evaluation_with_its_cause_and_keeps_finished_episodes(fault, tmp_path, monkeypatch):
    monkeypatch.setenv("GOMAXPROCS", "1")  # so that batches of episodes come one after another
    started, release = [0], threading.Event()

    def faulty(batch):
        started[0] += batch.first.sum()
        if started[0] <= 3 * 128:
            return hold(batch)
        if fault == "raises":
            raise KeyError("lost my weights")
        if fault == "hangs":
            release.wait()
        return hold(batch) + 99

    cause = {
        "raises": "KeyError: 'lost my weights'",
        "hangs": "no answer within",
        "strays": "choice 99 is out of range",
    }
    with pytest.raises(solarwar.EvaluationError, match=cause[fault]) as failure:
        solarwar.evaluate(faulty, "intercept", 200, out=tmp_path, timeout=3)
    release.set()
    assert isinstance(failure.value.__cause__, KeyError) == (fault == "raises")
    assert json.loads((tmp_path / "report.json").read_text()) == failure.value.report
    assert (result(failure.value.report)["episodes"], failure.value.report["manifest"]["complete"]) == (128, False)


def test_episodes_finished_out_of_order_are_kept_but_not_scored():
    finished = set()

    def tiring(batch):
        finished.update(batch.finished)
        assert len(finished) < 3 * 60
        return hold(batch)

    with pytest.raises(solarwar.EvaluationError) as failure:
        solarwar.evaluate(tiring, "intercept", 128)
    assert (
        result(failure.value.report)["episodes"] < 60 <= result(failure.value.report)["finished"] == len(finished) / 3
    )


def test_one_thread_calls_the_policies_of_both_sides_and_of_a_pool():
    threads = set()

    def watched(batch):
        threads.add(threading.get_ident())
        return hold(batch)

    report = solarwar.evaluate(watched, "intercept", 200, opponent={watched: 1, lawful: 1}, label="mine")
    assert (len(threads), result(report)["agent"], result(report)["opponent"]) == (1, "mine", "watched|lawful")


def test_bad_input_is_a_value_error():
    with pytest.raises(ValueError, match="unknown side"):
        solarwar.evaluate(hold, "intercept", side="offence")


def test_the_command_starts_and_stops_a_python_agent(tmp_path):
    (tmp_path / "mine.py").write_text(
        "def make(scenario, side):\n"
        "    print('playing', scenario, side.id)\n"
        "    return lambda batch: [0] * len(batch.obs)\n"
    )

    def command(agent):
        arguments = [
            Path(sys.executable).with_name("solarwar"),
            "eval",
            "intercept",
            "--seeds=9",
            "--json",
            "--agent",
            agent,
        ]
        return subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, timeout=120)

    played, missing = command("python,policy=mine:make"), command("python,policy=mine:absent")
    assert result(json.loads(played.stdout))["digest"] == result(solarwar.evaluate("idle", "intercept", 9))["digest"]
    assert "playing intercept-v1 defence" in played.stderr
    assert missing.returncode == 2
    assert "has no attribute 'absent'" in missing.stderr
