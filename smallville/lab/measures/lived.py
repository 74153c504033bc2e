"""A finished run, as measures read it."""

from collections.abc import Iterator
from datetime import datetime

from smallville.lab.design.study import Arm, Study
from smallville.lab.measures.catalogue import ANSWERS, Row, table_called, tables
from smallville.lab.measures.derived import DERIVED, Past
from smallville.lab.measures.hindsight import HINDSIGHT
from smallville.lab.measures.marking import Asked, marked
from smallville.lab.measures.measure import Key
from smallville.lab.runs.living import embedder
from smallville.lab.runs.run import Run
from smallville.town.controller import Town
from smallville.town.export import tables_of
from smallville.town.save import Save
from smallville.world.clock import MINUTE, moment_of, tick_of


class Lived:
    """It is also what a measure in Python is given."""

    def __init__(self, study: Study, arm: Arm, run: Run, save: Save) -> None:
        self.arm, self.seed, self.save = arm.name, run.seed, save
        self.residents = [persona.name for persona in run.start.cast]
        self.start, self.end = moment_of(run.since), moment_of(run.until)
        self.past = Past(save, Town(run.start, embedder(run.start.embedding)).atlas, run.since, run.until)
        self._run = run
        self._keys: dict[tuple[str, int, str], Key] = {
            (wave.survey.name, wave.tick, item): key.retold(arm.swap)
            for wave in study.waves
            for item, key in wave.keys.items()
        }

    def rows(self, table: str) -> Iterator[Row]:
        """From the founding to the end, each by column, and with its `time`. Raises InputError for no such table."""
        return (row | {"time": moment_of(row["tick"])} for row in self.read(table_called(table)))

    def read(self, table: str) -> Iterator[Row]:
        if table == ANSWERS:
            return marked(self.answers, self._keys, self.read)
        derived = DERIVED.get(table) or HINDSIGHT.get(table)
        return derived(self.past) if derived else self._exported(table)

    def answers(self) -> Iterator[Asked]:
        returns = (each for run in (self._run.parent, self._run) if run for each in run.returns())
        return ((each.survey, each.tick, answer) for each in returns for answer in each.answers)

    def _exported(self, name: str) -> Iterator[Row]:
        table = tables()[name]
        header, rows = tables_of(self.save, self.past.atlas.places, self.past.end).get(table.of or name, ("", ()))
        columns = header.split(",")
        for cells in rows:
            row: Row = dict(zip(columns, cells, strict=True))
            if row.get(table.having, True) and not row.get(table.lacking):
                row["tick"] = tick_of(datetime.fromisoformat(row.get("time") or row["start"]))
                if "end" in row:
                    row["minutes"] = (tick_of(datetime.fromisoformat(row["end"])) - row["tick"]) / MINUTE
                yield row | {"resident": row[table.who]} if table.who else row
