import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from mmo.content.folders import SHIPPED
from mmo.games.last_one_out.messages import (
    Career,
    GameplaceBoard,
    GiveUp,
    StartChallenge,
    Trained,
    Unlocked,
)
from mmo.protocol.boards import find
from mmo.protocol.rooms import ChooseOption, LeaveRoom, OpenRoom, StartRoom
from mmo.replay import Playback
from mmo.solo import SoloConnection
from mmo.storage.save import Save
from tests.rig import shipped


def rows(file):
    with closing(sqlite3.connect(file)) as database:
        queries = "SELECT * FROM clears", "SELECT id, name, role, tier FROM characters"
        return [database.execute(query).fetchall() for query in queries]


def test_a_save_from_before_the_game_opens_whole_and_takes_its_records(tmp_path):
    file = tmp_path / "save.sqlite"
    with closing(sqlite3.connect(file)) as database:
        database.executescript((SHIPPED / "tests/storage/save_v1.sql").read_text("utf-8"))
    before = rows(file)
    save = Save(tmp_path)
    save.store_event(Unlocked(0, 0, 1, 4))
    assert save.trouble is None
    assert all(before) and rows(file) == before == rows(tmp_path / "save-v1-backup-1.sqlite")
    assert find(Save(tmp_path).character().progress.records, Career).challenges[4].played


def test_the_best_time_is_the_quickest_win_and_has_its_date(tmp_path):
    save = Save(tmp_path)
    for won, seconds in ((True, 20), (False, 3), (True, 12.5), (True, 14)):
        save.store_event(Trained(0, 0, 1, 2, won, seconds, False))
    record = find(Save(tmp_path).character().progress.records, Career).challenges[2]
    assert (record.wins, record.losses, record.best, record.played) == (3, 1, 12.5, False)
    assert abs(datetime.fromisoformat(record.date) - datetime.now(UTC)) < timedelta(minutes=30)


def test_what_was_played_offline_is_there_after_a_restart(tmp_path, monkeypatch):
    monkeypatch.setenv("MMO_HOME", str(tmp_path))

    def session(*steps):
        with closing(SoloConnection(shipped(), seed=1, saved=True)) as connection:
            for step in steps:
                for _ in range(step) if isinstance(step, int) else [connection.send(step)]:
                    [view] = connection.tick()
            return find(view.boards, GameplaceBoard), find(view.progress.records, Career)

    room = OpenRoom("last_one_out")
    played, _ = session(room, ChooseOption("bots", "1"), StartRoom(), 220)
    session(room, StartRoom(), StartChallenge(), GiveUp(), LeaveRoom())
    board, career = session(room, StartRoom())
    assert board.unlocked == (0, played.challenge)
    assert career.challenges[0].losses == 1


def test_a_recorded_match_with_bots_plays_back_the_same():
    connection = SoloConnection(shipped(), seed=2)
    for intention in OpenRoom("last_one_out"), ChooseOption("bots", "3"), StartRoom():
        connection.send(intention)
    for _ in range(600):
        connection.tick()
    playback = Playback(connection.recorder.replay(), shipped())
    playback.seek(600)
    assert len(playback.host.view(connection.player).actors) == 4
    assert playback.host.digest() == connection.host.digest()
