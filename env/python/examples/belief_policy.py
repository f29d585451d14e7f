"""Plays a battery from its structured belief, in SI units, with no tensor in sight."""

from typing import Any

import gymnasium

import solarwar


def choose(belief: dict[str, Any], choices: tuple[str, ...]) -> int:
    """Spends the battery's two rounds late, on the likeliest warheads that nobody has shot at."""
    values = {site["id"]: site["value"] for site in belief["sites"]}
    due = [t for t in belief["tracks"] if t["threat"] and 60 < t["threat"]["time_to_go_s"] < 200]
    free = [t for t in due if t["hostile"] >= 0.9 and not t["pending_shots"]]
    if belief["rounds"] < 2 or not free:
        return choices.index("hold")
    best = max(free, key=lambda t: t["odds"]["warhead"] * values[t["threat"]["site"]])
    return choices.index(f"fire interceptor at track {best['slot']}")


def play(seed: int) -> dict[str, Any]:
    """Returns the episode's last info."""
    with gymnasium.make("solarwar/intercept-v1") as env:
        seat = env.unwrapped
        assert isinstance(seat, solarwar.SeatEnv)
        _, info = env.reset(seed=seed)
        while "score" not in info:
            belief = seat.belief()
            *_, info = env.step([choose(belief, seat.side.heads["weapons"]) if belief else 0])
        return dict(info)


if __name__ == "__main__":
    print([round(play(seed)["score"], 2) for seed in range(10)])
