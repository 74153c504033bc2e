"""One town of a study, and the files that say how far it has got."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import TypeAdapter, ValidationError

from smallville.errors import InputError
from smallville.lab.surveys.items import Answer, Survey
from smallville.town.controller import RULES
from smallville.town.models.lineup import Lineup
from smallville.town.start import Start


@dataclass(frozen=True, slots=True)
class Sitting:
    """A survey at one of its times, with the numbers of those whom it asks."""

    tick: int
    survey: Survey
    numbers: tuple[int, ...]


@dataclass(slots=True)
class Log:
    mark: str
    rules: int = RULES  # The version of them under which it was begun.
    lived: float = 0  # The share of it.
    done: bool = False
    is_blank: bool = False  # Whether its save is known to hold nothing that it has lived or been asked.
    failure: str = ""
    seconds: float = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    failed_questions: int = 0
    state_hash: str = ""
    records: int | None = None  # In its save, when the study last put that down. Any more are of somebody's playing.


@dataclass(frozen=True, slots=True)
class Return:
    """All of one resident's answers at a sitting."""

    survey: str
    tick: int
    resident: int
    answers: list[Answer]


_LOG, _RETURN = TypeAdapter(Log), TypeAdapter(Return)


@dataclass(frozen=True, slots=True)
class Run:
    """Plain data, so that a worker can live it."""

    name: str  # Of its arm, or of the warm-up.
    save: Path
    start: Start
    since: int
    until: int
    lineup: Lineup
    mark: str  # A hash of all that decides it.
    parent: "Run | None" = None  # The warm-up that it forks from.
    sittings: tuple[Sitting, ...] = ()
    users: int = 0  # How many residents use its models.

    @property
    def seed(self) -> int:
        return self.start.seed

    def share_at(self, tick: int) -> float:
        return min(1, (tick - self.since) / (self.until - self.since))

    def log(self) -> Log:
        """Raises InputError if it is another run's."""
        path = self.save.with_suffix(".json")
        try:
            log = _LOG.validate_json(path.read_bytes()) if path.exists() or self.save.exists() else Log(self.mark)
        except (OSError, ValidationError):
            log = Log("")
        if log.mark != self.mark and (log.is_blank or not self.save.exists()):  # As after a slip in a model's name.
            return Log(self.mark, is_blank=True)
        if log.mark != self.mark:
            raise InputError(
                f"{self.save} is a run of another design, model or cohort, or of a pilot. "
                "Give --out a new folder, or go on with the same study and options as before."
            )
        return log if self.save.exists() else Log(self.mark, failure=log.failure)

    def keep(self, log: Log) -> None:
        self.save.parent.mkdir(parents=True, exist_ok=True)
        draft = self.save.with_suffix(".draft")
        draft.write_bytes(_LOG.dump_json(replace(log, failure=self._public(log.failure)), indent=1))
        draft.replace(self.save.with_suffix(".json"))

    def _public(self, failure: str) -> str:
        """A report is made to be passed on, and a server's address and the folders are the user's own."""
        for host in filter(None, (urlsplit(choice.base_url).hostname for choice in self.lineup.choices)):
            failure = re.sub(rf"(?i)( at)? ?(\w+://\S*)?\b{re.escape(host)}\b(\S*\w)?", "", failure)
        for choice in self.lineup.choices:
            failure = failure.replace(choice.name, choice.public_name)
        for folder in (self.save.parents[1].absolute(), self.save.parents[1], Path.home()):
            failure = re.sub(rf"(?<!\w){re.escape(f'{folder}{os.sep}')}", "", failure)
        return failure

    @property
    def answers(self) -> Path:
        return self.save.with_suffix(".jsonl")

    def returns(self) -> Iterator[Return]:
        """A line that a crash has cut short is passed over, and its resident is asked again."""
        if self.answers.exists():
            with self.answers.open("rb") as file:
                for line in file:
                    try:
                        yield _RETURN.validate_json(line)
                    except ValidationError:
                        continue

    def add(self, given: Return) -> None:
        with self.answers.open("ab") as file:
            file.write(b"\n" + _RETURN.dump_json(given))
