"""Reads a study's surveys and interviews, and what they expect."""

from typing import Any

from smallville.errors import InputError
from smallville.lab.design.scope import Scope
from smallville.lab.design.study import Wave
from smallville.lab.design.study_file import WaveFile
from smallville.lab.keys import label
from smallville.lab.measures.catalogue import ANSWERS, column_called, table_called, tables
from smallville.lab.measures.measure import Key, Selection
from smallville.lab.surveys.items import Item, Survey
from smallville.lab.surveys.spelling import respelt, spellings
from smallville.lab.surveys.survey_file import ExpectsFile, read_items
from smallville.town.files.forms import Location
from smallville.town.levers.audience import EVERYBODY
from smallville.world.names import fold


def read_waves(scope: Scope) -> list[Wave]:
    sheet, waves, names = scope.sheet, list[Wave](), set[str]()
    for kind in ("surveys", "interviews"):
        for index, given in enumerate(getattr(scope.file, kind)):
            at = (kind, index)
            if not (file := sheet.salvage(WaveFile, at, {"use": given} if isinstance(given, str) else given)):
                continue
            file, items = read_items(sheet, at, file, sheet.path.parent)
            name = file.name or f"{kind.removesuffix('s')} {index + 1}"
            if label(name) in names:
                sheet.complain(at, f"another survey is called {name!r}. Give this one another `name`")
            names.add(label(name))
            waves += _waves_of(scope, at, file, name, items)
    return sorted(waves, key=lambda wave: wave.tick)


def _waves_of(
    scope: Scope, at: Location, file: WaveFile, name: str, items: list[tuple[Item, Location, Any]]
) -> list[Wave]:
    sheet, calendar = scope.sheet, scope.calendar

    def ticks() -> list[int]:
        times = (tick for text in file.at for tick in calendar.moments(text) or [calendar.end])
        return sorted({calendar.within(tick, calendar.founding) for tick in times})

    def key(where: Location, item: Item, expects: Any, tick: int) -> Key | None:
        keys = sheet.validate(ExpectsFile, where, expects)
        return sheet.attempt(where, _key, scope, keys, item, tick) if keys else None

    to = sheet.attempt((*at, "to"), scope.audience, file.to) or EVERYBODY
    known = spellings((persona.name for persona in scope.town.cast), scope.places)
    spelt = (sheet.attempt(own, respelt, item, known) or item for item, own, _ in items)
    survey, waves = Survey(name, tuple(spelt), file.role, to), []
    for tick in sheet.attempt((*at, "at"), ticks) or [calendar.end]:
        keys = {item.name: key((*own, "expects"), item, given, tick) for item, own, given in items if given}
        waves.append(Wave(tick, survey, {item: each for item, each in keys.items() if each}))
    return waves


def _key(scope: Scope, keys: ExpectsFile, item: Item, asked: int) -> Key:
    if item.kind in ("rating", "matrix"):
        raise InputError("a rating has no right answer. Leave out `expects`")
    if bool(keys.words) == bool(keys.table):
        raise InputError("`expects` takes either a `table` or some `words`. Give one")
    if keys.words:
        return Key(phrases=tuple(keys.words))
    if (table := table_called(keys.table)) == ANSWERS or not tables()[table].who:
        raise InputError(f"the table `{table}` is no record of a resident's life. Name another")
    if not keys.columns and item.kind != "yes or no":
        raise InputError("`columns` is missing. Name those of which a right answer names an entry")
    if keys.at and (keys.since or keys.until):
        raise InputError("`at` takes the place of `from` and `until`. Give one or the others")
    since, until = keys.at or keys.since or "founding", keys.at or keys.until
    ticks = scope.tick(since) - bool(keys.at), scope.tick(until) if until else asked
    rows = Selection(table, *ticks, scope.conditions(table, keys.where, []), from_founding=fold(since) == "founding")
    columns = tuple(column_called(column, table) for column in keys.columns)
    return Key(rows, columns, top=keys.top, required=keys.required)
