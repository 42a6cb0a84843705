"""What each quality setting buys."""

from dataclasses import dataclass
from typing import Literal

import moderngl

Quality = Literal["low", "medium", "high"]

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render", "svga3d")
STRONG_RENDERERS = ("geforce", "rtx", "quadro", "radeon rx", "radeon pro", "apple m")


@dataclass(frozen=True, slots=True)
class Budget:
    pixels: int  # a larger window is drawn at this many and stretched
    samples: int
    live_shadows: bool  # otherwise they are baked, and actors stand on blobs
    shadow_size: int
    lawn_size: int
    trim_range: float  # metres up to which scenery shows its `near` meshes
    # For the fine model and then the coarse one: up to how many metres an actor has it, and how many do.
    details: tuple[tuple[float, int], tuple[float, int]]


BUDGETS: dict[Quality, Budget] = {
    "low": Budget(1280 * 720, 0, False, 1024, 1024, 26, ((24, 16), (45, 70))),
    "medium": Budget(1920 * 1200, 2, True, 2048, 1536, 40, ((40, 100), (80, 500))),
    "high": Budget(3840 * 2160, 4, True, 4096, 2048, 70, ((70, 500), (140, 2000))),
}


def fitting_quality(ctx: moderngl.Context) -> Quality:
    """A first guess from the name of the graphics device."""
    renderer = ctx.info["GL_RENDERER"].lower()
    if any(name in renderer for name in SOFTWARE_RENDERERS):
        return "low"
    return "high" if any(name in renderer for name in STRONG_RENDERERS) else "medium"
