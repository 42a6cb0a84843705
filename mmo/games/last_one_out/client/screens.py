"""The values for the scene `last_one_out/hud`. Each key is one screen, and is unset while that is hidden."""

from dataclasses import dataclass
from datetime import datetime

from mmo.client.hud.fading import opacity
from mmo.client.rooms.countdown import URGENT, seconds_until
from mmo.client.shell import Shell
from mmo.client.ui.kit import Values, fill_in
from mmo.games.last_one_out.messages import (
    REASONS,
    TALLIES,
    BecameSafe,
    Career,
    ChallengeRecord,
    DoorOpened,
    Eliminated,
    GameplaceBoard,
    Showing,
    SignBoard,
    Standing,
    Trained,
)
from mmo.games.last_one_out.models import challenges_in
from mmo.protocol.boards import find
from mmo.protocol.rooms import RoomBoard
from mmo.protocol.view import View

GIVE_UP = "last_one_out.give_up"
SAFE_SECONDS, LOSE_SECONDS = 1.8, 2.6
LONG_SIGN = 24  # letters from which a sign is set in smaller type


@dataclass
class Moments:
    """What the screens remember of events."""

    safe: float = -1e9
    out: float = -1e9
    reason: str = ""  # for being out in this round
    trained: Trained | None = None

    def note(self, view: View) -> None:
        for event in view.events:
            match event:
                case DoorOpened():
                    self.reason = ""
                case Trained():
                    self.trained = event
                case BecameSafe() if event.target == view.me.id:
                    self.safe = view.time
                case Eliminated() if event.target == view.me.id:
                    self.out, self.reason = view.time, event.reason


class Screens:
    """One view at one moment."""

    def __init__(self, shell: Shell, view: View, now: float) -> None:
        self._shell, self._kit, self._view, self.now = shell, shell.kit, view, now
        self.board = board = find(view.boards, GameplaceBoard) or GameplaceBoard()
        self.signs = find(view.boards, SignBoard) or SignBoard()
        self._challenges = challenges_in(shell.kit.content)
        self.challenge = None if board.challenge is None else self._challenges.get(board.challenge)
        self.left = [it for it in board.standings if it.state in ("playing", "safe")]
        self.mine = next((it for it in board.standings if it.id == view.me.id), None)
        self.watching = bool(self.left) and self.mine not in self.left
        self.training = board.mode == "training" and self.mine is not None

    @property
    def seconds_left(self) -> int | None:
        return None if self.board.until is None else seconds_until(self.board.until, self.now)

    @property
    def sign(self) -> Showing | None:
        due = (it for it in reversed(self.signs.signs) if it.starts <= self.now < it.ends)
        return next(due, None) if self.board.phase == "playing" else None

    def values(self, moments: Moments, watched: Standing | None) -> Values:
        phase, mine, label = self.board.phase, self.mine, self._key
        in_round = phase in ("playing", "pause") and self.board.mode == "multiplayer"
        safe = mine.safe_index if in_round and mine else 0
        picture = opacity(moments.safe + SAFE_SECONDS - self.now) if safe else 0
        lost = opacity(moments.out + LOSE_SECONDS - self.now) if mine and not self.training else 0
        spectating = watched if self.watching and not lost and phase != "celebration" else None
        return {
            "next": phase in ("choosing", "countdown") and self._next(),
            "timer": phase == "playing" and self._timer(),
            "sign": not (picture or lost) and self._sign(),
            "safe": safe,
            "safe_picture": picture and {"index": safe, "opacity": picture},
            "safe_board": in_round and self._safe_board(),
            "lose": lost
            and mine
            and {"points": mine.points, "opacity": lost, "why": self._say(moments.reason)},
            "outcome": phase == "pause" and self._outcome(moments),
            "spectator": spectating
            and {"name": spectating.name, "previous": label("left"), "next": label("right")},
            "training": self.training and phase == "choosing" and self._training(),
            "company": self.training and self._company(),
            "give_up": self.training and phase == "playing" and {"key": label(GIVE_UP)},
            "results": phase == "celebration" and not lost and self._results(),
        }

    def _key(self, action: str) -> str:
        return self._shell.bindings.label(action, self._kit)

    def _next(self) -> Values | None:
        if not (challenge := self.challenge):
            return None
        description = (self.board.mode == "training" and challenge.training) or challenge.description
        return {
            "title": challenge.name.say(self._kit.language),
            "description": description.say(self._kit.language),
            "round": self.board.round,
            "left": len(self.left),
            "countdown": self.seconds_left,
        }

    def _say(self, name: str, **values: object) -> str:
        """One of the challenge's signs, or else of the game's own phrases."""
        if self.challenge and (sign := self.challenge.signs.get(name)):
            return fill_in(sign.text.say(self._kit.language), values)
        return self._kit.say(f"last_one_out.{name}", **values) if name in (*TALLIES, *REASONS) else ""

    def _timer(self) -> Values:
        """A match counts down, and training up, since that is the time to beat."""
        kit, left, time = self._kit, self.seconds_left, ""
        urgent = left is not None and left <= URGENT
        if left is not None and (self.board.mode == "multiplayer" or urgent):
            time = kit.clock(left)
        elif self.board.mode == "training":
            time = kit.duration(max(0.0, self.now - self.board.since))
        what, done, total = self.signs.tally or ("", 0, 0)
        return {
            "title": self.challenge.name.say(kit.language) if self.challenge else "",
            "time": time,
            "calm": bool(time) and not urgent,
            "urgent": urgent,
            "tally": self._say(what, done=done, total=total),
        }

    def _sign(self) -> Values | None:
        if not (self.sign and self.challenge and (sign := self.challenge.signs.get(self.sign.sign))):
            return None
        text = sign.text.say(self._kit.language)
        keys = {action: self._key(action) for action in self._shell.bindings.chords if action in text}
        return {"text": fill_in(text, keys), "colour": sign.colour, "long": len(text) >= LONG_SIGN}

    def _safe_board(self) -> Values | None:
        safe = sorted((it for it in self.board.standings if it.safe_index), key=lambda it: it.safe_index)
        rows = [
            {"index": it.safe_index, "name": it.name, "me": it is self.mine, "first": it.safe_index == 1}
            for it in safe
        ]
        return {"rows": rows} if rows else None

    def _outcome(self, moments: Moments) -> Values:
        outcome, trained = self.board.outcome, moments.trained
        if outcome == "draw" and len(self.left) == 1:  # the last rival has walked out
            outcome = "decided"
        values = {
            outcome: True,
            "left": len(self.left),
            "why": outcome == "lose" and self._say(moments.reason),
        }
        if trained and self.training and outcome == "win":
            return {**values, "time": self._kit.duration(trained.seconds), "record": trained.record}
        return values

    def _training(self) -> Values:
        board, kit = self.board, self._kit
        records = (find(self._view.progress.records, Career) or Career()).challenges
        best = {key: kit.duration(it.best) for key, it in records.items() if it.best is not None}
        record = records.get(board.challenge or 0, ChallengeRecord())
        day = datetime.fromisoformat(record.date).astimezone() if record.date else datetime.now()
        return {
            "random": board.random,
            "any_locked": len(board.unlocked) < len(self._challenges),
            "wins": record.wins,
            "losses": record.losses,
            "best": best.get(board.challenge or 0),
            "date": kit.say("last_one_out.date", year=day.year, month=f"{day:%m}", day=f"{day:%d}"),
            "challenges": [
                {
                    "id": key,
                    "name": challenge.name.say(kit.language),
                    "unlocked": key in board.unlocked,
                    "chosen": key == board.challenge,
                    "best": best.get(key, ""),
                }
                for key, challenge in self._challenges.items()
            ],
        }

    def _company(self) -> Values | None:
        """Training has no end, so whoever has come to play would wait unnoticed."""
        room, me = find(self._view.boards, RoomBoard), self._view.me.id
        waiting = [it for it in room.players if it.id != me] if room else []
        return {"count": len(waiting)} if waiting else None

    def _results(self) -> Values:
        """Equal points share a rank, but nobody shares the winner's."""
        winner, *others = self.board.standings
        others.sort(key=lambda it: -it.points)
        ranks = [1, *(2 + sum(other.points > it.points for other in others) for it in others)]
        rows = [
            {"rank": rank, "name": it.name, "points": it.points, "me": it is self.mine}
            for rank, it in zip(ranks, (winner, *others), strict=True)
        ]
        return {"winner": winner.name, "won": winner is self.mine, "ranked": self.board.ranked, "rows": rows}
