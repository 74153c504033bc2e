"""Finding the memory that answers a question, and knowing when none does."""

import re
from dataclasses import dataclass

from smallville.mind.atlas import cue
from smallville.mind.commit import statement
from smallville.mind.grammar import key_words, spell_out
from smallville.mind.memory import Memory, Weights
from smallville.mind.mind import Mind
from smallville.mind.when import When, read_when
from smallville.mind.wording import wording
from smallville.world.clock import DAY, HOUR, midnight

CANDIDATES = 40  # The most relevant memories, which are then compared word by word.
SAME_TOPIC = 0.5  # The cosine from which a memory is on the subject although it shares no word.
_BY_RELEVANCE = Weights(recency=0.05, importance=0.1)


@dataclass(frozen=True, slots=True)
class Finding:
    memory: Memory | None
    exact: bool  # Whether it bears out every particular of the question.
    unknown: frozenset[str]  # The question's words that it does not.


def look_up(mind: Mind, question: str, asker: str) -> Finding:
    when = read_when(question, mind.now)
    body = re.sub(
        r"^\W*(?:\w+ you (?:know|hear|heard|remember|tell me)|is it true)\b",
        "",
        spell_out(when.rest if when else question),
        flags=re.I,
    )
    people = list(mind.atlas.people_in(body))
    framing = key_words(wording().cues["framing"])
    names = {word for name in people for word in key_words(name)}
    words = key_words(body) - framing - names
    about_me = bool(re.search(r"\byou(rs?)?\b", body, re.I))
    about_asker = bool(re.search(r"\b(I|my)\b", body)) and asker not in people
    wanted = [*people, *([mind.name] if about_me else []), *([asker] if about_asker else [])]
    if not words and not people:
        return Finding(None, False, frozenset())
    similar = mind.memories.search(body, mind.now, CANDIDATES, people, _BY_RELEVANCE)
    pool = {memory.id: memory for memory in (*(found for found, _ in similar), *mind.memories.claims.values())}
    best, best_score = Finding(None, False, words), 0.0
    for memory in pool.values():
        # What somebody merely said or asked is no evidence, apart from the claims that were taken from it.
        if (memory.kind == "conversation" and "“" in memory.text) or mind.memories.is_stale(memory):
            continue
        shared = words & _words_of(mind, memory)
        named = [name for name in wanted if name in _subjects(mind, memory)]
        cosine = mind.atlas.meanings.closest(body, [memory.gist])
        if words and not shared and cosine < SAME_TOPIC:
            continue
        if not words and not set(people) <= set(named):
            continue
        coverage = len(shared) / len(words) if words else 1
        timely = when is None or _is_timely(memory, when, mind.now)
        exact = shared == words and named == wanted and timely and _has_same_subject(mind, memory, people, body)
        score = coverage + 0.6 * cosine + 0.25 * len(named) + 0.2 * timely + 0.3 * exact + 0.25 * bool(memory.claim)
        score += 0.02 * mind.memories.importance(memory) + 0.05 * (mind.now - memory.tick < DAY)
        if (coverage >= 0.5 or (cosine >= 0.4 and shared) or cosine >= SAME_TOPIC) and score >= best_score:
            best, best_score = Finding(memory, exact, words - shared), score
    return best


def _text(memory: Memory) -> str:
    return statement(memory.claim, None) if memory.claim else memory.text


def _words_of(mind: Mind, memory: Memory) -> frozenset[str]:
    """Its own, its gist's, and those for the kind of place, so that "the pub" finds a pub of any name."""
    kind = "" if memory.where is None else mind.atlas.venues.get(mind.places[memory.where].area.id, "")
    return key_words(_text(memory)) | key_words(memory.gist) | key_words(kind)


def _subjects(mind: Mind, memory: Memory) -> set[str]:
    claim = memory.claim
    return {*mind.atlas.people_in(_text(memory)), *((claim.who, claim.guest) if claim else memory.people)}


def _has_same_subject(mind: Mind, memory: Memory, people: list[str], body: str) -> bool:
    """ "Did Sam lend Walter a ladder?" is not borne out by Walter's lending one to Sam."""
    named = [name for name in mind.atlas.people_in(_text(memory)) if name in people]
    negations = bool(cue("negation").search(body)) or bool(cue("negation").search(spell_out(_text(memory))))
    return named == people and not negations


def _is_timely(memory: Memory, when: When, now: int) -> bool:
    start = (memory.claim.start if memory.claim else None) or (memory.tick if memory.kind != "background" else None)
    if start is None:
        return False
    # A weekday may mean the one gone by.
    same_day = not when.names_day or midnight(start) in (
        midnight(when.start),
        midnight(when.start) - 7 * DAY * (start < now),
    )
    return same_day and (not when.names_hour or abs((start - when.start + DAY // 2) % DAY - DAY // 2) < HOUR // 2)
