"""Who knows a piece of news, from whom, and since when."""

from dataclasses import dataclass

from smallville.errors import InputError
from smallville.mind.claims import statement
from smallville.mind.grammar import key_words
from smallville.mind.memory import Memory
from smallville.town.save import Save


@dataclass(frozen=True, slots=True)
class Knower:
    resident: str
    tick: int
    origin: str  # The teller's name, or how they came by it themselves: "inner voice", "sight", "persona".
    memory: str
    source: str  # The teller's memory of the same claim, or "".


@dataclass(frozen=True, slots=True)
class News:
    claim: str
    text: str
    knowers: list[Knower]  # In the order in which they learned it.
    replaces: str  # The claim that this one changes or cancels.


def news_with(save: Save, words: str) -> list[News]:
    """Every claim that has all of the words, the best known first."""
    wanted = key_words(words)
    if not wanted:
        raise InputError(f"{words!r} has no word to look for. Give one that the news contains, such as party.")
    holders: dict[str, dict[str, Memory]] = {}
    for memory in save.records("memory"):
        if isinstance(memory, Memory) and memory.claim:
            holders.setdefault(memory.claim.id, {}).setdefault(memory.resident, memory)
    found = [_news(list(memories.values())) for memories in holders.values()]
    return sorted((news for news in found if wanted <= key_words(news.text)), key=lambda news: -len(news.knowers))


def _news(memories: list[Memory]) -> News:
    claim, ids = memories[0].claim, {memory.id for memory in memories}
    assert claim
    knowers = [
        Knower(m.resident, m.tick, m.origin, m.id, next((s for s in m.sources if s in ids), "")) for m in memories
    ]
    return News(claim.id, statement(claim, None), knowers, claim.replaces)
