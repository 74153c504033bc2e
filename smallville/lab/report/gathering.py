"""Goes through a study's finished runs one at a time. Long tables are written as it goes, and only sums are kept."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from smallville.lab.measures.catalogue import ANSWERS
from smallville.lab.measures.lived import Lived
from smallville.lab.measures.taking import OwnMeasure, Taken, take
from smallville.lab.report.listening import Lottery, Words, harm_in, is_quotable, listen
from smallville.lab.report.uptake import Uptake
from smallville.lab.runs.plan import Plan
from smallville.lab.runs.run import Run
from smallville.lab.surveys.summing import Replies
from smallville.town.collecting import seldom_collecting
from smallville.town.export import Row, writing_table
from smallville.town.save import Save
from smallville.world.clock import stamp

MOST_FLAGGED = 1000  # Different texts that are kept for the page. The table has them all.
_OF_AN_ANSWER = "resident,survey,item,other,question,answer,value,right,made_up,basis,decided_by"
LONG_TABLES = {
    "residents": "measure,arm,seed,resident,value",
    "answers": f"arm,seed,time,{_OF_AN_ANSWER},sources",
    "flagged": "arm,seed,time,resident,sort,text,flag,decided_by",
}
Write = Callable[[Iterable[Row]], None]
Asking = tuple[str, int, str, str]  # A survey, its tick, an item and an arm.


@dataclass
class Gathered:
    taken: dict[tuple[str, int], Taken] = field(default_factory=dict)  # By arm and seed.
    quotations: dict[str, Lottery] = field(default_factory=lambda: defaultdict(Lottery))  # By arm.
    uptake: dict[str, Uptake] = field(default_factory=lambda: defaultdict(Uptake))  # By arm.
    replies: dict[Asking, Replies] = field(default_factory=lambda: defaultdict(Replies))
    texts: dict[Asking, Lottery] = field(default_factory=lambda: defaultdict(Lottery))
    heard: int = 0  # Lines, messages, reflections and open answers.
    flags: int = 0
    flagged: dict[str, tuple[Words, Counter[str]]] = field(default_factory=dict)  # By text, with how often in each arm.


@seldom_collecting()
def gather(plan: Plan, own: Mapping[str, OwnMeasure], folder: Path) -> Gathered:
    study, gathered, audited = plan.study, Gathered(), set[Path]()
    arms = {arm.name: arm for arm in study.arms}
    with ExitStack() as files:
        write = {
            name: files.enter_context(writing_table(folder / f"{name}.csv", header))
            for name, header in LONG_TABLES.items()
        }
        for run in (run for run in plan.runs if run.log().done):
            with closing(Save(run.save)) as save:
                save.last_record = run.log().records
                lived = Lived(study, arms[run.name], run, save)
                gathered.taken[run.name, run.seed], values = take(study, arms[run.name], lived, own)
                for measure, found in values.items():
                    write["residents"]((measure, run.name, run.seed, *each) for each in found.items())
                gathered.uptake[run.name].add(save)
                if (warm_up := run.parent) and warm_up.save not in audited:
                    audited.add(warm_up.save)
                    for words in listen(lived.past, run.seed, warm_up.since, warm_up.until):
                        _audit(gathered, warm_up.name, words, write["flagged"])
                for words in listen(lived.past, run.seed, run.since, run.until):
                    _audit(gathered, run.name, words, write["flagged"])
                    if is_quotable(words, study.quotes):
                        gathered.quotations[run.name].offer(words)
                _answers(gathered, run, lived, write)
    return gathered


def _audit(gathered: Gathered, arm: str, words: Words, write: Write) -> None:
    gathered.heard += 1
    if words.flag:
        gathered.flags += 1
        write(
            [(arm, words.seed, stamp(words.tick), words.resident, words.sort, words.text, words.flag, words.decided_by)]
        )
        if words.text in gathered.flagged or len(gathered.flagged) < MOST_FLAGGED:
            gathered.flagged.setdefault(words.text, (words, Counter()))[1][arm] += 1


def _answers(gathered: Gathered, run: Run, lived: Lived, write: dict[str, Write]) -> None:
    columns = _OF_AN_ANSWER.split(",")
    write["answers"](
        (run.name, run.seed, stamp(row["tick"]), *(row[column] for column in columns), " ".join(row["sources"]))
        for row in lived.read(ANSWERS)
    )
    for survey, tick, answer in lived.answers():
        gathered.replies[survey, tick, answer.item, run.name].add(answer)
        if answer.kind == "text":
            words = Words(
                run.seed, tick, answer.resident, "answer", answer.answer, answer.decided_by, harm_in(answer.answer)
            )
            gathered.texts[survey, tick, answer.item, run.name].offer(words)
            _audit(gathered, run.name, words, write["flagged"])
