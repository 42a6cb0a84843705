"""Puts new content under a running game."""

from mmo.content import Content, ContentError
from mmo.content.faults import Fault, Origin
from mmo.host.realm import Realm
from mmo.host.room import Room
from mmo.host.venue import Venue


def swap_content(realm: Realm, content: Content) -> None:
    if lost := {venue.home.zone.scene for venue in realm.venues.values()} - content.scenes.keys():
        why = "the running game is in this scene, so it cannot be removed"
        raise ContentError(Fault(Origin(f"scenes/{scene}.yaml", 1), why) for scene in lost)
    for venue in list(realm.venues.values()):
        if _is_gone(venue, content) and venue.zone.id in realm.venues:
            realm.close(venue)
    realm.content = content
    for venue in realm.venues.values():
        venue.zone.reload(content)


def _is_gone(venue: Venue, content: Content) -> bool:
    scene = content.scenes.get(venue.zone.scene)
    if isinstance(venue, Room):
        return not scene or venue.game not in content.games
    return bool(venue.dungeon) and not (scene and scene.dungeon)
