"""The match: its phases, who sees whom, and who wins."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from mmo.content.faults import did_you_mean
from mmo.engine.zone import Spot
from mmo.games.chameleon.footwork import state_of
from mmo.games.chameleon.messages import (
    AskForCoat,
    Contestant,
    Fate,
    Figure,
    FigureBoard,
    FireShot,
    HiderCaught,
    HuntBoard,
    HuntPhaseBegan,
    OpenEyes,
    Outcome,
    OwnBodyBoard,
    PaintBody,
    Phase,
    Role,
    TakePose,
    Whistle,
    Whistled,
)
from mmo.games.chameleon.models import maps_among
from mmo.games.chameleon.rules.bodies import STILL, BodySystem, Runner
from mmo.games.chameleon.rules.painting import PaintSystem
from mmo.games.chameleon.rules.settings import HuntSettings
from mmo.games.chameleon.rules.shots import Blaster, ShotSystem
from mmo.games.chameleon.rules.spawning import scatter
from mmo.host.match import Match, Result
from mmo.protocol.boards import Board
from mmo.protocol.clock import TICK, ticks
from mmo.protocol.intentions import Jump, Message, Move


class Hunt(Match):
    systems = (BodySystem, PaintSystem, ShotSystem)
    settings = HuntSettings

    def opened(self) -> None:
        self.bodies, self.paint = self.zone.system(BodySystem), self.zone.system(PaintSystem)
        self.shots, self.runners = self.zone.system(ShotSystem), self.bodies.runners
        self.board, self._chosen = HuntBoard(), HuntSettings()
        self._began = self._due = 0  # the ticks at which this phase began, and was meant to end
        self._turns: Counter[int] = Counter()  # as a hunter, in this room
        self._may_whistle: dict[int, int] = {}
        self._grace_ends: dict[int, int] = {}
        self._converts_at: dict[int, int] = {}

    def check(self, players: Sequence[int], settings: HuntSettings) -> None:
        if settings.scene not in self.zone.content.scenes:
            hint = did_you_mean(settings.map, maps_among(self.zone.content.scenes))
            raise ValueError(f"there is no map `{settings.map}`{hint}")
        if not set(settings.hunters) < set(players):
            raise ValueError("the hunters must be among the players, and leave at least one to hide")

    def start(self, players: Sequence[int], settings: HuntSettings) -> None:
        drawn = sorted(self.zone.random("hunters").sample(players, len(players)), key=self._turns.__getitem__)
        hunters = settings.hunters or drawn[: ceil(len(players) / self.bodies.numbers.players_per_hunter)]
        self._turns.update(hunters)
        roles: dict[int, Role] = {player: "hunter" if player in hunters else "hider" for player in players}
        contestants = tuple(Contestant(it, self.runners[it].actor.name, role) for it, role in roles.items())
        self.board, self._chosen = HuntBoard(mode=settings.mode, contestants=contestants), settings
        self.room.change_scene(settings.scene)
        self._spawn({player: roles.get(player, "spectator") for player in self.runners})
        self.shots.blasters.clear()
        for player in self.runners:
            self.paint.fresh_coat(player)
        self._begin("hiding")

    def process(self) -> None:
        tick, every = self.zone.tick, ticks(self._chosen.whistle_every)
        if self.phase == "lobby":
            return
        for player in [player for player, due in self._converts_at.items() if due <= tick]:
            self._convert(player)
        for player in [player for player, due in self._grace_ends.items() if due <= tick]:
            self._give_up(player)
        if self.phase == "seeking" and every and (tick - self._began) % every == 0:
            for hider in self._all("hider"):
                self._whistle(hider)
        if tick >= ticks(self.board.ends):
            self._time_is_up()

    def intend(self, player: int, intention: Message) -> None:
        runner, bodies = self.runners[player], self.bodies
        match intention:
            case Move():
                bodies.steer(runner, intention)
            case Jump():
                runner.held = replace(runner.held, jump=True)
            case TakePose(pose):
                bodies.in_turn(runner, lambda: bodies.take_pose(runner, pose))
            case FireShot():
                bodies.in_turn(runner, lambda: self._shoot(runner, intention))
            case PaintBody() if runner.role == "hider":
                self.paint.paint(player, intention)
            case AskForCoat():
                self.paint.order(player, intention)
            case OpenEyes() if runner.role == "hunter" and self.phase == "seeking":
                waited = min(self.zone.tick - self._began, ticks(bodies.numbers.paint_wait_seconds))
                self.board = replace(self.board, ends=max(self.board.ends, (self._due + waited) * TICK))
            case Whistle() if runner.role == "hider" and self.zone.tick >= self._may_whistle.get(player, 0):
                self._whistle(runner)

    def joined(self, player: int) -> None:
        self._spawn({player: "hider" if self.phase == "lobby" else "spectator"})

    def left(self, player: int) -> None:
        self._give_up(player)
        self.paint.forget(player)
        del self.runners[player]

    def dropped(self, player: int) -> None:
        self.runners[player].held = STILL
        self._grace_ends[player] = self.zone.tick + ticks(self.bodies.numbers.grace_seconds)

    def returned(self, player: int) -> None:
        self.paint.take_back_deliveries(player)
        self._grace_ends.pop(player, None)

    def channel(self, player: int) -> str:
        return "spectators" if self.runners[player].role == "spectator" and self.phase != "resolving" else ""

    def hidden(self, viewer: int) -> frozenset[int]:
        role, unseen = self.runners[viewer].role, {"spectator"}
        blind_hunter = role == "hunter" and self.phase == "hiding"
        rivals = self.board.mode == "conversion" and self.phase in ("hiding", "seeking")
        if blind_hunter or (rivals and role == "hider"):
            unseen.add("hider")
        return frozenset(it for it, runner in self.runners.items() if runner.role in unseen and it != viewer)

    def boards(self, viewer: int) -> Sequence[Board]:
        hidden, own = self.hidden(viewer), self.runners[viewer]
        figures = tuple(
            Figure(player, it.role, it.pose, int(it.body.grip), it.motion, coat.number, coat.history.revision)
            for player, it in self.runners.items()
            if player not in hidden and it.role != "spectator"
            for coat in [self.paint.archives[player]]
        )
        blaster = self.shots.blasters.get(viewer) or Blaster()
        times = blaster.fired * TICK, blaster.ready * TICK
        body = OwnBodyBoard(own.role, own.pose, state_of(own.body), own.placements, *times)
        return (self.board, FigureBoard(figures), body, *self.paint.deliveries(viewer, hidden))

    def _begin(self, phase: Phase) -> None:
        seconds = self._chosen.seconds_of(phase, self.bodies.numbers)
        self.phase, self._began, self._due = phase, self.zone.tick, self.zone.tick + ticks(seconds)
        self.board = replace(self.board, phase=phase, ends=self._due * TICK)
        self.emit(HuntPhaseBegan(self.zone.time, 0, 0, phase))

    def _time_is_up(self) -> None:
        if self.phase == "hiding":
            self._spawn({hunter.actor.id: "hunter" for hunter in self._all("hunter")})
            self._begin("seeking")
        elif self.phase == "seeking":
            self._resolve("hiders")
        else:
            self.room.change_scene(self.room.definition.lobby)
            self._spawn(dict.fromkeys(self.runners, "hider"))
            self._converts_at.clear()
            self._grace_ends.clear()
            self.board = HuntBoard()
            self._begin("lobby")
            self.room.finish()

    def _resolve(self, outcome: Outcome) -> None:
        side = {"hunters": "hunter", "hiders": "hider"}.get(outcome)
        winners = tuple(it.id for it in self.board.contestants if it.began_as == side and not it.fate)
        self.board, self.result = replace(self.board, outcome=outcome, winners=winners), Result(winners)
        self._begin("resolving")

    def _shoot(self, hunter: Runner, shot: FireShot) -> None:
        if self.phase != "seeking" or hunter.role != "hunter" or not (hider := self.shots.fire(hunter, shot)):
            return
        player, converting = hider.actor.id, self.board.mode == "conversion"
        self.emit(HiderCaught(self.zone.time, hunter.actor.id, 0, player, hider.middle))
        hider.role, hider.motion = "revealed" if converting else "spectator", "idle"
        if converting:
            self._converts_at[player] = self.zone.tick + ticks(self.bodies.numbers.reveal_seconds)
        self._seal(player, "converted" if converting else "found", hunter.actor.id)

    def _convert(self, player: int) -> None:
        del self._converts_at[player]
        runner = self.runners[player]
        if spot := self.bodies.free_spot("hunter", runner.middle, runner.body.yaw):
            self.bodies.put(runner, "hunter", spot)
        else:
            self._spawn({player: "hunter"})

    def _give_up(self, player: int) -> None:
        """On a player who has left, or has not come back in time."""
        self._grace_ends.pop(player, None)
        self._converts_at.pop(player, None)
        if self.phase in ("hiding", "seeking"):
            role, self.runners[player].role = self.runners[player].role, "spectator"
            self._seal(player, "found" if role == "hider" else "gone")

    def _seal(self, player: int, fate: Fate, by: int = 0) -> None:
        lasted = (self.zone.tick - self._began) * TICK if self.phase == "seeking" else 0.0
        contestants = tuple(
            replace(it, fate=fate, by=by, lasted=lasted) if it.id == player and not it.fate else it
            for it in self.board.contestants
        )
        self.board = replace(self.board, contestants=contestants)
        if not self._all("hunter") + self._all("revealed"):
            self._resolve("void")
        elif not self._all("hider"):
            self._resolve("hunters")

    def _whistle(self, hider: Runner) -> None:
        self._may_whistle[hider.actor.id] = self.zone.tick + ticks(self.bodies.numbers.whistle_cooldown)
        self.emit(Whistled(self.zone.time, hider.actor.id, 0, hider.middle))

    def _spawn(self, roles: dict[int, Role]) -> None:
        """Hunters are placed first, so that their places tell them nothing of the hiders'."""
        taken: list[Spot] = []
        for player, role in sorted(roles.items(), key=lambda item: item[1] != "hunter"):
            footwork = self.bodies.footwork(role)
            height = footwork.height(self.bodies.numbers.first_pose)
            taken.append(scatter(self.zone, role, footwork.radius, height, taken))
            self.bodies.put(self.runners[player], role, taken[-1])

    def _all(self, role: Role) -> list[Runner]:
        return [runner for runner in self.runners.values() if runner.role == role]
