"""Makes a measure's rows into a number for each resident. It keeps sums, and never the rows."""

from dataclasses import dataclass, field, replace
from statistics import fmean

from smallville.lab.measures.catalogue import ANSWERS, Row
from smallville.lab.measures.measure import Measure
from smallville.world.clock import DAY, MINUTE

TOWN = ""  # Stands for a resident, in a table that is of the whole town.
Values = dict[str, float]  # By resident. One who has no value is left out.


@dataclass(slots=True)
class _Cell:
    """One resident's rows in one slice of time."""

    rows: int = 0
    total: float = 0
    most: float = float("-inf")
    last: float = 0
    kinds: set[object] = field(default_factory=set)


class Reckoning:
    def __init__(self, measure: Measure, residents: list[str]) -> None:
        assert measure.rows
        self.measure, self._window = measure, measure.rows
        # A state holds until it changes, however long before the window that was.
        self._rows = replace(measure.rows, from_founding=True) if measure.operation == "last" else measure.rows
        self._length = measure.rows.until - measure.rows.since
        self._width = DAY if measure.daily else measure.every or max(1, self._length)
        self._has_time = self._length > 0 or (self._rows.from_founding and not measure.daily)
        self._cells: dict[str, dict[int, _Cell]] = {name: {} for name in residents}
        self._spans, self._asking = measure.spans, self._rows.asking if self._rows.table == ANSWERS else None
        self._unasked = set(residents if self._asking else ())
        self.matched = self.baseless = 0

    def add(self, row: Row) -> bool:
        """Returns whether it counts."""
        measure, cells = self.measure, self._cells.get(row.get("resident", TOWN))
        if self._asking and self._asking.admits(row):
            self._unasked.discard(row["resident"])
        if cells is None or not (parts := self._parts(row)):
            return False
        read = [measure.column] if measure.column else [condition.column for condition in measure.when]
        if any(row[column] is None for column in read):
            return False
        self.matched += 1
        self.baseless += row.get("baseless", False)
        for at, part in parts.items():
            cell = cells.setdefault(at, _Cell())
            cell.rows += 1
            if measure.operation == "distinct":
                cell.kinds.add(part[measure.column])
            else:
                value = float(part[measure.column] if measure.column else all(c.holds(part) for c in measure.when))
                cell.total, cell.most, cell.last = cell.total + value, max(cell.most, value), value
        return True

    def _parts(self, row: Row) -> dict[int, Row]:
        """By slice of time, as much of it as counts there."""
        window, width, tick = self._window, self._width, row["tick"]
        if not self._spans:
            return {max(0, (tick - window.since - 1) // width): row} if self._rows.admits(row) else {}
        begin, end = max(tick, window.since), min(tick + max(1, round(row["minutes"] * MINUTE)), window.until)
        if begin >= end or not window.fits(row):
            return {}
        parts = {}
        for at in range((begin - window.since) // width, -((window.since - end) // width)):
            since, until = max(begin, window.since + at * width), min(end, window.since + (at + 1) * width)
            if ticks := window.hours.overlap(since, until) if window.hours else until - since:
                parts[at] = row | {"minutes": ticks / MINUTE}
        return parts

    def values(self) -> Values:
        return self._values(0, max(1, self._length)) if self._has_time else {}

    def steps(self) -> list[Values]:
        ends, apart = [end - self._window.since for end in self.measure.steps], self.measure.is_of_each_step
        return [self._values(begin * apart, end) for begin, end in zip([0, *ends], ends, strict=False)]

    def _values(self, begin: int, end: int) -> Values:
        measure = self.measure
        if measure.daily and measure.operation == "any" and end - begin > DAY:
            end -= (end - begin) % DAY  # A part of a day gives less chance.
        slices = range(begin // self._width, -(-end // self._width))
        found = {
            name: self._value([cells[at] for at in slices if at in cells], (end - begin) / DAY)
            for name, cells in self._cells.items()
            if name not in self._unasked
        }
        values = {name: each for name, each in found.items() if each is not None}
        if not (bound := measure.bound):
            return values
        scale = 100 if measure.operation == "share" or (measure.operation == "any" and measure.daily) else 1
        return {name: float(bound.holds(round(each * scale, 9))) for name, each in values.items()}

    def _value(self, cells: list[_Cell], days: float) -> float | None:
        rows, total = sum(cell.rows for cell in cells), sum(cell.total for cell in cells)
        per = days if self.measure.daily else 1
        match self.measure.operation:
            case "count":
                return rows / per
            case "sum":
                return total / per
            case "any":
                return len(cells) / max(1, days) if self.measure.daily else float(bool(cells))
            case "distinct":
                return len(set().union(*(cell.kinds for cell in cells)))
            case "most":
                return max((cell.most for cell in cells), default=None)
            case "last":
                return cells[-1].last if cells else None
        return total / rows if rows else None


def figure_of(measure: Measure, values: list[float]) -> float | None:
    """Of a group, from its residents' values."""
    if not values:
        return None
    return sum(values) if measure.total else fmean(values) * (100 if measure.is_percent else 1)
