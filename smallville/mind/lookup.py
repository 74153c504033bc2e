"""Finding the memory that answers a question, and knowing when none does."""

import re
from dataclasses import dataclass

from smallville.mind.atlas import cue
from smallville.mind.claims import statement
from smallville.mind.grammar import key_words, spell_out
from smallville.mind.memory import Memory, Weights
from smallville.mind.mind import Mind
from smallville.mind.when import When, read_when
from smallville.mind.wording import wording
from smallville.world.clock import DAY, HOUR, midnight

CANDIDATES = 40  # The most relevant memories, which are then compared word by word.
SAME_TOPIC = 0.5  # The cosine from which a memory is on the subject although it shares no word,
NEAR_TOPIC = 0.36  # and from which it is when it shares some.
_BY_RELEVANCE = Weights(recency=0.05, importance=0.1)
_FRAME = re.compile(r"^\W*(?:\w+ you (?:know|hear|heard|remember|tell me)|is it true|I (?:hear|heard))\b", re.I)


@dataclass(frozen=True, slots=True)
class Finding:
    memory: Memory | None
    exact: bool  # Whether it bears out every particular of the question.
    unknown: frozenset[str]  # The question's words that it does not.


def look_up(mind: Mind, question: str, asker: str) -> Finding:
    when = read_when(question, mind.now)
    body = _FRAME.sub("", spell_out(when.rest if when else question))
    wanted = _cast_of(mind, body, asker)
    others = [name for name in wanted if name != mind.name]
    words = key_words(body) - key_words(wording().cues["framing"]) - key_words(" ".join(wanted))
    if not words and not others:
        return Finding(None, False, frozenset())
    similar = mind.memories.search(body, mind.now, CANDIDATES, others, _BY_RELEVANCE)
    pool = {memory.id: memory for memory in (*(found for found, _ in similar), *mind.memories.claims.values())}
    best, best_score = Finding(None, False, words), 0.0
    for memory in filter(lambda memory: _is_evidence(mind, memory), pool.values()):
        shared, cast = words & _words_of(mind, memory), _cast_in(mind, memory, sees="see" in words)
        named = [name for name in cast if name in wanted]
        cosine = mind.atlas.meanings.closest(body, [memory.gist])
        on_topic = shared == words or cosine >= (NEAR_TOPIC if shared else SAME_TOPIC)
        # News is worth offering though it is of somebody else; the sight of somebody else's breakfast is not.
        if not on_topic or (len(named) < len(wanted) and (not words or not memory.claim)):
            continue
        timely = when is None or _is_timely(memory, when, mind.now)
        negated = cue("negation").search(f"{body} {spell_out(_text(memory))}")
        exact = shared == words and named == wanted and timely and not negated
        score = (
            (len(shared) / len(words) if words else 1) + 0.6 * cosine + 0.25 * len(named) + 0.2 * timely + 0.3 * exact
        )
        score += (
            0.25 * bool(memory.claim) + 0.02 * mind.memories.importance(memory) + 0.05 * (mind.now - memory.tick < DAY)
        )
        if score >= best_score:
            best, best_score = Finding(memory, exact, words - shared), score
    return best


def _is_evidence(mind: Mind, memory: Memory) -> bool:
    """What somebody merely said or asked is none, apart from the claims that were taken from it."""
    return not (memory.kind == "conversation" and "“" in memory.text) and not mind.memories.is_stale(memory)


def _text(memory: Memory) -> str:
    return statement(memory.claim, None) if memory.claim else memory.text


def _words_of(mind: Mind, memory: Memory) -> frozenset[str]:
    """Its own, its gist's, and those for the kind of place, so that "the pub" finds a pub of any name."""
    kind = "" if memory.where is None else mind.atlas.venues.get(mind.places[memory.where].area.id, "")
    return key_words(_text(memory)) | key_words(memory.gist) | key_words(kind)


def _cast_of(mind: Mind, question: str, asker: str) -> list[str]:
    """Whom a question is about, in order, since "Did Sam lend you a ladder?" is not borne out by lending Sam one."""
    places = {name: question.lower().find(name.split()[0].lower()) for name in mind.atlas.people_in(question)}
    for name, pattern in ((mind.name, r"\b[Yy]ou(rs?)?\b"), (asker, r"\b(I|[Mm]y)\b")):
        if found := re.search(pattern, question):
            places[name] = found.start()
    return sorted(places, key=places.__getitem__)


def _cast_in(mind: Mind, memory: Memory, sees: bool) -> list[str]:
    named = [
        name for name in mind.atlas.people_in(_text(memory)) if sees or memory.origin != "sight" or name != mind.name
    ]
    strangers = [
        name for name in memory.people if name not in mind.atlas.voices and name.lower() in _text(memory).lower()
    ]
    return [*strangers, *named]


def _is_timely(memory: Memory, when: When, now: int) -> bool:
    start = (memory.claim.start if memory.claim else None) or (memory.tick if memory.kind == "observation" else None)
    if start is None:
        return False
    days = [midnight(when.start), midnight(when.start) - 7 * DAY * (start < now)]  # A weekday may be the one gone by.
    apart = abs((start - when.start + DAY // 2) % DAY - DAY // 2)
    return (not when.names_day or midnight(start) in days) and apart < (HOUR // 2 if when.names_hour else when.leeway)
