"""Which way a sentence says that something has gone, and whether another says the opposite."""

import re
from functools import lru_cache

from smallville.mind.atlas import TEXTS_KEPT, cue, cue_of
from smallville.mind.grammar import key_words, spell_out
from smallville.mind.wording import wording

_CLAUSE = re.compile(r",? (?:and|but|while|because|so|though) |; ")
_PARTICLE = re.compile(r"\b(on|off|in|out|up|down)(?=\W*$| (?:again|now|yet|today|at)\b)")
# "Hasn't it gone up?" denies nothing.
_EXPECTING_YES = re.compile(r"^(?:ha(?:ve|s)|is|are|was|were|do|does|did) not\b", re.I)


@lru_cache(TEXTS_KEPT)
def _reworded(text: str) -> str:
    directions, text = wording().directions, spell_out(text)
    for plain, phrases in directions.plain.items():
        text = cue_of(phrases).sub(plain, text)
    if cue_of(directions.quantities).search(text):
        for plain, phrases in directions.of_quantities.items():
            text = cue_of(phrases).sub(plain, text)
    return text


@lru_cache(TEXTS_KEPT)
def directions_in(text: str) -> frozenset[str]:
    plain = _reworded(text)
    words = key_words(plain) - {"down"} | set(_PARTICLE.findall(plain))
    return frozenset(word for group in wording().directions.opposites for word in group if word in words)


@lru_cache(TEXTS_KEPT)
def plain_words(text: str) -> frozenset[str]:
    """Its key words, with one word for each direction: "prices went up" and "it is dearer" have the same."""
    words = key_words(_reworded(text))
    return words - key_words(wording().directions.light) if words & directions_in(text) else words


def words_borne_out(text: str) -> frozenset[str]:
    """Those in which one might ask after what it says."""
    has_changed = not directions_in(text).isdisjoint(wording().directions.changes)
    return key_words(text) | plain_words(text) | ({"change"} if has_changed else set())


def is_unreal(text: str) -> bool:
    return bool(cue_of(wording().directions.unreal).search(text))


def agrees(question: str, fact: str, subject: frozenset[str]) -> bool | None:
    """Of a fact on the question's subject. None if it does not say: what has not gone down need not have gone up."""
    asked, clauses = directions_in(question), _CLAUSE.split(fact)
    clauses = [each for each in clauses if asked and directions_in(each)] or clauses
    clause = max(clauses, key=lambda each: len(subject & plain_words(each)))
    known = directions_in(clause)
    doubted, denied = (denies(each, subject | asked | known) for each in (question, clause))
    if any(asked & set(group) and known & set(group) - asked for group in wording().directions.opposites):
        return None if denied else doubted
    return doubted == denied if asked & plain_words(question) <= words_borne_out(clause) else None


def denies(text: str, words: frozenset[str]) -> bool:
    """Whether a "not" bears on one of the words."""
    _, *denied = cue("negation").split(_EXPECTING_YES.sub("", _reworded(text)))
    firsts = (next(filter(None, map(key_words, rest.split())), frozenset()) for rest in denied)
    return any(first & words for first in firsts)
