"""What can be arranged only in the tavern: companions and the tier."""

from collections.abc import Callable

from msgspec.structs import replace

from mmo.host.player import Player
from mmo.host.progress import unlocked_tiers
from mmo.host.realm import Realm
from mmo.protocol.events import Refusal
from mmo.protocol.intentions import ChooseTier, Dismiss, Hire
from mmo.protocol.view import Progress

Order = Hire | Dismiss | ChooseTier


class Bar:
    def __init__(self, realm: Realm, on_hire: Callable[[int, int], None]) -> None:
        self._realm = realm
        self._on_hire = on_hire  # with the companion's id and its leader's

    def serve(self, player: Player, order: Order) -> Refusal | None:
        if not player.in_tavern:
            return "not_in_tavern"
        if isinstance(order, ChooseTier):
            return self._choose_tier(player, order.tier)
        if order.role not in self._realm.content.roles:
            return "unknown_role"
        hired = next((it for it in player.companions if it.live.role == order.role), None)
        if isinstance(order, Hire) and not hired:
            return self._hire(player, order.role)
        if isinstance(order, Dismiss) and hired:
            self._realm.remove_player(hired)
        return None

    def _choose_tier(self, player: Player, tier: str) -> Refusal | None:
        if tier not in unlocked_tiers(self._realm.content, player.progress):
            return "tier_locked"
        player.progress = replace(player.progress, tier=tier)
        return None

    def _hire(self, player: Player, role: str) -> Refusal | None:
        content = self._realm.content
        if len(player.party) >= content.rules.party_size:
            return "party_full"
        name, spot = content.roles[role].companion, player.venue.zone.arrival
        companion = self._realm.add_player(player.venue, spot, name, role, Progress(), leader=player)
        self._on_hire(companion.id, player.id)
        return None
