"""The keys that the HUD and the pause menu list, for what the player is doing."""

from mmo.client.hud.hints import Controls
from mmo.physics.climbing import Grip

_WALK: Controls = {
    "hints.move": ("forward", "left", "back", "right"),
    "hints.sprint": ("sprint",),
    "hints.jump": ("jump",),
    "chameleon.hint_climb": ("forward",),
}
_ON_A_WALL: Controls = {
    "chameleon.hint_up": ("forward",),
    "chameleon.hint_sideways": ("left", "right"),
    "chameleon.hint_down": ("sprint", "back"),
    "chameleon.hint_leap": ("jump",),
    "chameleon.hint_let_go": ("back",),
}
_ON_A_CEILING: Controls = {
    "chameleon.hint_crawl": ("forward", "left", "right"),
    "chameleon.hint_let_go": ("back",),
}
_OWN: dict[str, Controls] = {
    "moving": {"chameleon.paint": ("chameleon.paint",), "chameleon.whistle": ("chameleon.whistle",)},
    "first_person": {"chameleon.hint_shoot": "chameleon.left_button"},
    "painting": {
        "chameleon.hint_brush": "chameleon.left_button",
        "chameleon.hint_line": ("sprint",),
        "chameleon.hint_pick": ("chameleon.pick",),
        "chameleon.hint_size": ("chameleon.smaller", "chameleon.larger"),
        "chameleon.hint_turn": "chameleon.right_button",
        "chameleon.hint_pan": "chameleon.middle_button",
        "hints.zoom": "hints.wheel",
        "chameleon.hint_done": ("chameleon.paint",),
    },
    "free": {
        "chameleon.hint_fly": ("forward", "left", "back", "right"),
        "chameleon.hint_rise": ("jump", "chameleon.sink"),
    },
}


def key_list(control: str, grip: Grip, phase: str) -> Controls:
    if control in ("painting", "free"):
        return _OWN[control]
    own = {} if control == "first_person" and phase != "seeking" else _OWN[control]
    return {**{Grip.NONE: _WALK, Grip.CEILING: _ON_A_CEILING}.get(grip, _ON_A_WALL), **own}
