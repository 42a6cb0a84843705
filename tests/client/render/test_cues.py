from mmo.client.render.effects import EVENT_CUES
from mmo.content import load


def test_no_two_shipped_abilities_look_the_same():
    content = load()
    cues = [content.cues[ability.cue] for ability in content.abilities.values()]
    looks = {cue.model_dump_json(include={"cast", "missile", "hit", "area"}) for cue in cues}
    assert len(looks) == len(cues)


def test_each_event_and_each_timed_status_has_its_cue():
    content = load()
    timed = {f"status_{name}" for name, status in content.statuses.items() if status.duration}
    assert {*EVENT_CUES.values(), *timed} <= content.cues.keys()
