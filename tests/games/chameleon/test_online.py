from mmo.games.chameleon.messages import AskForCoat, FireShot, PaintBody, TakePose, Whistle
from mmo.net.messages import Said, Say
from mmo.protocol.commands import Place, StartMatch
from mmo.protocol.intentions import Move
from tests.games.chameleon.hunts import aim, stroke


def seat(rig, **settings):
    guests = [rig.join(name) for name in ("Ada", "Ben", "Cy")]
    players = tuple(guest.id for guest in guests)
    rig.host.submit(StartMatch("chameleon", players, {"hunters": players[:1], **settings}))
    rig.until(lambda: all(guest.view.scene == "chameleon/maps/room" for guest in guests))
    return guests


def test_the_bytes_sent_to_a_hunter_during_hiding_hold_nothing_of_any_hider(rig):
    hunter, hider, other = seat(rig)
    rig.advance(1)
    boards, hunter.events = hunter.view.boards, []
    hunter.send(AskForCoat(hider.id, 1))
    hider.send(Move(1, 0), TakePose("curled"), Whistle(), PaintBody(1, stroke((0, 0))))
    rig.until(lambda: {"Whistled", "BodyPainted"} <= {type(event).__name__ for event in other.events})
    for _ in range(30):
        rig.step()
        view = hunter.view
        assert (view.poses["id"].tolist(), list(view.actors), list(view.party)) == (
            [hunter.id],
            [hunter.id],
            [],
        )
        assert (view.boards, hunter.events) == (boards, [])


def test_a_found_hider_cannot_tell_the_hunter_where_the_others_are(rig):
    hunter, hider, other = seat(rig, hide_seconds=0)
    rig.host.submit(Place(hunter.id, (0, 4)))
    rig.host.submit(Place(hider.id, (0, 2)))
    hunter.send(FireShot(*aim((0, 1.64, 4), (0, 0.45, 2))))
    rig.until(lambda: hider.id not in hunter.view.actors)
    hider.send(Say("say", "behind the sofa"))
    rig.until(lambda: hider.heard(Said))
    other.send(Say("say", "well played"))
    assert [said.text for said in rig.until(lambda: hunter.heard(Said))] == ["well played"]
