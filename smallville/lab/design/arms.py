"""Reads what a study's towns begin from: the one that is shared, and each arm's."""

import json
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from smallville.lab.design.calendar import Calendar
from smallville.lab.design.layers import Layer, Overlaid
from smallville.lab.design.scope import one_called
from smallville.lab.design.study import Arm, slug_of
from smallville.lab.design.study_file import ArmFile, SamplingFile, StudyFile, Tuning
from smallville.lab.design.swapping import swap_of
from smallville.mind.overrides import Overrides
from smallville.town.commands import Command, MoveIn, Say, SetState, Whisper
from smallville.town.files.events import DEFAULT_START, read_events, read_moment
from smallville.town.files.forms import Location
from smallville.town.files.overrides import read_overrides
from smallville.town.files.scenario import draft_from
from smallville.town.files.sheets import Sheet
from smallville.town.levers import Lever
from smallville.town.levers.civics import HoldBallot
from smallville.town.start import Event, Start
from smallville.world.clock import HOUR, stamp
from smallville.world.places import Places
from smallville.world.tiled import read_map

MOST_TIMES = 3  # Of a repeated event, before the rest are only counted.


class Founder:
    """Drafts the study's town, with or without an arm's keys. Its map is read once."""

    def __init__(self, sheet: Sheet, file: StudyFile, scenario: Path) -> None:
        self._sheet, self._file, self._read_map = sheet, file, cache(read_map)
        self._scenario = Sheet(scenario, sheet.problems)
        own: dict[str, Any] = _tuned(file) | ({} if file.town_events else {"events": []})
        if file.founding and (
            tick := sheet.attempt(("founding",), read_moment, file.founding, DEFAULT_START, 7 * HOUR)
        ):
            own["start"] = stamp(tick)
        self._layer = Layer(sheet, own, lambda at: at)

    def draft(self, *layers: Layer) -> Start | None:
        start = draft_from(Overlaid(self._scenario, [self._layer, *layers]), 0, self._read_map)
        return start and replace(start, name=self._sheet.path.stem)

    def with_events(self, start: Start, places: Places, calendar: Calendar) -> Start:
        """With those of every arm."""
        return _joined(start, self._events((), self._file.events, start, places, calendar))

    def arms(self, shared: Start, places: Places, calendar: Calendar) -> list[Arm]:
        sheet, arms = self._sheet, list[Arm]()
        if not self._file.arms:
            sheet.complain(("arms",), "`arms` is empty. Give a control, and what it is compared with")
        for index, given in enumerate(self._file.arms):
            at = ("arms", index)
            if file := sheet.salvage(ArmFile, at, {"name": given} if isinstance(given, str) else given):
                if any(slug_of(file.name) == arm.slug for arm in arms):
                    sheet.complain(at, f"another arm is called {file.name!r}. Give this one another `name`")
                earlier = [arm.name for arm in arms]
                named = (
                    sheet.attempt((*at, "against"), one_called, each, earlier, "earlier arm") for each in file.against
                )
                against = tuple(dict.fromkeys(name for name in named if name in earlier[1:]))
                arms.append(replace(self._arm(at, file, shared, places, calendar), against=against))
        return arms

    def _arm(self, at: Location, file: ArmFile, shared: Start, places: Places, calendar: Calendar) -> Arm:
        sheet, layer = self._sheet, Layer(self._sheet, _tuned(file), lambda key: (*at, *key))
        drafted = self.draft(layer) if layer.content else None
        past = self.with_events(drafted, places, calendar) if drafted else shared
        own = read_overrides(layer, file.prompts, file.wording)
        past = replace(past, overrides=Overrides(past.overrides.prompts, past.overrides.wording | own.wording))
        # The warm-up ends with the tick of the start, and so the arm's first is the next.
        first = calendar.start + 1
        events = self._events(at, file.events, past, places, calendar)
        start = _joined(past, [Event(max(event.tick, first), event.command, first) for event in events])
        start = replace(start, overrides=Overrides(past.overrides.prompts | own.prompts, past.overrides.wording))
        swap = swap_of(file.swap, start, places)
        drawing = sheet.validate(SamplingFile, (*at, "sampling"), file.sampling)
        sampling = drawing.model_dump(exclude_none=True) if drawing else {}
        changes = (*_settings_in_words(file, own, sampling), *events_in_words(events, calendar))
        apart = swap.retell(past) if layer.content or own.wording or file.swap else None
        return Arm(file.name, file.about, swap.retell(start), apart, changes, file.model, sampling, swap)

    def _events(self, at: Location, written: list[Any], town: Start, places: Places, calendar: Calendar) -> list[Event]:
        """An arm's come no sooner than the start. A pilot goes without those that it does not reach."""
        sheet, dated = self._sheet, list[tuple[int, Any]]()

        def ticks(text: str) -> list[int]:
            earliest = calendar.start if at else calendar.founding
            times = calendar.moments(text, with_end=False)
            return [calendar.within(tick, earliest) for tick in times if tick <= calendar.end or not calendar.is_cut]

        for index, given in enumerate(written):
            if isinstance(given, dict) and isinstance(given.get("at"), str):
                times = sheet.attempt((*at, "events", index, "at"), ticks, given["at"])
                dated += [(index, given | {"at": stamp(tick)}) for tick in ([calendar.end] if times is None else times)]
            else:
                dated.append((index, given))

        def place(key: Location) -> Location:
            return (*at, "events", dated[key[1]][0], *key[2:]) if key[1:] and isinstance(key[1], int) else (*at, *key)

        layer, cast = Layer(sheet, {}, place), [*town.cast, *(persona for _, persona in town.awaited)]
        entries = [given for _, given in dated]
        return read_events(layer, entries, calendar.founding, cast, places, town.settings, town.events)


def _tuned(file: Tuning) -> dict[str, Any]:
    return {key: value for key in Tuning.model_fields if (value := getattr(file, key)) is not None}


def _joined(start: Start, events: list[Event]) -> Start:
    return replace(start, events=sorted([*start.events, *events], key=lambda event: event.tick))


def _settings_in_words(file: ArmFile, own: Overrides, sampling: dict[str, Any]) -> list[str]:
    def flat(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False).replace('"', "").strip("{}")

    swaps = {"names": "Residents have other names", "sexes": "Each she is a he, and each he a she"}
    keys = _tuned(file) | {"model": file.model, "sampling": sampling}
    keys |= {"prompts": ", ".join(own.prompts), "wording": ", ".join(own.wording)}
    return [
        *(swaps[each] for each in file.swap),
        *(f"{key.title()} ({flat(value)})" for key, value in keys.items() if value),
    ]


def events_in_words(events: list[Event], calendar: Calendar) -> list[str]:
    """An event that recurs is told once, and so is a whisper to several."""
    times = dict[str, list[str]]()
    for (tick, whispered), together in groupby(events, _whispered_together):
        commands = [event.command for event in together]
        if whispered and commands[1:]:
            told = [f"Each of {len(commands):,} residents is given the thought “{whispered}”"]
        else:
            told = list(filter(None, map(_in_words, commands)))
        for words in told:
            times.setdefault(words, []).append(calendar.say(tick))
    return [
        f"{words} ({', '.join(own) if len(own) <= MOST_TIMES else f'{len(own)} times, from {own[0]} to {own[-1]}'})"
        for words, own in times.items()
    ]


def _whispered_together(event: Event) -> tuple[int, str]:
    return event.tick, event.command.text if isinstance(event.command, Whisper) else ""


def _in_words(command: Command) -> str:
    match command:
        case Whisper():
            return f"{command.to} is given the thought “{command.text}”"
        case HoldBallot(enacts=rule) if rule:
            return f"{command.words()} A yes enacts “{rule}”"
        case Lever():
            return command.words()
        case Say():
            return f"{command.to} is told by {command.role}, “{command.text}”"
        case SetState():
            return f"{command.address} becomes “{command.state}”"
        case MoveIn():
            return f"Moving in: {', '.join(persona.name for persona in command.household)}"
    return ""
