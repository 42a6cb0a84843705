"""All content, resolved and validated."""

from functools import cached_property
from pathlib import Path
from typing import Annotated

import msgspec
from pydantic import Field, field_validator

from mmo.content.models import audio
from mmo.content.models.base import Text
from mmo.content.models.bots import Bot
from mmo.content.models.combat import Ability, Role, Stats, Status
from mmo.content.models.cues import Cue
from mmo.content.models.games import GameSections, TavernGame
from mmo.content.models.icons import Icon
from mmo.content.models.rules import Rules, Tier
from mmo.content.models.scenarios import Scenario
from mmo.content.models.scene import Node
from mmo.content.per_scene import json_of

FIRST_ROLE = "damage"
WORLD = "world"  # the scene that play starts in, and that dungeons lead back to


class Content(GameSections):
    """Each field is a file or a folder in `data/`, but for `scenes`, which is the folder beside it."""

    rules: Rules
    tiers: Annotated[dict[str, Tier], Field(min_length=1)]
    stats: dict[str, Stats]
    abilities: dict[str, Ability]
    statuses: dict[str, Status]
    roles: dict[str, Role]
    bots: dict[str, Bot]
    scenarios: dict[str, Scenario]
    games: dict[str, TavernGame] = {}
    cues: dict[str, Cue] = {}
    icons: dict[str, Icon] = {}
    sounds: dict[str, audio.Sound] = {}
    text: dict[str, dict[str, Text]] = {}
    scenes: dict[str, Node]

    _trusted: tuple[Path, ...] = ()

    @field_validator("scenes")
    @classmethod
    def _has_a_world(cls, scenes: dict[str, Node]) -> dict[str, Node]:
        if WORLD not in scenes or scenes[WORLD].dungeon:
            raise ValueError(f"play starts in the scene `{WORLD}`, so it cannot be removed or be a dungeon")
        return scenes

    @property
    def trusted(self) -> tuple[Path, ...]:
        """The mods whose Python may run. It is no part of the data, so a replay or a server cannot set it."""
        return self._trusted

    def trust(self, mods: tuple[Path, ...]) -> None:
        self._trusted = tuple(mod.absolute() for mod in mods)

    @cached_property
    def scene_ids(self) -> tuple[str, ...]:
        return tuple(sorted(self.scenes))

    @cached_property
    def scene_numbers(self) -> dict[str, int]:
        return {scene: number for number, scene in enumerate(self.scene_ids)}

    @cached_property
    def spawnable(self) -> list[str]:
        return [name for name, scene in self.scenes.items() if scene.actor and not scene.player]

    @cached_property
    def groups(self) -> frozenset[str]:
        return frozenset().union(*(scene.all_groups for scene in self.scenes.values()))

    @cached_property
    def player_stats(self) -> str:
        body = self.scenes[self.rules.player].actor
        assert body and body.stats
        return body.stats

    @cached_property
    def role_order(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.rules.role_keys, *sorted(self.roles))))

    def ability_in(self, slot: str, role: str) -> Ability:
        return self.abilities[getattr(self.roles[role].abilities, slot)]

    def starting_role(self, *wishes: str) -> str:
        """The first that this content knows."""
        return next(role for role in (*wishes, FIRST_ROLE, *self.role_order) if role in self.roles)

    def to_json(self) -> bytes:
        """Scenes are most of it, and a reload keeps nearly all of them."""
        data = self.model_dump(mode="json", exclude_unset=True, exclude={"scenes"})
        return msgspec.json.encode(
            data | {"scenes": {name: msgspec.Raw(json_of(it)) for name, it in self.scenes.items()}}
        )
