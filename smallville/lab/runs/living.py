"""Lives one run from wherever it has got to, and puts its surveys on the way."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from time import monotonic

from smallville.errors import SmallvilleError
from smallville.lab.runs.run import Log, Return, Run, Sitting
from smallville.lab.surveys.asking import put
from smallville.llm.embeddings import Embedder
from smallville.llm.model import BudgetSpent
from smallville.town import headless
from smallville.town.launch import open_session
from smallville.town.save import Save, create
from smallville.town.session import Session
from smallville.town.twins.fork import fork

TELL_SECONDS = 0.2  # Between two words of how far a run has got.
SETTLE_SECONDS = 5  # For requests that were in flight to be charged.

GoOn = Callable[[float], bool]  # Is told the share of a run that has been lived, and says whether to go on.
embedder = cache(Embedder)  # Its library takes seconds to load a model.


@dataclass(slots=True)
class Stint:
    """What one launch has spent on a run."""

    tokens: int = 0  # On servers.
    money: float | None = None
    out_of_budget: bool = False


def live(run: Run, go_on: GoOn) -> Stint:
    """Whatever goes wrong is written in the run's log, so that the others go on and the report tells of it."""
    log, stint, began = run.log(), Stint(), monotonic()
    if not go_on(log.lived):
        return stint
    if log.is_blank:
        run.save.unlink(missing_ok=True)
        log.records = None
    log.failure, log.is_blank = "", False
    run.keep(log)
    try:
        session = _open(run)
        try:
            with closing(session):
                run.keep(replace(log, records=None))  # After a crash, nobody knows how many it has.
                session.wake()
                done = _to_the_end(run, session, _throttled(run, session, go_on))
                session.keep(now=True)
                log.done, log.state_hash = done, session.state_hash() if done else ""
        finally:
            _account(run, session, log, stint)
    except BudgetSpent:
        stint.out_of_budget = True
    except SmallvilleError as error:
        log.failure = str(error)
    except Exception as error:
        log.failure = f"A fault of the program's own: {error!r}"
    log.seconds = round(log.seconds + monotonic() - began, 1)
    run.keep(log)
    return stint


def _open(run: Run) -> Session:
    embed = embedder(run.start.embedding)
    if run.save.exists():
        _refuse_played(run, "Delete it, to run it anew.")
    else:
        run.answers.unlink(missing_ok=True)
        if run.parent:
            _refuse_played(run.parent, "Delete it, and with a model its seed's runs too, to run them anew.")
            fork(run.parent.save, run.since, run.save, embed, run.start)
        else:
            create(run.save, run.start)
    return open_session(run.save, run.lineup, embed=embed)


def _refuse_played(run: Run, remedy: str) -> None:
    with closing(Save(run.save)) as save:
        if run.log().records not in (None, save.count_records()):
            raise SmallvilleError(f"{run.save} has been played on outside the study. {remedy}")


def _throttled(run: Run, session: Session, go_on: GoOn) -> Callable[[], bool]:
    asked, wanted = 0.0, True

    def ask() -> bool:
        nonlocal asked, wanted
        if wanted and (now := monotonic()) - asked >= TELL_SECONDS:
            asked, wanted = now, go_on(run.share_at(session.town.now))
        return wanted

    return ask


def _to_the_end(run: Run, session: Session, go_on: Callable[[], bool]) -> bool:
    def reach(tick: int) -> bool:
        if session.town.now > tick:
            raise SmallvilleError(f"{run.save} has been played on outside the study. Delete it, to run it anew.")
        headless.run(session, tick - session.town.now, go_on)
        return session.town.now == tick

    answered = {(each.survey, each.tick, each.resident) for each in run.returns()}
    for sitting in run.sittings:
        numbers = [each for each in sitting.numbers if (sitting.survey.name, sitting.tick, each) not in answered]
        if numbers and not (reach(sitting.tick) and _ask(run, session, sitting, numbers, go_on)):
            return False
    return reach(run.until)


def _ask(run: Run, session: Session, sitting: Sitting, numbers: list[int], go_on: Callable[[], bool]) -> bool:
    with closing(put(session, sitting.survey, numbers, len(run.start.cast))) as returns:
        for number, answers in zip(numbers, returns, strict=True):
            run.add(Return(sitting.survey.name, sitting.tick, number, answers))
            if not go_on():
                return False
    return True


def _account(run: Run, session: Session, log: Log, stint: Stint) -> None:
    if session.desk:
        session.desk.models.budget.settle(SETTLE_SECONDS)
    (prompt, reply), spending = session.tokens(), session.spending()
    log.lived = max(log.lived, run.share_at(session.town.now))  # One that failed to wake is at its founding.
    log.failed_questions += session.tally.failed
    log.prompt_tokens, log.reply_tokens = log.prompt_tokens + prompt, log.reply_tokens + reply
    stint.tokens, stint.money = spending.tokens, spending.money
    with closing(Save(run.save)) as save:
        has_lived = any(each.tick > run.since for each in save.checkpoints())
        log.records, log.is_blank = save.count_records(), not (has_lived or run.answers.exists())
