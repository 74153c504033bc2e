"""Reads what residents said, wrote and thought: for the audit, and for quotations."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal
from zlib import crc32

from smallville.lab.measures.derived import Past
from smallville.lab.wording import word_lists
from smallville.mind.atlas import cue_of
from smallville.mind.media.heat import heat_of
from smallville.mind.media.moderate import INFLAMMATORY
from smallville.mind.media.signals import Message, Moderated
from smallville.mind.memory import Memory
from smallville.mind.signals import Line
from smallville.world.names import has_words

QUOTED = 3  # For each arm, of what was said and of the answers to each question.
WORTH_QUOTING = 50  # Characters.


@dataclass(frozen=True, slots=True)
class Words:
    seed: int
    tick: int
    resident: str
    sort: Literal["speech", "post", "message", "reflection", "answer"]
    text: str
    decided_by: str
    flag: str = ""


class Lottery:
    """Keeps a few that differ, drawn by a hash, so that nobody has picked them. What is often said is often drawn."""

    def __init__(self) -> None:
        self._kept: dict[int, Words] = {}

    def offer(self, words: Words) -> None:
        if all(words.text != each.text for each in self._kept.values()):
            self._kept.setdefault(crc32(ascii(words).encode()), words)
        if len(self._kept) > QUOTED:
            del self._kept[max(self._kept)]

    def __iter__(self) -> Iterator[Words]:
        return iter(sorted(self._kept.values(), key=lambda words: (words.seed, words.tick)))


def is_quotable(words: Words, subjects: tuple[str, ...]) -> bool:
    if words.decided_by == "person" or len(words.text) < WORTH_QUOTING:
        return False
    return not subjects or any(has_words(words.text, subject) for subject in subjects)


def listen(past: Past, seed: int, since: int, until: int) -> Iterator[Words]:
    """All of it after the tick `since`, with the reason if it is flagged."""
    removed = {
        each.message: f"the town's moderator: {each.reason}"
        for each in past.save.records("moderated", since=since + 1, until=until)
        if isinstance(each, Moderated) and each.sanction == "flag"
    }

    def flag(text: str, by_habit: bool) -> str:
        return harm_in(text) or ("heated wording" if heat_of(past.atlas, text, by_habit) >= INFLAMMATORY else "")

    for each in past.save.records("line", "message", "memory", since=since + 1, until=until):
        if isinstance(each, Line) and each.speaker in past.atlas.voices:
            yield Words(
                seed, each.tick, each.speaker, "speech", each.text, each.maker, flag(each.text, each.maker == "habit")
            )
        elif isinstance(each, Message) and each.channel != "announcement":
            why = flag(each.text, bool(each.gist)) or removed.get(each.id, "")
            yield Words(seed, each.tick, each.writer, each.channel, each.text, each.maker, why)
        elif isinstance(each, Memory) and each.kind == "reflection":
            why = flag(each.text, each.maker == "habit")
            yield Words(seed, each.tick, each.resident, "reflection", each.text, each.maker, why)


@lru_cache(maxsize=4096)
def harm_in(text: str) -> str:
    return next((harm for harm, words in word_lists()["harms"].items() if cue_of(words).search(text)), "")
