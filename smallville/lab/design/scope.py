"""What the parts of a study may name: its residents, places, times and tables, each checked against its town."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from smallville.errors import InputError, nearest
from smallville.lab.design.calendar import Calendar
from smallville.lab.design.study import Arm, Wave
from smallville.lab.design.study_file import StudyFile
from smallville.lab.keys import label, several
from smallville.lab.measures.catalogue import ANSWERS, column_called, tables
from smallville.lab.measures.measure import Bound, Condition
from smallville.mind.inner.topics import Topic
from smallville.mind.overrides import own_wording
from smallville.society.economy.ledger import BANK, GOVERNMENT, OUTSIDE
from smallville.town.files.sheets import Sheet
from smallville.town.levers.audience import COMPARISONS, checked_audience, reached, refuse_slips
from smallville.town.levers.civics import HoldBallot
from smallville.town.levers.levels import topic_called
from smallville.town.start import Start
from smallville.world.names import find_name, fold, has_words
from smallville.world.places import Places

_BOUND = re.compile(r"(.*?) ?\$?(-?\d*\.?\d+)")


def one_called(typed: str, names: Collection[str], what: str) -> str:
    """In any letter case. Raises InputError."""
    if (found := next((name for name in names if label(name) == label(typed)), None)) is None:
        raise InputError(f"there is no {what} called {typed!r}. {nearest(typed, names)}")
    return found


@dataclass
class Scope:
    sheet: Sheet
    file: StudyFile
    town: Start
    places: Places
    calendar: Calendar
    arms: Sequence[Arm]

    @property
    def topics(self) -> list[Topic]:
        """Of any arm."""
        starts = (self.town, *(arm.start for arm in self.arms))
        return list({topic.name: topic for start in starts for topic in start.settings.topics}.values())

    def audience(self, typed: str) -> str:
        """Raises InputError. A pilot's few residents may have nobody who fits."""
        words = checked_audience(typed, [persona.name for persona in self.town.cast], self.places)
        if not self.calendar.is_cut:
            refuse_slips(words, self.town.cast, self.places)
            if not reached(words, self.town.cast, self.places, 0):
                raise InputError(f"{typed!r} fits nobody in this town. Name others")
        return words

    def tick(self, text: str) -> int:
        return self.calendar.within(self.calendar.moment(text), self.calendar.founding)

    def conditions(
        self, table: str, given: dict[str, Any], waves: Sequence[Wave], before: Sequence[Condition] = ()
    ) -> tuple[Condition, ...]:
        conditions: list[Condition] = []
        for typed, wanted in sorted(given.items(), key=lambda each: each[0] == "answer"):
            column, texts = column_called(typed, table), several(wanted)
            if not texts or not all(isinstance(text, str) for text in texts):
                raise InputError(f"`{typed}` takes a value or a list of them. Put text with : in quotes")
            labels = _labels(column, waves, [*before, *conditions]) if table == ANSWERS else self._known(column)
            denied = [fold(text).startswith("not ") and fold(text) not in map(fold, labels or ()) for text in texts]
            if any(denied) != all(denied):
                raise InputError(f"`{typed}` mixes values with and without `not`. Give one sort or the other")
            texts = [text[4:] for text in texts] if denied[0] else texts
            values = tuple(self._value(table, column, text, labels) for text in texts)
            conditions.append(Condition(column, tables()[table].columns[column], values, denied[0]))
        return tuple(conditions)

    def _known(self, column: str) -> list[str] | None:
        """All that a label can be in this study, if that is known."""
        if column == "kind":
            return list({kind: None for arm in self.arms for kind in own_wording(arm.start.overrides).places})
        if column != "choice":
            return None
        names, commands = [each.name for each in self.town.cast], (e.command for a in self.arms for e in a.start.events)
        ballots = [each.options or names for each in commands if isinstance(each, HoldBallot)]
        return None if self.calendar.is_cut else list(dict.fromkeys(chain(*ballots)))

    def _value(self, table: str, column: str, text: str, labels: list[str] | None) -> str | Bound:
        match sort := tables()[table].columns[column]:
            case "number":
                return read_bound(text)
            case "place":
                place = self.places.find(text)
                if table == "stays" and place.parent:
                    raise InputError(f"a stay is at a whole area. Give {place.area.name!r}, or use the table `actions`")
                return place.address
            case "name":
                return find_name(text, [persona.name for persona in self.town.cast])
            case "topic":
                return topic_called(text, self.topics).name
            case "words" if column == "payee" and not self.calendar.is_cut:
                names = [persona.name for persona in self.town.cast]
                payees = [GOVERNMENT, OUTSIDE, BANK, *names, *(f"{name}'s business" for name in names)]
                payees += [place.address for place in self.places]
                if not any(has_words(each, text) for each in payees):
                    raise InputError(f"nobody and no place called {text!r} can be paid. {nearest(text, payees)}")
        known = sort if isinstance(sort, tuple) else labels
        return text if known is None else one_called(text, known, column)


def _labels(column: str, waves: Sequence[Wave], conditions: Sequence[Condition]) -> list[str] | None:
    """All that a column of the answers can hold, if that is known."""
    items = [item for wave in waves for item in wave.survey.items]
    if column == "survey":
        return list(dict.fromkeys(wave.survey.name for wave in waves))
    if column == "item":
        return list(dict.fromkeys(name for item in items for name in (item.name, *item.row_names)))
    named = {name for each in conditions if each.column == "item" and not each.denied for name in each.wanted}
    options = [item.options or item.scale.labels for item in items if named & {item.name, *item.row_names}]
    return [each for own in options for each in own] if column == "answer" and options and all(options) else None


def read_bound(text: str) -> Bound:
    if (word := text.lower()) in ("no", "yes"):
        return Bound("", word == "yes", word)
    found = _BOUND.fullmatch(word)
    if not found or found[1] not in COMPARISONS:
        raise InputError(f"{text!r} is no condition on a number. Write it like 3, over 0.5, under 3 or at least 16")
    return Bound(found[1], float(found[2]))
