"""Reads a study's file, whole or cut down to a pilot."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from smallville.errors import InputError, nearest
from smallville.lab.design.arms import Founder
from smallville.lab.design.calendar import LANDMARKS, Calendar
from smallville.lab.design.measuring import read_measures
from smallville.lab.design.observed import read_observed
from smallville.lab.design.scope import Scope
from smallville.lab.design.study import Study
from smallville.lab.design.study_file import GroupFile, PilotFile, StudyFile
from smallville.lab.design.waves import read_waves
from smallville.lab.keys import label
from smallville.lab.measures.measure import Measure
from smallville.populating.populate import populate
from smallville.shipped import SCENARIOS
from smallville.town.files.forms import listed
from smallville.town.files.scenario import DEFAULT_TOWN, find_scenario
from smallville.town.files.sheets import Sheet
from smallville.town.levers.audience import EVERYBODY
from smallville.town.start import Start
from smallville.world.clock import DAY, HOUR
from smallville.world.names import fold
from smallville.world.places import Places
from smallville.world.routes import Ground

SHIPPED = SCENARIOS / "studies"
SHORTEST = HOUR // 2
PILOT_RESIDENTS = 20
PILOT_DAYS = 200  # Resident-days, which habit lives in well under a minute.


def shipped_studies() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*.yaml"))}


def find_study(given: str | Path) -> Path:
    shipped, name = shipped_studies(), "-".join(fold(str(given)).split())
    if not (path := Path(given) if Path(given).is_file() else shipped.get(name)):
        raise InputError(
            f"There is no study called {str(given)!r}. Give a file, or a shipped one. {nearest(name, shipped)}"
        )
    return path


def read_study(
    given: str | Path, quick: bool = False, observed: Path | None = None, own: Collection[str] = ()
) -> Study:
    """`own` names the measures that Python works out. Raises an InputError that lists every problem."""
    problems: list[str] = []
    study = draft_study(find_study(given), problems, quick, observed, own)
    if problems or not study:
        raise listed(problems)
    return study


def draft_study(
    path: Path, problems: list[str], quick: bool = False, observed: Path | None = None, own: Collection[str] = ()
) -> Study | None:
    """As much as can be read, which is a study only if there are no problems."""
    sheet = Sheet(path, problems)
    if not (file := sheet.salvage(StudyFile)):
        return None
    for at in sheet.left_empty:
        if {"where", "when", "events"}.intersection(at[1:]):
            sheet.complain(at, f"`{at[-1]}` is empty. Give it a value, indented under it, or leave it out")
    asked = sheet.validate(PilotFile, ("quick",), file.quick) or PilotFile.model_construct()
    pilot = asked if quick else None
    with _town(sheet, file, pilot) as (scenario, town):
        founder = Founder(sheet, file, scenario) if scenario else None
        known = len(problems)
        if not (founder and (bare := founder.draft())) or len(problems) > known:
            return None
        places = Places(bare.tilemap, Ground(bare.tilemap))
        seeds = tuple(pilot.seeds if pilot else file.seeds)
        calendar = _calendar(sheet, file, bare, pilot, len(seeds))
        start = founder.with_events(bare, places, calendar)
        arms = founder.arms(start, places, calendar)
    scope = Scope(sheet, file, start, places, calendar, arms)
    waves = read_waves(scope)
    measures = [*read_measures(scope, waves), *map(Measure, own)]
    if not (file.measures or own or waves):
        sheet.complain((), "it measures nothing. Add `measures`")
    for name in set(own) & {measure.name for measure in measures if measure.rows}:
        sheet.complain(("measures",), f"a measure from Python is also called {name!r}. Rename one")
    groups = _groups(scope)
    table = observed or (sheet.beside(file.observed) if file.observed else None)
    seen = (
        read_observed(table, measures, [arm.name for arm in arms], groups, problems) if table and not problems else []
    )
    return Study(
        path=path,
        text=path.read_text("utf-8-sig", "replace"),
        title=file.title or path.stem,
        question=file.question,
        about=file.about,
        town=town,
        start=start,
        places=places,
        calendar=calendar,
        seeds=seeds,
        arms=tuple(arms),
        waves=tuple(waves),
        measures=tuple(measures),
        groups=groups,
        quotes=tuple(file.quotes),
        observed=tuple(seen),
        respondents=pilot.respondents if pilot else None,
    )


@contextmanager
def _town(sheet: Sheet, file: StudyFile, pilot: PilotFile | None) -> Iterator[tuple[Path | None, str]]:
    """Its scenario, and what it is in words. A generated town needs no folder once it has been read."""
    if file.residents is None:
        if file.recipe:
            sheet.complain(("recipe",), "`recipe` is for a generated town. Add `residents`")
        name = file.town or DEFAULT_TOWN
        called = f"that of the scenario “{Path(name).name or name}”{'' if file.town_events else ', without its events'}"
        yield sheet.attempt(("town",), _scenario, sheet, name), called
        return
    if file.town:
        sheet.complain(("town",), "`residents` generates a town, and `town` names one. Keep one of them")
    residents = (pilot.residents or min(file.residents, PILOT_RESIDENTS)) if pilot else file.residents
    with TemporaryDirectory() as folder:
        recipe = sheet.beside(file.recipe) if file.recipe else None
        census = sheet.attempt(("recipe",), populate, residents, Path(folder), 0, recipe)
        yield (
            Path(census.scenario) if census else None,
            f"generated by populate, from {file.recipe or 'the usual recipe'}",
        )


def _scenario(sheet: Sheet, name: str) -> Path:
    beside = sheet.beside(name)
    if beside.suffix.lower() == ".town":
        raise InputError("a study begins its towns anew with each seed. Name a scenario, and not a save")
    is_own = beside.is_file() or (beside / "scenario.yaml").is_file()
    return find_scenario(str(beside if is_own else name))


def _calendar(sheet: Sheet, file: StudyFile, town: Start, pilot: PilotFile | None, seeds: int) -> Calendar:
    warm_up, lasts = file.warm_up, file.lasts
    if lasts < SHORTEST:
        sheet.complain(("lasts",), "`lasts` is under half an hour, and `m` is for minutes. Give a length like 2d")
    if pilot:
        # Whole days are dropped, so that the arms part at the same time of day.
        warm_up = min(warm_up, warm_up % DAY or DAY) if pilot.warm_up is None else pilot.warm_up
        room = (PILOT_DAYS * DAY // (len(town.cast) * seeds) - warm_up) // max(1, len(file.arms))
        lasts = pilot.lasts or min(lasts, max(HOUR, room - room % (DAY if room > DAY else HOUR)))
    calendar = Calendar(town.tick, town.tick + warm_up, town.tick + warm_up + lasts, is_cut=bool(pilot))
    for name in pilot.moments.keys() - file.moments.keys() if pilot else ():
        sheet.complain(("quick", "moments", name), f"the study has no moment `{name}`. {nearest(name, file.moments)}")
    named = {}
    for name, text in (file.moments | (pilot.moments if pilot else {})).items():
        at = ("quick",) * bool(pilot and name in pilot.moments) + ("moments", name)
        if name in LANDMARKS:
            sheet.complain(at, f"every study has a moment called `{name}`. Give this one another name")
        named[name] = sheet.attempt(at, calendar.moment, text) or calendar.start
    return replace(calendar, named=named)


def _groups(scope: Scope) -> dict[str, str]:
    sheet, groups = scope.sheet, {EVERYBODY: EVERYBODY}
    for index, given in enumerate(scope.file.subgroups):
        at = ("subgroups", index)
        file = sheet.validate(GroupFile, at, {"name": given, "who": given} if isinstance(given, str) else given)
        if file and label(file.name) in map(label, groups):
            sheet.complain(at, f"there is a group called {file.name!r} already. Leave it out, or rename it")
        elif file and (who := sheet.attempt(at, scope.audience, file.who)):
            groups[file.name] = who
    return groups
