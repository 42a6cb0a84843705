import pytest

from mmo.bots.bot import Bot, companion
from mmo.content import load
from mmo.host.host import Host
from mmo.protocol.commands import Intend, Join
from mmo.protocol.intentions import Hire
from mmo.replay import Recorder


@pytest.fixture(scope="session")
def content():
    return load()


@pytest.fixture(scope="session")
def run(content):
    """Forty seconds of a bot and its companion: the replay, and the digest after each tick."""
    host = Host(content, 7, companions=companion)
    recorder = Recorder(host, 7)
    hero = host.submit(Join("Ada", "damage"))
    host.submit(Intend(hero, Hire("tank")))
    host.drivers[hero] = Bot(7)
    digests = {}
    for tick in range(1, 1211):
        host.tick()
        recorder.follow()
        digests[tick] = host.digest()
    return recorder.replay(), digests
