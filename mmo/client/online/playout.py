"""Turns views that come ten times a second, late and unevenly, into one for each tick.

The player is shown ahead of the server, where their input will have put them. The views' time is that
moment too, so cooldowns, ground marks and moving platforms are as the player's next action will find them.
Everyone else is shown between two known places, just far enough in the past that the later one has nearly
always arrived.
"""

from collections import deque
from copy import copy
from statistics import fmean

import numpy as np
from msgspec.structs import replace

from mmo.client.render.timeline import Timeline, match
from mmo.geometry.shapes import Floats
from mmo.net.prediction import Prediction
from mmo.net.remote import RemoteView
from mmo.physics.traffic import Traffic
from mmo.protocol.clock import TICK, TICKS_PER_SECOND
from mmo.protocol.events import Event
from mmo.protocol.tracks import AT_REST, Shift
from mmo.protocol.view import Flag

MEMORY = 2 * TICKS_PER_SECOND  # ticks over which the line's timing is judged
SLEW = 0.1 * TICK  # the most that a clock gains or loses in a tick
LEAP = 0.6  # seconds; a clock that is further out is set
BOARDING = 0.2  # metres a tick by which a rider is shifted on stepping on or off a platform
_AXES = ("x", "y", "z", "yaw")
_AIRBORNE = int(Flag.AIRBORNE)


class Clock:
    """It runs at the local rate, and eases towards what its readings say."""

    def __init__(self) -> None:
        self.time = 0.0
        self.errors: deque[float] = deque(maxlen=MEMORY)

    def read(self, time: float) -> None:
        if abs(time - self.time) > LEAP:
            self.time = time
            self.errors.clear()
        self.errors.append(time - self.time)

    def ease(self, error: float) -> None:
        step = max(-SLEW, min(SLEW, error / 10))
        self.time += step
        self.errors = deque((it - step for it in self.errors), MEMORY)


class Playout:
    def __init__(self, prediction: Prediction) -> None:
        self._prediction = prediction
        self._newest: RemoteView | None = None
        self._timeline = Timeline()
        self._events: list[Event] = []
        self._past, self._ahead = Clock(), Clock()
        self._shown = 0.0
        self._drifts: dict[int, Shift] = {}  # by actor

    def add(self, view: RemoteView) -> None:
        if self._newest and (view.zone, view.scene) != (self._newest.zone, self._newest.scene):
            self._timeline = Timeline()
        self._newest = view
        self._timeline.add(view.time, view.poses)
        self._events += view.events
        self._prediction.reconcile(view)

    def next_view(self, steering: bool) -> RemoteView | None:
        """`steering` says whether the player's movement goes through the prediction."""
        if not (newest := self._newest):
            return None
        past, ahead = self._past, self._ahead
        past.time += TICK
        ahead.time += TICK
        past.read(newest.time)
        past.ease(min(past.errors) - TICK / 2)
        ahead.read(self._prediction.tick * TICK if steering else past.time)
        ahead.ease(fmean(ahead.errors))
        self._shown = max(ahead.time, self._shown + SLEW)  # time that ran backwards would reset the picture

        newest.actors  # noqa: B018 - decoded once for all the copies
        view = copy(newest)
        view.time, view.tick = self._shown, round(self._shown * TICKS_PER_SECOND)
        view.lag = view.time - past.time
        view.events = [replace(event, time=view.time) for event in self._events]
        view.acknowledged, self._events = self._prediction.acknowledged, []
        view.poses = poses = newest.poses.copy()
        known, places = self._timeline.at(past.time)
        if traffic := self._prediction.traffic:
            places = places + self._drift(traffic, known["id"].tolist(), places, newest.late)
        rows, found = match(known["id"], poses["id"])
        for column, axis in enumerate(_AXES):
            poses[axis][found] = places[rows[found], column]
        if steering:
            self._show_predicted(view)
        return view

    def _drift(self, traffic: Traffic, ids: list[int], places: Floats, late: dict[int, int]) -> Floats:
        """Platforms are shown later than those who ride them, so riders are taken along by the difference."""
        since, until = self._past.time * TICKS_PER_SECOND, self._shown * TICKS_PER_SECOND
        spots = zip(ids, places[:, :3].tolist(), strict=True)
        pulls = [traffic.drift(x, y, z, since - late.get(actor, 0), until) for actor, (x, y, z) in spots]
        wanted = np.array(pulls).reshape(-1, 4)
        wanted[:, 3] = 0
        had = np.array([self._drifts.get(actor, AT_REST) for actor in ids]).reshape(-1, 4)
        drifts: Floats = had + np.clip(wanted - had, -BOARDING, BOARDING)
        self._drifts = dict(zip(ids, drifts.tolist(), strict=True))
        return drifts

    def _show_predicted(self, view: RemoteView) -> None:
        me, poses, place = view.me, view.poses, self._prediction.place
        me.x, me.y, me.z, me.yaw = place
        mine = poses["id"] == me.id
        for axis, value in zip(_AXES, place, strict=True):
            poses[axis][mine] = value
        poses["flags"][mine] &= 0xFF ^ _AIRBORNE
        poses["flags"][mine] |= 0 if self._prediction.grounded else _AIRBORNE
