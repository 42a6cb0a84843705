import lzma

import msgspec
import pytest

from mmo.replay import ReplayError, file, read_replay, write_replay


def packed(fields, version=1):
    return b"Hearthgate replay %d\n" % version + lzma.compress(msgspec.msgpack.encode(fields), preset=0)


def test_a_later_format_opens_with_what_this_one_knows(run, tmp_path):
    (path := tmp_path / "new.replay").write_bytes(packed(msgspec.structs.asdict(run[0]) | {"voices": [1]}, 9))
    assert read_replay(path) == run[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ticks": 10**12}, "ticks"),
        ({"seed": "x"}, "seed"),
        ({"stamps": [1]}, "out of order"),
        ({"stamps": [0] * 30_000, "commands": [0] * 30_000}, "between two ticks"),
        ({"content": 4}, "content"),
    ],
)
def test_a_faulty_field_is_named(run, tmp_path, change, message):
    (path := tmp_path / "bad.replay").write_bytes(packed(msgspec.structs.asdict(run[0]) | change))
    with pytest.raises(ReplayError, match=f"is damaged: .*{message}"):
        read_replay(path)


def test_what_is_missing_foreign_or_cut_short_is_refused(run, tmp_path):
    path = tmp_path / "run.replay"
    with pytest.raises(ReplayError, match="cannot be read"):
        read_replay(path)
    write_replay(run[0], path)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(ReplayError, match="its end is missing"):
        read_replay(path)
    path.write_text("health: 100\n")
    with pytest.raises(ReplayError, match="not a Hearthgate replay"):
        read_replay(path)


def test_a_small_file_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(file, "MAX_BYTES", 2_000_000)
    (path := tmp_path / "bomb.replay").write_bytes(packed(bytes(3_000_000)))
    with pytest.raises(ReplayError, match="unpacks to more than"):
        read_replay(path)


def test_a_file_that_cannot_be_written_is_a_clear_error(run, tmp_path):
    (tmp_path / "taken").write_text("")
    with pytest.raises(ReplayError, match="cannot be written"):
        write_replay(run[0], tmp_path / "taken" / "run.replay")


def test_a_replay_replaces_no_other_kind_of_file(run, tmp_path):
    (path := tmp_path / "boss.yaml").write_text("health: 1")
    with pytest.raises(ReplayError, match="left alone"):
        write_replay(run[0], path)
    assert path.read_text() == "health: 1"


def test_a_write_that_fails_leaves_the_old_replay_and_nothing_else(run, tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    write_replay(run[0], path := tmp_path / "run.replay")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(ReplayError, match="No space"):
        write_replay(msgspec.structs.replace(run[0], seed="9"), path)
    assert read_replay(path) == run[0] and list(tmp_path.iterdir()) == [path]
