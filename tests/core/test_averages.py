import pytest

from tessel.core.records.averages import average, plot


@pytest.mark.parametrize(
    ("times", "count", "expected"),
    [
        ([10, 12, 14, 19, 40], 5, 15),
        ([1, 40, 19, 14, 12, 10], 5, 15),
        ([10, 12, 14, 19], 5, None),
        ([1, *[20] * 10, 900], 12, 20),
        ([1, 2, *[20] * 17, 800, 900], 21, 20),
    ],
)
def test_an_average_drops_the_best_and_worst(times, count, expected):
    assert average(times, count) == expected


def test_the_chart_puts_the_slowest_on_top_and_level_times_in_the_middle():
    assert plot([30, 10, 20], 100, 40) == [(0, 0), (50, 40), (100, 20)]
    assert plot([7, 7], 100, 40) == [(0, 20), (100, 20)]
