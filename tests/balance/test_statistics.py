from math import ceil
from random import Random

import pytest
from scipy import stats

from mmo.balance.comparison import Comparison
from mmo.balance.sample import Sample
from mmo.balance.search import Search
from mmo.balance.summary import Summary
from mmo.balance.tally import Outcome


def sample_of(values, **options):
    sample = Sample(**options)
    for seed, value in enumerate(values):
        sample.add(value, seed)
    return sample


def outcomes(**columns):
    rows = zip(*columns.values(), strict=True)
    return [Outcome(seed, dict(zip(columns, row, strict=True)), {}, {}) for seed, row in enumerate(rows)]


@pytest.mark.parametrize("count", [2, 7, 1000])
def test_mean_interval_and_percentiles_agree_with_the_whole_list(count):
    dice = Random(count)
    values = [dice.lognormvariate(5, 1) for _ in range(count)]
    sample = sample_of(values)
    assert sample.interval() == pytest.approx(tuple(stats.ttest_1samp(values, 0).confidence_interval()))
    for share in (0.05, 0.5, 0.95):
        run = sample.percentile(share)
        assert (
            run.value == values[run.seed] == pytest.approx(sorted(values)[ceil(share * count) - 1], rel=1e-3)
        )


@pytest.mark.parametrize("wins", [0, 3, 10])
def test_a_clear_rate_keeps_its_doubt_even_when_all_runs_agree(wins):
    sample = sample_of([1.0] * wins + [0.0] * (10 - wins), yes_or_no=True)
    assert sample.interval() == pytest.approx(tuple(stats.binomtest(wins, 10).proportion_ci()))


def test_a_sample_stops_growing():
    dice = Random(1)
    assert len(sample_of(dice.uniform(100, 200) for _ in range(20_000)).bins) <= 1001


def test_an_ability_counts_as_zero_in_runs_without_it():
    used = [{}, {("ult", "damage"): 90.0}, {}]
    summary = Summary(Outcome(seed, {"cleared": 1.0}, it, {}) for seed, it in enumerate(used))
    assert summary.of_ability("ult", "damage").mean == 30


def test_about_one_in_twenty_differences_of_pure_luck_is_called_real():
    dice = Random(1)

    def luck():
        return outcomes(cleared=[1.0] * 20, duration=[dice.gauss(100, 10) for _ in range(20)])

    assert 8 <= sum(Comparison(luck(), luck()).differences()["duration"].real for _ in range(400)) <= 32


@pytest.mark.parametrize(("flips", "real"), [(3, False), (6, True)])
def test_a_few_flipped_clears_are_not_yet_a_real_difference(flips, real):
    comparison = Comparison(outcomes(cleared=[1.0] * flips), outcomes(cleared=[0.0] * flips))
    assert comparison.differences()["cleared"].real is real


@pytest.mark.parametrize(
    ("measure", "reached"),
    [
        (lambda x: x**3, True),
        (lambda x: 1000 / x, True),
        (lambda x: min(x, 60), True),
        (lambda x: 70 - abs(x - 70) * 3, True),  # both ends lie below the target
        (lambda x: 0 if x < 30 else 100, False),
        (lambda x: 7, False),
    ],
)
def test_the_search_reaches_a_target_or_knows_that_it_has_not(measure, reached):
    search = Search(measure, target=50)
    search.run(1, 100)
    assert search.reached is reached and search.best.achieved == measure(search.best.value)
