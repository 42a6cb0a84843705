"""Who is who, and after a match where they were hiding."""

from collections.abc import Mapping

from mmo.client.hud.overhead import Overhead
from mmo.client.render.eye import Eye
from mmo.client.render.stage import Place
from mmo.client.ui.kit import Kit
from mmo.games.chameleon.client.puppets import Puppet
from mmo.protocol.view import View

SINK = 0.45  # metres; a name leaves room for a health bar, and here there is none


class NameTags:
    def __init__(self, kit: Kit) -> None:
        self._overhead = Overhead(kit)

    def draw(self, view: View, puppets: Mapping[int, Puppet], eye: Eye) -> bytes:
        others = [it for it in view.actors.values() if it.id in puppets and it.id != view.me.id]
        places: dict[int, Place] = {}
        for actor in others:
            (x, y, z, yaw), top = puppets[actor.id].place, float(puppets[actor.id].shape.bounds[1, 1])
            places[actor.id] = x, y + top - actor.height - SINK, z, yaw
        self._overhead.show_names(others)
        return self._overhead.draw(eye, places.get, None)
