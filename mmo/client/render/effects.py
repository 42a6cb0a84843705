"""Plays the cues that events call for, at the moment that the picture reaches them."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import numpy as np

from mmo.client.render import decals
from mmo.client.render.cast import Cast
from mmo.client.render.eye import Eye
from mmo.client.render.particles import Shower, launch
from mmo.content.models.art import Particles
from mmo.content.models.base import rgba
from mmo.content.models.content import Content
from mmo.content.models.cues import Cue, Missile
from mmo.geometry.shapes import Floats
from mmo.protocol import events
from mmo.protocol.view import Flag, Mark

# The cues that belong to no ability, each played on the actor that the event is about.
EVENT_CUES: dict[type[events.Event], str] = {
    events.Spawned: "on_spawned",
    events.Respawned: "on_arrived",
    events.Travelled: "on_arrived",
    events.RoleSwitched: "on_role_switched",
    events.Died: "on_died",
    events.Taunted: "on_taunted",
    events.WaveReleased: "on_wave_released",
    events.GateOpened: "on_gate_opened",
    events.PhaseChanged: "on_phase_changed",
    events.Cleared: "on_cleared",
}
NO_CUE = Cue()
MOST_BURSTS = 40  # a frame; beyond them a great battle goes without further particles
AURA_PERIOD = 0.3
SHAKE_SECONDS, SHAKE_RANGE = 0.35, 30.0
WIND_UP = 0.75  # of a gesture, this much passes before its ground mark lands
ANSWER_SECONDS = 0.8  # for which a gesture that was begun ahead waits for its event
SKY_FALL = np.array([5.0, 16.0, 3.0])  # where a missile starts, seen from its ground mark


class Effects:
    def __init__(self, content: Content, cast: Cast) -> None:
        self.content = content
        self.shower = Shower()
        self._cast = cast
        self._rng = np.random.default_rng(0)
        self._waiting: deque[events.Event] = deque(maxlen=2000)
        self._marks: set[Mark] = set()
        self._waves: list[tuple[events.AreaStruck, decals.Rgba]] = []
        self._auras: dict[tuple[int, str], float] = {}  # when each running status next shows
        self._anticipated: dict[tuple[int, str], float] = {}  # when each actor and ability began ahead
        self._bursts = 0
        self._flight = (0, 0, 0.0, 0.0)  # the latest missile's source, target, start and arrival
        self._tremor = (0.0, 0.0, 0.0, 0.0)  # the latest shake's x, z, time and strength

    def expect(self, happenings: Iterable[events.Event], marks: Iterable[Mark], time: float) -> None:
        """Takes what one view tells. A mark that it no longer has was cancelled, unless it has landed."""
        self._waiting.extend(happenings)
        current = set(marks)
        for mark in current - self._marks:
            if missile := self._cue_of(mark.ability).missile:
                ground = np.array([mark.x, 0, mark.z])
                fall = min(mark.lands - mark.starts, float(np.linalg.norm(SKY_FALL)) / missile.speed)
                self._fly(missile, ground + SKY_FALL, ground, mark.lands - fall, fall)
        self._marks = current | {mark for mark in self._marks if self._cast.time < mark.lands <= time}

    def advance(self, time: float) -> None:
        self._bursts = 0
        while self._waiting and self._waiting[0].time <= time:
            self._play(self._waiting.popleft())
        for (actor, status), due in list(self._auras.items()):
            if (row := self._cast.row(actor)) is None or self._cast.motions["dead"][row]:
                del self._auras[actor, status]
            elif due <= time:
                self._auras[actor, status] = time + AURA_PERIOD
                self._show(f"status_{status}", row, time)
        self._anticipated = {key: at for key, at in self._anticipated.items() if time - at < ANSWER_SECONDS}
        self._waves = [wave for wave in self._waves if time - wave[0].time < decals.WAVE_SECONDS]
        self.shower.advance(time)

    def vanish(self, places: Floats, time: float) -> None:
        """Marks where actors have left the zone."""
        for place in places:
            self._burst(self._named("on_vanished").cast, place[:3], time)

    def decals(self, time: float) -> Iterator[decals.Decal]:
        """From bottom to top: nothing may cover a warning of danger."""
        yield from (decals.wave(area, colour, time) for area, colour in self._waves)
        marks = sorted(self._marks, key=lambda mark: mark.hostile)
        yield from (decals.warning(mark, time) for mark in marks if mark.starts <= time < mark.lands)

    def shaken(self, eye: Eye, time: float) -> Eye:
        x, z, began, strength = self._tremor
        left = 1 - (time - began) / SHAKE_SECONDS
        if not 0 < left <= 1:
            return eye
        nearness = max(0.0, 1 - math.dist((x, z), eye.focus[::2]) / SHAKE_RANGE)
        lift = strength * nearness * left * math.sin(left * 3 * math.tau)
        return replace(eye, focus=(eye.focus[0], eye.focus[1] + lift, eye.focus[2]))

    def show(self, cue: str, actor: int) -> None:
        self._show(cue, self._cast.row(actor), self._cast.time)

    def anticipate(self, ability: str, actor: int) -> None:
        now, gesture = self._cast.time, self._cue_of(ability).gesture
        if gesture and (actor, ability) not in self._anticipated:
            self._anticipated[actor, ability] = now
            self._cast.perform(actor, gesture, now, gesture.seconds)

    def _play(self, event: events.Event) -> None:
        cast = self._cast
        match event:
            case events.AbilityUsed():
                self._use(event)
            case events.AreaStruck():
                self._strike(event)
            case events.Dashed():
                self._dash(event)
            case events.Damaged():
                # The rules hit at once, but the body waits for the missile.
                flown = self._flight[:3] == (event.source, event.target, event.time)
                felt = self._flight[3] if flown else event.time
                if event.absorbed:
                    cast.note(event.target, "warded", felt)
                if event.amount > event.absorbed:
                    cast.flash(event.target, felt)
            case events.Shielded():
                cast.note(event.target, "warded", event.time)
            case events.Spawned() | events.Respawned():
                cast.note(event.target, "born", event.time)
            case events.StatusStarted() if f"status_{event.status}" in self.content.cues:
                self._auras[event.target, event.status] = event.time
            case events.StatusEnded():
                self._auras.pop((event.target, event.status), None)
        if name := EVENT_CUES.get(type(event)):
            row = cast.row(event.source if isinstance(event, events.WaveReleased) else event.target)
            friend = name == "on_spawned" and row is not None and not cast.poses["flags"][row] & Flag.HOSTILE
            self._show("on_arrived" if friend else name, row, event.time)

    def _show(self, name: str, row: int | None, time: float) -> None:
        if row is not None:
            cue, place = self._named(name), self._cast.places[row]
            if cue.gesture:
                self._cast.perform(int(self._cast.poses["id"][row]), cue.gesture, time, cue.gesture.seconds)
            if cue.shake:
                self._tremor = place[0], place[2], time, cue.shake
            self._burst(cue.cast, place[:3], time, place[3])
            self._burst(cue.hit, self._middle(row), time, place[3])

    def _use(self, event: events.AbilityUsed) -> None:
        cue, cast = self._cue_of(event.ability), self._cast
        user, target = cast.row(event.source), cast.row(event.target)
        if user is None:
            return
        marks = [mark for mark in self._marks if (mark.source, mark.ability) == (event.source, event.ability)]
        if cue.gesture:
            began = self._anticipated.pop((event.source, event.ability), event.time)
            seconds = max([cue.gesture.seconds, *((mark.lands - began) / WIND_UP for mark in marks)])
            cast.perform(event.source, cue.gesture, began, seconds)
        yaw, flight = float(cast.places[user, 3]), 0.0
        if target is not None and target != user:
            start, end = self._middle(user), self._middle(target)
            yaw = math.atan2(end[0] - start[0], end[2] - start[2])
            if cue.missile and not marks:
                flight = math.dist(start, end) / cue.missile.speed
                self._fly(cue.missile, start, end, event.time, flight)
                self._flight = event.source, event.target, event.time, event.time + flight
        self._burst(cue.cast, cast.places[user, :3], event.time, yaw)
        self._burst(cue.hit, self._middle(user if target is None else target), event.time + flight, yaw)

    def _strike(self, area: events.AreaStruck) -> None:
        cue = self._cue_of(area.ability)
        if cue.shake:
            self._tremor = area.x, area.z, area.time, cue.shake
        if cue.wave:
            self._waves.append((area, rgba(cue.wave)))
        for style in self._affordable(cue.area):
            out = np.sqrt(self._rng.random(style.count)) * (style.count > 1)
            bearing = area.yaw + self._rng.uniform(-0.5, 0.5, style.count) * area.angle
            spots = np.stack([np.sin(bearing), 0 * bearing, np.cos(bearing)], axis=1) * out[:, None]
            centres = spots * area.radius + (area.x, 0, area.z)
            self.shower.add(launch(style, self._rng, centres, area.time + out * 0.18, area.yaw))

    def _dash(self, dash: events.Dashed) -> None:
        if (row := self._cast.row(dash.source)) is not None:
            end = self._middle(row)
            self._lay(
                self._cue_of(dash.ability).area, np.array([dash.x, end[1], dash.z]), end, dash.time, 0.1
            )

    def _fly(self, missile: Missile, start: Floats, end: Floats, time: float, seconds: float) -> None:
        seconds = max(seconds, 0.02)
        self._lay(missile.trail, start, end, time, seconds)
        for style in self._affordable(missile.head):
            head = launch(style, self._rng, start, time)
            head["velocity"], head["life"], head["steady"] = (end - start) / seconds, seconds, 1
            self.shower.add(head)

    def _lay(
        self, styles: Mapping[str, Particles], start: Floats, end: Floats, time: float, seconds: float
    ) -> None:
        for style in self._affordable(styles):
            along = (np.arange(style.count) + 0.5) / max(style.count, 1)
            centres = start + along[:, None] * (end - start)
            self.shower.add(launch(style, self._rng, centres, time + along * seconds))

    def _burst(self, styles: Mapping[str, Particles], centre: Floats, time: float, yaw: float = 0.0) -> None:
        for style in self._affordable(styles):
            self.shower.add(launch(style, self._rng, centre, time, yaw))

    def _affordable(self, styles: Mapping[str, Particles]) -> Iterable[Particles]:
        self._bursts += len(styles)
        return styles.values() if self._bursts <= MOST_BURSTS else ()

    def _middle(self, row: int) -> Floats:
        middle: Floats = self._cast.places[row, :3] + (0, self._cast.heights[row] * 0.55, 0)
        return middle

    def _named(self, name: str) -> Cue:
        return self.content.cues.get(name, NO_CUE)

    def _cue_of(self, ability: str) -> Cue:
        """The ability's cue, or the plain one if it has none that can be seen."""
        known = self.content.abilities.get(ability)
        cue = self._named(known.cue or "") if known else NO_CUE
        return cue if cue.model_fields_set - {"sound", "impact_sound"} else self._named("plain")
