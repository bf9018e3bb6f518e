"""Timing curves."""

import math
from itertools import pairwise


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def progress(now: float, start: float, end: float) -> float:
    """How far `now` is from `start` to `end`, held between 0 and 1."""
    return min(max((now - start) / (end - start), 0.0), 1.0)


def smooth(amount: float) -> float:
    return amount * amount * (3 - 2 * amount)


def ease_out(amount: float) -> float:
    return 1 - (1 - amount) ** 3


def overshoot(amount: float) -> float:
    """Rises from 0 to 1.1, then settles on 1."""
    return 1 + 2.7 * (amount - 1) ** 3 + 1.7 * (amount - 1) ** 2


def wave(cycles: float) -> float:
    return math.sin(math.tau * cycles)


def keyed(frame: float, keys: dict[int, float]) -> float:
    """Eases between the values at key frames, and holds the first and the last."""
    for (start, before), (end, after) in pairwise(keys.items()):
        if frame <= end:
            return lerp(before, after, smooth(progress(frame, start, end)))
    return keys[max(keys)]
