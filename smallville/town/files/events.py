"""Reads a scenario's events, and moments as people write them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from difflib import get_close_matches
from typing import Any

from dateutil import parser

from smallville.errors import InputError
from smallville.mind.mind import Settings
from smallville.mind.persona import Persona
from smallville.town.commands import Command, Leave, MoveIn, Say, SetState, Whisper, checked
from smallville.town.files.cast import read_cast
from smallville.town.files.cast_files import forms_in, persona_files
from smallville.town.files.foresight import Foresight
from smallville.town.files.forms import Form, Location, Part, keys_of
from smallville.town.files.scenario_file import EventFile
from smallville.town.files.sheets import Sheet
from smallville.town.levers import LEVERS, Lever, lever_named
from smallville.town.levers.audience import checked_audience, reached, refuse_nobody
from smallville.town.start import Event
from smallville.world.clock import DAY, MINUTE, midnight, read_time_of_day, stamp, tick_of
from smallville.world.places import Places

DEFAULT_START = tick_of(datetime(2023, 2, 13, 7))
INTERVIEW = 4 * MINUTE  # How long a resident stays after an event's line.


def read_moment(text: str, first_day: int, usual_time: int | None = None) -> int:
    """A date and a time as people write them. A time alone is on the first day. Raises ValueError."""
    try:
        return midnight(first_day) + read_time_of_day(text)
    except ValueError:
        pass
    if day := re.fullmatch(r"day (\d{1,4}),? (?:at )?(.+)", text, re.I):
        return midnight(first_day) + (int(day[1]) - 1) * DAY + read_time_of_day(day[2])
    hint = "write it like day 2 09:00 or 2023-02-14 09:00"
    try:
        # What the text leaves out shows as a difference between two defaults.
        one, other = (
            parser.parse(text, default=datetime(year, month, month, hour), ignoretz=True)
            for year, month, hour in ((2000, 1, 0), (2004, 3, 1))
        )
        swapped = parser.parse(text, default=datetime(2000, 1, 1), dayfirst=not re.match(r"\d{4}", text), ignoretz=True)
    except (ValueError, OverflowError) as error:
        raise ValueError(f"{text!r} is not a date and a time; {hint}") from error
    if swapped != one:
        raise ValueError(f"{text!r} could be day first or month first; {hint}")
    if (one.month, one.day) != (other.month, other.day) or (one.hour != other.hour and usual_time is None):
        raise ValueError(f"{text!r} lacks a day or a time; {hint}")
    year = one.year if one.year == other.year else int(stamp(first_day)[:4])
    if not 1000 <= year <= 9000:
        raise ValueError(f"{text!r} is not between the years 1000 and 9000; {hint}")
    return tick_of(one.replace(year=year)) + ((usual_time or 0) if one.hour != other.hour else 0)


def read_events(
    sheet: Sheet,
    written: list[Any],
    start: int | None,
    cast: list[Persona],
    places: Places | None,
    settings: Settings,
    beside: Sequence[Event] = (),
) -> list[Event]:
    """In order of time. It checks as much as the start, the cast and the map allow, where any of those has a fault.

    `beside` are the town's other events, which have been checked.
    """
    where: list[Location] = [("events", index) for index in range(len(written))]
    timed = [(at, *_timed(sheet, at, given, start)) for at, given in zip(where, written, strict=True)]
    events, people = list[Event](), cast
    foresight, others = places and Foresight(cast, places, settings), list(beside)
    # An event can be for a newcomer from the moment of their arrival.
    for at, tick, event in sorted(timed, key=lambda each: (each[1] or 0, not getattr(each[2], "move_in", None))):
        commands: Sequence[Command | None] = ()
        names = [persona.name for persona in people]
        if isinstance(event, Lever):
            sheet.attempt(at, event.suit, settings)
            commands = [sheet.attempt(at, checked, event, names, places)] if names and places else ()
        elif event and event.model_fields_set == {"at", "move_in"}:
            move = _move_in(sheet, (*at, "move_in"), event.move_in, names, places) if names and places else None
            commands, people = [move], [*people, *move.household] if move else []
        elif event and (typed := sheet.attempt(at, _command, event)) and places and (names or event.set):
            commands = sheet.attempt((*at, "set" if event.set else "to"), _addressed, typed, people, places) or ()
        if tick is None:
            continue
        for command in filter(None, commands):
            while foresight and others and others[0].tick <= tick:
                with suppress(InputError):
                    foresight.check(others.pop(0).command, tick - (start or DEFAULT_START))
            if foresight:
                sheet.attempt(at, foresight.check, command, tick - (start or DEFAULT_START))
            events.append(Event(tick, command))
            events += [Event(tick + INTERVIEW, Leave(command.to))] if isinstance(command, Say) else []
    return sorted(events, key=lambda event: event.tick)


def _timed(sheet: Sheet, at: Location, given: Any, start: int | None) -> tuple[int | None, EventFile | Lever | None]:
    """When an event happens, and its keys if all of them are sound."""
    kind = lever_named(given) if isinstance(given, dict) else None
    own, typed = keys_of(EventFile), given if isinstance(given, dict) and not kind else ()
    for key in (key for key in typed if not get_close_matches(key, own)):
        sheet.complain((*at, key), f"`{key}` is not a known key. Use {', '.join(own)}, or a lever: {', '.join(LEVERS)}")
        return None, None
    event = sheet.salvage(EventFile, at, {key: given[key] for key in given.keys() & {"at"}} if kind else given)
    tick = sheet.attempt((*at, "at"), _tick, event.at, start) if event else None
    if kind:
        return tick, sheet.validate(kind, at, {key: value for key, value in given.items() if key != "at"})
    return tick, event if event and len(event.model_fields_set) == len(given) else None


def _addressed(command: Command, people: Sequence[Persona], places: Places) -> list[Command]:
    """A whisper to a group is one to each of them. Raises InputError."""
    names = [persona.name for persona in people]
    if isinstance(command, Say) and checked_audience(command.to, names, places) not in names:
        raise InputError("`say` is to one resident. For several, use `whisper`, `message` or `announce`")
    if not isinstance(command, Whisper):
        return [checked(command, names, places)]
    if "%" in checked_audience(command.to, names, places):
        raise InputError("a whisper cannot go to a share. Give names or a condition, or send a `message`")
    refuse_nobody(command.to, people, places)
    hearers = (names[number] for number in reached(command.to, people, places, 0))
    return [checked(Whisper(name, command.text), [name], places) for name in hearers]


def _move_in(sheet: Sheet, at: Location, household: list[Any], names: list[str], places: Places) -> MoveIn | None:
    forms: list[Form] = []
    for index, given in enumerate(household):
        own = (*at, index) if sheet.has((*at, index)) else at
        if isinstance(given, str):
            files = sheet.attempt(own, persona_files, sheet.beside(given))
            forms += forms_in(files, sheet.problems) if files else [Form(None, sheet.problems)]
        else:
            forms.append(Part(sheet, own, given))
    if not forms:
        sheet.complain(at, "`move_in` names nobody. Give a persona, or its file")
    newcomers = read_cast(forms, places, names)
    return MoveIn(tuple(newcomers)) if len(newcomers) == len(forms) else None


def _tick(moment: str, start: int | None) -> int:
    tick = read_moment(moment, start or DEFAULT_START)
    if start and tick < start:
        raise InputError(f"{stamp(tick)} is before the start, {stamp(start)}. Give a later time, or a date")
    return tick


def _command(event: EventFile) -> Command:
    given = event.model_fields_set - {"at"}
    if given == {"to", "whisper"}:
        return Whisper(event.to, event.whisper)
    if given - {"role"} == {"to", "say"}:
        return Say(event.to, event.role, event.say)
    if given == {"set", "state"}:
        return SetState(event.set, event.state)
    ways = "`to` with `whisper`, `to` with `say`, `set` with `state`"
    raise InputError(f"an event needs {ways}, or one of: move_in, {', '.join(LEVERS)}")
