"""Runs a town with no window. Each answer is applied exactly at its due tick, so a model's speed never changes the story."""

from collections.abc import Callable

from smallville.errors import InputError, SmallvilleError
from smallville.mind.meanings import Embed
from smallville.mind.signals import Line
from smallville.town import snapshot
from smallville.town.commands import Input, Leave, Say
from smallville.town.controller import RULES, Town
from smallville.town.desk import Job
from smallville.town.records import Record
from smallville.town.save import Save
from smallville.town.session import Session

POLL_SECONDS = 0.1
ENOUGH_TO_JUDGE = 20  # Questions, of which at least half must have had a usable reply.

GoOn = Callable[[], bool]


def run(session: Session, ticks: int, go_on: GoOn = lambda: True) -> None:
    """`go_on` is called between ticks and while waiting. Raises ModelError rather than finish quietly on habit."""
    desk, end = session.desk, session.town.now + ticks
    while desk and not desk.model.ready(POLL_SECONDS):
        if not go_on():
            return
    while session.town.now < end and go_on() and all(_wait(session, job, go_on) for job in session.jobs_due()):
        session.tick()
        _judge(session, ENOUGH_TO_JUDGE)
    _judge(session, 3)


def _judge(session: Session, enough: int) -> None:
    tally = session.tally
    if session.desk and tally.asked >= enough and 2 * tally.failed > tally.asked:
        raise SmallvilleError(
            f"{session.desk.model.name} gave no usable reply to {tally.failed} of {tally.asked} questions. "
            f"The town is saved in {session.save.path}; go on with a more capable model."
        )


def _wait(session: Session, job: Job, go_on: GoOn) -> bool:
    assert session.desk
    while not session.desk.wait(job, POLL_SECONDS) and go_on():
        pass
    if session.desk.failure:
        raise session.desk.failure
    return job.done


def serve(session: Session) -> None:
    """Settles all that a person is waiting for, without moving the clock."""
    while questions := session.urgent():
        while session.desk and not session.desk.model.ready(POLL_SECONDS):
            pass
        if session.desk and (job := session.desk.jobs.get(questions[0].id)):
            _wait(session, job, lambda: True)
        session.serve_person()


def converse(session: Session, say: Say) -> Line:
    heard: list[Record] = []
    session.listeners.append(heard.append)
    try:
        session.submit(say)
        serve(session)
    finally:
        session.listeners.pop()
    session.submit(Leave(say.to))
    return [record for record in heard if isinstance(record, Line)][-1]


def replay(save: Save, embed: Embed, go_on: Callable[[Session], object] = bool) -> Session:
    """Lives the save's journal again with no model, and raises SmallvilleError if the town comes out differently."""
    kept = save.snapshot()
    if kept is None or save.rules() != {RULES}:
        reason = (
            "has not run yet" if kept is None else "was made under other rules, so it can go on but not be replayed"
        )
        raise InputError(f"{save.path} {reason}.")
    session = Session(save, embed)
    town: Town = session.town
    with save.reading():
        session.note(town.found())
        due: list[Input] = []
        for tick, between_ticks, given in (*save.journal(), (kept[0], True, None)):
            while town.now < tick - (not between_ticks):
                session.note(town.tick(due))
                due = []
                go_on(session)
            if not between_ticks and given:
                due.append(given)
            elif given:
                session.note(town.apply(given))
    session.tally.ticks = town.now - town.start.tick
    if snapshot.take(town) != kept[1]:
        raise SmallvilleError(f"{save.path} does not replay: its journal leads to another town than the one saved.")
    return session
