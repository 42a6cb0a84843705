import json

import pytest

from mmo.client.settings import Settings, SettingsFile


def opened(folder):
    told = []
    return SettingsFile(folder, lambda key, detail: told.append(key)), told


def test_changes_are_there_after_a_restart(tmp_path):
    file, told = opened(tmp_path / "new")
    file.change(language="de", frame_limit=None, keys={"jump": "j"})
    file.save()
    assert opened(tmp_path / "new")[0].now == Settings(language="de", frame_limit=None, keys={"jump": "j"})
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["settings.json"]
    assert not told


def test_keys_from_another_version_survive(tmp_path):
    (tmp_path / "settings.json").write_text('{"from_the_future": [1, 2]}', "utf-8-sig")
    file, _ = opened(tmp_path)
    file.change(vsync=False)
    file.save()
    assert json.loads((tmp_path / "settings.json").read_text())["from_the_future"] == [1, 2]


@pytest.mark.parametrize("damaged", [b"", b'{"vsync": tr', b"\xff\xfe\x00", b"[]", b'{"mouse_speed": -1}'])
def test_each_damaged_file_is_kept_and_the_player_told(tmp_path, damaged):
    for _ in range(2):
        (tmp_path / "settings.json").write_bytes(damaged)
        file, told = opened(tmp_path)
        assert (file.now, told) == (Settings(), ["settings_damaged"])
        file.change(vsync=False)
        file.save()
    assert [path.read_bytes() for path in tmp_path.glob("settings.damaged-*")] == [damaged, damaged]


def test_a_failed_write_is_told(tmp_path):
    file, told = opened(tmp_path / "home")
    (tmp_path / "home").write_text("a file where the folder should be")
    file.change(vsync=False)
    file.save()
    assert told == ["settings_not_saved"]


def test_one_faulty_value_costs_no_other(tmp_path):
    (tmp_path / "settings.json").write_text('{"language": "tlh", "keys": {"jump": "j"}}')
    file, told = opened(tmp_path)
    file.save()
    assert told == ["settings_damaged"]
    assert opened(tmp_path)[0].now == Settings(keys={"jump": "j"})
