"""The closed questions of a survey: a choice among options, and a scale whose points have labels."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pydantic import Field

from smallville.lab.surveys.affirming import FINE, Verdict, affirms, answering, is_of_news, remembered
from smallville.lab.surveys.items import BASELESS, UNHEARD_OF
from smallville.lab.wording import survey_cue, word_lists
from smallville.mind.atlas import cue_of
from smallville.mind.directions import directions_in, plain_words, words_borne_out
from smallville.mind.grammar import spell_out
from smallville.mind.inner.describing import opinions
from smallville.mind.inner.emotions import mood
from smallville.mind.inner.rate import Mark, Rate
from smallville.mind.inner.signals import Polled
from smallville.mind.lookup import may_tell
from smallville.mind.memory import Maker, Memory
from smallville.mind.mind import Mind
from smallville.mind.money.purse import price_of
from smallville.mind.money.saying import ware_asked_of
from smallville.mind.particulars import read_query
from smallville.mind.prompts import list_of, one_of, render, schema
from smallville.mind.question import Brief, Question
from smallville.society.economy.money import DOLLAR

MIDDLE, AGREED = 0.5, 0.75  # Among the anchors.
_SUM = re.compile(r"\$\d+(\.\d+)?")


@dataclass(frozen=True, slots=True)
class Picked:
    options: tuple[str, ...]
    basis: str
    sources: tuple[str, ...] = ()


@dataclass(kw_only=True)
class Labelled(Rate):
    """A model is shown what every point means."""

    labels: tuple[str, ...]

    def whole(self, mind: Mind) -> Brief[Mark]:
        points = "; ".join(f"{point}: {label}" for point, label in enumerate(self.labels, self.poll.least))
        poll = replace(self.poll, text=f"{self.poll.text} ({points})", low="", high="") if points else self.poll
        return Rate(poll=poll, recalled=self.recalled).whole(mind)


@dataclass(kw_only=True)
class Pick(Question[Picked]):
    """It counts as a poll, so the model that the user has given those answers it."""

    kind, reply, lead, doing = Rate.kind, Picked, Rate.lead, "answer to a survey"

    text: str
    options: tuple[str, ...]
    several: bool
    asker: str

    def habit(self, mind: Mind) -> Picked:
        yes, no, unsure = (self._worded(name) for name in ("saying yes", "saying no", "not saying"))
        if len(yes) == len(no) == 1 and not self.several:
            verdict = affirms(mind, self.text, self.asker, partial(self._mark, mind))
            picked = Picked(yes if verdict.yes else no, verdict.basis, verdict.sources)
        elif priced := self._by_price(mind, [each for each in self.options if each not in unsure]):
            picked = priced
        else:
            places = {each: _anchor(each) for each in self.options if each not in unsure}
            scale = {option: place for option, place in places.items() if place is not None}
            is_scale = not self.several and len(scale) == len(places) and len(set(scale.values())) > 1
            picked = self._on_scale(mind, scale) if is_scale else self._by_memory(mind)
        is_at_a_loss = picked.basis == BASELESS or not picked.options
        return replace(picked, options=unsure[:1]) if unsure and is_at_a_loss else picked

    def _worded(self, name: str) -> tuple[str, ...]:
        return tuple(option for option in self.options if survey_cue(name).match(spell_out(option)))

    def _mark(self, mind: Mind) -> Mark:
        return Rate(poll=Polled(self.text, 0, FINE), recalled=self.recalled, asked=self.asked).habit(mind)

    def _by_price(self, mind: Mind, options: list[str]) -> Picked | None:
        """Of sums of money, the nearest to what they would expect to pay."""
        if not (all(map(_SUM.fullmatch, options)) and mind.purse and survey_cue("price").search(self.text)):
            return None
        if survey_cue("wishing").search(self.text) or not (ware := ware_asked_of(mind, self.text)):
            return None
        cents = price_of(mind, *ware)
        return Picked((min(options, key=lambda each: abs(float(each[1:]) * DOLLAR - cents)),), "prices")

    def _on_scale(self, mind: Mind, scale: dict[str, float]) -> Picked:
        """With nothing to go by it is the middle, as of a rating, or no answer where that would be to take a side."""
        mark = self._mark(mind)
        share, basis, sources = mark.answer / FINE, mark.basis, tuple[str, ...]()
        is_of_a_change = basis in (BASELESS, "memories") and directions_in(self.text) and is_of_news(self.text)
        if is_of_a_change:
            verdict = remembered(mind, self.text, self.asker) or Verdict(False, UNHEARD_OF)
            _, basis, sources = verdict
            share = MIDDLE if not sources else AGREED if verdict.yes else 1 - AGREED
        nearest = min(scale, key=lambda option: abs(scale[option] - share))
        takes_a_side = basis in (BASELESS, UNHEARD_OF) and scale[nearest] != MIDDLE
        return Picked(() if takes_a_side else (nearest,), basis, sources)

    def _by_memory(self, mind: Mind) -> Picked:
        """The options that an answering memory names or, of a question about themselves, that their own life does."""
        found = answering(mind, read_query(mind, self.text, self.asker))
        has_figures = any(re.search(r"\d", each) for each in self.options)  # Which turn up in memories of anything.
        named = _naming(mind, self.options, [each.memory for each in found if each.share == 1 or not has_figures])
        order, of_news = list(named), is_of_news(spell_out(self.text))
        if not (named or has_figures) and survey_cue("personal").search(self.text) and not of_news:
            own = [each for each in mind.memories if each.origin in ("persona", "own act") and may_tell(mind, each)]
            named = _naming(mind, [each for each in self.options if each not in mind.name], own)
            order = sorted(named, key=lambda option: -len(named[option]))
        if chosen := tuple(option for option in self.options if option in (order if self.several else order[:1])):
            return Picked(chosen, "memories", tuple(named[option][-1] for option in chosen))
        return Picked((), UNHEARD_OF if of_news and not found else BASELESS)

    def whole(self, mind: Mind) -> Brief[Picked]:
        option = one_of("Option", self.options)
        answer = list_of(option, 0, len(self.options)) if self.several else option
        form = schema("Picked", reason=(str, Field(max_length=200)), answer=answer)
        people = {name: mind.view_of(name) for name in mind.atlas.people_in(self.text) if name != mind.name}
        state: dict[str, Any] = {"opinions": opinions(mind, mind.settings.topics), "mood": round(mood(mind), 1)}
        asked = {"text": self.text, "options": list(self.options), "several": self.several}
        prompt = render("pick.whole", mind, **state, **asked, people=people, memories=mind.memories.get(self.recalled))

        def read(reply: Any) -> Picked:
            chosen = {each.value for each in (reply.answer if self.several else [reply.answer])}
            return Picked(tuple(filter(chosen.__contains__, self.options)), reply.reason, self.recalled)

        return Brief(prompt, form, read, 100 + sum(map(len, self.options)) // 2)

    def apply(self, mind: Mind, reply: Picked, maker: Maker) -> None:
        """Being surveyed changes nothing."""


def _naming(mind: Mind, options: Sequence[str], memories: list[Memory]) -> dict[str, list[str]]:
    """For each option that some of the memories name, their ids. A place also goes by its kind."""
    named, wanted = dict[str, list[str]](), {option: plain_words(option) for option in options}
    for memory in memories:
        kind = "" if memory.where is None else mind.atlas.venues.get(mind.places[memory.where].area.id, "")
        words = words_borne_out(f"{memory.text} {kind}")
        for option in (option for option, own in wanted.items() if own and own <= words):
            named.setdefault(option, []).append(memory.id)
    return named


def _anchor(option: str) -> float | None:
    return next((float(at) for at, words in word_lists()["anchors"].items() if cue_of(words).search(option)), None)
