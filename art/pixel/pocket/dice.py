"""A rounded cube, traced pixel by pixel so that it tumbles through real faces."""

import math

import numpy as np
from numpy.typing import NDArray

from ..canvas import PIPS, grown
from .lcd import Lcd

Vectors = NDArray[np.float64]

SIZE = 50
CENTRE = 24
HALF_EDGE = 14.6
ROUNDING = 3.6
PIP_SPACING = 8
PIP_RADIUS = 2.75
RESTING_TILT = 0.03
TUMBLE_FRAMES = 10
# Beside each front face, the faces to its right and below it; opposites sum to seven.
NEIGHBOURS = {1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}


def rotation(axis: int, turns: float) -> Vectors:
    cos, sin = math.cos(turns * math.tau), math.sin(turns * math.tau)
    matrix = np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]], np.float64)
    return np.roll(matrix, (axis, axis), (0, 1))


def trace(lcd: Lcd, pose: Vectors) -> tuple[Vectors, Vectors]:
    """Where each pixel's ray stops, in the cube's own axes, and by how much it missed."""
    point = np.stack([lcd.x - CENTRE, lcd.y - CENTRE, np.full(lcd.x.shape, 30.0)], -1) @ pose
    for _ in range(48):
        outside = np.maximum(np.abs(point) - (HALF_EDGE - ROUNDING), 0)
        gap = np.linalg.norm(outside, axis=-1) - ROUNDING
        point -= gap[..., None] * pose[2]
    return point, gap


def die(front: int, unwound: float = 0, spin: float = 0) -> Lcd:
    """`unwound` runs from 1, as the die leaves the hand, to 0 at rest."""
    pose = (
        rotation(2, spin + 0.3 * unwound)
        @ rotation(0, RESTING_TILT + 0.45 * unwound)
        @ rotation(1, 0.8 * unwound)
    )
    lcd = Lcd(SIZE, SIZE)
    point, gap = trace(lcd, pose)
    body = gap < 0.2
    # A face seen edge-on would only thicken the outline.
    facing = np.sign(pose[2]) * (np.abs(pose[2]) > 0.1)
    axis_hit = np.argmax(point * facing, axis=-1)
    lcd.hollow(body)
    for axis, value in enumerate((*NEIGHBOURS[front], front)):
        towards_us = 1 if pose[2, axis] > 0 else -1
        normal = pose[:, axis] * towards_us
        face = body & (axis_hit == axis)
        if normal[2] < 0.75 and normal[0] + normal[1] > 0.3:
            lcd.shade(face, 0.5 if normal[2] < 0.45 else 0.25)
        lcd.ink(face & grown(body & (axis_hit > axis)))
        if normal[2] < 0.3:
            continue
        across, down = np.delete(pose, axis, 1).T
        slant = math.atan2(normal[1], normal[0]) / math.tau
        shown = value if towards_us > 0 else 7 - value
        radius = PIP_RADIUS * (1.6 if shown == 1 else 1)
        for column, row in PIPS[shown]:
            middle = np.round(normal * HALF_EDGE)
            x, y, _ = CENTRE + middle + np.round(PIP_SPACING * (column * across + row * down))
            lcd.ink(face & lcd.ellipse((x, y), radius * normal[2], radius, slant))
    lcd.halo()
    return lcd


def tumble() -> list[Lcd]:
    return [
        die(front, (left / (TUMBLE_FRAMES - 1)) ** 1.4)
        for front in PIPS
        for left in reversed(range(TUMBLE_FRAMES))
    ]


def shadow() -> Lcd:
    lcd = Lcd(48, 24)
    lcd.shade(lcd.ellipse((23.5, 11.5), 20, 8), 0.25)
    lcd.shade(lcd.ellipse((23.5, 11.5), 15, 5), 0.5)
    return lcd
