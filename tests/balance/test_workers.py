import multiprocessing
import time

from mmo.balance.workers import Workers
from mmo.content import load


def test_workers_end_with_their_block_and_leave_other_children_alone():
    bystander = multiprocessing.get_context("spawn").Process(target=time.sleep, args=(60,))
    bystander.start()
    try:
        with Workers(2) as workers:
            assert [outcome.seed for outcome in workers.play(load(), "boss", range(2))] == [0, 1]
            started = set(multiprocessing.active_children())
        assert len(started - set(multiprocessing.active_children())) == 2
        assert bystander.is_alive()
    finally:
        bystander.kill()
