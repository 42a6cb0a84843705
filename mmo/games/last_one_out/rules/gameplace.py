"""The gameplace: the start house, its door, the gallery and the podium. It knows no challenge's rules."""

from collections.abc import Sequence
from itertools import cycle
from typing import Annotated, Literal

from msgspec import Meta

from mmo.content.faults import ContentError, Fault, Origin
from mmo.engine.bus import listens
from mmo.engine.zone import ContentChanged
from mmo.games.last_one_out.messages import Eliminated, GameplaceBoard, Outcome, Phase, PlayMode, RoundEnded
from mmo.games.last_one_out.models import START, Challenge, GameplaceRules, challenges_in, rules_in
from mmo.games.last_one_out.rules.careers import Careers
from mmo.games.last_one_out.rules.knockout import Knockout
from mmo.games.last_one_out.rules.placing import banish, line_up, put, spot_named
from mmo.games.last_one_out.rules.round import Round
from mmo.games.last_one_out.rules.scripts import Scripts
from mmo.games.last_one_out.rules.training import Training
from mmo.host import match
from mmo.protocol.boards import Board
from mmo.protocol.clock import NEVER, TICK, ticks
from mmo.protocol.intentions import Jump, Message, Move
from mmo.systems.movement import MovementSystem

DOOR_DROP, DOOR_SECONDS = -12, 0.4  # it sinks so fast that nobody can ride it


class Settings(match.Settings, frozen=True):
    mode: Literal["auto", "training", "multiplayer"] = "auto"
    bots: Annotated[int, Meta(ge=0)] = 0
    test_challenge: Annotated[int, Meta(ge=0)] = 0
    unlock_all: bool = False
    autopilot: bool = False  # bots steer the players too, to try a challenge out with no window


class UnknownChallengeError(ContentError, ValueError):
    pass


class Gameplace(match.Match):
    settings = Settings
    phase: Phase = "lobby"

    def opened(self) -> None:
        self.careers = Careers(self.room)
        self.round: Round | None = None
        self.bots: list[int] = []
        self.skills: dict[int, float] = {}  # of all whom a bot steers
        self._scripts = Scripts(self.room.hall.trusted)
        self._mode: Knockout | Training | None = None
        self._outcome: Outcome = ""
        self._board: GameplaceBoard | None = None
        self.enter("lobby")

    @property
    def rules(self) -> GameplaceRules:
        return rules_in(self.zone.content)

    @property
    def due(self) -> bool:
        return self.zone.tick >= self._until

    def check(self, players: Sequence[int], settings: Settings) -> None:
        if settings.test_challenge and settings.test_challenge not in challenges_in(self.zone.content):
            message = f"no challenge has the ID {settings.test_challenge}"
            raise UnknownChallengeError([Fault(Origin("test_challenge", 1), message)])
        if settings.mode == "multiplayer" and len(players) + settings.bots < 2:
            raise ValueError("a match needs two players; ask for `bots`")

    def start(self, players: Sequence[int], settings: Settings) -> None:
        zone, rules = self.zone, self.rules
        if settings.mode == "training" or len(players) + settings.bots == 1:
            self._choose_skills(players[:1] if settings.autopilot else ())
            self._mode = Training(self, players[0], settings.unlock_all or rules.unlock_all)
        else:
            self._add_bots(min(settings.bots, self.room.definition.most - len(players)))
            everyone = [*players, *self.bots]
            self._choose_skills(everyone if settings.autopilot else self.bots)
            self._mode = Knockout(self, everyone, settings.test_challenge or rules.test_challenge)
        self._mode.begin()
        zone.bus.drain()

    def process(self) -> None:
        if self._mode:
            self._mode.tick()
            self._board = None
            if self.round:
                self.round.course.hand_over(self.zone.system(MovementSystem).follow)

    def intend(self, player: int, intention: Message) -> None:
        if isinstance(intention, Move | Jump):
            if player not in self.skills:
                super().intend(player, intention)
        elif self._mode:
            self._mode.intend(player, intention)

    def joined(self, player: int) -> None:
        if self._mode:
            banish(self.zone, player)
        else:
            arrival, aside = self.zone.arrival, self.zone.random("arrival").uniform(-3, 3)
            put(self.zone, self.zone.actors[player], arrival._replace(x=arrival.x + aside))

    def left(self, player: int) -> None:
        if self._mode:
            self._mode.lose(player)

    dropped = left

    def boards(self, viewer: int) -> Sequence[Board]:
        round = self.round
        if self._board is None:
            until = None if self._until == NEVER else self._until * TICK
            board = GameplaceBoard(
                self.phase,
                self._since * TICK,
                until,
                challenge=round.id if round else None,
                outcome=self._outcome,
            )
            self._board = self._mode.describe(board) if self._mode else board
        if round is None:
            return (self._board,)
        return self._board, round.signs, round.course.track_board, round.course.tint_board

    @listens
    def send_to_gallery(self, event: Eliminated) -> None:
        if self.round and self.round.mode == "multiplayer" and self.phase != "celebration":
            banish(self.zone, event.target)

    @listens
    def keep_moving(self, _: ContentChanged) -> None:
        if self.round:
            self.zone.system(MovementSystem).follow(self.round.course.track_board.tracks)

    def playable(self, bots: bool) -> dict[int, Challenge]:
        needed = ("logic.py", "bot.py") if bots else ("logic.py",)
        challenges = challenges_in(self.zone.content).items()
        return {key: it for key, it in challenges if all(self._scripts.find(it, name) for name in needed)}

    def enter(self, phase: Phase, seconds: float | None = None) -> None:
        self.phase, self._since = phase, self.zone.tick
        self._until = NEVER if seconds is None else self.zone.tick + ticks(seconds)
        self._board = None

    def set_up(self, challenge_id: int, mode: PlayMode, number: int, players: Sequence[int]) -> Round:
        """Builds the challenge's map, with the players behind the closed door."""
        challenge = challenges_in(self.zone.content)[challenge_id]
        self._stage(challenge.map, players)
        self._outcome = ""
        self.round = Round(self.zone, challenge_id, challenge, mode, number, players)
        self.round.prepare(self._scripts, self.skills)
        return self.round

    def count_down(self) -> None:
        self.enter("countdown", self.rules.countdown)
        self._sink_door(after=self.rules.countdown)  # told ahead, so that it opens on every screen at once

    def open_door(self) -> None:
        assert self.round
        if self.phase != "countdown":
            self._sink_door(after=0)
        if start := spot_named(self.zone, START):
            line_up(self.zone, self.round.active, start)
        self.round.start()
        self.enter("playing")
        self._until = self.round.deadline

    def pause(self, outcome: Outcome) -> None:
        assert self.round
        self._outcome = outcome
        self.emit(RoundEnded(self.zone.time, 0, 0, self.round.id, outcome))
        self.enter("pause", self.rules.pause)

    def celebrate(self, winner: int, others: Sequence[int]) -> None:
        actors = self.zone.actors
        self._stage(self.rules.podium or self.room.definition.lobby, [it for it in others if it in actors])
        if winner in actors:
            put(self.zone, actors[winner], spot_named(self.zone, "podium") or self.zone.arrival)
        self.enter("celebration", self.rules.celebration)

    def close(self, phase: Phase = "lobby") -> None:
        """Back to the room's lobby."""
        if self.round:
            self.round.stop("dropped")
        self.zone.bus.drain()
        for bot in self.bots:
            self.zone.despawn(self.zone.actors[bot])
        self.zone.bus.drain()
        self.bots, self.skills, self._mode, self._outcome = [], {}, None, ""
        self._stage(self.room.definition.lobby, list(self.room.members))
        self.enter(phase)
        self.room.finish()

    def _stage(self, scene: str, players: Sequence[int]) -> None:
        zone = self.zone
        zone.bus.drain()
        self.round = None
        if zone.scene != scene:
            self.room.change_scene(scene)
        zone.system(MovementSystem).follow(())
        line_up(zone, players, zone.arrival)
        for spectator in [actor for actor in zone.actors if actor not in players]:
            banish(zone, spectator)

    def _sink_door(self, after: float) -> None:
        assert self.round
        for door in self.round.course.pieces("start_door"):
            door.follow((after, 0, 0, 0), (after + DOOR_SECONDS, 0, DOOR_DROP, 0))

    def _add_bots(self, count: int) -> None:
        zone, names = self.zone, list(self.rules.bot_names)
        zone.random("bots").shuffle(names)
        cast = zip(range(count), cycle(names), cycle(zone.content.role_order))
        self.bots = [self.room.add_figure(name, role, zone.arrival).id for _, name, role in cast]

    def _choose_skills(self, players: Sequence[int]) -> None:
        self.skills = {player: self.zone.random("bots").uniform(*self.rules.bot_skill) for player in players}
