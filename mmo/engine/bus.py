"""A first-in, first-out event bus. esper's own calls its handlers in an order that changes between runs."""

from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from mmo.protocol.events import Event

Handler = TypeVar("Handler", bound=Callable[..., None])


def listens(handler: Handler) -> Handler:
    """Marks a system's method as a listener to the message type that its argument is annotated with."""
    message_type = next(iter(get_type_hints(handler).values()))
    handler.hears = getattr(message_type, "__args__", (message_type,))  # type: ignore[attr-defined]
    return handler


class Bus:
    def __init__(self) -> None:
        self.queue: deque[object] = deque()
        self.emit: Callable[[object], None] = self.queue.append
        self.events: list[Event] = []  # what has gone by since the host last collected
        self._listeners: dict[type, list[Callable[[Any], None]]] = {
            kind: [self.events.append] for kind in Event.__subclasses__()
        }

    def listen(self, kind: type, listener: Callable[[Any], None]) -> None:
        self._listeners.setdefault(kind, []).append(listener)

    def drain(self) -> None:
        queue, listeners = self.queue, self._listeners
        while queue:
            message = queue.popleft()
            for listener in listeners[type(message)]:
                listener(message)
