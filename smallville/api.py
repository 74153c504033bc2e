"""Smallville from Python: what the commands do, on a town that stays open.

with open_town("smallville", model="habit") as town:
    town.whisper("Klaus", "You want to learn the piano.")
    town.run("6h")
    print(town.ask("Klaus", "What are your plans?").text)
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import TYPE_CHECKING, Any

from smallville.errors import InputError
from smallville.lab.surveys.asking import survey
from smallville.lab.surveys.items import Answer
from smallville.lab.surveys.survey_file import Questions, read_survey
from smallville.llm.embeddings import DEFAULT_EMBEDDING, Embedder, check_fetched
from smallville.mind.inner.signals import Rated
from smallville.mind.memory import Memory
from smallville.town import export as tables
from smallville.town import headless, snapshot
from smallville.town.commands import MoveIn, Say, SetState, Whisper
from smallville.town.files.cast import Given, read_newcomers
from smallville.town.files.pulling import read_lever
from smallville.town.files.scenario import DEFAULT_ROLE, DEFAULT_TOWN, read_moment
from smallville.town.launch import choose_model, find_save, open_session
from smallville.town.models.lineup import Lineup
from smallville.town.save import Save, is_save
from smallville.town.session import Session
from smallville.town.twins.compare import compare as compare_saves
from smallville.town.twins.fork import fork as fork_save
from smallville.town.twins.kin import beside
from smallville.town.twins.twin_views import Comparison
from smallville.town.why.news import News
from smallville.town.why.trace import news_with
from smallville.town.workers.cluster import Workers, choose_workers
from smallville.world.clock import DAY, moment_of, read_length, stamp, tick_of
from smallville.world.names import find_name

if TYPE_CHECKING:
    from smallville.lab.measures.taking import OwnMeasure

LONGEST_RUN = 36_500 * DAY


@dataclass(frozen=True, slots=True)
class Reply:
    resident: str
    text: str
    decided_by: str
    memories: list[Memory]  # Those that it drew on.


class OpenTown:
    """Every change is saved as it happens."""

    def __init__(self, session: Session, began: float) -> None:
        self.session, self._began = session, began

    def __enter__(self) -> "OpenTown":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def time(self) -> datetime:
        return moment_of(self.session.town.now)

    @property
    def residents(self) -> list[str]:
        return list(self.session.town.names)

    def run(self, length: str, go_on: Callable[[], bool] = lambda: True) -> dict[str, Any]:
        """Runs for `90m`, `6h` or `1d6h`, or until `go_on` returns False, and returns the summary."""
        headless.run(self.session, ticks_in(length), go_on)
        self.session.keep(now=True)
        return self.summary()

    def summary(self) -> dict[str, Any]:
        """What `run --json` prints. The counts are those since the town was opened."""
        return summarise(self.session, self._began)

    def whisper(self, name: str, text: str) -> None:
        self.session.submit(Whisper(name, text))
        headless.serve(self.session)

    def set_state(self, address: str, state: str) -> None:
        self.session.submit(SetState(address, state))

    def pull(self, **lever: object) -> None:
        """Takes the keys of a scenario's event, such as `weather="rain"`."""
        self.session.submit(read_lever(lever))

    def move_in(self, *files: Given, **persona: Any) -> list[str]:
        """Newcomers come now: those of persona files, CSV files or dicts, and the one whose keys are given."""
        town = self.session.town
        household = read_newcomers([*files, *([persona] if persona else [])], town.places, town.names)
        self.session.submit(MoveIn(household))
        self.session.keep(now=True)
        return [newcomer.name for newcomer in household]

    def state(self, address: str) -> str:
        town = self.session.town
        return town.things.state(town.places.find(address).id)

    def say(self, name: str, text: str, role: str = DEFAULT_ROLE) -> Reply:
        """Speaks to a resident, who will remember it. The clock does not move."""
        line = headless.converse(self.session, Say(name, role, text))
        held = self.session.held(self.session.town.numbers[line.speaker])
        return Reply(line.speaker, line.text, line.maker, [held[key] for key in line.drew_on if key in held])

    def ask(self, name: str, question: str, role: str = DEFAULT_ROLE) -> Reply:
        """Interviews a copy of the resident, so that the town stays as it is."""
        with self.session.copy() as twin:
            return OpenTown(twin, self._began).say(name, question, role)

    def rate(self, question: str, **poll: object) -> dict[str, Rated]:
        """Puts a poll to a copy of the town, and gives each resident's answer. It takes that lever's other keys."""
        with self.session.copy() as twin:
            return headless.poll(twin, read_lever({"poll": question, **poll}))

    def survey(self, questions: Questions, to: str = "") -> list[Answer]:
        """Takes a survey's file, name or keys, or a list of questions. Residents remember nothing of it."""
        return list(survey(self.session, read_survey(questions), to))

    def memories(self, name: str) -> list[Memory]:
        """All of them, oldest first."""
        name = find_name(name, self.residents)
        saved = {memory.id: memory for memory in self.session.save.memories(name)[::-1]}
        return list((saved | self.session.held(self.session.town.numbers[name])).values())

    def export(self, out: str | Path, moves: bool = False) -> list[Path]:
        self.session.keep(now=True)
        return tables.export(self.session.save, Path(out), moves)

    def fork(self, at: str | datetime | None = None, save: str | Path | None = None) -> dict[str, Any]:
        """Starts a twin from a past moment, or from now. This town stays open."""
        self.session.keep(now=True)
        return fork(self.session.save.path, at or self.time, save)

    def screenshot(self, out: str | Path, select: str | None = None) -> None:
        from smallville.game.window import screenshot
        from smallville.town.watch.live import Local

        if Path(out).suffix.lower() != ".png":  # A slip must not draw over a save.
            raise InputError(f"{out} is not a .png file. Name one.")
        selected = find_name(select, self.residents) if select else None
        with self.session.copy() as twin:
            screenshot(Local(twin), Path(out), selected)

    def close(self) -> None:
        self.session.close()


def open_town(
    town: str | Path = DEFAULT_TOWN,
    *,
    save: str | Path | None = None,
    seed: int | None = None,
    model: str | None = None,
    base_url: str | None = None,
    budget: int | None = None,
    cohort: int | str | Sequence[str] | None = None,
    embedding: str | None = None,
    read_only: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
) -> OpenTown:
    """Opens a save, or starts a town from a scenario. Raises InputError or SmallvilleError, as do all the rest."""
    lineup = choose_model(town, model, base_url, budget, _as_typed(cohort))
    crew = choose_workers(workers, cluster)
    path = find_save(town, None if save is None else Path(save), seed, embedding, lineup.cohort)
    return wake_town(path, lineup, read_only, crew)


def _as_typed(cohort: int | str | Sequence[str] | None) -> str:
    if isinstance(cohort, Sequence) and not isinstance(cohort, str):
        return ", ".join(cohort) or "0"
    return "" if cohort is None else str(cohort)


def wake_town(save: Path, models: Lineup | str, read_only: bool = False, workers: Workers | None = None) -> OpenTown:
    """Opens a save with models that have been chosen already."""
    began = monotonic()
    session = open_session(save, models, writing=not read_only, workers=workers)
    try:
        session.wake(asking=not read_only)
    except BaseException:
        session.close()
        raise
    return OpenTown(session, began)


@contextmanager
def glance_at(town: str | Path, seed: int | None = None) -> Iterator[OpenTown]:
    """A town to look at, which needs no language model and leaves no file."""
    with TemporaryDirectory() as folder:
        saved = is_save(Path(town)) or str(town).lower().endswith(".town")
        save = find_save(town, seed=seed) if saved else find_save(town, Path(folder, "a.town"), seed, DEFAULT_EMBEDDING)
        with wake_town(save, "habit", read_only=saved) as opened:
            yield opened


def export(save: str | Path, out: str | Path, moves: bool = False) -> list[Path]:
    with closing(Save(Path(save))) as file:
        return tables.export(file, Path(out), moves)


def move_in(save: str | Path, *files: Given, **persona: Any) -> dict[str, Any]:
    """It needs no language model, and the save goes on afterwards with the one that it last used."""
    with closing(Save(Path(save), writing=True)) as file:
        check_fetched(embedding := file.start().embedding)
        with OpenTown(Session(file, Embedder(embedding)), monotonic()) as town:
            town.session.wake()
            newcomers = town.move_in(*files, **persona)
            return {"save": str(save), "time": str(town.time), "residents": len(town.residents), "newcomers": newcomers}


def trace(save: str | Path, words: str) -> list[News]:
    """Each piece of news that has all of these words, with who knows it, from whom and since when."""
    with closing(Save(Path(save))) as file:
        return news_with(file, words)


def replay(save: str | Path) -> dict[str, Any]:
    """Lives a save's journal again with no model. Raises SmallvilleError if the town comes out differently."""
    began = monotonic()
    with closing(Save(Path(save))) as file:
        return summarise(headless.replay(file, Embedder(file.start().embedding)), began)


def fork(parent: str | Path, at: str | datetime, save: str | Path | None = None) -> dict[str, Any]:
    """Starts a twin town from a past moment, by default beside its parent. Returns what `fork --json` prints."""
    parent = Path(parent)
    with closing(Save(parent)) as file:
        start = file.start()
    try:
        tick = tick_of(at.replace(tzinfo=None)) if isinstance(at, datetime) else read_moment(at, start.tick)
    except ValueError as error:
        raise InputError(f"{error}.") from error
    path = beside(parent) if save is None else Path(save)
    lineage = fork_save(parent, tick, path, Embedder(start.embedding))
    with closing(Save(path)) as file:
        state, newcomers = file.snapshot_at(lineage.tick), file.newcomers()
    return {
        "save": str(path),
        "time": stamp(lineage.tick),
        "residents": len(start.cast) + len(newcomers),
        "state_hash": snapshot.hash_of(state),
        "parent_time": stamp(lineage.end),
        "note": lineage.note,
    }


def compare(twin: str | Path, other: str | Path | None = None) -> Comparison:
    """How a twin differs from its parent, or from another town of the same map and cast."""
    return compare_saves(Path(twin), None if other is None else Path(other))


def study(
    design: str | Path,
    out: str | Path,
    *,
    quick: bool = False,
    seeds: int | None = None,
    observed: str | Path | None = None,
    measures: "Mapping[str, OwnMeasure] | None" = None,
    model: str | None = None,
    base_url: str | None = None,
    also: Sequence[str] = (),
    budget: int | None = None,
    cohort: int | str | Sequence[str] | None = None,
    workers: int | None = None,
) -> dict[str, Any]:
    """Runs what is left of a study, and writes its report. Returns what `study --json` prints.

    Each of the `measures` is given a finished run, and returns a number, or one for each resident.
    If a run has failed, it raises SmallvilleError once the report is written.
    """
    from smallville.lab.runs.conducting import Launch
    from smallville.lab.studying import Request, claiming, prepare, report
    from smallville.town.workers.cluster import choose_workers

    lineup, crew = choose_model("", model, base_url, budget, _as_typed(cohort)), choose_workers(workers, None)
    table = None if observed is None else Path(observed)
    request = Request(design, Path(out), lineup, quick, seeds, also, crew, table, measures or {})
    with claiming(plan := prepare(request)):
        (launch := Launch(plan, crew)).conduct()
        findings = report(request, launch)
    findings.raise_failures()
    return findings.summary()


def ticks_in(length: str) -> int:
    try:
        ticks = read_length(length)
    except ValueError as error:
        raise InputError(f"{error}.") from error
    if ticks > LONGEST_RUN:
        raise InputError(f"{length!r} is longer than a hundred years. Run for less.")
    return ticks


def summarise(session: Session, began: float) -> dict[str, Any]:
    town, tally, (prompt, reply) = session.town, session.tally, session.tokens()
    spending, cohort = session.spending(), session.desk.models.cohort if session.desk else None
    return {
        "save": str(session.save.path),
        "time": stamp(town.now),
        "residents": len(town.names),
        "ticks": tally.ticks,
        "seconds": round(monotonic() - began, 2),
        "state_hash": session.state_hash(),
        "answers": {maker: tally.answers[maker] for maker in ("model", "mixed", "habit")},
        "tokens": {"prompt": prompt, "reply": reply},
        "budget": {"spent": spending.tokens, "cap": spending.cap},
        "cost": None if spending.money is None else {"amount": round(spending.money, 6), "currency": spending.currency},
        "model": session.desk.models.name if session.desk else "habit",
        "model_share": tally.share,
        "cohort": cohort.among(town.names) if cohort else None,
        "failed_questions": tally.failed,
        "stopped_by_checks": tally.stopped,
        "reused_answers": tally.reused,
    }
