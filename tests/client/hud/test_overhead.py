from mmo.client.hud.overhead import stacked


def test_names_that_would_cover_each_other_stack_upwards_and_the_rest_stay():
    huddle, aside, above = (
        [(100, 200, 30, 18), (120, 195, 30, 18), (90, 200, 30, 18)],
        (400, 200, 30, 18),
        (100, 20, 30, 18),
    )
    assert stacked([*huddle, aside, above]) == [200, 164, 182, 200, 20]
