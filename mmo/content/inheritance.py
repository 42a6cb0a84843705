"""Resolves `extends`, for data files and for every node of a scene."""

from functools import lru_cache

from mmo.content.faults import Fault, did_you_mean
from mmo.content.tree import Value, merge

MAX_CHAIN = 40  # of inheritance and instancing together
MAX_NODES = 50_000  # in one scene, after instancing


class _UnresolvedError(Exception):
    pass


@lru_cache(maxsize=64)  # most loads change one section, and keep the others
def resolve_all(
    section: str, entries: tuple[tuple[str, Value], ...]
) -> tuple[dict[str, Value | None], tuple[Fault, ...]]:
    faults: list[Fault] = []
    family = Family(section, dict(entries), faults)
    return {name: family.resolve(name) for name, entry in entries if not entry.removes}, tuple(faults)


class Family:
    """The entries of one section, which may extend each other."""

    def __init__(self, section: str, entries: dict[str, Value], faults: list[Fault]) -> None:
        self._section = section
        self._entries = {name: entry for name, entry in entries.items() if not entry.removes}
        self._faults = faults
        self._expanded: dict[Value, tuple[Value, int, int]] = {}

    def resolve(self, name: str) -> Value | None:
        """The entry with all that it inherits, or None after a fault."""
        try:
            return self._expand(self._entries[name], (name,), 0)[0]
        except _UnresolvedError:
            return None

    def _expand(self, node: Value, inside: tuple[str, ...], depth: int) -> tuple[Value, int, int]:
        """The node with its children instanced, its number of nodes and its height."""
        if node not in self._expanded:
            self._check_depth(node, depth)
            whole, ancestors = self._inherit(node, inside)
            count, height = 1, 0
            if (children := whole.entries.get("children")) and children.entries:
                own = node.entries.get("children", node).entries
                expanded = {}
                for name, child in children.entries.items():
                    # A child that this node adds may be an instance of the scene that this node extends.
                    chain = inside if name in own else ancestors
                    expanded[name], below, levels = self._expand(child, chain, depth + 1)
                    count, height = count + below, max(height, levels + 1)
                whole = Value(whole.entries | {"children": Value(expanded, children.origin)}, whole.origin)
            if count > MAX_NODES:
                raise self._fault(node, f"instancing makes this more than {MAX_NODES:,} nodes")
            self._expanded[node] = whole, count, height
        self._check_depth(node, depth + self._expanded[node][2])
        return self._expanded[node]

    def _inherit(self, node: Value, chain: tuple[str, ...]) -> tuple[Value, tuple[str, ...]]:
        parent = node.entries.get("extends")
        if parent is None:
            return node, chain
        own = Value({key: value for key, value in node.entries.items() if key != "extends"}, node.origin)
        name = parent.data
        if name is None:
            return own, chain
        if not isinstance(name, str):
            raise self._fault(parent, "`extends` takes one name")
        if name not in self._entries:
            raise self._fault(parent, f"{self._section} has no `{name}`{did_you_mean(name, self._entries)}")
        if name in chain:
            cycle = " -> ".join((*chain[chain.index(name) :], name))
            raise self._fault(parent, f"`extends` runs in a cycle: {cycle}")
        self._check_depth(parent, len(chain))
        base, chain = self._inherit(self._entries[name], (*chain, name))
        return merge(base, node if self._section == "scenes" else own), chain  # a node remembers its scene

    def _check_depth(self, value: Value, depth: int) -> None:
        if depth > MAX_CHAIN:
            raise self._fault(value, f"`extends` and `children` reach more than {MAX_CHAIN} levels deep")

    def _fault(self, value: Value, message: str) -> _UnresolvedError:
        self._faults.append(Fault(value.origin, message))
        return _UnresolvedError()
