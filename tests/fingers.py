"""Touches as real fingers make them: in small steps, gathering speed, and never quite straight."""

from math import pi, sin
from random import Random

from tessel.core.input.contacts import Change, Contact, Point


def stroke(*corners, at=0, ms=96, step_ms=8, finger=0, wobble=1.5, end=Change.UP, rest=0):
    """One finger through (x, y) corners, with `ms` for each leg and `rest` before it lifts."""
    chance = Random(f"{corners}{at}")
    points = [Point(*corners[0], at)]
    steps = max(1, ms // step_ms)
    for (x, y), (to_x, to_y) in zip(corners, corners[1:] or corners, strict=False):
        for step in range(1, steps + 1):
            share = (step / steps) ** 1.4
            off_x, off_y = (chance.uniform(-wobble, wobble) * sin(pi * share) for _ in "xy")
            place = (x + (to_x - x) * share + off_x, y + (to_y - y) * share + off_y)
            points.append(Point(*place, points[-1].ms + ms / steps))
    return [
        Contact(Change.DOWN, finger, points[0]),
        *(Contact(Change.MOVE, finger, point) for point in points[1:]),
        Contact(end, finger, points[-1]._replace(ms=points[-1].ms + rest + 1)),
    ]


def tap(place, drift=(2, -3), ms=64, **how):
    return stroke(place, (place[0] + drift[0], place[1] + drift[1]), ms=ms, **how)


def swipe(place, right, down, **how):
    return stroke(place, (place[0] + right, place[1] + down), **how)


def out_and_back(place, right, down, **how):
    return stroke(place, (place[0] + right, place[1] + down), (place[0] + 2, place[1]), **how)


def together(*strokes):
    """The events of several fingers, in the order that they happen."""
    contacts = [contact for one in strokes for contact in one]
    return sorted(contacts, key=lambda contact: contact.point.ms)
