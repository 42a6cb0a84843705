from dataclasses import dataclass

from mmo.content import Content
from mmo.content.models.combat import Stats
from mmo.content.models.scene import Node
from mmo.physics.body import Body
from mmo.protocol.view import Kind

KINDS: tuple[Kind, ...] = ("player", "enemy", "portal", "gate", "dummy")


@dataclass(slots=True, eq=False, kw_only=True)
class Actor(Body):
    """The component that every entity has: who it is and where it stands."""

    id: int  # unique across zones, unlike esper's `entity`
    entity: int = 0
    name: str = ""
    address: tuple[str, ...]  # a scene and a chain of children, by which a reload finds `node` again
    scene: str
    node: Node
    stats: Stats
    speed: float  # from `stats`, like its size, because a content model is slower to read
    sight: float
    kind: Kind
    groups: frozenset[str]
    hostile: bool
    alive: bool = True
    present: bool = True
    sheltered: bool = False
    immune: bool = False
    cell: int | None = None  # where its zone's grid has filed it

    def redefine(self, content: Content) -> bool:
        """Takes up reloaded content. False if that no longer has such an actor."""
        self.address = (content.rules.player,) if self.kind == "player" else self.address
        node = node_at(content, self.address)
        if node is None or not getattr(node, self.kind):
            return False
        self.node, self.stats, self.groups = node, stats_of(content, node), frozenset(node.groups)
        self.scene = scene_of(node, self.address)
        self.radius, self.height = self.stats.radius, self.stats.height
        self.speed, self.sight = self.stats.speed, self.stats.sight
        return True


def make_actor(content: Content, address: tuple[str, ...], actor_id: int) -> Actor:
    node = node_at(content, address)
    assert node is not None
    stats, kind = stats_of(content, node), next(kind for kind in KINDS if getattr(node, kind))
    return Actor(
        id=actor_id,
        address=address,
        scene=scene_of(node, address),
        node=node,
        stats=stats,
        kind=kind,
        groups=frozenset(node.groups),
        hostile=kind in ("enemy", "portal", "dummy"),
        radius=stats.radius,
        height=stats.height,
        speed=stats.speed,
        sight=stats.sight,
    )


def node_at(content: Content, address: tuple[str, ...]) -> Node | None:
    node = content.scenes.get(address[0])
    for child in address[1:]:
        node = node.children.get(child) if node else None
    return node


def scene_of(node: Node, address: tuple[str, ...]) -> str:
    return node.extends if len(address) > 1 and node.extends else address[0]


def stats_of(content: Content, node: Node) -> Stats:
    if node.actor and node.actor.stats:
        return content.stats[node.actor.stats]
    return Stats(health=1, radius=1.5, height=4)  # a gate has a size, but no health to lose
