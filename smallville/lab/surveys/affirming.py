"""Habit's yes or no to a survey's question, and what that goes by."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from smallville.lab.surveys.items import BASELESS, UNHEARD_OF
from smallville.lab.wording import survey_cue
from smallville.mind.atlas import cue
from smallville.mind.directions import denies, directions_in, is_unreal, plain_words
from smallville.mind.grammar import key_words, spell_out
from smallville.mind.inner.rate import Mark
from smallville.mind.inner.ties import remembers_meeting
from smallville.mind.lookup import ANSWERS, Finding, best_of, candidates
from smallville.mind.mind import Mind
from smallville.mind.naming import place_in
from smallville.mind.particulars import Query, is_timely, read_query
from smallville.mind.telling import attendance_at, known_occasion, occasion_asked_of

FINE = 100  # Points of the scale on which habit places an answer before it looks for the nearest option.
_AMOUNTS = frozenset({"higher", "lower", "change", "unchanged"})


class Verdict(NamedTuple):
    yes: bool
    basis: str
    sources: tuple[str, ...] = ()


def affirms(mind: Mind, text: str, asker: str, rated: Callable[[], Mark]) -> Verdict:
    """`rated` puts the same question on a scale of FINE points."""
    text = spell_out(text)
    for name in mind.atlas.people_in(text):
        if asked := survey_cue("acquaintance").search(re.sub("|".join(map(re.escape, name.split())), "", text)):
            return Verdict(remembers_meeting(mind, name) or bool(asked["hearsay"] and mind.memories.about(name)), "tie")
    if verdict := _attended(mind, text) or _visited(mind, text, asker):
        return verdict
    if is_of_news(text):
        return _ruled(mind, text, asker) or remembered(mind, text, asker) or Verdict(False, UNHEARD_OF)
    mark = rated()
    by_mark = Verdict(mark.answer > FINE / 2, mark.basis)
    is_liking = mark.basis == "likes" and not survey_cue("deed").search(text)
    is_regard = mark.basis == "tie" and survey_cue("regard").search(text)
    if mark.basis in ("attitude", "prices", "purse") or is_liking or is_regard:
        return by_mark
    is_feeling = mark.basis == "state" and survey_cue("feeling").search(text)
    return remembered(mind, text, asker) or (by_mark if is_feeling else Verdict(False, BASELESS))


def _attended(mind: Mind, text: str) -> Verdict | None:
    """Of "Did you go to the fair?" or "Are you going?". To know of a gathering is not to go to it."""
    occasion = known_occasion(mind, asked := occasion_asked_of(text))
    if not (occasion and (claim := occasion.claim)):
        return Verdict(False, UNHEARD_OF) if cue("occasion").search(asked) and " the " in f" {asked}" else None
    if went := attendance_at(mind, occasion):
        return Verdict(True, "memories", (went.id,))
    is_ahead = claim.sort == "gathering" and (claim.end or 0) > mind.now and not survey_cue("deed").search(text)
    means_to = claim.who == mind.name or bool(mind.agenda.decided.get(claim.id))
    return Verdict(is_ahead and means_to, "memories", (occasion.id,))


def _visited(mind: Mind, text: str, asker: str) -> Verdict | None:
    """Of "Have you been to the pub today?", by where their own deeds were done."""
    query = read_query(mind, text, asker)
    asked = survey_cue("visit").match(query.text)
    place = place_in(mind, f"at {asked['place']}", mind.name) if asked else None
    if not (asked and place):
        return None
    if not key_words(asked["place"]) <= key_words(f"{place.name} {mind.atlas.venues.get(place.id, '')}"):
        return None
    there = (m for m in mind.memories if m.origin == "own act" and m.kind == "observation" and m.where is not None)
    visits = [
        each.id
        for each in there
        # What was learned there may hold at any time, but it was learned at one.
        if place in mind.places[each.where or 0].path
        and is_timely(replace(each, claim=None), query.when, mind.now) is not False
    ]
    if visits:
        return Verdict(True, "memories", (visits[-1],))
    return Verdict(False, UNHEARD_OF if query.when else BASELESS)  # Life before the founding is not remembered.


def _ruled(mind: Mind, text: str, asker: str) -> Verdict | None:
    """Of "Did you hear of the fishing ban?", since a rule is seldom worded as one."""
    if not survey_cue("ruling").search(text):
        return None
    subject = read_query(mind, survey_cue("ruling").sub("rule", text), asker).words
    rules = (each for each in mind.memories.claims.values() if each.claim and each.claim.sort == "rule")
    return next((Verdict(True, "memories", (each.id,)) for each in rules if subject <= key_words(each.text)), None)


def is_of_news(text: str) -> bool:
    """Whether it asks what they know to have happened, so that to remember no such thing is an answer."""
    if survey_cue("awareness").search(text):
        return True
    text = survey_cue("hedge").sub("", text).strip()
    if any(survey_cue(name).search(text) for name in ("personal", "judging", "wishing")):
        return False
    if "unchanged" in directions_in(text) or denies(text, plain_words(text)):
        return False  # To have heard nothing does not tell against "Nothing has changed".
    if directions_in(text) & _AMOUNTS:
        return not is_unreal(text)
    return bool(survey_cue("event").search(text))


def remembered(mind: Mind, text: str, asker: str) -> Verdict | None:
    """By a memory that bears it out, or else by one that says the opposite."""
    if survey_cue("wishing").search(text):
        return None
    query = read_query(mind, text, asker)
    found = answering(mind, query)
    judged = key_words(" ".join(each[0] for each in survey_cue("judging").finditer(query.text)))
    is_of_self = mind.name in query.cast and not directions_in(query.text) and not is_of_news(text)
    for each in found:
        # To have had the coffee is not to praise it, and to know of a thing is not to have done it.
        if not judged <= key_words(each.words) or (is_of_self and mind.name not in each.memory.text):
            continue
        called_off = each.memory.claim and each.memory.claim.sort == "cancellation"
        if each.fit == "exact" or (each.fit == "fitting" and each.share == 1 and not called_off):
            return Verdict(True, "memories", (each.memory.id,))
    if opposed := next((each for each in found if each.fit == "opposed"), None):
        return Verdict(False, "memories", (opposed.memory.id,))
    return Verdict(False, BASELESS) if _knows_only_a_figure(mind, query) else None


def answering(mind: Mind, query: Query) -> list[Finding]:
    """The memories that answer it, the best first."""
    found = candidates(mind, query)
    sure = (each for each in found if each.fit != "contradicted" and (each.promise >= ANSWERS or each.share == 1))
    if directions_in(query.text) & query.words:
        sure = (each for each in sure if each.share == 1)
    return list(sure) if best_of(found, query.is_open) else []


def _knows_only_a_figure(mind: Mind, query: Query) -> bool:
    """To know that a tax is now 30% is to have heard of it, but not to know which way it went."""
    subject = query.words - _AMOUNTS
    figures = (each.text for each in mind.memories if re.search(r"\bnow \W?\d", each.text))
    return query.words > subject > set() and any(subject <= key_words(t) and not directions_in(t) for t in figures)
