"""What the player hears of a view: which sounds, how loud, from which side, and which music."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from mmo.content.models.audio import Happening, Place, Trigger
from mmo.content.models.content import Content
from mmo.protocol import events
from mmo.protocol.view import ActorState, Flag, View

STRIDE = 1.9  # metres from one footstep to the next
NEAR = 4.0  # metres within which a sound is at its loudest and moves towards the middle
WIDTH = 0.8  # the farthest pan; one ear alone is unpleasant in headphones
OTHERS = 0.7  # the gain of what others do, so that the player's own actions stand out

_MINE: dict[type[events.Event], Happening] = {
    events.Travelled: "travelled",
    events.Cleared: "cleared",
    events.Notice: "notice",
    events.Noticed: "noticed",
}
_AT_SOURCE: dict[type[events.Event], Happening] = {
    events.RoleSwitched: "role_switched",
    events.WaveReleased: "wave_released",
    events.PhaseChanged: "phase_changed",
}
_AT_TARGET: dict[type[events.Event], Happening] = {
    events.Respawned: "respawned",
    events.GateOpened: "gate_opened",
}


class Heard(NamedTuple):
    sound: str
    gain: float = 1.0
    pan: float = 0.0
    own: bool = True


class _Noise(NamedTuple):
    sound: str | None
    x: float
    z: float
    own: bool


class Ear:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._triggered = {
            (sound.trigger, scene): name
            for name, sound in sorted(content.sounds.items())
            for scene in sound.scenes or ("",)
        }
        self._stood: tuple[float, float] | None = None
        self._walked = 0.0
        self._airborne = False

    def sound_for(self, trigger: Trigger, *scenes: str) -> str | None:
        """The sound made for the first of these scenes that has one, or else the general one."""
        return next(filter(None, (self._triggered.get((trigger, scene)) for scene in (*scenes, ""))), None)

    def music(self, view: View) -> str | None:
        place: Place = "tavern" if view.sheltered else "dungeon" if view.tier else "world"
        state = view.poses["flags"] & int(Flag.BOSS | Flag.FIGHTING | Flag.DEAD)
        for boss in view.poses["id"][state == int(Flag.BOSS | Flag.FIGHTING)].tolist():
            return self.sound_for("boss", view.actors[boss].scene, view.scene)
        return self.sound_for(place, view.scene)

    def listen(self, view: View, camera_yaw: float) -> list[Heard]:
        """Each sound at most once: the player's own first, then the nearest."""
        me = view.me
        noises = [self._at(me, happening, view) for happening in self._footfalls(view)]
        noises += filter(None, (self._noise(event, view) for event in view.events))
        placed = (self.place(it, x - me.x, z - me.z, camera_yaw, own) for it, x, z, own in noises if it)
        heard = filter(None, placed)
        foremost: dict[str, Heard] = {}
        for one in sorted(heard, key=lambda one: (not one.own, -one.gain)):
            foremost.setdefault(one.sound, one)
        return list(foremost.values())

    def place(self, sound: str, east: float, south: float, camera_yaw: float, own: bool) -> Heard | None:
        """A sound from so many metres away, if it carries that far."""
        distance, reach = math.hypot(east, south), self._content.sounds[sound].reach
        if distance >= reach:
            return None
        gain = (1 - max(0, distance - NEAR) / reach) ** 2 * min(1, (reach - distance) / NEAR)
        right = south * math.sin(camera_yaw) - east * math.cos(camera_yaw)
        return Heard(sound, gain if own else gain * OTHERS, WIDTH * right / max(distance, NEAR), own)

    def _noise(self, event: events.Event, view: View) -> _Noise | None:
        me, kind = view.me, type(event)
        source, target = view.actors.get(event.source), view.actors.get(event.target)
        match event:
            case events.AbilityUsed() if source:
                return _Noise(self._cued(event.ability, impact=False), source.x, source.z, source.id == me.id)
            case events.AreaStruck():
                return _Noise(self._cued(event.ability, impact=True), event.x, event.z, event.source == me.id)
            case events.AbilityRefused() if event.reason != "global_cooldown":
                return self._at(me, "refused", view)
            case events.Damaged() if event.target == me.id and event.amount > 0:
                shielded: Happening = "shield_hit" if me.shield > 0 else "shield_broken"
                return self._at(me, shielded if event.absorbed else "hurt", view)
            case events.Died() if target and target.kind in ("player", "enemy"):
                return self._at(target, "player_died" if target.kind == "player" else "enemy_died", view)
            case events.Spawned() if target and target.kind == "portal":
                return self._at(target, "portal_opened", view)
            case _ if kind in _MINE and event.target == me.id:
                return self._at(me, _MINE[kind], view)
            case _ if kind in _AT_SOURCE and source:
                return self._at(source, _AT_SOURCE[kind], view)
            case _ if kind in _AT_TARGET and target:
                return self._at(target, _AT_TARGET[kind], view)
        return None

    def _at(self, actor: ActorState, happening: Happening, view: View) -> _Noise:
        sound = self.sound_for(happening, actor.scene, view.scene)
        return _Noise(sound, actor.x, actor.z, actor.id == view.me.id)

    def _cued(self, ability: str, impact: bool) -> str | None:
        known = self._content.abilities.get(ability)  # a reload may have removed it
        if not known or not known.cue:
            return None
        cue = self._content.cues[known.cue]
        return cue.impact_sound if impact else cue.sound

    def _footfalls(self, view: View) -> Iterator[Happening]:
        me, poses = view.me, view.poses
        airborne = bool((poses["flags"][poses["id"] == me.id] & int(Flag.AIRBORNE)).any())
        moved = math.dist(self._stood or (me.x, me.z), (me.x, me.z))
        if airborne != self._airborne:
            self._walked = 0
            yield "jump" if airborne else "land"
        elif not airborne and moved < STRIDE:  # anything farther is a blink or a journey
            self._walked += moved
            if self._walked >= STRIDE:
                self._walked -= STRIDE
                yield "step"
        self._stood, self._airborne = (me.x, me.z), airborne
