"""The values that the game supplies to the HUD and the menus, so that a misspelt one is a fault."""

import re
from collections.abc import Iterator, Mapping

from mmo.content.faults import did_you_mean
from mmo.content.models.scene import Node

Names = Mapping[str, "Names"]  # a group or a list has those of its contents
Path = tuple[str, ...]

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def _names(plain: str, **nested: Names) -> Names:
    return {name: {} for name in plain.split()} | nested


_FRAME = _names(
    "id name kind icon colour hostile selected dead health trail health_now health_max percent low "
    "shield shield_now shielded overcharged away attacks_you",
    statuses=_names("icon harmful seconds stacks tooltip"),
    threat=_names("name colour percent share attacked"),
)
_SLOT = _names("id icon key cooldown seconds glint far tooltip")
_FADING = _names("text detail opacity")
_CONTROL = _names("text", keys=_names("key"))
_ENTRY = _names("id name")
_SWITCHES = "hints fullscreen vsync camera_shake invert_x invert_y"
_AMOUNTS = "interface_scale master_volume effects_volume music_volume mouse_speed"
_SETTINGS = f"language quality frame_limit {_SWITCHES} {_AMOUNTS}"
SUPPLIED: Names = {
    "hud/hud": _names(
        "objective distance bearing minimap place tier clock best countdown",
        **dict.fromkeys(("player", "target", "boss", "party"), _FRAME),
        **dict.fromkeys(("slots", "auto", "passive"), _SLOT),
        **dict.fromkeys(("refusal", "banner"), _FADING),
        roles=_names("id icon key current tooltip"),
    ),
    "hud/hints": _names("", controls=_CONTROL),
    "hud/prompt": _names("key text"),
    "hud/toasts": _names("", toasts=_names("id text opacity")),
    "hud/tooltip": _names("title facts note", lines=_names("head text")),
    "menus/title": _names("", entries=_ENTRY),
    "menus/pause": _names("still warning", entries=_ENTRY, controls=_CONTROL),
    "menus/summary": _names("dungeon tier time record best damage healing deaths unlocked"),
    "menus/tavern": _names(
        "clears",
        roles=_names("id name description icon colour companion current hired available"),
        tiers=_names("id name unlocked chosen best tooltip"),
    ),
    "menus/settings": _names(
        f"{_SETTINGS} on_general on_picture on_sound on_mouse on_keys",
        **{f"{amount}_percent": {} for amount in _AMOUNTS.split()},
        pages=_names("id name open"),
        bindings=_names("id name key"),
    ),
}
ANSWERED = {  # the HUD is not among them, since it takes the name of any bound key
    "menus/title": _names("entry play settings language quit"),
    "menus/pause": _names("back entry settings leave quit"),
    "menus/summary": _names("back harder"),
    "menus/tavern": _names("back play_as companion choose_tier"),
    "menus/settings": _names(f"back page rebind reset_keys {_SETTINGS}"),
}
_CONTROLS = ("button", "slider", "toggle", "choice", "field")


def unknown_names(scene: str, root: Node) -> Iterator[tuple[Path, str]]:
    """A path and a message for each value or action that the game does not know in this scene."""
    if scene in SUPPLIED:
        yield from _unknown_values(root, SUPPLIED[scene])
    if scene in ANSWERED:
        yield from _unknown_actions(root, ANSWERED[scene])


def names_read(node: Node) -> Iterator[tuple[Path, str]]:
    """The values that a node's own components refer to, and where."""
    for component in ("panel", "label", "bar", "icon", "canvas", *_CONTROLS):
        for key, setting in vars(part).items() if (part := getattr(node, component)) else ():
            if setting and key in ("value", "sweep", "turn", "enabled"):
                yield (component, key), setting.removeprefix("not ")
            elif key == "text" or isinstance(setting, str):
                words = " ".join(vars(setting).values()) if key == "text" else setting
                yield from (((component, key), name) for name in dict.fromkeys(PLACEHOLDER.findall(words)))


def _unknown_values(node: Node, known: Names) -> Iterator[tuple[Path, str]]:
    bind = (
        {key: name.removeprefix("not ") for key, name in vars(node.bind).items() if name} if node.bind else {}
    )
    scope, each = bind.get("scope"), bind.get("each")
    inner = known.get(scope) if scope else known
    reads = [
        (("bind", key), name, known if key in ("shown", "scope") else inner) for key, name in bind.items()
    ]
    for path, name, names in (*reads, *((*read, inner) for read in names_read(node))):
        if names is not None and name not in names:
            yield path, f"the game supplies no value `{name}` here{did_you_mean(name, names)}"
    if (below := inner.get(each) if inner and each else inner) is not None:
        for name, child in node.children.items():
            yield from ((("children", name, *path), why) for path, why in _unknown_values(child, below))


def _unknown_actions(node: Node, known: Names) -> Iterator[tuple[Path, str]]:
    for kind in _CONTROLS:
        if (control := getattr(node, kind)) and control.action not in known:
            hint = did_you_mean(control.action, known)
            yield (kind, "action"), f"this menu has no action `{control.action}`{hint}"
    for name, child in node.children.items():
        yield from ((("children", name, *path), why) for path, why in _unknown_actions(child, known))
