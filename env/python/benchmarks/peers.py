"""Times this gym from Python beside its peers, in one run, each with the whole machine.

pip install . jaxmarl mpe2 && python env/python/benchmarks/peers.py
"""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

import numpy as np

import solarwar

WORLDS = 1024
STEPS = 128  # a whole episode, since a step's cost varies through one


def rate(run: Callable[[], object], steps: int, seconds: float = 4) -> float:
    """Returns env-steps/s, given that each run makes so many."""
    for _ in range(2):  # JAX compiles once more when it is first fed its own output
        run()
    start, runs = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        run()
        runs += 1
    return runs * steps / elapsed


def make_vec() -> float:
    random = np.random.default_rng(0)
    with closing(solarwar.make_vec("intercept", WORLDS)) as envs:
        _, info = envs.reset(seed=0)

        def episode() -> None:
            nonlocal info
            for _ in range(STEPS):
                mask = info["action_mask"]
                info = envs.step((random.random(mask.shape, np.float32) * mask).argmax(1))[-1]

        return rate(episode, STEPS * WORLDS)


def smax() -> float:
    import jax
    import jaxmarl
    from jaxmarl.environments.smax import map_name_to_scenario

    env = jaxmarl.make("HeuristicEnemySMAX", scenario=map_name_to_scenario("2s3z"))

    def step(carry: Any, _: None) -> Any:
        state, key = carry
        key, choosing, stepping = jax.random.split(key, 3)
        masks = jax.vmap(env.get_avail_actions)(state)
        actions = {
            agent: (jax.random.uniform(jax.random.fold_in(choosing, i), masks[agent].shape) * masks[agent]).argmax(1)
            for i, agent in enumerate(env.agents)
        }
        observations, state, *_rest = jax.vmap(env.step)(jax.random.split(stepping, WORLDS), state, actions)
        return (state, key), sum(observations[agent].sum() for agent in env.agents)  # or they would be compiled away

    scan = jax.jit(lambda carry: jax.lax.scan(step, carry, None, STEPS))
    key = jax.random.PRNGKey(0)
    carry = jax.vmap(env.reset)(jax.random.split(key, WORLDS))[1], key

    def episode() -> None:
        nonlocal carry
        carry, _ = jax.block_until_ready(scan(carry))

    return rate(episode, STEPS * WORLDS)


def parallel(env: Any) -> float:
    def steps() -> None:
        for _ in range(STEPS):
            if not env.agents:
                env.reset()
            env.step({agent: env.action_space(agent).sample() for agent in env.agents})

    with closing(env):
        env.reset(seed=0)
        return rate(steps, STEPS)


def main() -> None:
    from mpe2 import simple_tag_v4

    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import solarwar; solarwar.make_vec('intercept').reset()"], check=True)
    print(f"{time.perf_counter() - start:10.2f} s from starting Python to a first observation")
    print(f"{parallel(solarwar.parallel_env('intercept')):10.0f} env-steps/s: parallel_env")
    print(f"{parallel(simple_tag_v4.parallel_env()):10.0f} env-steps/s: MPE tag")
    print(f"{make_vec():10.0f} env-steps/s: make_vec, {WORLDS} worlds")
    print(f"{smax():10.0f} env-steps/s: JaxMARL SMAX 2s3z, jitted, {WORLDS} worlds")


if __name__ == "__main__":
    main()
