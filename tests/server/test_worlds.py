import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import h3
from msgspec.msgpack import encode

from mmo.net.messages import Answer, AskAlong, SetTie, SetTown, Told, Visit
from mmo.net.towns import find_towns
from mmo.protocol.commands import Place
from mmo.server.nearness import Resident, best_copy

BERLIN, POTSDAM, PARIS, TOKYO, LIMA = (
    find_towns(it)[0] for it in ("Berlin", "Potsdam", "Paris", "Tokyo", "Lima")
)


def people(town, count, name="someone"):
    return [Resident(name, town.cell if town else "")] * count


def befriend(rig, one, other):
    one.send(SetTie(other.name, "friend"))
    other.send(SetTie(one.name, "friend"))
    rig.settle()


def test_a_town_is_found_by_any_spelling_and_has_a_coarse_cell():
    assert find_towns("münchen")[0] == find_towns("MUNICH")[0]
    assert str(find_towns("sao paulo")[0]) == "São Paulo, Brazil"
    assert str(find_towns("paris, tx")[0]) == "Paris, TX, United States"
    assert BERLIN.cell == h3.latlng_to_cell(52.52, 13.41, 3) and not find_towns("")


def test_a_newcomer_goes_to_the_nearest_people():
    copies = [people(TOKYO, 10), people(PARIS, 10), people(POTSDAM, 5), people(None, 10)]
    assert [best_copy(it, (), copies, 24) for it in (BERLIN.cell, TOKYO.cell, "")] == [2, 0, 3]


def test_where_few_are_online_the_search_widens_rather_than_leaving_someone_alone():
    assert best_copy(BERLIN.cell, (), [people(TOKYO, 3)], 24) == 0
    assert best_copy(LIMA.cell, (), [people(TOKYO, 20), people(PARIS, 20)], 24) == 1
    assert best_copy(BERLIN.cell, (), [people(TOKYO, 20), people(PARIS, 20)], 24) == 1


def test_where_enough_live_nearby_they_get_a_copy_of_their_own():
    assert best_copy(BERLIN.cell, (), [people(TOKYO, 20), people(BERLIN, 24)], 24) is None


def test_former_companions_outweigh_a_moderate_distance():
    copies = [people(BERLIN, 5), people(PARIS, 4) + people(PARIS, 1, "Bo")]
    assert (best_copy(BERLIN.cell, (), copies, 24), best_copy(BERLIN.cell, {"Bo"}, copies, 24)) == (0, 1)


def test_people_who_arrive_in_any_order_end_up_mostly_among_their_own():
    copies, arrivals = [[]], [town for town in (BERLIN, TOKYO, LIMA) for _ in range(100)]
    Random(1).shuffle(arrivals)
    for town in arrivals:
        if (index := best_copy(town.cell, (), copies, 24)) is None:
            copies.append([])
        copies[-1 if index is None else index].append(Resident("", town.cell))
    among_their_own = sum(max(Counter(copy).values()) for copy in copies)
    assert among_their_own > 0.85 * len(arrivals) and len(copies) <= 16


def test_copies_open_as_they_fill_and_close_when_empty(open_rig):
    rig = open_rig(world=5)
    guests = [rig.join(f"Guest {number}") for number in range(5)]
    assert sorted(Counter(it.view.zone for it in guests).values()) == [1, 4]
    portals = rig.until(
        lambda: (
            all(
                found := [
                    {k for k, it in guest.view.actors.items() if it.kind == "portal"} for guest in guests
                ]
            )
            and found
        )
    )
    assert portals[0].isdisjoint(portals[-1])
    guests[-1].leave()
    rig.advance(1.1)
    assert len(rig.host.realm.worlds) == 1


def test_friends_land_together_but_never_above_the_limit(open_rig):
    rig = open_rig(world=5)
    ada, *_, bo, cy = (rig.join(f"Guest {number}") for number in range(6))
    rig.host.submit(Place(cy.id, (0, 12)))  # out of the tavern, or the copies would merge
    for friend in (bo, cy):
        befriend(rig, ada, friend)
    bo.leave()
    rig.advance(0.1)
    assert rig.join(bo.name).view.zone == ada.view.zone
    rig.host.submit(Place(cy.id, (0, 0)))
    rig.advance(0.1)
    cy.send(Visit(ada.name))
    rig.advance(0.3)
    assert cy.view.zone != ada.view.zone and Told("world_full", ada.name) in cy.heard(Told)
    ada.send(Visit(cy.name))
    rig.advance(0.3)
    assert cy.view.zone == ada.view.zone


def test_a_party_gathers_in_a_copy_with_room_for_all(open_rig):
    rig = open_rig(world=5)
    ada, *_, bo, cy = guests = [rig.join(f"Guest {number}") for number in range(6)]
    for guest in (bo, cy):
        ada.send(AskAlong(guest.name))
        rig.advance(0.1)
        guest.send(Answer(ada.name, True))
    rig.advance(1.3)
    assert ada.view.zone == bo.view.zone == cy.view.zone
    assert max(Counter(it.view.zone for it in guests).values()) <= 5


def test_a_town_places_a_player_and_no_other_client_is_sent_it(open_rig):
    rig = open_rig(world=3)
    towns = (TOKYO, TOKYO, BERLIN)
    first, second, ada = (rig.join(f"Guest {number}", town=town) for number, town in enumerate(towns))
    second.leave()
    rig.advance(0.1)
    bo = rig.join("Bo", town=POTSDAM)
    assert bo.view.zone == ada.view.zone != first.view.zone
    befriend(rig, ada, first)
    assert ada.circle.cell == BERLIN.cell
    assert BERLIN.cell.encode() not in encode([first.link.news, first.view.snapshot])


def test_a_town_can_be_changed_only_now_and_then_but_removed_at_any_time(rig):
    ada = rig.join("Ada", town=BERLIN)
    fine = h3.latlng_to_cell(52.52, 13.41, 9)
    for cell in (PARIS.cell, fine, "nonsense", "", TOKYO.cell):
        ada.send(SetTown(cell))
        rig.settle()
    told = ["town_too_soon", "town_unknown", "town_unknown", "town_removed", "town_too_soon"]
    assert [it.key for it in ada.heard(Told)] == told
    assert BERLIN.cell.encode() not in (rig.folder / "server/server.sqlite").read_bytes()
    assert rig.join("Ada", town=TOKYO).circle.cell == ""


def test_new_characters_from_one_address_cannot_try_out_town_after_town(open_rig):
    rig = open_rig(spare_loopback=False, regions=2, town_changes=5)
    towns = (BERLIN, PARIS, TOKYO, BERLIN)
    *_, prober, housemate = (rig.join(f"Guest {number}", town=town) for number, town in enumerate(towns))
    prober.send(SetTown(LIMA.cell))
    rig.settle()
    assert (prober.circle.cell, housemate.circle.cell) == ("", BERLIN.cell)
    assert prober.heard(Told) == [Told("town_too_soon", "1")] * 2
    rig.advance(5)
    prober.send(SetTown(LIMA.cell))
    rig.until(lambda: prober.circle.cell == LIMA.cell)


def test_a_sparse_copy_is_merged_once_all_its_people_are_in_the_tavern(open_rig):
    rig = open_rig(world=10)
    first, *others, ada, bo = (rig.join(f"Guest {number}") for number in range(10))
    rig.enter_dungeon(bo)
    rig.host.submit(Place(ada.id, (1, -2)))
    for guest in others[:2]:
        guest.leave()
    rig.advance(2)
    assert ada.view.zone != first.view.zone and bo.view.tier
    rig.clear_dungeon(bo)
    rig.until(lambda: ada.view.zone == bo.view.zone == first.view.zone and len(rig.host.realm.worlds) == 1)
    assert (ada.view.me.x, ada.view.me.z) == (1, -2) and ada.heard(Told) == [Told("world_merged")]


def test_whoever_blocks_someone_moves_to_another_copy_from_the_tavern_and_is_not_followed(rig):
    ada, bo, pest = rig.join("Ada"), rig.join("Bo"), rig.join("Pest")
    befriend(rig, ada, bo)
    befriend(rig, pest, bo)
    rig.host.submit(Place(ada.id, (0, 12)))
    ada.send(SetTie("Pest", "block"))
    rig.settle()
    rig.advance(1.1)
    home = pest.view.zone
    assert ada.view.zone == home
    rig.host.submit(Place(ada.id, (0, 0)))
    rig.until(lambda: ada.view.zone != home)
    ada.send(Visit("Bo"))
    rig.until(lambda: Told("blocked_there", "Bo") in ada.heard(Told))
    rig.host.submit(Place(pest.id, (0, 12)))
    bo.send(Visit("Ada"))
    rig.until(lambda: bo.view.zone == ada.view.zone)
    rig.host.submit(Place(pest.id, (0, 0)))
    pest.send(Visit("Bo"))
    rig.advance(2.2)
    assert pest.view.zone == home and pest.heard(Told)[-1] == Told("world_full", "Bo")
    pest.leave()
    rig.advance(1.1)
    assert rig.join("Pest").view.zone != ada.view.zone


def test_a_damaged_cell_in_the_database_counts_as_no_town(open_rig, tmp_path):
    with open_rig() as rig:
        rig.join("Ada", town=BERLIN)
    with closing(sqlite3.connect(tmp_path / "server" / "server.sqlite")) as database, database:
        database.execute("UPDATE characters SET cell = '-1'")
    rig = open_rig()
    ada, bo = rig.join("Ada"), rig.join("Bo", town=PARIS)
    assert ada.circle.cell == "" and bo.view.zone == ada.view.zone
