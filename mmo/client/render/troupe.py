"""Gives each actor its figure and draws those in sight."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from mmo.client.render.cast import Cast
from mmo.client.render.figures import GIANT, SWIRL, Figure, instances_of
from mmo.client.render.gpu import Shaders
from mmo.client.render.particles import about_y, looping
from mmo.client.render.quality import Budget
from mmo.client.render.sprites import SPRITE
from mmo.content.models.content import Content
from mmo.geometry.assembly import joined
from mmo.geometry.shapes import Detail, Floats

MODELS = 2**16  # as many as a pose can name
MOST_EMITTING = 8  # actors of one model whose emitters are shown

Group = tuple[Figure, Detail, NDArray[np.void]]  # the last are its instances


class Troupe:
    def __init__(self, shaders: Shaders, content: Content, budget: Budget) -> None:
        self._shaders, self._budget = shaders, budget
        self._figures: dict[str, Figure] = {}
        self.set_content(content)

    def set_content(self, content: Content) -> None:
        self._content = content
        self._traits = np.zeros((MODELS, 3), np.float32)  # radius, height and liveliness, by model
        known = self._figures.items()
        self._figures = {name: it for name, it in known if it.scene == content.scenes.get(name)}

    def figure(self, model: int) -> Figure:
        names = self._content.scene_ids
        name = names[model] if model < len(names) else ""
        if name not in self._figures:
            self._figures[name] = Figure(self._shaders, self._content.scenes.get(name))
        return self._figures[name]

    def sizes(self, models: NDArray[np.integer]) -> Floats:
        for model in set(models[self._traits[models, 1] == 0].tolist()):
            figure = self.figure(model)
            self._traits[model] = figure.radius, figure.height, figure.lively
        return self._traits[models, :2]

    def groups(self, cast: Cast, rows: NDArray[np.intp], distances: Floats, light: Floats) -> list[Group]:
        """What to draw for these rows of the cast, which are sorted from near to far."""
        models = cast.poses["model"]
        instances = instances_of(cast, self._traits[models, 2] > 0, light)
        remoteness = distances / np.maximum(cast.heights[rows] / 2, 1)
        kinds = models[rows].astype(int)
        for reach, most in self._budget.details:
            beyond = remoteness > reach
            kinds += MODELS * (beyond | ((np.cumsum(~beyond) > most) & (cast.heights[rows] < GIANT)))
        return [
            (self.figure(kind % MODELS), Detail(kind // MODELS), instances.take(rows[kinds == kind]))
            for kind in sorted(set(kinds.tolist()))
        ]


def swirls_of(groups: list[Group]) -> NDArray[np.void]:
    shown = []
    for figure, _, instances in groups:
        for instance in instances if len(figure.swirls) else ():
            swirls = figure.swirls.copy()
            (*place, yaw), (_, size, _, wear) = instance["place"], instance["state"]
            swirls["centre"] = about_y(swirls["centre"] * size, yaw) + place
            swirls["across"] = about_y(swirls["across"] * size, yaw)
            swirls["height"] *= size
            swirls["colour"][:, 3] = wear
            shown.append(swirls)
    return joined(shown, SWIRL)


def emissions_of(groups: list[Group], time: float) -> Iterator[NDArray[np.void]]:
    for figure, detail, instances in groups:
        if len(figure.emitters) and detail == Detail.FINE:
            template = looping(figure.emitters, time)
            standing = instances[instances["state"][:, 0] == 0]
            for *place, yaw in standing["place"][:MOST_EMITTING].tolist():
                sprites = template.astype(SPRITE)
                sprites["centre"] = about_y(sprites["centre"], yaw) + place
                yield sprites
