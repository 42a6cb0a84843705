"""The timer, the role, the crosshair, the news and the result."""

from math import ceil
from typing import Any

from mmo.client.hud.hints import Controls, listed
from mmo.client.shell import Shell
from mmo.client.ui.sheet import Sheet
from mmo.games.chameleon.messages import (
    Contestant,
    HiderCaught,
    HuntBoard,
    HuntPhaseBegan,
    OwnBodyBoard,
    ShotFired,
)
from mmo.games.chameleon.models import numbers_of
from mmo.protocol.view import View

BANNER_SECONDS, NEWS_SECONDS, MARKER_SECONDS = 3.5, 6.0, 0.5
URGENT = 10  # seconds
ROLE_COLOURS = {"hider": "8ff07a", "hunter": "ff8a70", "revealed": "ff8ac8", "spectator": "c8d4e8"}


class Hud:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._kit = shell, shell.kit
        self._sheet = Sheet(shell.kit, "chameleon/hud/hud")
        self._banner: tuple[float, str, str] = (0.0, "", "")
        self._news: list[tuple[float, str]] = []
        self._hit = -MARKER_SECONDS
        self._time = 0.0

    def announce(self, key: str, **values: object) -> None:
        title, detail = (self._kit.say(f"chameleon.{name}", **values) for name in (key, f"{key}_detail"))
        self._banner = (self._time + BANNER_SECONDS, title, detail)

    def tell(self, key: str, **values: object) -> None:
        self._news = [
            *self._news[-3:],
            (self._time + NEWS_SECONDS, self._kit.say(f"chameleon.{key}", **values)),
        ]

    def receive(self, view: View, hunt: HuntBoard, own: OwnBodyBoard) -> None:
        names, me = {it.id: it.name for it in hunt.contestants}, view.me.id
        fate = "converted" if hunt.mode == "conversion" else "found"
        for event in view.events:
            match event:
                case HuntPhaseBegan(phase=phase) if phase in ("hiding", "seeking") and own.role in (
                    "hider",
                    "hunter",
                ):
                    self.announce(f"{phase}_{own.role}")
                case ShotFired(hit=True) if event.source == me:
                    self._hit = self._time
                case HiderCaught():
                    who = {"hunter": names.get(event.source, ""), "hider": names.get(event.hider, "")}
                    self.tell(f"news_{fate}", **who)
                    if event.hider == me:
                        self.announce(f"you_{fate}", **who)

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(
        self, view: View, hunt: HuntBoard, own: OwnBodyBoard, pose: str, controls: Controls, **state: Any
    ) -> bytes:
        kit, left, over = self._kit, max(0, ceil(hunt.ends - view.time)), hunt.phase == "resolving"
        hiders = [it for it in hunt.contestants if it.began_as == "hider"]
        ends, title, detail = self._banner
        poses = list(numbers_of(kit.content).poses.items())[:3] if own.role in ("hider", "hunter") else []
        waiting = (own.may_fire - view.time) / max(own.may_fire - own.fired, 1e-6)
        return self._sheet.draw(
            {
                **state,
                **(listed(controls, self._shell) if self._shell.settings.hints and not over else {}),
                "clock": kit.clock(left) if hunt.phase in ("hiding", "seeking") else "",
                "clock_colour": "ff8a70" if left <= URGENT else "fff4dc",
                "phase": kit.say(f"chameleon.phase_{hunt.phase}"),
                "role": kit.say(f"chameleon.role_{own.role}"),
                "role_colour": ROLE_COLOURS[own.role],
                "left": sum(not it.fate for it in hiders),
                "hiders": len(hiders),
                "poses": []
                if over
                else [
                    {
                        "key": self._shell.bindings.label(f"chameleon.pose_{number}", kit),
                        "name": posed.name.say(kit.language),
                        "rim": "ffd77a" if name == pose else "00000000",
                    }
                    for number, (name, posed) in enumerate(poses, 1)
                ],
                "crosshair": own.role == "hunter" and hunt.phase == "seeking",
                "waiting": max(0.0, min(1.0, waiting)),
                "hit": self._time - self._hit < MARKER_SECONDS,
                "banner": ends > self._time
                and not over
                and {"text": title, "detail": detail, "opacity": min(1.0, ends - self._time)},
                "news": [{"text": text} for until, text in self._news if until > self._time],
                "result": over and self._result(hunt, view.me.id, left),
            }
        )

    def _result(self, hunt: HuntBoard, me: int, left: int) -> dict[str, Any]:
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
