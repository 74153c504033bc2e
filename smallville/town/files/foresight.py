"""Checks each of a scenario's levers against the town as its earlier events will have left it."""

from collections.abc import Sequence

from smallville.mind.mind import Settings
from smallville.mind.persona import Persona
from smallville.society.economy.money import MONTH
from smallville.town.commands import Command, MoveIn
from smallville.town.levers import Lever
from smallville.town.levers.audience import refuse_nobody, refuse_slips
from smallville.town.levers.civics import HoldBallot, MakeRule, Repeal
from smallville.town.levers.inner import SetProfile
from smallville.town.levers.money import SetPrice
from smallville.world.clock import DAY
from smallville.world.names import fold
from smallville.world.places import Places


class Foresight:
    def __init__(self, cast: Sequence[Persona], places: Places, settings: Settings) -> None:
        self._cast, self._places, self._economy = list(cast), places, settings.economy
        self._rules: dict[str, str] = {}
        self._is_recast = False

    def check(self, command: Command, after: int) -> None:
        """For each event in turn, with its ticks after the start. Raises InputError."""
        match command:
            case MoveIn():
                self._cast += command.household
            case MakeRule(rule=rule) | HoldBallot(enacts=rule) if rule:
                self._rules[fold(rule)] = rule
            case Repeal():
                del self._rules[fold(command.meant(self._rules.values()))]
            case SetPrice():
                command.refuse_homes({persona.home for persona in self._cast}, self._places)
        may_have_hired = self._economy.on and (after + DAY) * self._economy.span > MONTH * DAY
        if isinstance(command, Lever) and not self._is_recast:
            self._is_recast = isinstance(command, SetProfile)
            for audience in command.audiences.values():
                may_fill = may_have_hired and ("whose job" in audience or "whose work" in audience)
                (refuse_slips if may_fill else refuse_nobody)(audience, self._cast, self._places)
