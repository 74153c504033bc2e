"""Holds the names in a survey against the town's, since nobody has heard of a place that is misspelt."""

import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from smallville.errors import InputError
from smallville.lab.surveys.items import Item
from smallville.world.names import fold
from smallville.world.places import Places

SLIP = 0.9  # How alike, by difflib, a name must be to another to be taken for a slip of the pen.
_PROPER = re.compile(r"\b[A-Z][\w'’]*(?: [A-Z][\w'’]*)+")


def spellings(residents: Iterable[str], places: Places) -> dict[str, str]:
    """The names of a town's residents and areas, by their folded forms."""
    return {fold(name): name for name in (*residents, *(area.name.removeprefix("The ") for area in places.areas))}


def respelt(item: Item, known: dict[str, str]) -> Item:
    """With the town's own accents and apostrophes. Raises InputError for a name that is nearly one of the town's."""

    def spelt(found: re.Match[str]) -> str:
        words = found[0].split()
        for name in (" ".join(words[at:]) for at in range(len(words) - 1)):  # It may follow a sentence's first word.
            if fold(name) in known and not name.endswith(("'s", "’s")):
                return found[0].replace(name, known[fold(name)])
            if any(fold(name).startswith(each) for each in known):
                break
            for near in get_close_matches(fold(name), known, 1, SLIP):
                raise InputError(f"{name!r} is not in this town. Write {known[near]}")
        return found[0]

    def whole(text: str) -> str:
        return _PROPER.sub(spelt, text)

    return replace(
        item, text=whole(item.text), rows=tuple(map(whole, item.rows)), options=tuple(map(whole, item.options))
    )
