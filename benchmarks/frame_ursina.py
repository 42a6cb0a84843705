"""Ursina's side of `frame.py`: it reads a pickled job, then prints its CPU time a frame for each turn.

It has less to do than the game: no limbs, light, haze, shadows, sky or HUD. Each character is one entity,
moved by Panda3D's own call since that is faster than Ursina's properties. Ursina's x points the other way.
"""

import math
import pickle
import sys
import time
from contextlib import suppress
from statistics import median

from panda3d.core import Filename, Point3, loadPrcFileData
from ursina import Entity, Mesh, Ursina, camera, color, window

answers, sys.stdout = sys.stdout, None  # Ursina chatters
job = pickle.load(sys.stdin.buffer)
loadPrcFileData("", "audio-library-name null\ngl-finish true")
app = Ursina(size=job["size"], vsync=False, fullscreen=False, borderless=False, editor_ui_enabled=False)
window.editor_ui.enabled = False
window.color = color.rgb(0.7, 0.82, 0.93)
ground = Entity(model="plane", scale=1000, texture="grass", texture_scale=(40, 40))

(x, y, z), (focus_x, focus_y, focus_z), field_of_view = job["eye"]
camera.position = (-x, y, z)
camera.lookAt(Point3(-focus_x, focus_y, focus_z))
camera.perspective_lens.setMinFov(field_of_view)

models = [
    Mesh(
        vertices=[(-x, y, z) for x, y, z in positions],
        triangles=[corner for triangle in triangles for corner in triangle],
        colors=[color.rgb(*paint) for paint in paints],
    )
    for positions, paints, triangles in job["meshes"]
]
characters = {
    row: Entity(model=models[mesh].copyTo(camera)) for row, mesh in enumerate(job["worn"]) if mesh is not None
}
transparencies = {entity.model: entity.model.getTransparency() for entity in (ground, *characters.values())}


def frame_ms(frames, opaque):
    for model, as_shipped in transparencies.items():
        if opaque:
            model.clearTransparency()  # Ursina turns it on for every model, which costs a second pass
        else:
            model.setTransparency(as_shipped)
    costs = []
    for places in frames:
        began = time.process_time()
        for row, character in characters.items():
            x, z, yaw = places[row]
            character.setPosHpr(-x, 0, z, math.degrees(yaw), 0, 0)
        app.step()
        costs.append(time.process_time() - began)
    return median(costs[job["lead_in"] :]) * 1000


with suppress(EOFError):
    while True:
        print(frame_ms(*pickle.load(sys.stdin.buffer)), file=answers, flush=True)
app.step()
app.win.saveScreenshot(Filename.fromOsSpecific(job["screenshot"]))
