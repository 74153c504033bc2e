"""Reads a study's measures."""

import re
from collections.abc import Sequence
from typing import Any, get_args

from smallville.errors import InputError
from smallville.lab.design.scope import Scope, one_called, read_bound
from smallville.lab.design.study import Wave, items_of
from smallville.lab.design.study_file import MeasureFile, PublishedFile
from smallville.lab.keys import label
from smallville.lab.measures.catalogue import ANSWERS, column_called, table_called, tables
from smallville.lab.measures.measure import Measure, Operation, Published, Selection
from smallville.town.files.forms import Location
from smallville.town.levers.audience import EVERYBODY
from smallville.world.clock import DAY, Hours
from smallville.world.names import fold

MOST_STEPS = 1000
_OF_ROWS = ("count", "any", "share")


def read_measures(scope: Scope, waves: Sequence[Wave]) -> list[Measure]:
    sheet, measures, names = scope.sheet, list[Measure](), list[str]()
    for index, given in enumerate(scope.file.measures):
        at = ("measures", index)
        if file := sheet.validate(MeasureFile, at, given):
            if label(file.name) in map(label, names):
                sheet.complain(at, f"another measure is called {file.name!r}. Give this one another `name`")
            measures += filter(None, [_measure(scope, at, file, waves, names)])
            names.append(file.name)
    return measures


def _measure(
    scope: Scope, at: Location, file: MeasureFile, waves: Sequence[Wave], earlier: list[str]
) -> Measure | None:
    def read(key: str, reader: Any, *given: object) -> Any:
        return scope.sheet.attempt((*at, key), reader, *given)

    operations: list[Operation] = [each for each in get_args(Operation) if getattr(file, each)]
    if len(operations) != 1:
        scope.sheet.complain(at, f"a measure needs just one of: {', '.join(get_args(Operation))}")
        return None
    if not (source := read(operation := operations[0], _source, operation, getattr(file, operation))):
        return None
    (table, column), calendar = source, scope.calendar
    until = read("until", scope.tick, file.until) or calendar.end
    begins = file.since or ("start" if until > calendar.start else "founding")
    since = read("from", scope.tick, begins) or calendar.start
    hours = read("hours", Hours.read, file.hours) if file.hours else None
    where = read("where", scope.conditions, table, file.where, waves)
    measure = Measure(
        file.name,
        file.about,
        file.unit,
        Selection(table, since, until, where or (), hours, fold(begins) == "founding"),
        operation,
        column,
        when=read("when", scope.conditions, table, file.when, waves, where or ()) or (),
        daily=file.per is not None,
        total=file.total,
        bound=read("is", read_bound, file.bound) if file.bound else None,
        among=read("among", scope.audience, file.among) or EVERYBODY,
        given=(read("given", one_called, file.given, earlier, "earlier measure") or "") if file.given else "",
        every=file.every,
        is_check=file.check,
        published=tuple(
            filter(None, (_published(scope, (*at, "published", n), each) for n, each in enumerate(file.published)))
        ),
    )
    if where is not None:
        scope.sheet.attempt(at, _check, scope, measure, file, waves)
    return measure


def _check(scope: Scope, measure: Measure, file: MeasureFile, waves: Sequence[Wave]) -> None:
    rows, whole = measure.rows, not scope.calendar.is_cut
    assert rows
    if file.when and measure.operation != "share":
        raise InputError(f"only `share` has a `when`. For `{measure.operation}`, put it under `where`")
    if measure.operation == "share" and (measure.total or not file.when):
        raise InputError("`share` needs a `when`, which says what it is the share of, and has no `total`")
    if measure.daily and measure.operation not in ("count", "sum", "any"):
        raise InputError("only `count`, `sum` and `any` can be `per: day`. Leave it out")
    reaches_back = rows.from_founding or measure.operation == "last"
    if whole and rows.since >= rows.until and not reaches_back:
        raise InputError("it has no time between `from` and `until`. Give an earlier `from`")
    if (measure.daily and measure.every % DAY) or (
        measure.every and rows.until - rows.since > MOST_STEPS * measure.every
    ):
        raise InputError(f"`every` must be whole days with `per: day`, and make at most {MOST_STEPS:,} steps")
    if not tables()[rows.table].who and (measure.given or measure.among != EVERYBODY):
        raise InputError(f"the table `{rows.table}` is of the whole town. Leave out `among` and `given`")
    columns = {each.column for each in rows.where}
    apart, is_one_topic = tables()[rows.table].apart, rows.table == "stances" and len(scope.topics) == 1
    if measure.operation == "last" and apart and not is_one_topic and apart not in columns:
        raise InputError(
            f"`last` would take the row of whichever `{apart}` came last. Say which, as `where: {{{apart}: ...}}`"
        )
    if measure.column == "minutes" and re.match(r"(?i)(hours?|h|seconds?|days?)\b", measure.unit):
        raise InputError("`unit` is only a label, and this figure is in minutes. Write `unit: minutes`")
    items = items_of(measure, waves)
    if measure.column == "value" and items and all(item.kind == "text" for item in items):
        raise InputError("an answer in words has no `value`. Use `share`, with `when: {answer: ...}`")
    names = [item.name for item in items]
    if len(set(names)) < len(names) and "item" in columns:
        raise InputError("two surveys have different questions of that name. Say which, as `where: {survey: ...}`")
    if measure.column == "value" and len(names) > 1 and "item" not in columns:
        raise InputError("it would mix the values of different questions. Say which, as `where: {item: ...}`")
    since = 0 if reaches_back else rows.since
    if whole and rows.table == ANSWERS and not any(since < wave.tick <= rows.until for wave in waves):
        raise InputError(
            "no survey is put after its `from` and by its `until`. For one at the start, give `until: start`"
        )


def _published(scope: Scope, at: Location, given: Any) -> Published | None:
    if not (file := scope.sheet.validate(PublishedFile, at, {"says": given} if isinstance(given, str) else given)):
        return None
    arm = file.arm and scope.sheet.attempt((*at, "arm"), one_called, file.arm, [arm.name for arm in scope.arms], "arm")
    return Published(file.says, file.source or scope.file.source, arm or "", file.value)


def _source(operation: Operation, typed: str) -> tuple[str, str]:
    """The table, and the column if the operation takes one."""
    name, _, typed_column = typed.partition(".")
    table = table_called(name)
    if operation in _OF_ROWS:
        if typed_column:
            raise InputError(f"`{operation}` takes a table alone. Give `{table}`, and the column under `where`")
        return table, ""
    fit = [column for column, sort in tables()[table].columns.items() if sort == "number" or operation == "distinct"]
    if not typed_column or column_called(typed_column, table) not in fit:
        columns = f"one of: {', '.join(f'{table}.{each}' for each in fit)}" if fit else "`count` instead"
        raise InputError(
            f"`{operation}` takes a table and a column{' of numbers' * (operation != 'distinct')}. Give {columns}"
        )
    return table, column_called(typed_column, table)
