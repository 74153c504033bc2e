"""What a study measures: which rows of which table, and what is made of each resident's."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from smallville.lab.keys import label
from smallville.lab.measures.catalogue import Row, Sort, tables
from smallville.lab.surveys.items import BETWEEN
from smallville.town.levers.audience import COMPARISONS, EVERYBODY
from smallville.world.clock import Hours
from smallville.world.names import has_words

Operation = Literal["count", "any", "share", "sum", "mean", "most", "last", "distinct"]
Rename = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Bound:
    comparison: str
    number: float
    word: str = ""  # The yes or no that it was written as.

    def holds(self, value: float) -> bool:
        return COMPARISONS[self.comparison](value, self.number)

    def __str__(self) -> str:
        return self.word or f"{self.comparison} {self.number:g}".strip()


@dataclass(frozen=True, slots=True)
class Condition:
    column: str
    sort: Sort
    wanted: tuple[str | Bound, ...]  # Any one will do.
    denied: bool = False

    def holds(self, row: Row) -> bool:
        if (cell := row[self.column]) is None:
            return False
        sort = "words" if self.column == "answer" and row["kind"] == "text" else self.sort
        fits = (each.holds(float(cell)) if isinstance(each, Bound) else _fits(cell, each, sort) for each in self.wanted)
        return any(fits) != self.denied

    def retold(self, rename: Rename) -> "Condition":
        """For a town whose residents go by other names. So are the others of this name."""
        if self.sort not in ("name", "words") and self.column not in ("answer", "choice"):
            return self
        return replace(self, wanted=tuple(rename(str(text)) for text in self.wanted))

    def __str__(self) -> str:
        verb = ("lacks" if self.denied else "has") if self.sort == "words" else "is not" if self.denied else "is"
        wanted = (f"“{each}”" if self.sort in ("words", "label") else str(each) for each in self.wanted)
        return f"{self.column.replace('_', ' ')} {verb} {' or '.join(wanted)}"


@lru_cache(maxsize=65536)
def _fits(cell: str, wanted: str, sort: Sort) -> bool:
    if sort == "place":
        return f"{cell} / ".startswith(f"{wanted} / ")
    if sort == "words":
        return has_words(cell, wanted)
    return label(wanted) in map(label, cell.split(BETWEEN))


@dataclass(frozen=True, slots=True)
class Selection:
    """Some rows of a table: those after the tick `since`, up to and with `until`."""

    table: str
    since: int
    until: int
    where: tuple[Condition, ...] = ()
    hours: Hours | None = None
    from_founding: bool = False  # Then it also has all that the town began with.

    def admits(self, row: Row) -> bool:
        tick = row["tick"]
        is_timely = (self.from_founding or self.since < tick) and tick <= self.until
        return is_timely and (not self.hours or self.hours.covers(tick, tick + 1)) and self.fits(row)

    def fits(self, row: Row) -> bool:
        """Whenever it was."""
        return all(condition.holds(row) for condition in self.where)

    @property
    def asking(self) -> "Selection":
        """Of a table of answers: those to its questions, whatever they were."""
        return replace(self, where=tuple(each for each in self.where if each.column in ("survey", "item")))

    def retold(self, rename: Rename) -> "Selection":
        return replace(self, where=tuple(condition.retold(rename) for condition in self.where))


@dataclass(frozen=True, slots=True)
class Published:
    says: str
    source: str
    arm: str = ""
    value: float | None = None  # In the measure's unit.


@dataclass(frozen=True, slots=True)
class Measure:
    name: str
    about: str = ""
    unit: str = ""
    rows: Selection | None = None  # None for one that Python works out.
    operation: Operation = "mean"
    column: str = ""
    when: tuple[Condition, ...] = ()  # What a share is the share of.
    daily: bool = False
    total: bool = False  # Whether residents are added up, and not averaged.
    bound: Bound | None = None  # With one, a resident counts as 1 if they meet it, and else as 0.
    among: str = EVERYBODY
    given: str = ""  # An earlier measure, which must be above zero for a resident to count.
    every: int = 0  # Ticks between the points of its plot over time.
    is_check: bool = False  # Of the design, and so no test of a hypothesis.
    published: tuple[Published, ...] = ()

    def retold(self, rename: Rename) -> "Measure":
        when = tuple(condition.retold(rename) for condition in self.when)
        return replace(self, rows=self.rows and self.rows.retold(rename), when=when)

    @property
    def is_percent(self) -> bool:
        return not self.total and (self.operation in ("any", "share") or self.bound is not None)

    @property
    def spans(self) -> bool:
        """Whether a row counts for all the time that it lasts, and not only when it begins."""
        is_of_time = self.operation in ("any", "distinct") or (self.operation, self.column) == ("sum", "minutes")
        return is_of_time and self.rows is not None and tables()[self.rows.table].lasting

    @property
    def is_signed(self) -> bool:
        """Whether its figure can be below zero."""
        is_count = self.bound is not None or self.operation == "distinct"
        return self.rows is None or (not is_count and self.column in tables()[self.rows.table].signed)

    @property
    def is_of_each_step(self) -> bool:
        """Whether a point of its plot is of that step alone, and not of all the time so far."""
        return self.daily or self.operation in ("mean", "share", "most")

    @property
    def steps(self) -> list[int]:
        """The tick at which each step of its plot ends."""
        if not (self.rows and self.every):
            return []
        since, until = self.rows.since, self.rows.until
        return [min(tick + self.every, until) for tick in range(since, until, self.every)]


@dataclass(frozen=True, slots=True)
class Key:
    """What makes an answer right: the resident's own rows in a table, or else some phrases."""

    rows: Selection | None = None
    columns: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    top: int | None = None  # How many of the commonest entries count, with any that tie with them.
    required: bool = False  # Whether an answer is wrong, and not passed over, where there is no row.

    def retold(self, rename: Rename) -> "Key":
        return replace(self, rows=self.rows and self.rows.retold(rename), phrases=tuple(map(rename, self.phrases)))
