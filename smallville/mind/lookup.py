"""Finding the memory that answers a question, and knowing when none does."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Literal

from smallville.mind.atlas import cue
from smallville.mind.grammar import PREPOSITIONS, is_noun, key_words, tenses
from smallville.mind.memory import Memory, Weights
from smallville.mind.mind import Mind
from smallville.mind.particulars import Query, cast_of, contradiction, is_timely, read_query, text_of
from smallville.mind.wording import wording

SEARCHED = 30  # The most relevant memories, which join all the claims as candidates.
COMPARED = 6  # The best candidates, which are compared word by word.
AKIN = 0.4  # The cosine from which one word may stand for another,
SAME = 0.58  # and from which it very likely does.
ANSWERS = 0.88  # The sum of coverage and cosine from which a memory answers a question,
REMINDS = 0.55  # and from which it is offered, as a guess, to one that takes nothing for granted.
LEAST_COSINE = 0.24  # Of a memory that shares no word with an open question.
ROUTINE_COVERAGE = 0.8  # How much of a question a mere sight or deed must cover.
_BY_RELEVANCE = Weights(recency=0.05, importance=0.1)
_BEFORE_NOUN = r"\b(?:an?|the|that|your|my|those|his|her) (?:\w+ )?"
_AFTER_NOUN = rf"(?=\W*$| (?:{'|'.join(sorted(PREPOSITIONS))}|you|that|who|and|is|was|do)\b)"
_WONDERS = re.compile(r"(is|are|does|do|can) (?!.*\bstill\b)|what do you think", re.I)  # It takes little for granted.
_AHEAD = re.compile(r"\b(will|would|should|can|could|going to|do you)\b", re.I)
_HAPPENED = re.compile(r"\b(did|was|were|had|ever|(have|has) \w+|(are|is) \w+ \w+ing)\b", re.I)
_WHENCE = re.compile(r"^where .* from\W*$", re.I)
_CIRCUMSTANCE = re.compile(r"(where|when|who|how (?!do you (feel|like)))", re.I)

Fit = Literal["exact", "fitting", "partial", "guessed", "contradicted"]


@dataclass(frozen=True, slots=True)
class Finding:
    memory: Memory
    fit: Fit
    wrong: str = ""  # The words of the question that it contradicts, or does not bear out.


def look_up(mind: Mind, question: str, asker: str, apart_from: Collection[Memory] = ()) -> Finding | None:
    for memory in mind.memories.claims.values():
        # What a stranger told of themselves is remembered under their role, and may be asked for by their name.
        naming = re.fullmatch(r"(.+)'s name is (\w+)\W*", text_of(memory))
        if naming and memory not in apart_from and re.search(rf"(?<!^[Ww]ho is )\b{naming[2]}\b", question):
            by_role = question.replace(naming[2], naming[1].lower())
            if "name" not in question and (found := look_up(mind, by_role, asker, [*apart_from, memory])):
                return found
    query = read_query(mind, question, asker)
    if not (query.words or query.others or _WHENCE.search(query.text)):
        return None
    similar = mind.memories.search(query.text, mind.now, SEARCHED, query.others, _BY_RELEVANCE)
    pool = dict.fromkeys([*(memory for memory, _ in similar), *mind.memories.claims.values()])
    matches = [_Match(mind, query, memory) for memory in pool if may_tell(mind, memory) and memory not in apart_from]
    likely = sorted(filter(_Match.is_of_them, matches), key=_Match.promise, reverse=True)[:COMPARED]
    best = max(filter(_Match.answers, likely), key=_Match.score, default=None)
    return best.finding() if best else None


def may_tell(mind: Mind, memory: Memory) -> bool:
    """A secret is as good as unknown, since a refusal would give it away. What was merely said is no evidence."""
    claim = memory.claim
    secret = cue("secret").search(memory.text) or re.search(r"\bcrush\b", memory.text)
    hidden = claim is not None and claim.private and claim.sort in ("opinion", "aim")
    quoted = claim is None and "“" in memory.text
    return not (secret or hidden or quoted or mind.memories.is_stale(memory))


def _nameless(text: str, people: list[str]) -> str:
    """A name outweighs all else in an embedding, and people are compared apart."""
    names = "|".join(re.escape(part) for name in people for part in (name, name.split()[0]))
    return re.sub(rf"\b(?:{names})\b(?:'s)? ?", "", text, flags=re.I) if names else text


@cache
def _place_words() -> frozenset[str]:
    return key_words(" ".join(name for kind in wording().places.values() for name in kind["names"]))


class _Match:
    """One memory held against a question."""

    def __init__(self, mind: Mind, query: Query, memory: Memory) -> None:
        self.mind, self.query, self.memory = mind, query, memory
        self.cast = cast_of(mind, memory, sees=bool(re.search(r"\b(see|seen|saw)\b", query.text)))
        self.own = key_words(text_of(memory)) - key_words(" ".join(self.cast))
        kind = "" if memory.where is None else mind.atlas.venues.get(mind.places[memory.where].area.id, "")
        self.shared = query.words & (self.own | key_words(f"{memory.gist} {kind}"))  # "The pub" is a pub of any name.
        self.is_routine = memory.claim is None and memory.kind != "background"
        self.cosine = mind.atlas.meanings.closest(
            _nameless(query.text, query.others), [_nameless(memory.gist, self.cast)]
        )

    def _named(self) -> float:
        """The share of the question's people who are in it."""
        wanted = self.query.cast
        return sum(name in (*self.cast, self.memory.origin) for name in wanted) / len(wanted) if wanted else 1

    def _nearness(self, word: str) -> float:
        return 1 if word in self.shared else self.mind.atlas.meanings.closest(word, sorted(self.own))

    def _coverage(self) -> float:
        near = [self._nearness(word) for word in sorted(self.query.words)]
        return sum(each for each in near if each >= AKIN) / len(near) if near else 1

    def _literal(self) -> float:
        return len(self.shared) / len(self.query.words) if self.query.words else 0

    def is_of_them(self) -> bool:
        """News is worth offering though it is of somebody else, if it is plainly the news that is meant."""
        if self._named() == 1:
            return True
        if self.query.asker in set(self.query.cast) - {*self.cast, self.memory.origin}:
            return bool(self.memory.claim and self.memory.claim.start and self.shared)  # "When should I come?"
        unowned = not self.cast and bool(self.shared)  # "Your counter" is remembered as "the counter".
        return bool(self.memory.claim) and (
            unowned or (self._literal() > 0.5 and len(self.shared) > 1) or self._is_meant()
        )

    def _is_meant(self) -> bool:
        least = AKIN if self._literal() == 1 and self.query.others else SAME
        return bool(self.shared) and (self.cosine >= least or (self._named() > 0 and self._literal() >= 0.5))

    def promise(self) -> float:
        return self.cosine + 0.5 * self._literal() + 0.2 * self._named() - 0.2 * self.is_routine

    def answers(self) -> bool:
        query = self.query
        if _WHENCE.search(query.text) and not query.words:
            return not self.is_routine and " from " in self.memory.text
        if not query.words:
            return not self.is_routine and len(query.cast) > 1 and bool(key_words(query.text) & self.own)
        if self.is_routine:
            timely = is_timely(self.memory, query.when, self.mind.now) is not False
            return timely and self._coverage() >= ROUTINE_COVERAGE and not _AHEAD.search(query.text)
        of_both = len(query.cast) > 1 and self._named() == 1 and self.cosine >= AKIN
        lenient = query.is_open or of_both or bool(_WONDERS.match(query.text))
        lacking = [word for word in sorted(query.words) if self._nearness(word) < SAME]
        if self._literal() <= 0.5 and any(map(cue("checked").fullmatch, lacking)) and not query.is_open:
            return False  # A funeral is not a party, however alike they sound.
        if not query.is_open and self._is_stray([word for word in lacking if not cue("general").fullmatch(word)]):
            return False
        if lacking and self.shared and self.shared <= _place_words() and not query.is_open:
            return False  # Not everything at the pub is the fight at the pub.
        if self._literal() <= 0.5 and key_words(" ".join(re.findall(r"(?<= )[A-Z]\w+", query.text))) & set(lacking):
            return False  # Nor is one town another.
        if not self.shared and lacking and self.cosine < (LEAST_COSINE if query.is_open else AKIN if lenient else SAME):
            return False
        return self._coverage() + self.cosine >= (REMINDS if lenient and self.memory.claim else ANSWERS)

    def _is_stray(self, lacking: list[str]) -> bool:
        """Whether the words that it shares with the question are there by chance."""
        query, claim = self.query, self.memory.claim
        if re.match(rf"{re.escape(self.mind.name)} likes \w+ing\b", self.memory.text) and _CIRCUMSTANCE.match(
            query.text
        ):
            return True
        residents = [name for name in self.cast if name in self.mind.atlas.voices]
        unasked = residents and not {self.mind.name, *query.others} & set(residents) and not (claim and claim.start)
        if unasked and lacking and not re.search(r"\bwho\b", query.text, re.I):
            return self._literal() <= 0.5 or any(f"the {word} " in query.text for word in lacking)
        return bool(lacking) and len(self.shared) == 1 and self.cosine < AKIN

    def _as_noun(self, word: str) -> str:
        """The word as the question has it, if there it is a noun of substance."""
        text = self.query.text
        named = re.search(rf"{_BEFORE_NOUN}({re.escape(word)}\w*){_AFTER_NOUN}", text)
        if not named or not is_noun(named[1]) or cue("slight").fullmatch(word):
            return ""
        after_subject = len(named[0].split()) > 2 and re.search(
            r"\b(do|does|did|will|would|can) $", text[: named.start()]
        )
        return "" if after_subject and "VB" in tenses(named[1]) else named[1]

    def score(self) -> float:
        memory, claim = self.memory, self.memory.claim
        is_progress = claim is not None and claim.sort == "fact" and bool(claim.topic)
        timely = is_timely(memory, self.query.when, self.mind.now)
        pointed = bool(
            re.search(r"\b(when|what (time|day))\b", self.query.text, re.I) and re.search(r"\d", memory.text)
        )
        light = len((key_words(self.query.text) - self.query.words) & self.own)
        pointed |= bool(_WHENCE.search(self.query.text)) and " from " in memory.text
        merits = 0.3 * self._named() + 0.15 * (bool(claim) + bool(timely) + pointed) + 0.1 * light
        is_idea = claim is not None and claim.sort in ("aim", "opinion")
        faults = (
            0.45 * is_progress + 0.2 * self.is_routine + 0.3 * (is_idea and bool(_HAPPENED.search(self.query.text)))
        )
        return self._coverage() + 1.5 * self.cosine + merits - faults + 0.01 * self.mind.memories.importance(memory)

    def finding(self) -> Finding:
        query, memory = self.query, self.memory
        if (wrong := contradiction(self.mind, query, memory, self.cast)) is not None:
            return Finding(memory, "contradicted", wrong)
        if not (self.shared or query.is_open) and query.words and self.cosine < SAME:
            return Finding(memory, "guessed")
        if self._coverage() + self.cosine < ANSWERS and query.words and not self.is_routine:
            return Finding(memory, "guessed")
        left = [word for word in sorted(query.words - self.shared) if not cue("general").fullmatch(word)]
        for word in [] if query.is_open else left:
            if (noun := self._as_noun(word)) and self._nearness(word) < SAME:
                return Finding(memory, "partial", f"any {noun}")
        if left and not query.is_open and min(map(self._nearness, left)) < SAME:
            return Finding(memory, "partial")
        timely = query.when is None or is_timely(memory, query.when, self.mind.now)
        negated = cue("negation").search(f"{query.text} {text_of(memory)}")
        whole = key_words(query.text) - key_words(" ".join(query.cast)) - {"ever"} <= self.own | self.shared
        whole &= "you like" not in query.text or "likes" in memory.text  # To have done a thing is not to like it.
        whole &= not re.search(r"\b(in|on|with) (it|them|this|that)\W*$", query.text)
        exact = whole and timely and not negated and query.cast == [name for name in self.cast if name in query.cast]
        return Finding(memory, "exact" if exact else "fitting")
