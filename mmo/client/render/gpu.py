"""Shaders and batches.

Nothing releases a GL object by hand. One that Python has dropped is freed when the window next flips.
"""

from collections.abc import Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import moderngl
import numpy as np
from numpy.typing import NDArray

SHADERS = files("mmo.client.render") / "shaders"
LIGHT, COVER = SHADERS / "light.glsl", SHADERS / "cover.glsl"
FRAME_BINDING = 20  # pyglet numbers its uniform blocks from 0
SAMPLERS = ("picture", "sun_depths", "crowd_depths", "noise", "lamps", "wards", "sky_depths", "shade")
TEXTURE_UNITS = {name: unit for unit, name in enumerate(SAMPLERS, 1)}
OVER = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA  # blends colours whose alpha is premultiplied
CORNERS = np.array([((-1, -1),), ((1, -1),), ((-1, 1),), ((1, 1),)], [("corner", "f4", 2)])


class Shaders:
    """Compiles `shaders/<name>.glsl` on first use, behind its `#define`s, `frame.glsl` and `before`."""

    def __init__(self, ctx: moderngl.Context, *defines: str) -> None:
        self.ctx = ctx
        self._defines = defines
        self._programs: dict[tuple[str, ...], moderngl.Program] = {}

    def program(
        self,
        name: str,
        *defines: str,
        captures: str = "",
        folder: Traversable = SHADERS,
        before: Sequence[Traversable] = (),
    ) -> moderngl.Program:
        """With `captures` it draws nothing, and writes that output of its vertex stage to a buffer."""
        key = (name, *defines)
        if key not in self._programs:
            body = "".join(
                file.read_text("utf-8") for file in (SHADERS / "frame.glsl", *before, folder / f"{name}.glsl")
            )

            def source(stage: str) -> str:
                lines = (f"#define {define}\n" for define in (stage, *self._defines, *defines))
                return f"#version 330 core\n{''.join(lines)}{body}"

            program = self._programs[key] = self.ctx.program(
                source("VERTEX"),
                None if captures else source("FRAGMENT"),
                varyings=(captures,) if captures else (),
            )
            for member, slot in {"Frame": FRAME_BINDING, **TEXTURE_UNITS}.items():
                if member in program:
                    program[member].value = slot  # type: ignore[union-attr]
        return self._programs[key]


def attributes(
    program: moderngl.Program, buffer: moderngl.Buffer, record: np.dtype[np.void], suffix: str = ""
) -> tuple[Any, ...]:
    """Binds each field of a record of floats to the program's input of that name, if it has one."""
    names = record.names or ()
    layout = (
        f"{record[name].itemsize // 4}f" if name in program else f"{record[name].itemsize}x" for name in names
    )
    return (buffer, " ".join(layout) + suffix, *(name for name in names if name in program))


class Batch:
    """One mesh, drawn once for each record that it is given. Without triangles the mesh is a strip."""

    def __init__(
        self,
        program: moderngl.Program,
        record: np.dtype[np.void] | None = None,
        vertices: NDArray[np.void] = CORNERS,
        triangles: NDArray[np.uint32] | None = None,
    ) -> None:
        ctx = program.ctx
        inputs = [attributes(program, ctx.buffer(vertices), vertices.dtype)]
        if record is not None:
            self._records = ctx.buffer(reserve=record.itemsize, dynamic=True)
            inputs.append(attributes(program, self._records, record, "/i"))
        indices = None if triangles is None else ctx.buffer(triangles)
        mode = moderngl.TRIANGLE_STRIP if triangles is None else moderngl.TRIANGLES
        self._array = ctx.vertex_array(program, inputs, indices, mode=mode)

    def draw(self, records: NDArray[np.void] | None = None) -> None:
        if records is None:
            self._array.render()
        elif len(records):
            self._records.orphan(records.nbytes)
            self._records.write(records)
            self._array.render(instances=len(records))
