"""The levers of community rules and ballots."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field

from smallville.errors import InputError
from smallville.mind.civic.signals import ABSTAIN
from smallville.society.ballots import YES_OR_NO
from smallville.town.levers.audience import EVERYBODY, WHOM, Audience
from smallville.town.levers.blanks import Line, Words, lasting
from smallville.town.levers.lever import Lever
from smallville.world.clock import DAY, HOUR
from smallville.world.names import fold, has_words
from smallville.world.places import Places

MOST_OPTIONS = 12
MISSPELT = 0.8  # The likeness from which an option is taken for a slip in a resident's name.


def _listed(given: object) -> object:
    if isinstance(given, str):
        return [part for part in re.split(r"\s*(?:[,;]|\bor\b)\s*", given.strip()) if part]
    if isinstance(given, list):
        return [YES_OR_NO[not each] if isinstance(each, bool) else each for each in given]
    return given


class MakeRule(Lever, frozen=True):
    """Makes a community rule, and announces it."""

    rule: Words = Field(max_length=200, description="In plain words, such as: No music after ten")
    to: Audience = Field(EVERYBODY, description=f"Who is told of it. Others may hear from them. {WHOM}")
    type: Literal["rule"] = "rule"

    def words(self) -> str:
        return f"A new rule is announced to {self.to}: “{self.rule}”"


class Repeal(Lever, frozen=True):
    """Repeals a rule, and announces that to everybody."""

    repeal: Words = Field(max_length=200, description="The rule, or enough of its words to tell it from the others")
    type: Literal["repeal"] = "repeal"

    def meant(self, rules: Collection[str]) -> str:
        """Which of the rules in force. Raises InputError."""
        wanted = fold(self.repeal)
        found = [rule for rule in rules if fold(rule) == wanted]
        found = found or [rule for rule in rules if has_words(rule, self.repeal)]
        if len(found) == 1:
            return found[0]
        if not rules:
            raise InputError("No rule is in force, so none can be repealed")
        fault = "could be several rules" if found else "is no rule in force"
        raise InputError(f"{self.repeal!r} {fault}. Give one of: {'; '.join(found or rules)}")

    def words(self) -> str:
        return f"A rule is repealed: “{self.repeal}”"


class HoldBallot(Lever, frozen=True):
    """Puts a question to the vote. A tied yes or no fails, and any other tie is drawn by lot."""

    ballot: Words = Field(max_length=200, description="The question, such as: Who should be mayor?")
    options: Annotated[tuple[Annotated[Words, Field(max_length=100)], ...], BeforeValidator(_listed)] = Field(
        (),
        max_length=MOST_OPTIONS,
        description="Residents or answers. With none, it is yes or no; or, after Who, voters write in a name",
    )
    lasts: Annotated[Line, lasting(HOUR, 60 * DAY, "from 1h to 60d")] = Field("1d", description="How long it is open")
    to: Audience = Field(EVERYBODY, description=f"Who may vote. {WHOM}")
    enacts: Line = Field("", max_length=200, description="A rule that is made if the answer is yes")
    type: Literal["ballot"] = "ballot"

    def checked(self, names: Sequence[str], places: Places) -> Self:
        options, opening = tuple(_in_full(option, names) for option in self.options), fold(self.ballot).split()[:1]
        if sorted(map(fold, options)) == sorted(YES_OR_NO) or not (options or opening in (["who"], ["whom"])):
            if not options and opening[0] in ("which", "what", "where", "when", "how"):
                raise InputError("That question cannot be answered yes or no. Give its `options`")
            options = YES_OR_NO
        if len(options) == 1 or len({*map(fold, options), ABSTAIN}) <= len(options):
            raise InputError("A ballot needs two or more different `options`. Anybody can abstain, so leave that out")
        if any(option in names for option in options):
            _refuse_slips([option for option in options if option not in names], names)
        if self.enacts and options != YES_OR_NO:
            raise InputError("Only a vote of yes or no can enact a rule. Leave out `enacts`, or `options`")
        return super().checked(names, places).model_copy(update={"options": options})

    def words(self) -> str:
        return f"A ballot of {self.to} opens for {self.lasts}: “{self.ballot}”"


def _in_full(option: str, names: Sequence[str]) -> str:
    """An option that is a resident's name, first name or surname stands for that resident."""
    found = [name for name in names if fold(option) == fold(name)]
    found = found or [name for name in names if fold(option) in fold(name).split()]
    if len(found) > 1:
        raise InputError(f"{option!r} could be {' or '.join(found[:4])}. Give the full name")
    return found[0] if found else option


def _refuse_slips(options: list[str], names: Sequence[str]) -> None:
    """Beside a resident, what is nearly another's name would stand as a stranger, and get no vote."""
    known = {part: name for name in names for part in (*fold(name).split(), fold(name))}
    for option in options:
        for near in get_close_matches(fold(option), known, 1, MISSPELT):
            raise InputError(f"Nobody is called {option!r}. Did you mean {known[near]}?")


CivicLever = MakeRule | Repeal | HoldBallot
