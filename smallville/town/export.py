"""Writes a save's history as CSV tables."""

import csv
from collections.abc import Iterable, Iterator
from heapq import merge
from pathlib import Path

from smallville.errors import InputError
from smallville.mind.memory import Memory
from smallville.mind.signals import Line, Rating
from smallville.town.records import STEPS, Began, Changed, Walk
from smallville.town.save import Save
from smallville.world.clock import stamp
from smallville.world.places import Places
from smallville.world.routes import Ground

Row = tuple[object, ...]
STREET = "street"


def export(save: Save, out: Path, moves: bool = False) -> list[Path]:
    start, kept = save.start(), save.snapshot()
    places, now = Places(start.tilemap, Ground(start.tilemap)), kept[0] if kept else start.tick
    tables: dict[str, tuple[str, Iterable[Row]]] = {
        "actions": ("start,end,resident,activity,place,decided_by,sources", _actions(save, places, now)),
        "speech": ("time,conversation,speaker,listener,text,decided_by,sources", _speech(save)),
        "memories": ("id,time,resident,kind,text,importance,sources,origin,claim,decided_by", _memories(save)),
        "objects": ("time,object,state,by", _objects(save, places)),
        "questions": (
            "time,resident,kind,decided_by,prompt_tokens,reply_tokens,outcome,stopped,model,prompt,reply",
            _questions(save),
        ),
    }
    if moves:
        tables["moves"] = ("time,resident,x,y", _moves(save, now))
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name, (header, rows) in tables.items():
            with (out / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(map(_inert, row) for table in ([header.split(",")], rows) for row in table)
    except OSError as error:
        raise InputError(
            f"{error.filename or out} cannot be written ({error.strerror}). Choose another folder with --out."
        ) from error
    return [out / f"{name}.csv" for name in tables]


def _inert(cell: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _actions(save: Save, places: Places, now: int) -> Iterator[Row]:
    begun: list[Began] = []
    current, ends = dict[str, int](), dict[int, int]()
    for record in save.records("began", "ended"):
        if isinstance(record, Began):
            current[record.resident] = len(begun)
            begun.append(record)
        else:
            ends[current[record.resident]] = record.tick  # type: ignore[union-attr]
    for at, began in enumerate(begun):
        if ends.get(at) != began.tick:
            place = STREET if began.place is None else places[began.place].address
            yield (
                stamp(began.tick),
                stamp(ends.get(at, now)),
                began.resident,
                began.activity,
                place,
                began.maker,
                " ".join(began.sources),
            )


def _speech(save: Save) -> Iterator[Row]:
    for line in save.records("line"):
        assert isinstance(line, Line)
        yield (
            stamp(line.tick),
            line.conversation,
            line.speaker,
            line.listener,
            line.text,
            line.maker,
            " ".join(line.drew_on),
        )


def _memories(save: Save) -> Iterator[Row]:
    ratings = {each.memory: each.importance for each in save.records("rating") if isinstance(each, Rating)}
    for m in save.records("memory"):
        assert isinstance(m, Memory)
        importance, claim = ratings.get(m.id, m.importance), m.claim.id if m.claim else ""
        yield m.id, stamp(m.tick), m.resident, m.kind, m.text, importance, " ".join(m.sources), m.origin, claim, m.maker


def _objects(save: Save, places: Places) -> Iterator[Row]:
    for change in save.records("changed"):
        assert isinstance(change, Changed)
        yield stamp(change.tick), places[change.place].address, change.state, change.by


def _questions(save: Save) -> Iterator[Row]:
    for e in save.exchanges():
        yield (
            stamp(e.tick),
            e.resident,
            e.kind,
            e.maker,
            e.prompt_tokens,
            e.reply_tokens,
            e.outcome,
            e.stopped,
            e.model,
            e.prompt,
            e.reply,
        )


def _moves(save: Save, now: int) -> Iterator[Row]:
    walks: dict[str, list[Walk]] = {}
    for walk in save.records("walk"):
        assert isinstance(walk, Walk)
        walks.setdefault(walk.resident, []).append(walk)

    def steps(own: list[Walk]) -> Iterator[tuple[int, str, int, int]]:
        yield own[0].tick, own[0].resident, *own[0].start
        for walk, until in zip(own, [*(later.tick for later in own[1:]), now], strict=True):
            x, y = walk.start
            for tick, letter in zip(range(walk.tick + 1, until + 1), walk.steps, strict=False):
                x, y = x + STEPS[letter][0], y + STEPS[letter][1]
                yield tick, walk.resident, x, y

    return ((stamp(tick), *rest) for tick, *rest in merge(*map(steps, walks.values())))
