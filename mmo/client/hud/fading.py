"""Words that stay for some seconds and then fade, as in the scene `hud/parts/banner`."""

from dataclasses import dataclass

from mmo.client.ui.kit import Values

FADE = 0.4  # seconds


def opacity(seconds_left: float) -> float:
    return max(0.0, min(1.0, seconds_left / FADE))


@dataclass
class Fading:
    text: str = ""
    detail: str = ""
    left: float = 0  # seconds, for its owner to count down

    def values(self) -> Values | None:
        if self.left <= 0:
            return None
        return {"text": self.text, "detail": self.detail, "opacity": opacity(self.left)}
