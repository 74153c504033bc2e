"""A study as it has been read and checked."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from smallville.lab.design.calendar import Calendar
from smallville.lab.design.swapping import Swap
from smallville.lab.keys import label
from smallville.lab.measures.catalogue import ANSWERS
from smallville.lab.measures.measure import Key, Measure
from smallville.lab.surveys.items import Item, Survey
from smallville.llm.model import Sampling
from smallville.town.levers.audience import reached
from smallville.town.start import Start
from smallville.world.places import Places


@dataclass(frozen=True, slots=True)
class Arm:
    name: str
    about: str
    start: Start  # With all of its events and prompts.
    past: Start | None  # What its warm-up begins from, if it cannot share that of the others.
    changes: tuple[str, ...]  # All that sets it apart, in words.
    model: str
    sampling: Sampling
    swap: Swap
    against: tuple[str, ...] = ()  # The arms that it is compared with, besides the control.

    @property
    def slug(self) -> str:
        return slug_of(self.name)


@dataclass(frozen=True, slots=True)
class Wave:
    """A survey at one of its times."""

    tick: int
    survey: Survey
    keys: dict[str, Key]  # By item.


@dataclass(frozen=True, slots=True)
class Observation:
    """A figure from outside, to set beside the study's own."""

    measure: str
    arm: str
    group: str
    step: int | None  # Of the measure's plot over time, from 1.
    value: float


@dataclass(frozen=True, slots=True)
class Study:
    path: Path
    text: str
    title: str
    question: str
    about: str
    town: str  # In words.
    start: Start  # What the shared warm-up begins from.
    places: Places
    calendar: Calendar
    seeds: tuple[int, ...]
    arms: tuple[Arm, ...]  # The first is the control.
    waves: tuple[Wave, ...]  # In order of time.
    measures: tuple[Measure, ...]
    groups: dict[str, str]  # Audiences by name, of which the first is everybody.
    quotes: tuple[str, ...]  # Words of which a quotation should have one.
    observed: tuple[Observation, ...]
    respondents: int | None  # The most whom a pilot's survey asks.

    @property
    def is_pilot(self) -> bool:
        return self.calendar.is_cut

    def numbers(self, audience: str, seed: int) -> list[int]:
        """By who they were at the founding, so that they are the same people in every arm."""
        return reached(audience, self.start.cast, self.places, seed)


def items_of(measure: Measure, waves: Iterable[Wave]) -> list[Item]:
    """The questions whose answers it is of."""
    if not measure.rows or measure.rows.table != ANSWERS:
        return []
    asking = measure.rows.asking
    asked = ((wave.survey.name, item) for wave in waves for item in wave.survey.items)
    fitting = (
        item
        for survey, item in asked
        for name in (item.name, *item.row_names)
        if asking.fits({"survey": survey, "item": name})
    )
    return list(dict.fromkeys(fitting))


def slug_of(name: str) -> str:
    return "-".join(label(name).split())[:60]
