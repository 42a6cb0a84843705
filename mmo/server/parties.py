"""Asking someone along, and going separate ways."""

from mmo.host.host import Host
from mmo.protocol.commands import Band
from mmo.server.archive import Archive
from mmo.server.roster import Roster
from mmo.server.session import Session
from mmo.server.worlds import Worlds

PATIENCE = 60.0  # seconds that an invitation stands


class Parties:
    """Any member may invite. A party lasts while its members are in the game."""

    def __init__(self, host: Host, roster: Roster, worlds: Worlds, archive: Archive) -> None:
        self._host, self._roster, self._worlds, self._archive = host, roster, worlds, archive

    def invite(self, session: Session, name: str) -> None:
        roster, guest = self._roster, self._roster.named(name)
        if not guest:
            roster.tell(session, "not_online", name)
        elif guest.player.party is session.player.party:
            roster.tell(session, "already_in_party", guest.name)
        elif self._is_full(session):
            roster.tell(session, "party_full")
        else:
            roster.tell(session, "party_asked", guest.name)  # also if blocked, which is not let on
            if session.name not in guest.known.blocked | guest.invited_by.keys():
                guest.invited_by[session.name] = self._host.time + PATIENCE
                roster.send_circle(guest)

    def answer(self, session: Session, name: str, accept: bool) -> None:
        roster, inviter = self._roster, self._roster.named(name)
        invited = session.invited_by.pop(inviter.name if inviter else name, None)
        roster.send_circle(session)
        members = {it.name for it in roster.party_of(inviter)} if inviter else set()
        if not (inviter and invited) or members & session.known.blocked_by:  # which is not let on
            roster.tell(session, "not_invited", name)
        elif not accept:
            roster.tell(inviter, "party_declined", session.name)
        elif members & session.known.blocked:
            roster.tell(session, "blocked_there", inviter.name)
        elif self._is_full(inviter):
            roster.tell(session, "party_full")
        elif inviter.player.party is not session.player.party:
            self.leave(session)
            self._host.submit(Band(session.player.id, inviter.player.id))
            party = roster.party_of(session)
            roster.tell_party(session, "party_joined")
            roster.tell(session, "party_entered", inviter.name)
            self._archive.met(party)
            self._worlds.gather(party)

    def leave(self, session: Session) -> None:
        if len(self._roster.party_of(session)) > 1:
            self._roster.tell_party(session, "party_left")
            self._host.submit(Band(session.player.id))
            self._roster.tell(session, "party_quit")

    def tidy(self) -> None:
        now = self._host.time
        for session in self._roster.by_player.values():
            if session.invited_by and min(session.invited_by.values()) < now:
                session.invited_by = {name: end for name, end in session.invited_by.items() if end >= now}
                self._roster.send_circle(session)

    def _is_full(self, member: Session) -> bool:
        return len(self._roster.party_of(member)) >= self._host.content.rules.party_size
