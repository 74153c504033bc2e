"""Reads persona files. Only a name and a home are needed; the rest is inferred from what is given."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from smallville.errors import InputError
from smallville.mind.atlas import cue
from smallville.mind.grammar import FORMS
from smallville.mind.persona import Persona, Pronouns
from smallville.town.sheets import Sheet
from smallville.world.clock import DAY, HOUR, MINUTE, WEEKDAYS, Hours, read_time_of_day
from smallville.world.names import find_name, fold
from smallville.world.places import Place, Places

OFFICE_HOURS = Hours(9 * HOUR, 8 * HOUR)
LONGEST_SHIFT = 10 * HOUR  # When the hours are taken from the workplace's.
SHORTEST_DAY = 6 * HOUR


def _words(given: Any) -> Any:
    return [word for word in re.split(r"\s*[,;]\s*", given) if word] if isinstance(given, str) else _sentences(given)


def _sentences(given: Any) -> Any:
    """YAML reads a sentence with a colon in it as a mapping."""
    items = given if isinstance(given, list) else [given]
    return [": ".join(map(str, *item.items())) if isinstance(item, dict) and len(item) == 1 else item for item in items]


def _people(given: Any) -> Any:
    if isinstance(given, dict):
        return given
    items = _words(given) if isinstance(given, str) else given
    return {k: v for item in items for k, v in (item.items() if isinstance(item, dict) else [(str(item), "")])}


def _days(given: Any) -> Any:
    names = [name.lower() for name in WEEKDAYS]
    spans = {"weekdays": "mon-fri", "weekends": "sat-sun", "daily": "mon-sun", "every day": "mon-sun"}
    days: set[int] = set()
    for span in (spans.get(str(word).lower(), str(word).lower()) for word in _words(given)):
        ends = [
            [at for at, name in enumerate(names) if len(end) > 1 and name.startswith(end.rstrip("s."))]
            for end in re.split(r"\s*(?:[-–]|\bto\b)\s*", span)
        ]
        if len(ends) > 2 or any(len(found) != 1 for found in ends):
            raise ValueError(f"{span!r} is not a day of the week; write it like mon or mon-fri")
        days |= {(ends[0][0] + step) % 7 for step in range((ends[-1][0] - ends[0][0]) % 7 + 1)}
    return sorted(days)


Text = Annotated[str, Field(max_length=2000)]
Words = Annotated[list[Text], BeforeValidator(_words), Field(max_length=50)]
Time = Annotated[int, BeforeValidator(lambda given: read_time_of_day(str(given)))]


class PersonaFile(BaseModel, extra="forbid"):
    name: str = Field(max_length=60, pattern=r"\w")
    home: str
    age: int | None = Field(None, ge=0, le=1000)
    pronouns: Annotated[Pronouns, BeforeValidator(lambda given: str(given).split("/")[0].strip().lower())] | None = None
    traits: Words = []
    about: Text = ""
    job: str = Field("", max_length=100)
    work: str = ""
    hours: Annotated[Hours, BeforeValidator(lambda given: Hours.read(str(given)))] | None = None
    days: Annotated[list[int], BeforeValidator(_days)] = [0, 1, 2, 3, 4]
    wakes: Time | None = None
    sleeps: Time | None = None
    likes: Words = []
    goals: Annotated[list[Text], BeforeValidator(_sentences), Field(max_length=50)] = []
    knows: Annotated[dict[str, Text], BeforeValidator(_people)] = {}
    memories: Annotated[list[Text], BeforeValidator(_sentences), Field(max_length=1000)] = []
    look: dict[str, str] = {}


def read_cast(paths: list[Path], places: Places, problems: list[str]) -> list[Persona]:
    sheets = [Sheet(path, problems) for path in paths]
    given = [(sheet, file) for sheet in sheets if (file := sheet.validate(PersonaFile))]
    # A file with a fault still lends its name, so that those who know the resident are not blamed too.
    names = [
        name
        for sheet in sheets
        if isinstance(sheet.content, dict) and isinstance(name := sheet.content.get("name"), str)
    ]
    first: dict[str, Path] = {}
    cast = []
    for sheet, file in given:
        if first.setdefault(fold(file.name), sheet.path) != sheet.path:
            sheet.complain(("name",), f"{file.name} is also the name in {first[fold(file.name)]}. Change one")
        knows = {
            sheet.attempt(("knows", other), lambda other=other: find_name(other, names)): about
            for other, about in file.knows.items()
        }  # type: ignore[misc]
        if persona := _persona(sheet, file, places):
            cast.append(
                replace(
                    persona,
                    knows={
                        name: about or "an acquaintance" for name, about in knows.items() if name and name != file.name
                    },
                )
            )
    return sorted(cast, key=lambda persona: fold(persona.name))


def _persona(sheet: Sheet, file: PersonaFile, places: Places) -> Persona | None:
    home = sheet.attempt(("home",), lambda: _reachable(places, file.home))
    work = (
        sheet.attempt(
            ("work",), lambda: home if fold(file.work) in ("home", "at home") else _reachable(places, file.work)
        )
        if file.work
        else None
    )
    if home is None:
        return None
    work = work or (home if file.job and not cue("idle").search(file.job) else None)
    open_hours = next((place.hours for place in reversed(work.path) if place.hours), None) if work else None
    usual = (
        replace(open_hours, length=min(open_hours.length, LONGEST_SHIFT))
        if open_hours and open_hours.length < DAY
        else OFFICE_HOURS
    )
    hours = (file.hours or usual) if work else None
    wakes, sleeps = _waking_hours(file, hours)
    if (sleeps - wakes) % DAY < SHORTEST_DAY or (wakes - sleeps) % DAY < 2 * HOUR:
        sheet.complain(
            ("sleeps",),
            "`wakes` and `sleeps` leave under six hours awake or two asleep. Use the 24-hour clock, like 23:00",
        )
    return Persona(
        file.name,
        home.id,
        file.age,
        file.pronouns or _pronouns(file),
        tuple(file.traits),
        file.about,
        file.job,
        work and work.id,
        hours,
        tuple(file.days),
        wakes,
        sleeps,
        tuple(file.likes),
        tuple(re.sub(r"^(wants )?to ", "", goal[0].lower() + goal[1:]).rstrip(".") for goal in file.goals if goal),
        {},
        tuple(filter(None, file.memories)),
        file.look,
    )


def _reachable(places: Places, address: str) -> Place:
    place = places.find(address)
    place = place.parent if place.level == "object" and place.parent else place
    if not place.spots:
        raise InputError(f"{place.address} cannot be reached from the street. Give it a door on the map")
    return place


def _waking_hours(file: PersonaFile, hours: Hours | None) -> tuple[int, int]:
    """Unless stated, 07:00 to 23:00, moved as far as the working hours need."""
    wakes = 7 * HOUR if file.sleeps is None else (file.sleeps + 8 * HOUR) % DAY
    if hours and not Hours((wakes + HOUR) % DAY, 14 * HOUR).covers(hours.opens, hours.opens + hours.length):
        late = 12 * HOUR <= hours.opens < 24 * HOUR
        wakes = (hours.opens + hours.length + 9 * HOUR if late else hours.opens - 90 * MINUTE) % DAY
    wakes = wakes if file.wakes is None else file.wakes
    return wakes, (wakes + 16 * HOUR) % DAY if file.sleeps is None else file.sleeps


def _pronouns(file: PersonaFile) -> Pronouns:
    """Those that the persona's own text uses, and never a guess from the name."""
    words = fold(" ".join([file.about, *file.memories, *file.goals, *file.knows.values()])).split()
    she, he = (sum(word in FORMS[pronouns] for word in words) for pronouns in ("she", "he"))
    return "she" if she > he else "he" if he > she else "they"
