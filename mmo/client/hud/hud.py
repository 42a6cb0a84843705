"""Gathers the values of the scene `hud/hud` from the newest view."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from mmo.client.bindings import Bindings
from mmo.client.hud.action_bar import ActionBar
from mmo.client.hud.announcements import Announcements
from mmo.client.hud.frames import Frames
from mmo.client.hud.minimap import Minimap
from mmo.client.hud.objective import Objective, whereabouts
from mmo.client.hud.overhead import Overhead, PlaceOf
from mmo.client.hud.survey import Survey, kinds_by_model
from mmo.client.hud.tooltips import Tooltips
from mmo.client.render.eye import Eye
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Kit
from mmo.client.ui.sheet import Sheet
from mmo.protocol.view import View

_DEFAULT_KEYS = Bindings({})


class Hud:
    def __init__(
        self,
        kit: Kit,
        act: Callable[[Action], None] = lambda action: None,
        play: Callable[[str], None] = lambda sound: None,
    ) -> None:
        self.sheet = Sheet(kit, "hud/hud", act, play)
        self._kit = kit
        self._announcements = Announcements(kit)
        self._overhead = Overhead(kit)
        self._view: View | None = None
        self._current = False  # whether the values are those of the newest view
        self._values: dict[str, Any] = {}
        self._bindings = _DEFAULT_KEYS
        self._edition = 0

    def receive(self, view: View) -> None:
        self._view, self._current = view, False
        self._announcements.receive(view)
        self._overhead.receive(view)

    def update(self, seconds: float) -> None:
        self._announcements.update(seconds)
        self._overhead.update(seconds)

    def draw(
        self, eye: Eye, place_of: PlaceOf, bindings: Bindings = _DEFAULT_KEYS, brief: bool = False
    ) -> bytes:
        """If `brief`, the target has only its frame."""
        kit, view = self._kit, self._view
        if not view:
            return b""
        if kit.edition != self._edition or bindings is not self._bindings:
            self._edition, self._bindings, self._current = kit.edition, bindings, False
            tooltips = Tooltips(kit)
            self._frames, self._bar = Frames(kit, tooltips), ActionBar(kit, tooltips, bindings)
            self._minimap, self._kinds = Minimap(kit), kinds_by_model(kit.content)
            self._objective = Objective(kit, bindings)
        if not self._current:
            self._read(view)
        x, _, z = eye.focus
        yaw = math.atan2(x - eye.position[0], z - eye.position[2])
        values = self._values | self._announcements.values()
        if brief and values["target"]:
            values["target"] = values["target"] | {"threat": (), "statuses": ()}
        values["minimap"] = partial(self._minimap.draw, x, z, yaw)
        if goal := self._objective.goal:
            values["bearing"] = round(yaw - math.atan2(goal[0] - x, goal[2] - z), 2)
        return self._overhead.draw(eye, place_of, goal) + self.sheet.draw(values)

    def _read(self, view: View) -> None:
        survey = Survey(view, self._kinds)
        self._minimap.read(view, survey)
        self._overhead.name(view, survey)
        self._values = {
            **whereabouts(view, survey, self._kit),
            **self._objective.values(view, survey),
            **self._frames.values(view, survey),
            **self._bar.values(view),
        }
        self._values["countdown"] = view.respawns is not None and max(1, math.ceil(view.respawns - view.time))
        self._current = True
