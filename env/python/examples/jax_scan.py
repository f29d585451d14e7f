"""Rolls out a random masked policy inside jax.lax.scan. The worlds step on the host, through io_callback."""

from contextlib import closing
from typing import Any

import jax
import jax.numpy as jnp
from jax.experimental import io_callback

import solarwar


def rollout(worlds: int, steps: int) -> Any:
    """Returns the rewards, as [step, row]."""
    with closing(solarwar.make_vec("intercept", worlds, "SameStep")) as envs:
        observations, info = envs.reset(seed=0)
        first = observations, info["action_mask"], jnp.zeros(envs.num_envs)

        def on_host(actions: Any) -> Any:
            observations, rewards, *_, info = envs.step(actions)
            return observations, info["action_mask"], rewards

        def step(seen: Any, key: Any) -> Any:
            _observations, mask, _ = seen
            actions = jax.random.categorical(key, jnp.where(mask, 0.0, -jnp.inf))
            seen = io_callback(on_host, first, actions, ordered=True)
            return seen, seen[2]

        keys = jax.random.split(jax.random.key(0), steps)
        return jax.block_until_ready(jax.jit(lambda: jax.lax.scan(step, first, keys)[1])())


if __name__ == "__main__":
    print("mean return", rollout(256, 128).sum(0).mean())
