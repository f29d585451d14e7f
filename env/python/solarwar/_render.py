"""Shows one seat's belief, as text or as a picture. Neither shows the truth."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Belief = dict[str, Any] | None
Rendering = str | NDArray[np.uint8] | None

METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}
_WIDTH, _HEIGHT, _MARGIN = 640, 480, 24
_SEAT, _SITE, _HOSTILE, _DOUBTFUL = (255, 255, 255), (86, 180, 233), (230, 159, 0), (150, 150, 150)


def checked(mode: str | None) -> str | None:
    if mode not in (None, "ansi", "rgb_array"):
        raise ValueError(f'render_mode is "ansi", "rgb_array" or None, not {mode!r}')
    return mode


def render(mode: str | None, belief: Belief) -> Rendering:
    return None if mode is None else _text(belief) if mode == "ansi" else _picture(belief)


def _text(belief: Belief) -> str:
    if belief is None:
        return "the seat is lost"
    lines = ["{seat} at {time_s:g} s: {rounds} rounds; {policy} ({authority})".format_map(belief)]
    for track in belief["tracks"]:
        kind = max(track["odds"], key=track["odds"].get)
        distance = np.linalg.norm(np.subtract(track["position_m"], belief["position_m"])) / 1000
        line = f"track {track['slot']:2}: {track['odds'][kind]:4.0%} {kind}, {distance:.4g} km away"
        if threat := track["threat"]:
            line += (
                f", passing {threat['miss_m'] / 1000:.3g} km from {threat['site']} in {threat['time_to_go_s']:.0f} s"
            )
        lines.append(line + (f"; {track['pending_shots']} shot at it" if track["pending_shots"] else ""))
    return "\n".join(lines)


def _picture(belief: Belief) -> NDArray[np.uint8]:
    """Looks down on the seat's orbital plane, with the central body to the left, zoomed to fit."""
    image = np.full((_HEIGHT, _WIDTH, 3), 16, np.uint8)
    if belief is None:
        return image
    marks = [(site, _SITE, "square") for site in belief["sites"]] + [(belief, _SEAT, "square")]
    for track in belief["tracks"]:
        marks.append((track, _HOSTILE, "disc") if track["hostile"] >= 0.9 else (track, _DOUBTFUL, "ring"))
        marks += [(track, _SEAT, "halo")] * bool(track["pending_shots"])

    radial = np.divide(belief["position_m"], np.linalg.norm(belief["position_m"]))
    along = np.cross(np.cross(radial, belief["velocity_m_s"]), radial)
    axes = np.stack([radial, -along / (np.linalg.norm(along) or 1)], axis=1)
    points = np.array([thing["position_m"] for thing, *_ in marks]) @ axes
    points -= (points.min(0) + points.max(0)) / 2
    half = np.array([_WIDTH, _HEIGHT]) / 2
    pixels = (half + points / max(1e-9, np.abs(points / (half - _MARGIN)).max())).astype(int)

    y, x = np.ogrid[-8:9, -8:9]
    radius = np.hypot(x, y)
    shapes = {
        "square": np.maximum(abs(x), abs(y)) <= 3,
        "disc": radius <= 3,
        "ring": abs(radius - 3) < 0.8,
        "halo": abs(radius - 7) < 0.6,
    }
    for (column, row), (_, colour, shape) in zip(pixels, marks, strict=True):
        image[row - 8 : row + 9, column - 8 : column + 9][shapes[shape]] = colour
    return image
