"""The timer, the role, the crosshair, the news and the result."""

from collections import deque

from mmo.client.hud.fading import Fading
from mmo.client.hud.hints import Controls, listed
from mmo.client.rooms.countdown import URGENT, seconds_until
from mmo.client.shell import Shell
from mmo.client.ui.kit import Values
from mmo.client.ui.sheet import Sheet
from mmo.games.chameleon.client import POSE_KEYS
from mmo.games.chameleon.messages import (
    ACTIVE,
    Contestant,
    HiderCaught,
    HuntBoard,
    HuntPhaseBegan,
    OwnBodyBoard,
    ShotFired,
)
from mmo.games.chameleon.models import numbers_of
from mmo.protocol.view import View

BANNER_SECONDS, NEWS_SECONDS, MARKER_SECONDS = 5.0, 6.0, 0.5
NEWS_LINES = 4
ROLE_COLOURS = {"hider": "8ff07a", "hunter": "ff8a70", "revealed": "ff8ac8", "spectator": "c8d4e8"}


class Hud:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._kit = shell, shell.kit
        self._sheet = Sheet(shell.kit, "chameleon/hud/hud")
        self._banner, self._marker = Fading(), Fading()
        self._news: deque[Fading] = deque(maxlen=NEWS_LINES)

    def announce(self, key: str, **values: object) -> None:
        title, detail = (self._kit.say(f"chameleon.{name}", **values) for name in (key, f"{key}_detail"))
        self._banner = Fading(title, detail, BANNER_SECONDS)

    def tell(self, key: str, **values: object) -> None:
        self._news.append(Fading(self._kit.say(f"chameleon.{key}", **values), left=NEWS_SECONDS))

    def receive(self, view: View, hunt: HuntBoard, own: OwnBodyBoard) -> None:
        names, me = {it.id: it.name for it in hunt.contestants}, view.me.id
        fate = "converted" if hunt.mode == "conversion" else "found"
        for event in view.events:
            match event:
                case HuntPhaseBegan(phase="hiding" | "seeking" as phase) if own.role in ACTIVE:
                    self.announce(f"{phase}_{own.role}")
                case ShotFired(hit=True) if event.source == me:
                    self._marker.left = MARKER_SECONDS
                case HiderCaught():
                    who = {"hunter": names.get(event.source, ""), "hider": names.get(event.hider, "")}
                    self.tell(f"news_{fate}", **who)
                    if event.hider == me:
                        self.announce(f"you_{fate}", **who)

    def update(self, seconds: float) -> None:
        for shown in (self._banner, self._marker, *self._news):
            shown.left -= seconds

    def draw(
        self, view: View, hunt: HuntBoard, own: OwnBodyBoard, pose: str, controls: Controls, blind: bool
    ) -> bytes:
        left = seconds_until(hunt.ends, view.time)
        news = {"news": [shown for line in self._news if (shown := line.values())]}
        if hunt.phase == "resolving":
            return self._sheet.draw({**news, "result": self._result(hunt, view.me.id, left)})
        waiting = (own.may_fire - view.time) / max(own.may_fire - own.fired, 1e-6)
        return self._sheet.draw(
            {
                **news,
                **(listed(controls, self._shell) if self._shell.settings.hints else {}),
                "status": hunt.phase != "lobby" and not blind and self._status(hunt, own, left),
                "poses": self._poses(pose) if own.role in ACTIVE else [],
                "blind": blind,
                "crosshair": own.role == "hunter" and hunt.phase == "seeking" and not blind,
                "waiting": max(0.0, min(1.0, waiting)),
                "hit": self._marker.left > 0,
                "banner": self._banner.values(),
            }
        )

    def _status(self, hunt: HuntBoard, own: OwnBodyBoard, left: int) -> Values:
        kit, hiders = self._kit, [it for it in hunt.contestants if it.began_as == "hider"]
        return {
            "clock": kit.clock(left),
            "clock_colour": "ff8a70" if left <= URGENT else "fff4dc",
            "phase": kit.say(f"chameleon.phase_{hunt.phase}"),
            "role": kit.say(f"chameleon.role_{own.role}"),
            "role_colour": ROLE_COLOURS[own.role],
            "left": sum(not it.fate for it in hiders),
            "hiders": len(hiders),
        }

    def _poses(self, taken: str) -> list[Values]:
        kit = self._kit
        return [
            {
                "key": self._shell.bindings.label(action, kit),
                "name": pose.name.say(kit.language),
                "rim": "ffd77a" if name == taken else "00000000",
                "ink": "ffd77a" if name == taken else "fff4dc",
            }
            for action, (name, pose) in zip(POSE_KEYS, numbers_of(kit.content).poses.items(), strict=False)
        ]

    def _result(self, hunt: HuntBoard, me: int, left: int) -> Values:
        kit, names = self._kit, {it.id: it.name for it in hunt.contestants}

        def story(it: Contestant) -> str:
            if it.fate:
                clock = kit.clock(it.lasted)
                return kit.say(
                    f"chameleon.fate_{it.fate if it.by else 'gone'}", hunter=names.get(it.by), clock=clock
                )
            return kit.say(
                f"chameleon.fate_{it.began_as}", count=sum(other.by == it.id for other in hunt.contestants)
            )

        ranked = sorted(hunt.contestants, key=lambda it: (it.id not in hunt.winners, it.began_as, -it.lasted))
        rows = [
            {
                "name": it.name,
                "story": story(it),
                "won": it.id in hunt.winners,
                "colour": ROLE_COLOURS[it.began_as],
            }
            for it in ranked
        ]
        return {
            "title": kit.say(f"chameleon.outcome_{hunt.outcome}"),
            "won": me in hunt.winners,
            "rows": rows,
            "left": left,
        }
