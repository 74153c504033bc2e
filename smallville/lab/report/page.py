"""Writes the report: one page that asks for nothing outside itself."""

import platform
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from math import dist, sqrt
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from smallville.lab.design.arms import events_in_words
from smallville.lab.design.calendar import length_in_words
from smallville.lab.design.study import Observation, items_of
from smallville.lab.measures.measure import Measure
from smallville.lab.measures.taking import Part
from smallville.lab.report import phrasing, plots
from smallville.lab.report.effects import Interval
from smallville.lab.report.gathering import LONG_TABLES, Gathered
from smallville.lab.report.results import SHARES_DIFFER, TABLES, Result, caution, steps_of
from smallville.lab.runs.plan import Plan
from smallville.lab.surveys.items import Item
from smallville.town.levers.audience import EVERYBODY
from smallville.town.views import percent
from smallville.world.clock import day_name

FLAGS_SHOWN = 20
_LIBRARIES = ("smallville", "numpy", "scipy", "sentence-transformers")


@dataclass(frozen=True, slots=True)
class Section:
    """All that the page says of one measure."""

    measure: Measure
    results: list[Result]  # Of everybody, by arm.
    contrasts: list[Result]  # With other arms than the control.
    subgroups: list[Result]
    plot: Markup
    over_time: Markup
    observed: list[tuple[Observation, Interval | None]]  # Each with the study's own figure.
    caution: str
    items: list[Item]  # The questions that it is of.

    @property
    def misfit(self) -> float | None:
        """The root of the mean square gap to the observed figures, if there are several."""
        pairs = [(seen.value, own.mean) for seen, own in self.observed if own]
        return dist(*zip(*pairs, strict=True)) / sqrt(len(pairs)) if len(pairs) > 1 else None


def write_page(path: Path, plan: Plan, gathered: Gathered, results: list[Result], command: str) -> None:
    study, calendar = plan.study, plan.study.calendar
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        each.__name__: each
        for each in (
            phrasing.number,
            phrasing.level,
            phrasing.stretch,
            phrasing.verdict,
            phrasing.units,
            phrasing.models_of,
            phrasing.finding,
            phrasing.answered,
            percent,
        )
    }
    templates.filters |= {"length_in_words": length_in_words, "when": calendar.say, "thousands": "{:,}".format}
    with plots.drawing():
        sections = [_section(plan, gathered, measure, results) for measure in study.measures]
    whole = [each for each in results if each.is_main]
    tested = [each for each in results if each.corrected is not None]
    clear = [each for each in tested if each.effect and each.effect.is_clear]
    page = templates.get_template("page.html").render(
        plan=plan,
        study=study,
        calendar=calendar,
        gathered=gathered,
        sections=sections,
        whole=whole,
        compared=tested,
        part=sum((taken.part for taken in gathered.taken.values()), Part()),
        logs=[(run, run.log()) for run in plan.all],
        runs={run.name: run for run in plan.runs},
        colours={arm.name: plots.colour_of(number) for number, arm in enumerate(study.arms)},
        common=events_in_words([each for each in study.start.events if each.tick <= calendar.end], calendar),
        begins=day_name(calendar.start),
        define=lambda measure: phrasing.definition(measure, calendar),
        flagged=sorted(gathered.flagged.values(), key=lambda each: -each[1].total())[:FLAGS_SHOWN],
        shares_differ=SHARES_DIFFER,
        command=command,
        tables=[*TABLES, *LONG_TABLES],
        clear=sorted(clear, key=lambda each: (not each.is_firm, bool(each.against))),
        steady=[each for each in tested if phrasing.verdict(each) == phrasing.TOO_FEW],
        cautioned=[each.measure for each in sections if each.caution],
        versions=", ".join(_versions(plan)),
    )
    path.write_text(page, "utf-8", "replace")


def _section(plan: Plan, gathered: Gathered, measure: Measure, results: list[Result]) -> Section:
    study, own = plan.study, [each for each in results if each.measure is measure]
    whole = [each for each in own if each.is_main]
    series = {
        each.arm: [step and each.possible(step) for step in steps_of(study, gathered.taken, measure, each.arm)]
        for each in whole
    }
    observed = [each for each in study.observed if each.measure == measure.name]
    unit, change = phrasing.units(measure)
    plot = over_time = Markup()
    if any(each.level for each in whole):
        plot = plots.arms_plot(
            whole, [each for each in observed if each.group == EVERYBODY and not each.step], unit, change
        )
    if any(sum(map(bool, steps)) > 1 for steps in series.values()):
        over_time = plots.time_plot(study, measure, list(series.values()), observed, unit)

    def beside(seen: Observation) -> Interval | None:
        if seen.step:
            return next(iter(series[seen.arm][seen.step - 1 :]), None)
        result = next(each for each in own if (each.group, each.arm) == (seen.group, seen.arm))
        return result.level and result.possible(result.level)

    subgroups = [each for each in own if each.group != EVERYBODY and each.level]
    contrasts, seen = [each for each in own if each.against], [(each, beside(each)) for each in observed]
    doubt, items = caution(measure, gathered.taken), items_of(measure, study.waves)
    return Section(measure, whole, contrasts, subgroups, plot, over_time, seen, doubt, items)


def _versions(plan: Plan) -> Iterator[str]:
    yield f"rules {plan.runs[0].log().rules}"
    for name in _LIBRARIES:
        try:
            yield f"{name} {version(name)}"
        except PackageNotFoundError:  # A checkout need not be installed.
            continue
    yield f"Python {platform.python_version()}"
