"""What the host runs."""

from mmo.games.chameleon.rules.hunt import Hunt

MATCH = Hunt
