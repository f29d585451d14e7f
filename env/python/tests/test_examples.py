import subprocess
import sys
from pathlib import Path


def test_maskable_ppo(example):
    script = example("maskable_ppo")
    score, compliance = script["evaluate"](script["train"](steps=1, worlds=2), episodes=8)
    assert 0 < score < 1
    assert 0 <= compliance <= 1


def test_self_play(example):
    first, second = example("self_play")["train"](2, worlds=4)
    assert 0 < first != second < 1


def test_belief_policy(example):
    # The two scripted batteries fire three rounds between them.
    assert example("belief_policy")["play"](0)["outcome"][1] == 5


def test_jax_scan():
    # In a process of its own, since other tests fork, which JAX's threads do not survive.
    printed = subprocess.check_output([sys.executable, Path(__file__).parents[1] / "examples/jax_scan.py"], text=True)
    assert -1 < float(printed.split()[-1]) < -0.5
