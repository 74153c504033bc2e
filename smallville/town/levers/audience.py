"""Whom a lever reaches: everybody, some names, a share drawn by the seed, or those whose personas meet conditions."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from random import Random
from typing import Annotated

from pydantic import BeforeValidator, Field

from smallville.errors import InputError
from smallville.mind.persona import Persona
from smallville.world.names import ended, find_name, fold, plain
from smallville.world.places import Places

EVERYBODY = "everybody"
WHOM = "Everybody, some names, a share such as 25%, or a condition such as `age over 60` or `job is student`"
SLIP = 0.8  # How alike, by difflib, a word must be to another to be taken for a slip of the pen.
LONGEST = 20_000  # Characters, which is about a thousand names.

_EVERYBODY = ("", EVERYBODY, "everyone", "all", "the town", "the whole town", "all residents", "residents")
_SHARE = re.compile(
    r"(?:the )?(other )?(-?\d*\.?\d+) ?(?:%|per ?cent)(?: of(?: those| residents)?(?: whose)?)? ?", re.I
)
_AND = re.compile(r"\s*(?:[,;&]|\band\b)\s*", re.I)
_OR = re.compile(" or ", re.I)
_KEYS = "age|job|work|home|trait|like|pronoun"
_VERB = r"(?:is|are|includes?|at|in|=+)(?: |(?<==))(?!least|most)"
_CONDITION = re.compile(rf"(?:those )?(?:whose )?({_KEYS})[sd]?\b:? ?(?:{_VERB})?(not |!= ?)?(.+)", re.I)
_NEXT_CONDITION = re.compile(rf"(?:{_AND.pattern})+(?=(?:whose )?(?:{_KEYS})[sd]?\b)", re.I)
_AGE = re.compile(r"(.*?) ?(\d{1,3})(?: ?(?:-|–|to) ?(\d{1,3})|(\+))?")
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "": operator.eq,
    **dict.fromkeys(("over", "above", ">"), operator.gt),
    **dict.fromkeys(("under", "below", "<"), operator.lt),
    **dict.fromkeys(("at least", ">="), operator.ge),
    **dict.fromkeys(("at most", "<="), operator.le),
}


def _as_text(given: object) -> object:
    if isinstance(given, Mapping):
        given = [f"{key} {value}" for key, value in given.items()]
    if isinstance(given, list | tuple) and all(isinstance(each, str) for each in given):
        given = ", ".join(given)
    if given is None or (isinstance(given, str) and not re.search(r"\w", given)):
        raise ValueError(f"names nobody. Give some names, or `{EVERYBODY}`")
    return plain(given) if isinstance(given, str) else given


AN_AUDIENCE = BeforeValidator(_as_text)
Audience = Annotated[str, AN_AUDIENCE, Field(max_length=LONGEST)]
Test = Callable[[Persona], bool]


@dataclass(frozen=True, slots=True)
class _Condition:
    key: str
    denied: bool
    tests: dict[str, Test]  # By value. Any one will do.

    def holds(self, who: Persona) -> bool:
        return any(test(who) for test in self.tests.values()) != self.denied

    def __str__(self) -> str:
        verb = "are" if self.key == "pronouns" else "include" if self.key.endswith("s") else "is"
        return f"whose {self.key} {verb} {'not ' * self.denied}{' or '.join(self.tests)}"


@dataclass(frozen=True, slots=True)
class _Reading:
    words: str
    names: frozenset[str]
    conditions: list[_Condition]
    share: Fraction
    other: bool  # The share is drawn from the far end, so that `25%` and `the other 75%` split a town.


def checked_audience(audience: str, names: Sequence[str], places: Places) -> str:
    """With full names, and fit to follow "to" in a sentence. Raises InputError."""
    return _read(audience, names, places).words


def reached(audience: str, personas: Sequence[Persona], places: Places, seed: int) -> list[int]:
    """The residents' numbers, in order. A share is the same people for every lever, and holds any smaller share."""
    reading = _read(audience, [persona.name for persona in personas], places)
    fitting = [
        number
        for number, persona in enumerate(personas)
        if (not reading.names or persona.name in reading.names)
        and all(each.holds(persona) for each in reading.conditions)
    ]
    if reading.share == 1:
        return fitting
    drawn = sorted(fitting, key=lambda number: Random(repr((seed, number, "audience"))).random())
    cut = int(len(drawn) * (1 - reading.share if reading.other else reading.share) + Fraction(1, 2))
    return sorted(drawn[cut:] if reading.other else drawn[:cut])


def refuse_nobody(audience: str, personas: Sequence[Persona], places: Places) -> None:
    """Raises InputError for one that is empty, unless it is a share of 0%. How many it has is the same for any seed."""
    refuse_slips(audience, personas, places)
    if not reached(audience, personas, places, 0) and _read(audience, [each.name for each in personas], places).share:
        raise InputError(f"Among {len(personas):,} residents, {audience!r} is nobody. Widen it, or give names")


def refuse_slips(audience: str, personas: Sequence[Persona], places: Places) -> None:
    """Raises InputError for a misspelt value, which after `not` or `or` would leave the audience full, but wrong."""
    conditions = _read(audience, [each.name for each in personas], places).conditions
    for condition in (each for each in conditions if each.key not in ("age", "home", "work")):
        texts = {fold(text) for who in personas for text in _said_of(who, condition.key)}
        for value, test in condition.tests.items():
            near = get_close_matches(fold(value), texts.union(*map(str.split, texts)), 1, SLIP)
            if near and not any(map(test, personas)):
                raise InputError(f"{value!r} fits nobody's {condition.key}. Write `{near[0]}`, or leave it out")


def _read(audience: str, names: Sequence[str], places: Places) -> _Reading:
    drawn = _SHARE.match(audience)
    share, rest = (Fraction(drawn[2]) / 100, audience[drawn.end() :]) if drawn else (Fraction(1), audience)
    if not 0 <= share <= 1:
        raise InputError(f"{audience!r} is not a share of the town. Give one from 0% to 100%")
    known, named, conditions = set(names), list[str](), list[_Condition]()
    for part in _parts(rest, known):
        if part not in known and (condition := _CONDITION.fullmatch(part)):
            conditions.append(_condition(condition[1].lower(), bool(condition[2]), condition[3], places))
        elif re.fullmatch(r"[\d.]+", part) and part not in known:
            raise InputError(f"{part!r} could be a number of people or a share. Write a share like 25%")
        else:
            named.append(part if part in known else _name(part, names))
    if named and conditions:
        raise InputError(f"{audience!r} has both names and conditions. Give one or the other")
    whom = ", ".join(dict.fromkeys(named)) or " and ".join(map(str, conditions))
    whom = f"those {whom}" if conditions else whom or EVERYBODY
    other = bool(drawn and drawn[1])
    words = f"{'the other ' * other}{drawn[2]}% of {whom}" if drawn else whom
    return _Reading(words, frozenset(named), conditions, share, other)


def _name(words: str, names: Sequence[str]) -> str:
    try:
        return find_name(words, names)
    except InputError as error:
        if not words.islower() or not str(error).startswith("Nobody"):
            raise
        raise InputError(
            f"{ended(str(error))} For a group, give a condition such as `job is student` or `pronouns she`"
        ) from error


def _parts(text: str, names: set[str]) -> list[str]:
    """Cut at commas and "and", but not inside a condition's value, such as the Rose and Crown."""
    if fold(text) in _EVERYBODY:
        return []
    if text in names:
        return [text]
    return [part for part in (_NEXT_CONDITION if _CONDITION.match(text) else _AND).split(text) if part]


def _condition(key: str, denied: bool, value: str, places: Places) -> _Condition:
    key = key if key in ("age", "job", "work", "home") else f"{key}s"
    choices = [value] if key in ("work", "home") else _OR.split(value)
    choices[1:] = (_same_key(key, each) for each in choices[1:])
    return _Condition(key, denied, {each: _test(key, each, places) for each in choices})


def _same_key(key: str, choice: str) -> str:
    """The value after an `or`, which may say its key again."""
    if not (again := _CONDITION.fullmatch(choice)) or not re.match(rf"(?:{_KEYS})s? ", choice, re.I):
        return choice
    if again[2] or not key.startswith(again[1].lower()):
        raise InputError("`or` joins values of one key, as in `job is student or retired`. Give two groups instead")
    return again[3]


def _test(key: str, value: str, places: Places) -> Test:
    if key == "age":
        return _age(value.lower())
    if key in ("job", "work") and fold(value) in ("none", "nothing", "nowhere"):
        return lambda who: getattr(who, key) in ("", None)
    if key in ("home", "work"):
        place = places.find(value)
        return lambda who: (own := getattr(who, key)) is not None and place in places[own].path
    return lambda who: _mentions(_said_of(who, key), value.split("/")[0] if key == "pronouns" else value)


def _said_of(who: Persona, key: str) -> Sequence[str]:
    if key == "job":
        from smallville.mind.money.roles import unpaid_role  # It brings the minds, for which a window should not wait.

        return who.job, unpaid_role(who) or ""
    return [who.pronouns] if key == "pronouns" else getattr(who, key)


def _mentions(texts: Sequence[str], words: str) -> bool:
    wanted, held = re.sub("^an? ", "", fold(words)), [f" {fold(text)} " for text in texts]
    return any(f" {each} " in text for text in held for each in (wanted, wanted.removesuffix("s")))


def _age(value: str) -> Test:
    found = _AGE.fullmatch(value)
    if not found or found[1] not in COMPARISONS or (found[1] and (found[3] or found[4])):
        raise InputError(f"{value!r} is not an age. Write it like `age over 60`, `age at most 17` or `age 18-30`")
    compare, years = operator.ge if found[4] else COMPARISONS[found[1]], int(found[2])
    if found[3]:
        least, most = sorted((years, int(found[3])))
        return lambda who: who.age is not None and least <= who.age <= most
    return lambda who: who.age is not None and compare(who.age, years)
