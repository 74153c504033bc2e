"""Each measure's result in each arm, and the tables of them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any

from smallville.lab.design.study import Study
from smallville.lab.measures.measure import Measure
from smallville.lab.measures.taking import Figure, Part, Taken
from smallville.lab.report.effects import CONFIDENCE, Interval, holm, interval, paired
from smallville.lab.runs.plan import Plan
from smallville.mind.grammar import listing
from smallville.town.export import Row, writing_table
from smallville.town.levers.audience import EVERYBODY
from smallville.world.clock import stamp

SHARES_DIFFER = 0.05  # The gap in a model's share of the decisions from which an arm is flagged. It is our own choice.
RESULTS = "measure,arm,mean,effect,low,high,seeds,model_share"
TABLES = {
    "results": RESULTS,
    "effects": f"subgroup,{RESULTS},p,p_holm,mean_low,mean_high,residents,unit,against",
    "values": "measure,subgroup,arm,seed,value,residents,model_share",
    "series": "measure,arm,seed,step,time,value",
    "runs": "arm,seed,save,status,failure,seconds,prompt_tokens,reply_tokens,failed_questions,model_share,state_hash",
}
Runs = dict[tuple[str, int], Taken]  # By arm and seed.


@dataclass(frozen=True, slots=True)
class Result:
    measure: Measure
    group: str
    arm: str
    figures: dict[int, Figure]  # By seed.
    level: Interval | None
    is_control: bool
    effect: Interval | None = None  # None for the control, and where no seed has both.
    other: float = 0  # The mean of the arm that it is compared with, in the seeds that both have.
    share_differs: bool = False  # From that of the arm that it is compared with.
    corrected: float | None = None  # Its p, among all the tests of everybody.
    against: str = ""  # The arm that it is compared with, if that is not the control.

    @property
    def is_main(self) -> bool:
        return self.group == EVERYBODY and not self.against

    @property
    def is_tested(self) -> bool:
        return self.group == EVERYBODY and not self.measure.is_check

    @property
    def share(self) -> float:
        """A model's, of the decisions behind it."""
        return sum((figure.part for figure in self.figures.values()), Part()).share

    def possible(self, mean: Interval) -> Interval:
        """For showing an interval of its level: a count has no part under zero, nor a percentage over 100."""
        if mean.low is None or mean.high is None or self.measure.is_signed:
            return mean
        return replace(mean, low=max(0, mean.low), high=min(100, mean.high) if self.measure.is_percent else mean.high)

    @property
    def residents(self) -> float:
        """In a run, on average."""
        return sum(each.residents for each in self.figures.values()) / max(1, len(self.figures))

    @property
    def is_firm(self) -> bool:
        return self.corrected is not None and self.corrected < 1 - CONFIDENCE

    def row(self) -> dict[str, Any]:
        """Of `results.csv`. What is not known is None."""
        count = len(self.figures)
        effect = Interval(0, count, 0, 0) if self.is_control and count else self.effect
        against = (effect.mean, effect.low, effect.high, effect.seeds) if effect else (None, None, None, count)
        cells = (self.measure.name, self.arm, self.level and self.level.mean, *against, self.share)
        return dict(zip(RESULTS.split(","), map(_rounded, cells), strict=True))


def results_of(study: Study, runs: Runs) -> list[Result]:
    """By measure, then by group, and then by arm."""
    results = [
        each for measure in study.measures for group in study.groups for each in _of_arms(study, runs, measure, group)
    ]
    tested = {
        at: each.effect.p
        for at, each in enumerate(results)
        if each.is_tested and each.effect and each.effect.p is not None
    }
    for at, corrected in zip(tested, holm(list(tested.values())), strict=True):
        results[at] = replace(results[at], corrected=corrected)
    return results


def _of_arms(study: Study, runs: Runs, measure: Measure, group: str) -> Iterator[Result]:
    def alone(arm: str) -> Result:
        finished = {seed: runs[arm, seed].figures for seed in study.seeds if (arm, seed) in runs}
        figures = {seed: own[measure.name, group] for seed, own in finished.items() if (measure.name, group) in own}
        level = interval([figure.value for figure in figures.values()])
        return Result(measure, group, arm, figures, level, is_control=arm == study.arms[0].name)

    results = {arm.name: alone(arm.name) for arm in study.arms}
    control, *others = results.values()
    yield control
    yield from (_compared(each, control) for each in others)
    for arm in study.arms if group == EVERYBODY else ():
        yield from (replace(_compared(results[arm.name], results[other]), against=other) for other in arm.against)


def _compared(result: Result, other: Result) -> Result:
    own, theirs = ({seed: figure.value for seed, figure in each.figures.items()} for each in (result, other))
    if not (effect := paired(own, theirs)):
        return result
    beside = fmean(theirs[seed] for seed in own if seed in theirs)
    return replace(result, effect=effect, other=beside, share_differs=abs(result.share - other.share) > SHARES_DIFFER)


def caution(measure: Measure, runs: Runs) -> str:
    """Why its figures may mean nothing, if there is a reason."""
    matched, baseless = Counter[str](), Counter[str]()
    for (arm, _), taken in runs.items():
        matched[arm] += taken.matched[measure.name]
        baseless[arm] += taken.baseless[measure.name]
    if shares := [f"{count:,} of {matched[arm]:,} answers in “{arm}”" for arm, count in baseless.items() if count]:
        return f"Habit had nothing to go by, and gave its default, for {listing(shares)}."
    if runs and not matched.total():
        return "Nothing in any run met its conditions. Either it never happened, or the record words it otherwise."
    return ""


def steps_of(study: Study, runs: Runs, measure: Measure, arm: str) -> list[Interval | None]:
    series = [runs[arm, seed].steps[measure.name] for seed in study.seeds if (arm, seed) in runs]
    return [interval([own for each in series if (own := each[at]) is not None]) for at in range(len(measure.steps))]


def write_tables(plan: Plan, runs: Runs, results: list[Result], folder: Path) -> None:
    rows = {
        "results": (tuple(each.row().values()) for each in results if each.is_main),
        "effects": (_in_full(each) for each in results if each.figures),
        "values": (
            (each.measure.name, each.group, each.arm, seed, figure.value, figure.residents, figure.part.share)
            for each in results
            if not each.against
            for seed, figure in each.figures.items()
        ),
        "series": (
            (measure.name, arm, seed, step, stamp(tick), value)
            for measure in plan.study.measures
            for (arm, seed), taken in runs.items()
            for step, (tick, value) in enumerate(zip(measure.steps, taken.steps[measure.name], strict=True), 1)
        ),
        "runs": _runs(plan, runs),
    }
    for name, header in TABLES.items():
        with writing_table(folder / f"{name}.csv", header) as write:
            write(tuple(map(_rounded, row)) for row in rows[name])


def _in_full(result: Result) -> Row:
    level, measure = result.level, result.measure
    tests = (result.effect and result.effect.p, result.corrected, level and level.low, level and level.high)
    unit = "%" if measure.is_percent else measure.unit
    return result.group, *result.row().values(), *tests, result.residents, unit, result.against


def _runs(plan: Plan, runs: Runs) -> Iterator[Row]:
    for run in plan.all:
        log, taken = run.log(), runs.get((run.name, run.seed))
        where = run.name, run.seed, run.save.relative_to(plan.out).as_posix()
        cost = log.seconds, log.prompt_tokens, log.reply_tokens, log.failed_questions
        yield *where, "done" if log.done else "failed", log.failure, *cost, taken and taken.part.share, log.state_hash


def _rounded(cell: object) -> object:
    return float(f"{cell:.10g}") if isinstance(cell, float) else cell
