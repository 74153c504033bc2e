"""Each operation, on rows that can be added up by hand."""

import pytest

from smallville.lab.measures.measure import Bound, Condition, Measure, Selection
from smallville.lab.measures.reckoning import Reckoning, figure_of
from smallville.world.clock import DAY, HOUR, Hours

BY_CAR = (Condition("mode", ("car", "bus"), ("car",)),)
TRIPS = [
    {"tick": tick, "resident": name, "mode": mode, "metres": metres}
    for tick, name, mode, metres in [
        (DAY, "Bo", "car", 7),  # At the very start, which is before the window.
        (DAY + HOUR, "Al", "car", 100),
        (DAY + 9 * HOUR, "Al", "bus", 300),
        (3 * DAY, "Al", "car", 200),
        (3 * DAY + 1, "Al", "car", 9000),
        (2 * DAY, "A newcomer", "car", 9000),
    ]
]


def reckoned(hours=None, where=(), **keys):
    """As rows of a table in which nothing takes time."""
    reckoning = Reckoning(Measure("m", rows=Selection("speech", DAY, 3 * DAY, where, hours), **keys), ["Al", "Bo"])
    for row in TRIPS:
        reckoning.add(row)
    return reckoning


@pytest.mark.parametrize(
    ("keys", "values", "figure"),
    [
        ({"operation": "count"}, {"Al": 3, "Bo": 0}, 1.5),
        ({"operation": "count", "daily": True, "total": True}, {"Al": 1.5, "Bo": 0}, 1.5),
        ({"operation": "count", "hours": Hours.read("08:00-10:00")}, {"Al": 1, "Bo": 0}, 0.5),
        ({"operation": "any"}, {"Al": 1, "Bo": 0}, 50),
        (
            {"operation": "any", "daily": True, "where": (Condition("mode", "label", ("car",), True),)},
            {"Al": 0.5, "Bo": 0},
            25,
        ),
        ({"operation": "share", "when": BY_CAR}, {"Al": 2 / 3}, 200 / 3),
        ({"operation": "sum", "column": "metres", "where": BY_CAR}, {"Al": 300, "Bo": 0}, 150),
        ({"operation": "mean", "column": "metres"}, {"Al": 200}, 200),
        ({"operation": "most", "column": "metres"}, {"Al": 300}, 300),
        ({"operation": "last", "column": "metres"}, {"Al": 200, "Bo": 7}, 103.5),
        ({"operation": "last", "column": "metres", "bound": Bound("over", 7)}, {"Al": 1, "Bo": 0}, 50),
        ({"operation": "distinct", "column": "mode"}, {"Al": 2, "Bo": 0}, 1),
    ],
)
def test_an_operation_gives_a_value_for_each_resident_and_a_figure_for_all(keys, values, figure):
    reckoning = reckoned(**keys)
    assert reckoning.values() == pytest.approx(values)
    assert figure_of(reckoning.measure, list(values.values())) == pytest.approx(figure)


def test_from_the_founding_has_what_the_town_began_with_and_no_sliver_of_a_step():
    rows = Selection("speech", DAY, 3 * DAY, from_founding=True)
    reckoning = Reckoning(Measure("m", rows=rows, operation="any", daily=True, every=DAY), ["Bo"])
    reckoning.add(TRIPS[0])
    assert reckoning.steps() == [{"Bo": 1}, {"Bo": 0}]


def test_over_time_a_count_accumulates_and_a_rate_does_not():
    assert [step["Al"] for step in reckoned(operation="count", every=DAY).steps()] == [2, 3]
    assert [step["Al"] for step in reckoned(operation="count", every=DAY, daily=True).steps()] == [2, 1]


def test_a_bound_on_a_share_is_a_percentage():
    assert reckoned(operation="share", when=BY_CAR, bound=Bound("over", 50)).values() == {"Al": 1}
    assert reckoned(operation="any", daily=True, bound=Bound("at least", 100)).values() == {"Al": 1, "Bo": 0}


@pytest.mark.parametrize(
    ("keys", "hours", "steps"),
    [
        ({"operation": "sum", "column": "minutes", "daily": True}, None, [24 * 60, 3 * 60]),
        ({"operation": "sum", "column": "minutes", "daily": True}, "22:00-02:00", [4 * 60, 2 * 60]),
        ({"operation": "any", "daily": True}, "12:00-13:00", [1, 0]),
        ({"operation": "count", "daily": True}, None, [0, 0]),
    ],
)
def test_a_stay_that_was_under_way_counts_for_its_part_in_each_step(keys, hours, steps):
    rows = Selection("stays", DAY, 3 * DAY, hours=hours and Hours.read(hours))
    reckoning = Reckoning(Measure("m", rows=rows, every=DAY, **keys), ["Al"])
    reckoning.add({"tick": DAY - 2 * HOUR, "resident": "Al", "minutes": 29 * 60})
    assert [step["Al"] for step in reckoning.steps()] == steps
    assert reckoning.values() == {"Al": sum(steps) / 2}


def test_one_who_was_not_asked_has_not_said_no():
    where = (Condition("item", "label", ("pet",)), Condition("value", "number", (Bound("", 1),)))
    reckoning = Reckoning(Measure("m", rows=Selection("answers", 0, DAY, where), operation="any"), ["Al", "Bo", "Cy"])
    for name, item, value in [("Al", "pet", 1), ("Bo", "pet", 0), ("Cy", "car", 1)]:
        reckoning.add({"tick": DAY, "resident": name, "item": item, "value": value})
    assert reckoning.values() == {"Al": 1, "Bo": 0}
