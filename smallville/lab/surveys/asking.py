"""Puts a survey to a copy of a town. No answer is applied, so no question colours the next."""

from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import Any

from smallville.errors import InputError
from smallville.lab.surveys.items import BASELESS, BETWEEN, OTHER, Answer, Item, Survey
from smallville.lab.surveys.picking import Labelled, Pick, Picked
from smallville.lab.surveys.spelling import respelt, spellings
from smallville.mind.inner import rate
from smallville.mind.inner.signals import Polled
from smallville.mind.memory import Maker
from smallville.mind.mind import Mind, Talk
from smallville.mind.phrases import Speech
from smallville.mind.question import Question
from smallville.mind.signals import Line
from smallville.mind.speak import Speak
from smallville.town.levers.audience import reached
from smallville.town.models.answering import answer
from smallville.town.models.desk import task_of
from smallville.town.models.exchange import Exchange
from smallville.town.session import Session
from smallville.world.names import plain

AT_ONCE = 16  # Questions that are with a model together. A server's own throttle may allow fewer.


@dataclass(slots=True)
class _Posed:
    item: Item
    row: int  # Of a matrix, from 1.
    other: str
    text: str
    mind: Mind
    question: Question[Any]
    exchange: Exchange
    reply: Future[Any] | None = None


def survey(session: Session, questions: Survey, to: str = "") -> Iterator[Answer]:
    """Of those, or else of all whom it is for, as they now are. Raises InputError, or the model's failure."""
    town, to = session.town, plain(to) or questions.to
    personas = [town.populace.persona(number) for number in range(len(town.names))]
    if not (numbers := reached(to, personas, town.places, town.start.seed)):
        raise InputError(f"{to!r} fits nobody in this town. Ask others.")
    known = spellings(town.names, town.places)
    questions = replace(questions, items=tuple(respelt(item, known) for item in questions.items))
    return chain.from_iterable(put(session, questions, numbers, len(personas)))


def put(session: Session, questions: Survey, numbers: Sequence[int], among: int) -> Generator[list[Answer], None, None]:
    """Gives each resident's answers in turn. The others whom they are asked about are of the first `among`."""
    ring = sorted(range(among), key=lambda number: Random(repr((session.town.start.seed, number, "ring"))).random())
    together = max(1, AT_ONCE // sum(item.size for item in questions.items))
    posed: list[list[_Posed]] = []
    with session.copy() as twin:
        pool = ThreadPoolExecutor(AT_ONCE, "survey")
        try:
            for first in range(0, len(numbers), together):
                for number in numbers[first : first + together]:
                    posed.append([])
                    for each in _questions_for(twin, questions, number, ring):
                        posed[-1].append(_sent(twin, each, pool))
                while posed:
                    answers = _with_sums(questions, list(map(_answer, posed[0])))
                    _count(session, posed.pop(0))
                    yield answers
        finally:
            pool.shutdown(cancel_futures=True)
            _count(session, [each for own in posed for each in own])


def _neighbours(number: int, ring: list[int], count: int) -> list[int]:
    """Those on either side in a ring that the seed has shuffled, so that the two of a pair are asked of each other."""
    at, steps = ring.index(number), (way * step for step in range(1, count + 1) for way in (1, -1))
    return [each for each in dict.fromkeys(ring[(at + step) % len(ring)] for step in steps) if each != number][:count]


def _questions_for(twin: Session, questions: Survey, number: int, ring: list[int]) -> Iterator[_Posed]:
    names = twin.town.names
    for item in questions.items:
        others = [names[each] for each in _neighbours(number, ring, item.others)] if item.others else [""]
        texts = [(row, f"{item.text} {words}") for row, words in enumerate(item.rows, 1)] or [(0, item.text)]
        for other, (row, text) in ((other, each) for other in others for each in texts):
            mind, text = copy(twin.town.minds[number]), text.replace(OTHER, other)
            question = _question(mind, item, text, questions.role)
            question.id, question.resident, question.asked = f"r{number}-{item.name}", mind.name, mind.now
            yield _Posed(
                item, row, other, text, mind, question, Exchange(mind.now, mind.name, question.id, question.kind)
            )


def _question(mind: Mind, item: Item, text: str, role: str) -> Question[Any]:
    """For an open one, the mind is put in a talk."""
    scale = item.scale
    poll = Polled(text, scale.least, scale.most, scale.low, scale.high)
    recalled = rate.asked(mind, poll).recalled
    if item.options:
        return Pick(text=text, options=item.options, several=item.kind == "multiple", asker=role, recalled=recalled)
    if item.kind != "text":
        return Labelled(poll=poll, labels=scale.labels, recalled=recalled)
    mind.talk = Talk("interview", (role,), True, [Line(mind.now, "interview", role, mind.name, text, "person")])
    return Speak(recalled=recalled)


def _sent(twin: Session, posed: _Posed, pool: ThreadPoolExecutor) -> _Posed:
    models, mind = twin.desk.models if twin.desk else None, posed.mind
    if models is None or (models.cohort and not models.cohort.holds(mind.number, mind.name)):
        return posed
    if (member := models.member_for(posed.question.kind)) and (task := task_of(posed.question, member.model.led, mind)):
        posed.reply = pool.submit(answer, member.model, task, posed.exchange, mind.seed)
    return posed


def _count(session: Session, posed: list[_Posed]) -> None:
    session.tally.prompt_tokens += sum(each.exchange.prompt_tokens for each in posed)
    session.tally.reply_tokens += sum(each.exchange.reply_tokens for each in posed)


def _answer(posed: _Posed) -> Answer:
    item, reply = posed.item, posed.reply.result() if posed.reply else None
    maker: Maker = "habit" if reply is None else posed.exchange.maker
    reply = posed.question.habit(posed.mind) if reply is None else reply
    name = item.row_names[posed.row - 1] if posed.row else item.name
    kind = "rating" if posed.row else item.kind
    blank = Answer(posed.mind.name, name, kind, posed.text, "", None, maker, float(maker != "habit"), other=posed.other)
    if isinstance(reply, Speech):
        return replace(blank, answer=reply.text, sources=reply.drew_on)
    if isinstance(reply, Picked):
        value = _value_of(item, reply.options)
        return replace(blank, answer=BETWEEN.join(reply.options), value=value, basis=reply.basis, sources=reply.sources)
    scale = item.scale
    words = scale.labels[reply.answer - scale.least] if scale.labels else str(reply.answer)
    score = scale.least + scale.most - reply.answer if posed.row in item.reversed else reply.answer
    sources = posed.question.recalled if maker != "habit" or reply.basis == "memories" else ()
    return replace(blank, answer=words, value=score, basis=reply.basis, sources=sources)


def _value_of(item: Item, chosen: tuple[str, ...]) -> int | None:
    if item.kind == "multiple":
        return len(chosen)
    if item.kind == "yes or no":
        return int(chosen == item.options[:1])
    return item.options.index(chosen[0]) + 1 if chosen else None


def _with_sums(questions: Survey, answers: list[Answer]) -> list[Answer]:
    sums = []
    for item in (item for item in questions.items if item.rows):
        names = set(item.row_names)
        rows = [each for each in answers if each.item in names]
        total, share = sum(each.value or 0 for each in rows), sum(each.model_share for each in rows) / len(rows)
        maker: Maker = rows[0].decided_by if len({each.decided_by for each in rows}) == 1 else "mixed"
        basis = BASELESS if any(each.is_baseless for each in rows) else ""
        sums.append(Answer(rows[0].resident, item.name, "matrix", item.text, str(total), total, maker, share, basis))
    return answers + sums
