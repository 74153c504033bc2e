"""From a study and the user's models to its runs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any

from smallville.errors import InputError
from smallville.lab.design.study import Arm, Study
from smallville.lab.runs.run import Run, Sitting
from smallville.llm.choice import HABIT, Choice, budget_for, is_local
from smallville.town.levers.audience import EVERYBODY
from smallville.town.mind_state import adapter
from smallville.town.models.cohort import cohort_of, usual_cohort
from smallville.town.models.lineup import Lineup
from smallville.town.start import Start
from smallville.world.clock import DAY

WARM_UP = "warm-up"
PILOT_MODEL_DAYS = 20  # Resident-days that a pilot gives a model: about a million tokens.


@dataclass(frozen=True, slots=True)
class Plan:
    study: Study
    out: Path
    lineup: Lineup  # The user's, which lives the warm-ups.
    warm_ups: list[Run]
    runs: list[Run]  # By seed, and then by arm.
    cap: int | None  # On the tokens that all of them together may take of servers, in one launch.

    @property
    def all(self) -> list[Run]:
        return [*self.warm_ups, *self.runs]


def offered(lineup: Lineup, also: Sequence[str]) -> list[Choice]:
    """All that an arm may name. A further model is on this machine, or at the server that the user has chosen."""
    main = lineup.main
    further = (
        Choice(name) if is_local(name) else replace(main, name=name, prices=None) for name in map(str.strip, also)
    )
    return [Choice(HABIT), *lineup.choices, *further]


def make_plan(study: Study, out: Path, lineup: Lineup, models: Sequence[Choice], embedding: str) -> Plan:
    """Raises InputError, and writes nothing."""
    lineups = [_lineup_of(study, arm, lineup, models) for arm in study.arms]
    choices = [choice for each in (lineup, *lineups) for choice in each.choices]
    calendar, wanted = study.calendar, lineup.cohort
    if choices and study.is_pilot:
        warming = (calendar.start - calendar.founding) * len({arm.past and arm.name for arm in study.arms})
        days = (warming + (calendar.end - calendar.start) * len(study.arms)) / DAY
        study, wanted = replace(study, seeds=study.seeds[:1]), wanted or str(max(1, int(PILOT_MODEL_DAYS / days)))
    pasts = [arm.past or study.start for arm in study.arms]
    marks = [(_mark_of(past), _mark_of(arm.start)) for past, arm in zip(pasts, study.arms, strict=True)]
    warm_ups, runs = dict[Path, Run](), list[Run]()
    for seed in study.seeds:
        cohort = _cohort(study, seed, wanted, any(not choice.base_url for choice in choices)) if choices else []
        sittings = _sittings(study, seed, cohort)
        for arm, past, own, (past_mark, mark) in zip(study.arms, pasts, lineups, marks, strict=True):
            file, parent = f"{arm.slug}-seed-{seed}.town", None
            retold = [_retold(sitting, arm) for sitting in sittings]
            if calendar.start > calendar.founding:
                name, save = (f"{WARM_UP} of {arm.name}", file) if arm.past else (WARM_UP, f"seed-{seed}.town")
                parent = Run(name, out / "warm-ups" / save, past, calendar.founding, calendar.start, lineup, past_mark)
                parent = replace(parent, sittings=tuple(each for each in retold if each.tick < calendar.start))
                parent = warm_ups.setdefault(parent.save, _seeded(parent, seed, cohort, embedding))
            asked = tuple(each for each in retold if each.tick >= calendar.start)
            run = Run(arm.name, out / "runs" / file, arm.start, calendar.start, calendar.end, own, mark, parent, asked)
            runs.append(_seeded(run, seed, cohort, embedding))
    return Plan(study, out, lineup, list(warm_ups.values()), runs, budget_for(choices, lineup.budget).cap)


def _seeded(run: Run, seed: int, cohort: list[int], embedding: str) -> Run:
    """Its mark then covers all that decides it, but for a server's address."""
    cast, lineup = run.start.cast, run.lineup
    users = cohort if lineup.choices else []
    if lineup.choices:
        names = ", ".join(cast[number].name for number in users) or "0"
        lineup = replace(lineup, cohort=EVERYBODY if len(users) == len(cast) else names)
    else:
        lineup = replace(lineup, cohort="")
    models = [(kind, each.name.lower(), each.sampling) for kind, each in (("", lineup.main), *lineup.kinds.items())]
    parent = run.parent and run.parent.mark
    asked = [_plain(Sitting, sitting) for sitting in run.sittings]
    mark = _digest(run.mark, seed, embedding, run.since, run.until, models, users, parent, asked)
    return replace(
        run, start=replace(run.start, seed=seed, embedding=embedding), lineup=lineup, users=len(users), mark=mark
    )


def _lineup_of(study: Study, arm: Arm, lineup: Lineup, models: Sequence[Choice]) -> Lineup:
    if arm.model:
        if (choice := next((each for each in models if each.name.lower() == arm.model.lower()), None)) is None:
            raise InputError(
                f"{study.path}: the arm {arm.name!r} is for the model {arm.model}, which you have not chosen. "
                f"If you want it used, add --also {arm.model}."
            )
        lineup = replace(lineup, main=choice, kinds={})

    def sampled(choice: Choice) -> Choice:
        return choice if choice.is_habit else replace(choice, sampling=choice.sampling | arm.sampling)

    own = replace(lineup, main=sampled(lineup.main), kinds={kind: sampled(each) for kind, each in lineup.kinds.items()})
    own.check()
    return own


def _cohort(study: Study, seed: int, wanted: str, embedded: bool) -> list[int]:
    """The same residents in every arm, beginning with those whom any arm's events name."""
    events = [event for start in (study.start, *(arm.start for arm in study.arms)) for event in start.events]
    start = replace(study.start, seed=seed, events=events)
    cohort = cohort_of(wanted, start) if wanted else usual_cohort(start) if embedded else None
    return [number for number, each in enumerate(start.cast) if cohort is None or cohort.holds(number, each.name)]


def _sittings(study: Study, seed: int, cohort: list[int]) -> list[Sitting]:
    """A pilot that asks only a few begins with those who use the model."""
    users, sittings = set(cohort), []
    for wave in study.waves:
        numbers = study.numbers(wave.survey.to, seed)
        numbers.sort(key=lambda number: (number not in users, Random(repr((seed, number, "respondent"))).random()))
        sittings.append(Sitting(wave.tick, wave.survey, tuple(sorted(numbers[: study.respondents]))))
    return sittings


def _retold(sitting: Sitting, arm: Arm) -> Sitting:
    items = (
        replace(
            item,
            text=arm.swap(item.text),
            rows=tuple(map(arm.swap, item.rows)),
            options=tuple(map(arm.swap, item.options)),
        )
        for item in sitting.survey.items
    )
    return replace(sitting, survey=replace(sitting.survey, items=tuple(items)))


def _mark_of(start: Start) -> str:
    """Neither its name nor its pictures bear on what happens."""
    commands = [event.command.type for event in start.events]
    return _digest(_plain(Start, replace(start, name="", tilemap=replace(start.tilemap, images=[]))), commands)


def _plain(kind: Any, part: object) -> bytes:
    """Without its defaults, so that a field which a later release adds leaves a mark as it was."""
    return adapter(kind).dump_json(part, exclude_defaults=True)


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]
