"""Comparing names as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from smallville.errors import InputError

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")  # Unicode's categories Cc and Cs.
_REORDERING = re.compile(r"[\u202a-\u202e\u2066-\u2069]")


@lru_cache(maxsize=65536)
def fold(name: str) -> str:
    """Without letter case, accents, apostrophes, punctuation or extra spaces."""
    bare = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.casefold()))
    return " ".join(re.findall(r"\w+", bare)) or bare.strip()


def has_words(text: str, words: str) -> bool:
    """Whole, in that order, and in any letter case."""
    return f" {fold(words)} " in f" {fold(text)} "


def find_name(words: str, names: Sequence[str]) -> str:
    """The one full name that these words are, or are part of. Raises InputError."""
    wanted = fold(words)
    found = [n for n in names if fold(n) == wanted] or [n for n in names if has_words(n, words)]
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(f"{words!r} could be {' or '.join(found[:4])}. Give the full name")
    known = {part: name for name in names for part in (*fold(name).split(), fold(name))}
    near = get_close_matches(wanted, known, 1, 0.6)
    hint = f"Did you mean {known[near[0]]}?" if near else f"Residents include {', '.join(names[:3])}"
    raise InputError(f"Nobody is called {words!r}. {hint}")


def plain(text: str) -> str:
    """One line of text with no control characters, so that it stays text in a terminal or a panel."""
    printable = text if text.isprintable() else _REORDERING.sub("", _CONTROL.sub(" ", text))
    return " ".join(printable.split())


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def ended(words: str) -> str:
    """With a full stop, unless they end a sentence already."""
    return words if words.endswith(("”", ".", "?", "!")) else f"{words}."
