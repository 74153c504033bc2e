"""Takes all of a study's measures of one run, reading each table once."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from math import isfinite
from numbers import Real

from smallville.errors import InputError
from smallville.lab.design.study import Arm, Study
from smallville.lab.measures.catalogue import ANSWERS, tables
from smallville.lab.measures.lived import Lived
from smallville.lab.measures.measure import Measure
from smallville.lab.measures.reckoning import TOWN, Reckoning, Values, figure_of
from smallville.mind.signals import Decision

OwnMeasure = Callable[[Lived], float | Mapping[str, float | None] | None]
_Span = tuple[tuple[str, ...], int, int]  # Kinds of question, and the ticks after and up to which they were settled.


@dataclass(frozen=True, slots=True)
class Part:
    """A model's part in some decisions."""

    by_model: float = 0
    decisions: float = 0

    def __add__(self, other: "Part") -> "Part":
        return Part(self.by_model + other.by_model, self.decisions + other.decisions)

    @property
    def share(self) -> float:
        return self.by_model / self.decisions if self.decisions else 0.0


@dataclass(slots=True)
class _Makers:
    """By resident."""

    by_model: dict[str, float] = field(default_factory=dict)
    decisions: Counter[str] = field(default_factory=Counter)

    def add(self, resident: str, by_model: float) -> None:
        self.by_model[resident] = self.by_model.get(resident, 0) + by_model
        self.decisions[resident] += 1

    def of(self, residents: list[str]) -> Part:
        names = list(self.decisions) if residents == [TOWN] else residents
        return Part(sum(self.by_model.get(name, 0) for name in names), sum(self.decisions[name] for name in names))


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    residents: int
    part: Part


@dataclass(slots=True)
class Taken:
    part: Part  # In all of the run's decisions.
    figures: dict[tuple[str, str], Figure] = field(default_factory=dict)  # By measure and group.
    steps: dict[str, list[float | None]] = field(default_factory=dict)
    matched: Counter[str] = field(default_factory=Counter)  # By measure, the rows that it found.
    baseless: Counter[str] = field(default_factory=Counter)  # And of those, habit's baseless answers.


def take(study: Study, arm: Arm, lived: Lived, own: Mapping[str, OwnMeasure]) -> tuple[Taken, dict[str, Values]]:
    """With each measure's value for each resident."""
    reckonings, answering = _reckon(study, arm, lived)
    spans = {measure.name: _span_of(measure, study) for measure in study.measures}
    whole: _Span = ((), study.calendar.start, study.calendar.end)
    makers = _makers(lived, {whole, *spans.values()})
    taken, values = Taken(makers[whole].of([TOWN])), dict[str, Values]()

    def members(audience: str) -> set[str]:
        return {lived.residents[number] for number in study.numbers(audience, lived.seed)}

    @cache
    def earlier(kinds: tuple[str, ...]) -> _Makers:
        """Where nothing of these kinds was decided in an arm, what was decided in the warm-up still holds."""
        span = kinds, study.calendar.founding, study.calendar.start
        return _makers(lived, {span})[span]

    groups = {name: members(audience) for name, audience in study.groups.items()}
    next(iter(groups.values())).add(TOWN)
    for measure in study.measures:
        name, reckoning = measure.name, reckonings.get(measure.name)
        counted = members(measure.among) | {TOWN}
        if measure.given:
            counted &= {resident for resident, value in values[measure.given].items() if value > 0}
        found = reckoning.values() if reckoning else _worked_out(name, own[name], lived)
        values[name] = {resident: value for resident, value in found.items() if resident in counted}
        for group, residents in groups.items():
            these = [resident for resident in values[name] if resident in residents]
            if (figure := figure_of(measure, [values[name][resident] for resident in these])) is not None:
                part = answering.get(name, makers[spans[name]]).of(these)
                part = part if part.decisions or name in answering else earlier(spans[name][0]).of(these)
                taken.figures[name, group] = Figure(figure, len(these) * (these != [TOWN]), part)
        steps = reckoning.steps() if reckoning else []
        taken.steps[name] = [figure_of(measure, [step[each] for each in step if each in counted]) for step in steps]
        taken.matched[name], taken.baseless[name] = (reckoning.matched, reckoning.baseless) if reckoning else (1, 0)
    return taken, values


def _reckon(study: Study, arm: Arm, lived: Lived) -> tuple[dict[str, Reckoning], dict[str, _Makers]]:
    """The decisions behind a measure of answers are those answers."""
    by_table: dict[str, list[Reckoning]] = {}
    for measure in study.measures:
        if rows := measure.rows:
            residents = lived.residents if tables()[rows.table].who else [TOWN]
            by_table.setdefault(rows.table, []).append(Reckoning(measure.retold(arm.swap), residents))
    answering = {each.measure.name: _Makers() for each in by_table.get(ANSWERS, ())}
    for table, reckonings in by_table.items():
        for row in lived.read(table):
            for each in reckonings:
                if each.add(row) and table == ANSWERS:
                    answering[each.measure.name].add(row["resident"], row["model_share"])
    return {each.measure.name: each for own in by_table.values() for each in own}, answering


def _span_of(measure: Measure, study: Study) -> _Span:
    """All since the arms parted, as a day is planned before it is lived."""
    calendar, rows = study.calendar, measure.rows
    if rows is None:
        return (), calendar.start, calendar.end
    return tables()[rows.table].kinds, min(rows.since, calendar.start), rows.until


def _makers(lived: Lived, spans: set[_Span]) -> dict[_Span, _Makers]:
    makers = {span: _Makers() for span in spans}
    since, until = min(span[1] for span in spans), max(span[2] for span in spans)
    for decision in lived.save.records("decision", since=since + 1, until=until):
        assert isinstance(decision, Decision)
        for (kinds, after, end), own in makers.items():
            if after < decision.tick <= end and (not kinds or decision.kind in kinds):
                own.add(decision.resident, decision.maker in ("model", "mixed"))
    return makers


def _worked_out(name: str, measure: OwnMeasure, lived: Lived) -> Values:
    given = measure(lived)
    values = {
        key: each for key, each in (given if isinstance(given, Mapping) else {TOWN: given}).items() if each is not None
    }
    if not all(isinstance(each, Real | Decimal) and isfinite(each) for each in values.values()):
        raise InputError(f"The measure {name!r} gave what is no number. Return one, or one for each resident, or None.")
    if strangers := values.keys() - {TOWN, *lived.residents, *(each.name for each in lived.save.newcomers())}:
        raise InputError(f"The measure {name!r} gave a value for {min(strangers)!r}. Use residents' full names.")
    return {key: float(each) for key, each in values.items()}
