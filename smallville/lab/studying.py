"""A study from end to end: planned, lived and reported, in a folder that it can be taken up from."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock, Timeout

from smallville.errors import InputError, SmallvilleError
from smallville.lab.design.reading import SHIPPED, read_study
from smallville.lab.design.study_file import MOST_SEEDS
from smallville.lab.measures.taking import OwnMeasure
from smallville.lab.report.gathering import LONG_TABLES, gather
from smallville.lab.report.page import write_page
from smallville.lab.report.results import TABLES, Result, caution, results_of, write_tables
from smallville.lab.runs.conducting import Launch
from smallville.lab.runs.plan import Plan, make_plan, offered
from smallville.llm.choice import Choice
from smallville.llm.embeddings import DEFAULT_EMBEDDING, fetch, hub_name
from smallville.town.controller import RULES
from smallville.town.models.lineup import Lineup
from smallville.town.models.settings import read_settings
from smallville.town.workers.cluster import Workers

PAGE = "report.html"
MOST_TOLD = 3  # Different causes of failure, in an error. The report has them all.


@dataclass(frozen=True)
class Request:
    """What the user has asked for, beside the study's file."""

    study: str | Path
    out: Path
    lineup: Lineup
    quick: bool = False
    seeds: int | None = None
    also: Sequence[str] = ()
    workers: Workers | None = None
    observed: Path | None = None
    measures: Mapping[str, OwnMeasure] = field(default_factory=dict)


@dataclass(frozen=True)
class Findings:
    launch: Launch
    results: list[Result]  # Of everybody.
    cautions: dict[str, str]  # By measure.

    def summary(self) -> dict[str, Any]:
        """What `study --json` prints."""
        plan, spending = self.launch.plan, self.launch.spending
        logs = [(run, run.log()) for run in plan.all]
        return {
            "report": str(plan.out / PAGE),
            "results": [result.row() for result in self.results],
            "cautions": self.cautions,
            "runs": [str(run.save) for run in plan.runs],
            "failed": [{"arm": run.name, "seed": run.seed, "why": log.failure} for run, log in logs if not log.done],
            "budget": {"spent": spending.tokens, "cap": spending.cap},
        }

    def raise_failures(self) -> None:
        if failed := self.summary()["failed"]:
            whys = list(dict.fromkeys(each["why"] for each in failed))[:MOST_TOLD]
            count = f"{len(failed)} of {len(self.launch.plan.all)} runs failed, as the report says."
            raise SmallvilleError("\n".join([*whys, f"{count} The same command tries them again."]))


def prepare(request: Request) -> Plan:
    """Raises InputError, and writes nothing."""
    study = read_study(request.study, request.quick, request.observed, list(request.measures))
    if (seeds := request.seeds) is not None:
        if not 1 <= seeds <= MOST_SEEDS:
            raise InputError(f"There cannot be {seeds} seeds. Give --seeds a number from 1 to {MOST_SEEDS:,}.")
        study = replace(study, seeds=tuple(range(1, seeds + 1)))
    settings = read_settings()
    models = [replace(each, prices=settings.prices_of(each.name)) for each in offered(request.lineup, request.also)]
    plan = make_plan(study, request.out, request.lineup, models, hub_name(settings.embedding or DEFAULT_EMBEDDING))
    if request.workers and any(run.lineup.has_embedded for run in plan.all):
        raise InputError(
            "An embedded model uses all the cores already, and each worker would start one. Leave out --workers."
        )
    _check_folder(plan)
    return plan


def _check_folder(plan: Plan) -> None:
    out = plan.out
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file. Give --out a folder.")
    is_a_studys = any(out.glob("runs/*-seed-*.json")) or any(out.glob("warm-ups/*seed-*.json"))
    for name in () if is_a_studys else (PAGE, *(f"{table}.csv" for table in (*TABLES, *LONG_TABLES))):
        if (out / name).exists():
            raise InputError(f"{out / name} exists already, and is no study's. Give --out another folder.")
    there = set(out.glob("runs/*-seed-*.town"))
    if there and there.isdisjoint(run.save for run in plan.runs):
        raise InputError(f"{out} has the runs and the report of a study with other arms. Give --out a new folder.")
    logs = [run.log() for run in plan.all]
    if any(log.rules != RULES for log in logs) and not all(log.done for log in logs):
        raise InputError(
            f"The runs in {out} were lived under another release's rules, so new ones could not be compared with them. "
            "Go on with that release, or give --out a new folder."
        )


@contextmanager
def claiming(plan: Plan) -> Iterator[None]:
    """Runs are lived and reported inside it."""
    fetch(plan.runs[0].start.embedding)
    plan.out.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(plan.out / ".lock", timeout=0).acquire()
    except Timeout as error:
        raise InputError(f"Another study is running in {plan.out}. Wait for it, or give --out another.") from error
    with lock:
        yield


def report(request: Request, launch: Launch) -> Findings:
    """Measures the finished runs anew, so a measure can be changed without living them again."""
    plan = launch.plan
    with TemporaryDirectory(prefix=".", dir=plan.out) as folder:  # So a report that fails leaves the last one whole.
        drafts = Path(folder)
        gathered = gather(plan, request.measures, drafts)
        results = results_of(plan.study, gathered.taken)
        write_tables(plan, gathered.taken, results, drafts)
        write_page(drafts / PAGE, plan, gathered, results, _command(request, plan))
        for draft in list(drafts.iterdir()):
            draft.replace(plan.out / draft.name)
    cautions = {each.name: words for each in plan.study.measures if (words := caution(each, gathered.taken))}
    return Findings(launch, [result for result in results if result.is_main], cautions)


def _command(request: Request, plan: Plan) -> str:
    """With no path or address of the user's."""
    path, main = plan.study.path, request.lineup.main
    words = ["smallville", "study", path.stem if path.parent == SHIPPED else path.name, "--out", "again"]
    words += ["--quick"] * request.quick + ["--model", main.public_name]
    options = {
        "--base-url": "URL" if main.base_url else "",
        "--seeds": request.seeds,
        "--cohort": request.lineup.cohort,
        "--observed": request.observed and request.observed.name,
    }
    words += [word for option, value in options.items() if value for word in (option, str(value))]
    for name in request.also:
        words += ["--also", Choice(name).public_name]
    return shlex.join(words)
