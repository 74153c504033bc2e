"""Scores answers against the record. A text is judged by its words alone."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field

from smallville.lab.measures.catalogue import Row, tables
from smallville.lab.measures.matching import Reader, has_phrase
from smallville.lab.measures.measure import Key
from smallville.lab.surveys.items import Answer

Asked = tuple[str, int, Answer]  # With its survey and its tick.
_LISTS = ("traits", "likes", "goals")  # The columns whose cells hold several entries.


@dataclass(slots=True)
class _Record:
    """What the record has for one question."""

    own: dict[tuple[str, str], Counter[str]] = field(default_factory=dict)  # Entries, by resident and other.
    rivals: set[str] = field(default_factory=set)  # All the people and places in its columns, whoever's and whenever.


def marked(
    answers: Callable[[], Iterator[Asked]],
    keys: Mapping[tuple[str, int, str], Key],
    rows: Callable[[str], Iterator[Row]],
) -> Iterator[Row]:
    """The table of answers. `keys` are by survey, tick and item."""
    records = _records(keys, rows)
    homes = {row["name"]: _area(row["home"]) for row in rows("personas")} if records else {}
    reader = Reader(homes)
    yeses = {
        (survey, tick, each.item, each.resident, each.other): each.value
        for survey, tick, each in answers()
        if each.other
    }
    for survey, tick, answer in answers():
        row = asdict(answer) | {"tick": tick, "survey": survey, "baseless": answer.is_baseless}
        row |= dict.fromkeys(("right", "made_up", "mutual"))
        if answer.kind == "yes or no" and (survey, tick, answer.item, answer.other, answer.resident) in yeses:
            row["mutual"] = int(bool(answer.value and yeses[survey, tick, answer.item, answer.other, answer.resident]))
        if key := keys.get(at := (survey, tick, answer.item)):
            row |= _mark(answer, key, records[at], reader)
        yield row


def _records(
    keys: Mapping[tuple[str, int, str], Key], rows: Callable[[str], Iterator[Row]]
) -> dict[tuple[str, int, str], _Record]:
    records = {at: _Record() for at in keys}
    for table in dict.fromkeys(key.rows.table for key in keys.values() if key.rows):
        own = [(records[at], key.rows, key) for at, key in keys.items() if key.rows and key.rows.table == table]
        for row in rows(table):
            for record, selection, key in own:
                if _is_closed(key):
                    record.rivals.update(_entries(row, table, key.columns))
                if selection.admits(row):
                    for other in {"", row.get("other") or row.get("listener") or row.get("about") or ""}:
                        found = record.own.setdefault((row["resident"], other), Counter())
                        found.update(_entries(row, table, key.columns))
    return records


def _is_closed(key: Key) -> bool:
    """Whether it asks for people or places, of which a wrong one can be told from a right one."""
    assert key.rows
    return all(tables()[key.rows.table].columns[column] in ("name", "place") for column in key.columns)


def _entries(row: Row, table: str, columns: Sequence[str]) -> Iterator[str]:
    for column in (column for column in columns if row[column] not in (None, "")):
        cell = str(row[column])
        if tables()[table].columns[column] == "place":
            yield _area(cell)
        else:
            yield from cell.split(", ") if column in _LISTS else [cell]


def _area(address: str) -> str:
    return address.partition(" / ")[0]


def _mark(answer: Answer, key: Key, record: _Record, reader: Reader) -> Row:
    if key.phrases:
        return {"right": int(any(has_phrase(answer.answer, each) for each in key.phrases))}
    entries = record.own.get((answer.resident, answer.other))
    if answer.kind == "yes or no":
        return {
            "right": int(bool(answer.value) == (entries is not None)),
            "made_up": int(bool(answer.value) and entries is None),
        }
    if not (true := _commonest(entries or Counter(), key.top)):
        return {"right": 0} if key.required else {}
    if _is_closed(key):
        return {"right": int(reader.picks(answer, true, record.rivals))}
    return {"right": int(any(reader.states(answer, entry) for entry in true))}


def _commonest(entries: Counter[str], top: int | None) -> list[str]:
    least = min((count for _, count in entries.most_common(top)), default=0)
    return [entry for entry, count in entries.items() if count >= least]
