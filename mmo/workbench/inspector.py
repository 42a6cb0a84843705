"""The overlay's left side: one actor's state, the circles on the ground, and the designer's powers."""

from itertools import cycle
from math import hypot
from typing import Any

from mmo.client.playing import Playing
from mmo.client.render.stage import Ring
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.content.models.base import rgba
from mmo.content.recipe import Edition
from mmo.host.actors import LiveActor
from mmo.physics.areas import gap
from mmo.solo import LocalConnection
from mmo.workbench.captions import short, tabs
from mmo.workbench.combat_log import who
from mmo.workbench.explanation import term
from mmo.workbench.inspection import components
from mmo.workbench.powers import Powers
from mmo.workbench.ranges import Circle, circles

_TABS = ("inspect", "ranges", "spawn")
_OWN = ("7fd8ff", "4f8cff", "7dffd0", "c9a6ff", "ffffff", "3fc0c0", "b0e060")
_OTHERS = ("ff7a4a", "ffd040", "ff5ca8", "ffb08a", "e03030", "a07800", "fff27a", "8a1c4c", "402018")
_MOST_SPAWNABLE = 200


class Inspector:
    """It shows the player's target, or else the player, until another actor is picked."""

    def __init__(self, playing: Playing, connection: LocalConnection) -> None:
        self._playing, self._connection, self._kit = playing, connection, playing.shell.kit
        self._powers = Powers(connection)
        self._tab = _TABS[0]
        self._picked = (0, 0)  # an actor, for as long as the player's target stays this one
        self._unfolded: set[str] = set()
        self._drawing = False
        self._hidden: set[tuple[Any, ...]] = set()

    def act(self, action: Action, me: LiveActor) -> None:
        subject, powers = self._subject(me), self._powers
        match action.name:
            case "tab":
                self._tab = action.item
                self._drawing = self._drawing or self._tab == "ranges"
            case "pick":
                near = sorted(self._seen(me).values(), key=lambda it: hypot(it.x - me.x, it.z - me.z))
                place = [it.id for it in near].index(subject.id) + action.value
                self._picked = near[place % len(near)].id, me.target
            case "fold":
                self._unfolded ^= {action.item}
            case "draw_ranges":
                self._drawing = action.value
            case "circle":
                self._hidden ^= {action.item}
            case "spawn" if powers.available and action.item in me.zone.content.spawnable:
                powers.spawn(action.item, me, self._playing.mode.camera.yaw)
            case "heal" | "wound" | "kill" if powers.available:
                getattr(powers, action.name)(subject)

    def rings(self, me: LiveActor, pointed_at: object) -> list[Ring]:
        """While the pointer is on a line of the legend, only that circle."""
        every = self._circles(me) if self._drawing else []
        shown = [it for it in every if it[0] == pointed_at] or [
            it for it in every if it[0] not in self._hidden
        ]
        return [Ring(x, z, radius, rgba(colour), y) for _, colour, (_, _, radius, (x, y, z)) in shown]

    def values(self, me: LiveActor, edition: Edition) -> Values:
        kit, subject = self._kit, self._subject(me)
        values = {
            "tabs": tabs(kit, _TABS, self._tab),
            "subject": f"{self._name(subject.id)} #{subject.id}",
            "powers": self._powers.available,
            f"on_{self._tab}": True,
        }
        if self._tab == "ranges":
            return values | {
                "drawing": self._drawing,
                "circles": [self._legend(*it) for it in self._circles(me)],
            }
        if self._tab == "spawn":
            scenes = me.zone.content.scenes
            bodies = [(name, scenes[name].actor) for name in me.zone.content.spawnable[:_MOST_SPAWNABLE]]
            rows = [
                {"id": name, "name": body.name.say(kit.language), "scene": name, "powers": values["powers"]}
                for name, body in bodies
                if body
            ]
            return values | {"spawnable": rows}
        return values | {"sections": self._sections(subject, me, edition)}

    def _subject(self, me: LiveActor) -> LiveActor:
        picked, target = self._picked
        seen = self._seen(me)
        return seen.get(picked if target == me.target else 0) or seen.get(me.target) or me

    def _seen(self, me: LiveActor) -> dict[int, LiveActor]:
        """Those in the player's view, or looking would be a way to find a hider."""
        return self._connection.host.view(me.id).actors

    def _name(self, actor: int) -> str:
        host = self._connection.host
        return who(host.find(actor), host.content).name.say(self._kit.language)

    def _circles(self, me: LiveActor) -> list[tuple[tuple[Any, ...], str, Circle]]:
        """The player's and the subject's, each with the key that hides it and its colour."""
        found, host = [], self._connection.host
        subject = self._subject(me)
        for owner in (me,) if subject.id == me.id else (me, subject):
            palette = _OWN if owner is me else _OTHERS
            drawn = (it for it in circles(owner, host.find(owner.target)) if it.radius)
            for colour, circle in zip(cycle(palette), drawn):
                found.append(((owner is me, circle.kind, circle.ability), colour, circle))
        return found

    def _legend(self, key: tuple[Any, ...], colour: str, circle: Circle) -> Values:
        kit = self._kit
        ability = circle.ability.say(kit.language) if circle.ability else ""
        return {
            "id": key,
            "name": kit.say(f"workbench.circle_{circle.kind}", ability=ability),
            "metres": kit.number(circle.radius),
            "colour": colour,
            "opacity": 0.35 if key in self._hidden or not self._drawing else 1,
        }

    def _sections(self, subject: LiveActor, me: LiveActor, edition: Edition) -> list[Values]:
        say = self._kit.say
        told = {
            "state": self._state(subject, me),
            "threat": self._threat(subject),
            "statuses": self._statuses(subject),
            "stats": self._stats(subject, edition),
        }
        sections = [
            self._section(key, say(f"workbench.{key}"), rows, key not in self._unfolded)
            for key, rows in told.items()
            if rows
        ]
        for name, fields in components(subject).items():
            rows = [{"name": field, "value": value} for field, value in fields.items()]
            sections.append(self._section(name, name, rows, name in self._unfolded))
        return sections

    def _section(self, key: str, title: str, rows: list[dict[str, str]], unfolded: bool) -> Values:
        return {"id": key, "title": title, "turn": 1.571 * unfolded, "rows": rows if unfolded else []}

    def _state(self, it: LiveActor, me: LiveActor) -> list[dict[str, str]]:
        number = self._kit.number
        facts = {
            "scene": it.scene,
            "health": it.max_health and f"{number(it.health)} / {number(it.max_health)}",
            "shield": it.max_shield and f"{number(it.shield)} / {number(it.max_shield)}",
            "position": f"x {number(it.x)}   z {number(it.z)}",
            "gap": it.id != me.id and f"{number(gap(me, it))} m",
            "target": it.target and self._name(it.target),
        }
        return [
            {"name": self._kit.say(f"workbench.{key}"), "value": fact} for key, fact in facts.items() if fact
        ]

    def _threat(self, it: LiveActor) -> list[dict[str, str]]:
        table = sorted(it.threat.items(), key=lambda entry: -entry[1])
        return [
            {
                "name": self._name(player),
                "place": self._kit.say("workbench.attacked") if player == it.target else "",
                "value": self._kit.number(threat),
            }
            for player, threat in table
        ]

    def _statuses(self, it: LiveActor) -> list[dict[str, str]]:
        kit, zone = self._kit, it.zone
        return [
            {
                "name": zone.content.statuses[running.status].name.say(kit.language)
                + f" ×{running.stacks}" * (running.stacks > 1),
                "place": self._name(running.source) if running.source else "",
                "value": f"{kit.number(running.ends - zone.time)} s" if running.ends else "",
            }
            for running in it.statuses
        ]

    def _stats(self, it: LiveActor, edition: Edition) -> list[dict[str, str]]:
        body, stats, rows = it.actor.node.actor, it.actor.stats, []
        if not (body and body.stats):
            return []
        for name in type(stats).model_fields:
            if name in stats.model_fields_set:
                _, value, origin = term(f"stats.{body.stats}.{name}", it.zone.content, edition)
                place = {"file": short(origin, folders=False), "id": str(origin)} if origin else {}
                rows.append({"name": name, **place, "value": self._kit.number(value, 2)})
        return rows
