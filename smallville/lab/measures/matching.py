"""Whether an answer in words names an entry of the record. It knows a denial from a statement, but no synonyms."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from smallville.lab.surveys.items import Answer
from smallville.mind.grammar import key_words, sentences, spell_out
from smallville.world.names import fold, has_words

Words = frozenset[str]
_DENIAL = re.compile(r"\b(not|never|no|nobody|nothing|cannot|neither|nor)\b(.*?)(?=[,;:.!?]|\bbut\b|$)", re.I)
_SELF = re.compile(r"\b(I|me|my)\b", re.I)
DENIED = "0not0"  # What is put before each word that a denial covers. No word has it, and `fold` keeps it.


def has_phrase(text: str, phrase: str) -> bool:
    """ "I would not wait" does not have "wait"."""
    return has_words(_with_denials(text), _with_denials(phrase))


def _with_denials(text: str) -> str:
    return _DENIAL.sub(
        lambda found: " ".join([found[1], *(DENIED + w for w in fold(found[2]).split()), ""]), spell_out(text)
    )


@lru_cache(maxsize=65536)
def _words(text: str) -> Words:
    text = spell_out(text)
    denied = {DENIED + word for found in _DENIAL.finditer(text) for word in key_words(found[2])}
    return key_words(_DENIAL.sub("", text)) | denied


class Reader:
    def __init__(self, homes: Mapping[str, str]) -> None:
        """`homes` has the area in which each resident lives."""
        self._homes = homes
        self._words = lru_cache(maxsize=65536)(self._with_first_names)

    def _with_first_names(self, text: str) -> Words:
        """Neighbours go by first names, so the rest of a name counts for nothing."""
        for name in (name for name in self._homes if name in text):
            text = text.replace(name, name.split()[0])
        return _words(text)

    def picks(self, answer: Answer, true: Collection[str], rivals: Collection[str]) -> bool:
        """Of people or places: whether the first sentence that names any names more right ones than wrong."""
        right, asked = set(map(self._words, true)), self._words(answer.question)
        wrong = {self._words(each) for each in rivals if each != answer.resident} - right
        for part in sentences(answer.answer):
            said = self._words(
                re.sub(r"\bhome\b", lambda _: self._homes.get(answer.resident, "home"), part, flags=re.I)
            )
            found = [each for each in right | wrong if each <= said and not each <= asked]
            if named := [each for each in found if not any(each < longer for longer in found)]:
                return sum(each in right for each in named) > len(named) / 2
        return False

    def states(self, answer: Answer, entry: str) -> bool:
        """Whether one sentence has more than half of the words of one of the entry's, and not only the question's.

        A curt answer, with no word that the entry lacks, is read together with the question.
        """
        asked, own_name = self._words(answer.question), self._words(answer.resident)
        for wanted in map(self._words, sentences(entry)):
            for part in sentences(answer.answer):
                said = self._words(part)
                shared = wanted & (said | own_name if _SELF.search(part) else said)
                covered = shared | (wanted & asked) if said <= wanted | asked else shared
                if shared - asked and len(covered) > len(wanted) / 2:
                    return True
        return False
