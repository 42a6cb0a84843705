"""Keeps players' lasting records and the leaderboard up to date, and emits the events that get stored."""

from msgspec.structs import replace

from mmo.games.last_one_out.messages import Career, ChallengeRecord, Leaderboard, Scored, Trained, Unlocked
from mmo.host.room import Room
from mmo.protocol.boards import find


class Careers:
    def __init__(self, room: Room) -> None:
        self._room, self._zone = room, room.zone

    def record(self, player: int, challenge: int) -> ChallengeRecord:
        return self._career(player).challenges.get(challenge, ChallengeRecord())

    def unlock(self, player: int, challenge: int) -> None:
        if not (record := self.record(player, challenge)).played:
            self._keep(player, challenge, replace(record, played=True))
            self._zone.bus.emit(Unlocked(self._zone.time, 0, player, challenge))

    def train(self, player: int, challenge: int, won: bool, seconds: float) -> None:
        record = self.record(player, challenge)
        better = won and (record.best is None or seconds < record.best)
        record = replace(record, wins=record.wins + won, losses=record.losses + (not won))
        self._keep(player, challenge, replace(record, best=seconds, date="") if better else record)
        self._zone.bus.emit(Trained(self._zone.time, 0, player, challenge, won, seconds, better))

    def score(self, player: int, points: int) -> None:
        career, name, hall = self._career(player), self._zone.actors[player].name, self._room.hall
        self._room.remember(player, replace(career, points=career.points + points))
        self._zone.bus.emit(Scored(self._zone.time, 0, player, points))
        # Totals only grow, so the top rows and this player's total are all that the new top rows need.
        rows = list((find(hall.notices.values(), Leaderboard) or Leaderboard()).rows)
        if (name, career.points) in rows:
            rows.remove((name, career.points))
        rows = sorted([*rows, (name, career.points + points)], key=lambda row: -row[1])
        hall.post(Leaderboard(tuple(rows[: Leaderboard.ROWS])))

    def _career(self, player: int) -> Career:
        return self._room.recall(player, Career) or Career()

    def _keep(self, player: int, challenge: int, record: ChallengeRecord) -> None:
        career = self._career(player)
        self._room.remember(player, replace(career, challenges=career.challenges | {challenge: record}))
