"""The controls, the camera and the HUD at the gameplace."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import dist, pi, radians, sin

from mmo.client.add_ons import Offer
from mmo.client.camera import Ray
from mmo.client.hud.hints import Controls
from mmo.client.hud.overhead import Overhead
from mmo.client.mode import Mode
from mmo.client.playing import Playing
from mmo.client.render.eye import Eye
from mmo.client.render.stage import Prop, Ring
from mmo.client.ui.controls import Action
from mmo.client.ui.sheet import Sheet
from mmo.content.models.scene import Node
from mmo.content.placement import transform
from mmo.games.last_one_out import messages
from mmo.games.last_one_out.client.movers import movers_at
from mmo.games.last_one_out.client.screens import GIVE_UP, LOSE_SECONDS, Moments, Screens
from mmo.games.last_one_out.client.sounds import Sounds
from mmo.protocol.clock import TICK
from mmo.protocol.rooms import LeaveRoom
from mmo.protocol.view import ActorState, View

CROWN = "last_one_out/parts/crown"
POINTER = "last_one_out/parts/pointer"
BADGE = 0.45  # metres that each of the two takes
NOTHING = Node()
HOUSE_SHOT, PODIUM_SHOT = (20.0, 11.0), (8.0, 7.0)  # degrees down and metres away
NAMES = 4
WATCHING: Controls = {
    "last_one_out.follow": ("left", "right"),
    "hints.look": "hints.drag",
    "hints.zoom": "hints.wheel",
}
NAME_RANGE, NAME_ROOM = 14.0, 1.2  # metres


class GameplaceMode(Mode):
    keys = {GIVE_UP: "r"}  # noqa: RUF012 - never changed
    sheet: Sheet

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing)
        self.sheet = Sheet(self.shell.kit, "last_one_out/hud", self._act, self.shell.speakers.play)
        self._names, self._sounds = Overhead(self.shell.kit), Sounds(self.shell)
        self._moments = Moments()
        self._watched = 0
        self._eye: Eye | None = None
        self._shot = (0.0, 0.0)

    @property
    def rooted(self) -> bool:
        return self._screens.watching

    def receive(self, view: View) -> None:
        super().receive(view)
        self._moments.note(view)
        self._screens = screens = Screens(self.shell, view, view.time)
        self._sounds.hear(view, screens)
        if screens.left and self._watched not in (it.id for it in screens.left):
            self._watched = screens.left[0].id
        self._frame_the_shot(screens)
        self._name_the_nearest(view)

    def do(self, action: str) -> None:
        ids = [it.id for it in self._screens.left]
        if action == GIVE_UP:
            self.playing.send(messages.GiveUp())
        elif action in ("left", "right") and self._screens.watching:
            self._watched = ids[(ids.index(self._watched) + (1 if action == "right" else -1)) % len(ids)]

    def controls(self) -> Controls:
        listed = dict(super().controls())
        if not self._screens.training:
            del listed[GIVE_UP]
        return WATCHING if self._screens.watching else listed

    def offers(self, view: View) -> Iterable[Offer]:
        if self._screens.training and self._screens.board.phase == "choosing":
            yield Offer(self.shell.kit.say("last_one_out.start"), lambda: self._act(Action("start")))

    def followed(self, view: View) -> int:
        return self._watched if self._screens.watching else view.me.id

    def look(self, view: View, seconds: float) -> Eye:
        self._screens = Screens(self.shell, view, view.time - TICK + self.playing.since_tick)
        just_lost = self._screens.now < self._moments.out + LOSE_SECONDS and not self._screens.training
        if not (self._eye and just_lost):  # the picture stays where it happened
            self._eye = super().look(view, seconds)
        return self._eye

    def ray(self, view: View) -> Ray:
        """Nothing here has a roof, and the walls that hold players in are mostly invisible."""
        return lambda start, end: 1.0

    def draw_world(self, eye: Eye, rings: Sequence[Ring]) -> None:
        view, scenes, now = self.playing.view, self.shell.kit.content.scenes, self._screens.now
        assert view
        props = movers_at(scenes[view.scene], view.boards, now / TICK)
        height = view.me.height + BADGE + 0.04 * sin(3 * now)
        for actor, badges in self._badges(view).items():
            if place := self.shell.stage.place_of(actor):
                for level, scene in enumerate(badges):
                    above = place[0], place[1] + height + level * BADGE, place[2]
                    props.append(Prop(scenes.get(scene, NOTHING), transform(above, (0, now * 60, 0))))
        self.shell.stage.draw(eye, self.shell.kit.size, rings, props)

    def draw_hud(self, eye: Eye) -> bytes:
        watched = next((it for it in self._screens.left if it.id == self._watched), None)
        names = self._names.draw(eye, self.shell.stage.place_of, None)
        return names + self.sheet.draw(self._screens.values(self._moments, watched))

    def _badges(self, view: View) -> dict[int, list[str]]:
        """The scenes that float over heads, the lowest first."""
        board = self._screens.board
        badges = {self._watched if board.phase == "celebration" else board.marked: [CROWN]}
        if len(self._screens.left) > 1:
            badges.setdefault(self.followed(view), []).append(POINTER)
        return badges

    def _frame_the_shot(self, screens: Screens) -> None:
        """Only when it changes, so that the player's own adjustments stay."""
        challenge, phase = screens.challenge, screens.board.phase
        shot = (challenge.pitch, challenge.distance) if challenge else HOUSE_SHOT
        shot = PODIUM_SHOT if phase == "celebration" else shot
        if shot != self._shot:
            self._shot, self.camera.pitch, self.camera.distance = shot, radians(shot[0]), shot[1]
            self.camera.cut_to(pi if phase == "celebration" else self.camera.yaw)

    def _name_the_nearest(self, view: View) -> None:
        """In a crowd the names would pile up over the course, so only those with room around them get one."""
        middle = view.actors.get(self.followed(view), view.me)
        most = 0 if self._screens.board.phase == "celebration" else NAMES
        named = [view.me]
        for actor in sorted(view.actors.values(), key=partial(_gap, middle)):
            crowded = any(_gap(actor, other) < NAME_ROOM for other in named)
            if len(named) <= most and _gap(actor, middle) < NAME_RANGE and not crowded:
                named.append(actor)
        lifts = {it: view.me.height + BADGE * (1 + len(worn)) for it, worn in self._badges(view).items()}
        self._names.show_names(named[1:], lifts)

    def _act(self, action: Action) -> None:
        intentions = {
            "start": messages.StartChallenge(),
            "pick": messages.PickChallenge(action.item),
            "toggle_random": messages.PickAtRandom(not self._screens.board.random),
            "give_up": messages.GiveUp(),
            "end_training": messages.EndTraining(),
            "leave": LeaveRoom(),
        }
        if action.name in intentions:
            self.playing.send(intentions[action.name])
        else:
            self.do(action.name)


def _gap(one: ActorState, other: ActorState) -> float:
    return dist((one.x, one.z), (other.x, other.z))
