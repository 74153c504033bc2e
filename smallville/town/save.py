"""A town's file: one SQLite database that is complete in itself, and holds nothing but data."""

import re
import sqlite3
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import astuple, replace
from functools import cached_property
from heapq import merge
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_json

from smallville.errors import InputError, SmallvilleError
from smallville.llm.embeddings import HUB_NAME
from smallville.mind.media.signals import Message
from smallville.mind.memory import Memory
from smallville.mind.overrides import own_wording
from smallville.mind.persona import Persona
from smallville.shipped import is_recording
from smallville.town import schema
from smallville.town.annals import EVER, Annals, Entry
from smallville.town.commands import INPUT, Input
from smallville.town.database import Database
from smallville.town.models.exchange import Exchange
from smallville.town.packing import pack, unpack
from smallville.town.records import RECORD, TYPES, Changed, MovedIn, Record, Row, milestone_before
from smallville.town.start import Start
from smallville.world.clock import HOUR

R = TypeVar("R", bound=Record)
SUFFIX = ".town"
SAVES = Path("saves")
KEPT_EVERY = 6 * HOUR  # Of the snapshots, the last of each such stretch stays.
_START = TypeAdapter(Start)
_MEMORY, _CHANGED, _MESSAGE = TypeAdapter(Memory), TypeAdapter(Changed), TypeAdapter(Message)
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Checkpoint(NamedTuple):
    """When a snapshot was taken, and under which rules."""

    tick: int
    rules: int


def is_save(path: Path) -> bool:
    """Whether the file is meant as a save, sound or not."""
    if not path.is_file() or path.suffix.lower() == SUFFIX:
        return path.is_file()
    # Only SQLite may open it: closing a file in any other way drops the locks that this process holds on it.
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as file:
        return bool(file.execute("PRAGMA schema_version").fetchone()[0])
    return False


def folder_for(save: Path) -> Path:
    """Where its twins and GIFs go."""
    return SAVES if is_recording(save) else save.parent


def create(path: Path, start: Start) -> None:
    with creating(path, start):
        pass


@contextmanager
def creating(path: Path, start: Start) -> Iterator[Path]:
    """Gives a draft to add to. It never overwrites, and the file appears only when it is whole."""
    try:
        if path.exists():
            raise FileExistsError
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            _write_start(draft, start)
            yield draft
            _publish(draft, path)
    except OSError as error:
        if path.exists():
            raise InputError(
                f"{path} exists already. Choose another file, or go on with it by naming it as the town."
            ) from error
        raise InputError(f"{path} cannot be written ({error.strerror}). Choose another file with --save.") from error
    except sqlite3.Error as error:
        raise SmallvilleError(f"{path} cannot be written ({error}). Free some disk space.") from error


def _publish(draft: Path, path: Path) -> None:
    try:
        path.hardlink_to(draft)
    except OSError:  # Not every file system has links. A name that is taken fails again here.
        path.touch(exist_ok=False)
        draft.replace(path)


def _write_start(path: Path, start: Start) -> None:
    packed = pack([_START.dump_json(replace(start, tilemap=replace(start.tilemap, images=[])))])
    with closing(sqlite3.connect(path)) as file:
        marks = f"PRAGMA application_id = {schema.APPLICATION}; PRAGMA user_version = {schema.FORMAT}"
        file.executescript(f"BEGIN; {marks}; {schema.TABLES}")
        file.execute("INSERT INTO facts VALUES ('start', ?)", (packed,))
        file.executemany("INSERT INTO images VALUES (?, ?)", enumerate(start.tilemap.images))
        file.commit()


class Save(Database):
    last_record: int | None = None  # With its number, `records` are as they were when that was the latest.

    def _check_contents(self) -> None:
        self.count_records()
        deque(unpack(self._value("start")), maxlen=0)
        if latest := self.snapshot():
            deque(unpack(latest[1]), maxlen=0)

    @cached_property
    def _annals(self) -> Annals:
        return Annals(self._file)

    def start(self) -> Start:
        """It is read once."""
        return self._start

    @cached_property
    def _start(self) -> Start:
        with self.reading():
            start = _START.validate_json(b"".join(unpack(self._value("start"))))
            if not HUB_NAME.fullmatch(start.embedding):
                raise ValueError("its embedding model has no proper name")
            own_wording(start.overrides)
            start.tilemap.check()
            images = [file for (file,) in self._file.execute("SELECT file FROM images ORDER BY id")]
            return replace(start, tilemap=replace(start.tilemap, images=images))

    def newcomers(self) -> list[Persona]:
        """All who have moved in since the start, in the town's order."""
        return [persona for move in self.read(MovedIn) for persona in move.household]

    def _value(self, name: str) -> bytes:
        row = self._file.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return row[0] if row else b""

    def fact(self, name: str) -> str:
        with self.reading():
            return str(self._value(name) or "")

    def set_fact(self, name: str, value: str) -> None:
        self._file.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, value))

    def add_records(self, rows: Iterable[Row]) -> None:
        self._annals.add(rows)

    def records(
        self,
        *types: str,
        resident: str | None = None,
        since: int | None = None,
        until: int | None = None,
        last: int | None = None,
        skip: int = 0,
        having: tuple[str, Iterable[str]] | None = None,
    ) -> Iterator[Record]:
        """Oldest first, those written from the tick `since` to `until` inclusive. Only that stretch is read.

        `having` is a field, and the values that it may have. The `last` are those before the newest `skip`.
        """
        with self.reading():
            entries = self._entries(types, resident, since, until, backwards=last is not None)
            found = _having(entries, having[0], set(having[1])) if having else map(_record_of, entries)
            yield from found if last is None else list(islice(found, skip, skip + last))[::-1]

    def read(self, kind: type[R], **stretch: Any) -> list[R]:
        """The `records` of one class."""
        return [record for record in self.records(TYPES[kind], **stretch) if isinstance(record, kind)]

    def latest(self, type_: str, residents: Iterable[str], until: int) -> list[Record]:
        """Each one's last record of that type by that tick, if there is any, oldest first."""
        with self.reading():
            owners = (owner for name in residents for owner in self._owners(type_, name) or ())
            return [*map(_record_of, self._annals.latest(type_, range(until + 1), owners))]

    def _entries(
        self, types: Iterable[str], resident: str | None, since: int | None, until: int | None, backwards: bool = False
    ) -> Iterator[Entry]:
        ticks = range(since or 0, EVER.stop if until is None else until + 1)
        chapters = self._annals.during(ticks)
        streams = (
            self._annals.entries(type_, chapters, ticks, self._owners(type_, resident), backwards)
            for type_ in dict.fromkeys(types)
        )
        entries, last = merge(*streams, reverse=backwards), self.last_record
        return entries if last is None else (entry for entry in entries if entry[0] <= last)

    def _owners(self, type_: str, resident: str | None) -> list[str] | None:
        """Memories lie by their resident's number, since that is all that an id gives."""
        if not resident or type_ != "memory":
            return [resident] if resident else None
        if resident not in self._numbers:
            self._numbers.update((each.name, at) for at, each in enumerate(self.newcomers(), len(self._start.cast)))
        return [f"r{self._numbers.get(resident)}"]

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {persona.name: number for number, persona in enumerate(self._start.cast)}

    def history(self, since: int | None = None, until: int | None = None) -> Iterator[bytes]:
        """Every record of that stretch as it was written."""
        with self.reading():
            yield from (body for _, _, body in self._entries(TYPES.values(), None, since, until))

    def count_records(self) -> int:
        with self.reading():
            return len(self._annals)

    def record_numbered(self, number: int) -> bytes:
        """As it was written, or empty if there is none. The first is number 1."""
        with self.reading():
            chapter = self._annals.onwards_from(number)[:1]
            entries = (entry for type_ in TYPES.values() for entry in self._annals.entries(type_, chapter))
            return next((body for each, _, body in entries if each == number), b"")

    def memories(self, resident: str, newest: int | None = None, offset: int = 0) -> list[Memory]:
        """Newest first, including those that can no longer be recalled."""
        with self.reading():
            entries = islice(self._entries(["memory"], resident, None, None, backwards=True), offset, None)
            return [_MEMORY.validate_json(body) for _, _, body in islice(entries, newest)]

    def memories_by_id(self, keys: Iterable[str]) -> dict[str, Memory]:
        """Neighbours in the town's order share bundles, so ask for many of them at once."""
        with self.reading():
            return {memory.id: memory for memory in map(_MEMORY.validate_json, self._memories_written(set(keys)))}

    def _memories_written(self, keys: Collection[str]) -> Iterator[bytes]:
        milestones = set(map(milestone_before, keys))
        first = min((each.start for mark in milestones for each in self._annals.marked(mark)), default=EVER.stop)
        owners = sorted({mark.partition("-")[0] for mark in milestones})
        bodies = (body for _, _, body in self._annals.entries("memory", EVER[first:], owners=owners))
        return islice((body for body in bodies if _id_in(body) in keys), len(keys))

    def following(self, messages: Iterable[str], until: int) -> list[Message]:
        """The replies to those messages and their forwards by that tick, oldest first."""
        annals, keys, ticks = self._annals, set(messages), range(until + 1)
        with self.reading():
            chapters = {each.start: each for key in keys for each in annals.marked(f"follows {key}")}
            entries = (entry for at in sorted(chapters) for entry in annals.entries("message", chapters[at], ticks))
            return [each for each in _having(entries, "follows", keys) if isinstance(each, Message)]

    def claims(self, after: int = 0, most: int | None = None) -> dict[int, Memory]:
        """The memories that carry one, oldest first, by the number of their record. `after` is such a number."""
        return dict(islice(self.each_claim(after), most))

    def each_claim(self, after: int = 0) -> Iterator[tuple[int, Memory]]:
        """The same, one at a time."""
        with self.reading():
            for number, _, body in self._annals.entries("memory", self._annals.onwards_from(after + 1)):
                if number > after and b'"claim":{' in body:  # Inside a text, the quotation marks would be escaped.
                    yield number, _MEMORY.validate_json(body)

    def changes(self, places: Iterable[int], until: int, last: int, notable: bool = False) -> list[Changed]:
        """The last few of each of the places by that tick, oldest first. With `notable`, ordinary use is left out."""
        annals, ticks = self._annals, range(until + 1)

        def newest_first(place: int) -> Iterator[tuple[int, Changed]]:
            for chapter in annals.marked(f"{'notable' if notable else 'change'} {place}", chapters):
                for number, _, body in annals.entries("changed", chapter, ticks, [str(place)], backwards=True):
                    if (change := _CHANGED.validate_json(body)).notable or not notable:
                        yield number, change

        with self.reading():
            chapters = annals.during(ticks)
            found = dict(each for place in places for each in islice(newest_first(place), last))
            return [found[number] for number in sorted(found)]

    def add_input(self, tick: int, given: Input, between_ticks: bool) -> None:
        body = INPUT.dump_json(given).decode()
        self._file.execute("INSERT INTO journal VALUES (NULL, ?, ?, ?)", (tick, between_ticks, body))

    def journal(self, since: int = 0) -> Iterator[tuple[int, bool, Input]]:
        query = "SELECT tick, between_ticks, body FROM journal WHERE tick >= ? ORDER BY id"
        with self.reading():
            for tick, between_ticks, body in self._file.execute(query, (since,)):
                yield tick, bool(between_ticks), INPUT.validate_json(body)

    def add_exchange(self, exchange: Exchange) -> None:
        """A reply is kept as it came, but for terminal codes and halves of characters."""
        row = [_UNPRINTABLE.sub("\ufffd", cell) if isinstance(cell, str) else cell for cell in astuple(exchange)]
        self._file.execute(f"INSERT INTO exchanges VALUES (NULL{', ?' * len(row)})", row)

    def exchanges(self) -> Iterator[Exchange]:
        with self.reading():
            for _, *row in self._file.execute("SELECT * FROM exchanges ORDER BY tick, id"):
                yield Exchange(*row)

    def exchange(self, question: str) -> Exchange | None:
        """The last for that question."""
        with self.reading():
            query = "SELECT * FROM exchanges WHERE question = ? ORDER BY id DESC LIMIT 1"
            row = self._file.execute(query, (question,)).fetchone()
            return Exchange(*row[1:]) if row else None

    def vector(self, text: str) -> bytes | None:
        with self.reading():
            row = self._file.execute("SELECT vector FROM vectors WHERE text = ?", (text,)).fetchone()
            return bytes(row[0]) if row else None

    def vectors(self) -> dict[str, bytes]:
        return dict(self.select("SELECT text, vector FROM vectors"))

    def add_vector(self, text: str, vector: bytes) -> None:
        self._file.execute("INSERT INTO vectors VALUES (?, ?)", (text, vector))

    def snapshot(self) -> tuple[int, bytes] | None:
        """The latest, with its tick. A town that has never run has none."""
        with self.reading():
            row = self._file.execute("SELECT tick, body FROM snapshots ORDER BY period DESC LIMIT 1").fetchone()
            return (row[0], bytes(row[1])) if row else None

    def checkpoints(self) -> list[Checkpoint]:
        """Oldest first."""
        with self.reading():
            rows = self.select("SELECT tick, rules FROM snapshots ORDER BY period")
            return [Checkpoint(int(tick), int(rules)) for tick, rules in rows]

    def snapshot_at(self, tick: int) -> bytes:
        with self.reading():
            return bytes(self._file.execute("SELECT body FROM snapshots WHERE tick = ?", (tick,)).fetchone()[0])

    def commit(self, tick: int, rules: int, snapshot: bytes) -> None:
        """Makes all that was added so far last, together with the state that it led to."""
        self._annals.write()
        row = (tick // KEPT_EVERY, tick, rules, snapshot)
        self._file.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", row)
        self._file.execute("INSERT OR IGNORE INTO facts VALUES (?, 1)", (f"rules {rules}",))
        self._file.execute("COMMIT")
        self._file.execute("BEGIN IMMEDIATE")

    def rules(self) -> set[int]:
        """Every version of the rules that the town has lived under."""
        with self.reading():
            facts = self._file.execute("SELECT name FROM facts WHERE name LIKE 'rules %'")
            return {int(name.split()[1]) for (name,) in facts}


def _record_of(entry: Entry) -> Record:
    return RECORD.validate_json(entry[2])


def _id_in(memory: bytes) -> str:
    """It is the first field."""
    return memory.split(b'"', 4)[3].decode()


def _having(entries: Iterable[Entry], field: str, values: set[str]) -> Iterator[Record]:
    """Only records in whose JSON one of the values occurs are decoded."""
    path, occurs = field.split("."), re.compile(b"|".join(re.escape(to_json(value)) for value in values)).search
    for record in (_record_of(entry) for entry in entries if occurs(entry[2])):
        value: object = record
        for name in path:
            value = getattr(value, name, None)
        if value in values:
            yield record
