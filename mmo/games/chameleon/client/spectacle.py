"""Beams, splats and confetti, and the sounds that go with what happens."""

from collections.abc import Iterator, Mapping
from math import asin, atan2, degrees, dist, inf
from random import Random

import numpy as np

from mmo.client.render.eye import Eye
from mmo.client.render.props import Prop
from mmo.client.shell import Shell
from mmo.content.models.scene import Node
from mmo.content.placement import Matrix, transform
from mmo.games.chameleon.client.puppets import Puppet
from mmo.games.chameleon.messages import HiderCaught, HuntPhaseBegan, Point, ShotFired, Whistled
from mmo.protocol.view import View

BEAM_SECONDS, SPLAT_SECONDS, CONFETTI_SECONDS, RECOIL_SECONDS = 0.14, 6.0, 1.3, 0.25
CONFETTI = 36
MUZZLE = (-0.13, -0.12, 0.55)  # from a hunter's eye; +x is to the left
STRIDES = {"run": 1.3, "climb": 0.45}  # metres from one sound to the next


class Spectacle:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._time = shell, 0.0
        self._shots: list[tuple[float, ShotFired]] = []
        self._catches: list[tuple[float, Point]] = []
        self._steps: dict[int, tuple[str, int]] = {}
        self._recoiled = -RECOIL_SECONDS

    def clear(self) -> None:
        self._shots, self._catches = [], []

    def recoil(self) -> None:
        """At the click, without waiting for the host."""
        self._recoiled = self._time
        self._shell.speakers.play("chameleon_shot")

    def receive(self, view: View, eye: Eye | None) -> None:
        for event in view.events:
            match event:
                case ShotFired():
                    self._shots.append((self._time, event))
                    if event.source != view.me.id:
                        self._play("chameleon_shot", event.start, eye)
                    self._play("chameleon_splash", event.end, eye)
                case HiderCaught():
                    self._catches.append((self._time, event.at))
                    self._shell.speakers.play("chameleon_caught")
                case Whistled():
                    self._play("chameleon_whistle", event.at, eye)
                case HuntPhaseBegan(phase=phase) if phase != "lobby":
                    self._shell.speakers.play("cleared" if phase == "resolving" else "chameleon_bell")

    def update(self, seconds: float, puppets: Mapping[int, Puppet], eye: Eye) -> None:
        self._time += seconds
        self._shots = [it for it in self._shots if self._time - it[0] < SPLAT_SECONDS]
        self._catches = [it for it in self._catches if self._time - it[0] < CONFETTI_SECONDS]
        for player, puppet in puppets.items():
            motion, (before, last_step) = puppet.motion, self._steps.get(player, ("idle", 0))
            step = int(puppet.walked / STRIDES.get(motion, inf))
            self._steps[player] = motion, step
            if motion == before and step != last_step:
                self._play(f"chameleon_{motion}", puppet.place[:3], eye)
            elif motion != before and (motion == "jump" or before == "fall"):
                self._play("jump" if motion == "jump" else "land", puppet.place[:3], eye)

    def props(self, armed: Eye | None) -> Iterator[Prop]:
        """`armed` is the eye of a hunter, who sees their blaster."""
        scene = self._shell.kit.content.scenes.get("chameleon/props/effects") or Node()
        blaster, beam, splat, flake = (
            scene.children.get(it) or Node() for it in ("blaster", "beam", "splat", "flake")
        )
        if armed:
            kick = max(0.0, 1 - (self._time - self._recoiled) / RECOIL_SECONDS) ** 2
            yield Prop(
                blaster,
                _aimed(armed.position, armed.focus) @ transform((0, 0, -0.05 * kick), (-8 * kick, 0, 0)),
            )
        for fired, shot in self._shots:
            age = self._time - fired
            if age < BEAM_SECONDS and dist(shot.start, shot.end) > 1:
                x, y, z, _ = (_aimed(shot.start, shot.end) @ (*MUZZLE, 1)).tolist()
                thickness = 1 - age / BEAM_SECONDS
                stretch = transform((0, 0, 0), scale=(thickness, thickness, dist((x, y, z), shot.end)))
                yield Prop(beam, _aimed((x, y, z), shot.end) @ stretch)
            if not shot.hit:
                size = min(1.0, age * 14 + 0.1, (SPLAT_SECONDS - age) * 2)
                yield Prop(splat, transform(shot.end, (fired * 997, fired * 571, 0), (size, size, size)))
        for caught, at in self._catches:
            rng, age = Random(caught), self._time - caught
            for _ in range(CONFETTI):
                flight = np.array([rng.uniform(-2, 2), rng.uniform(0.5, 3.5) - 3 * age, rng.uniform(-2, 2)])
                size, spin = 1 - (age / CONFETTI_SECONDS) ** 2, rng.uniform(200, 900) * age
                matrix = transform(tuple(at + flight * age), (spin, spin / 2, 0), (size, size, size))
                yield Prop(flake, matrix, (rng.random(), rng.random(), rng.random(), 1))

    def _play(self, sound: str, at: tuple[float, ...], eye: Eye | None) -> None:
        if eye:
            (x, _, z), (ahead_x, _, ahead_z) = eye.position, eye.focus
            self._shell.speakers.play_from(sound, at[0] - x, at[2] - z, atan2(ahead_x - x, ahead_z - z))


def _aimed(start: Point, end: Point) -> Matrix:
    dx, dy, dz = np.subtract(end, start) / max(dist(start, end), 1e-6)
    return transform(start, (-degrees(asin(min(max(dy, -1), 1))), degrees(atan2(dx, dz)), 0))
