from dataclasses import dataclass


@dataclass(slots=True, eq=False, kw_only=True)
class Body:
    """An upright cylinder. `y` is at its feet."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    yaw: float = 0.0
    radius: float = 0.4
    height: float = 1.8
    vx: float = 0.0
    vy: float = 0.0
    vz: float = 0.0
    grounded: bool = True
