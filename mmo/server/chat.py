"""Passes words on. It keeps none of them."""

from collections.abc import Collection

from mmo.host.room import Room
from mmo.net.messages import Said, Say
from mmo.net.words import plain
from mmo.server.roster import Roster
from mmo.server.session import Session


def pass_on(roster: Roster, speaker: Session, words: Say, emotes: Collection[str]) -> None:
    """The speaker hears it too, and cannot tell who has muted or blocked them."""
    text, venue, to = plain(words.text), speaker.player.venue, ""
    if not text or (words.channel == "emote" and text not in emotes):
        return None
    if words.channel == "party":
        listeners = roster.party_of(speaker)
    elif words.channel != "whisper":
        listeners = roster.within(venue)
    elif addressee := roster.named(words.to):
        listeners, to = list({speaker, addressee}), addressee.name
    else:
        return roster.tell(speaker, "not_online", plain(words.to))
    for listener in _in_earshot(speaker, listeners):
        if speaker.name not in listener.known.muted and speaker.name not in listener.known.blocked:
            actor = speaker.player.id if listener.player.venue is venue else 0
            roster.send(listener, Said(words.channel, speaker.name, text, to, actor))
    return None


def _in_earshot(speaker: Session, listeners: list[Session]) -> list[Session]:
    """A tavern game may keep its players apart, and then no whisper gets across either."""
    room = speaker.player.venue
    if not isinstance(room, Room):
        return listeners
    room.zone.enter()
    channel = room.match.channel
    mine = channel(speaker.player.id)
    return [it for it in listeners if it.player.venue is not room or channel(it.player.id) == mine]
