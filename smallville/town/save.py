"""A town's file: one SQLite database that is complete in itself, and holds nothing but data."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from smallville.errors import InputError, SmallvilleError
from smallville.mind.memory import Maker, Memory
from smallville.mind.signals import Line
from smallville.town.commands import INPUT, Input
from smallville.town.records import RECORD, Record
from smallville.town.start import Start
from smallville.world.clock import HOUR

FORMAT = 1
MIGRATIONS: dict[int, str] = {}  # For each earlier format, the SQL that brings a save up to the next.
SUFFIX = ".town"
KEPT_EVERY = 6 * HOUR  # Of the snapshots, the last of each such stretch stays.
MOST_UNPACKED = 2_000_000_000  # Bytes in a start or a snapshot.
_APPLICATION = 0x536D5676  # Marks the file as a town.
_START = TypeAdapter(Start)
_SCHEMA = """
CREATE TABLE facts (name TEXT PRIMARY KEY, value);
CREATE TABLE images (id INTEGER PRIMARY KEY, file BLOB NOT NULL);
CREATE TABLE records (id INTEGER PRIMARY KEY, tick INTEGER NOT NULL, type TEXT NOT NULL, resident TEXT, body TEXT NOT NULL);
CREATE INDEX memories ON records (resident) WHERE type = 'memory';
CREATE TABLE journal (id INTEGER PRIMARY KEY, tick INTEGER NOT NULL, between_ticks INTEGER NOT NULL, body TEXT NOT NULL);
CREATE TABLE snapshots (period INTEGER PRIMARY KEY, tick INTEGER NOT NULL, rules INTEGER NOT NULL, body BLOB NOT NULL);
CREATE TABLE vectors (text TEXT PRIMARY KEY, vector BLOB NOT NULL);
CREATE TABLE exchanges (
    id INTEGER PRIMARY KEY, tick INTEGER, resident TEXT, question TEXT, kind TEXT, maker TEXT, outcome TEXT, model TEXT,
    prompt TEXT, reply TEXT, prompt_tokens INTEGER, reply_tokens INTEGER, stopped INTEGER
);
"""


@dataclass(slots=True)
class Exchange:
    """One question as it was put to a model, with every try."""

    tick: int
    resident: str
    question: str
    kind: str
    maker: Maker = "habit"
    outcome: str = "failed"  # Or "used", or "stale" when it came too late to matter.
    model: str = ""
    prompt: str = ""
    reply: str = ""
    prompt_tokens: int = 0
    reply_tokens: int = 0
    stopped: int = 0  # Tries that the checks refused.


def is_save(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix.lower() == SUFFIX or file.read(15) == b"SQLite format 3"


def create(path: Path, start: Start) -> None:
    """Never overwrites."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
    except FileExistsError as error:
        raise InputError(
            f"{path} exists already. Choose another file, or go on with it by naming it as the town."
        ) from error
    except OSError as error:
        raise InputError(f"{path} cannot be written ({error.strerror}). Choose another file with --save.") from error
    file = sqlite3.connect(path)
    try:
        file.executescript(f"BEGIN; PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {FORMAT}; {_SCHEMA}")
        packed = zlib.compress(_START.dump_json(replace(start, tilemap=replace(start.tilemap, images=[]))))
        file.execute("INSERT INTO facts VALUES ('start', ?)", (packed,))
        file.executemany("INSERT INTO images VALUES (?, ?)", enumerate(start.tilemap.images))
        file.commit()
    except sqlite3.Error as error:
        file.close()
        path.unlink()
        raise SmallvilleError(f"{path} cannot be written ({error}). Free some disk space.") from error
    file.close()


class Save:
    """A writer is always inside a transaction, which keeps other writers out and makes each commit whole.

    A reader sees the town as it was at one commit.
    """

    def __init__(self, path: Path, writing: bool = False) -> None:
        self.path, self.writing = path, writing
        if not path.is_file():
            raise InputError(f"{path}: there is no such save. Check the path.")
        with self.reading():
            address = f"{path.resolve().as_uri()}?mode=rw"
            self._file = sqlite3.connect(address, uri=True, isolation_level=None, timeout=0.5, check_same_thread=False)
            try:
                self._open()
            except BaseException:
                self._file.close()
                raise

    def _open(self) -> None:
        self._file.execute("PRAGMA trusted_schema = OFF")
        application, version = (
            self._file.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
        )
        if application != _APPLICATION:
            raise InputError(f"{self.path} is not a Smallville save. Give a file that `run` or `play` wrote.")
        if version > FORMAT:
            raise InputError(f"{self.path} was saved by a newer Smallville (format {version}). Upgrade to open it.")
        if self._file.execute("SELECT 1 FROM sqlite_schema WHERE type IN ('view', 'trigger')").fetchone():
            raise sqlite3.DatabaseError("it holds SQL of its own")
        if self.writing and (verdict := self._file.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict)
        for older in range(version, FORMAT):
            self._file.executescript(f"BEGIN; {MIGRATIONS[older]}; PRAGMA user_version = {older + 1}; COMMIT")
        if self.writing:
            self._file.execute("PRAGMA journal_mode = WAL")
            self._file.execute("PRAGMA synchronous = NORMAL")
        self._file.execute("BEGIN IMMEDIATE" if self.writing else "BEGIN")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Names whatever a damaged file trips."""
        try:
            yield
        except (sqlite3.Error, zlib.error, ValueError, LookupError, TypeError) as error:
            cause = getattr(error, "sqlite_errorname", "")
            if cause.startswith("SQLITE_BUSY"):
                raise InputError(f"{self.path} is in use by another Smallville. Close that one first.") from error
            if cause.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
                raise InputError(f"{self.path} cannot be written. Copy it to a folder of your own.") from error
            detail = str(error).splitlines()[0] if str(error) else type(error).__name__
            raise InputError(
                f"{self.path} is damaged or is not a save ({detail}). It has been left as it is."
            ) from error

    def start(self) -> Start:
        with self.reading():
            start = _START.validate_json(_unpack(self._value("start")))
            images = [file for (file,) in self._file.execute("SELECT file FROM images ORDER BY id")]
            return replace(start, tilemap=replace(start.tilemap, images=images))

    def _value(self, name: str) -> bytes:
        row = self._file.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return row[0] if row else b""

    def fact(self, name: str) -> str:
        with self.reading():
            return str(self._value(name) or "")

    def set_fact(self, name: str, value: str) -> None:
        self._file.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, value))

    def add_records(self, records: list[tuple[Record, bytes]]) -> None:
        rows = (
            (r.tick, r.type, r.speaker if isinstance(r, Line) else getattr(r, "resident", None), body.decode())
            for r, body in records
        )
        self._file.executemany("INSERT INTO records VALUES (NULL, ?, ?, ?, ?)", rows)

    def records(self, *types: str, last: int | None = None) -> Iterator[Record]:
        chosen = f"SELECT id, body FROM records WHERE type IN ({', '.join('?' * len(types))})"
        query = (
            f"{chosen} ORDER BY id"
            if last is None
            else f"SELECT * FROM ({chosen} ORDER BY id DESC LIMIT {last:d}) ORDER BY id"
        )
        with self.reading():
            yield from (RECORD.validate_json(body) for _, body in self._file.execute(query, types))

    def memories(self, resident: str, newest: int = -1, offset: int = 0) -> list[Memory]:
        """Newest first, including those that can no longer be recalled."""
        query = "SELECT body FROM records WHERE type = 'memory' AND resident = ? ORDER BY id DESC LIMIT ? OFFSET ?"
        with self.reading():
            return [_MEMORY.validate_json(body) for (body,) in self._file.execute(query, (resident, newest, offset))]

    def memory(self, resident: str, key: str) -> Memory | None:
        query = "SELECT body FROM records WHERE type = 'memory' AND resident = ? ORDER BY id LIMIT 1 OFFSET ?"
        row = self._file.execute(query, (resident, int(key.partition("-")[2]) - 1)).fetchone()
        return _MEMORY.validate_json(row[0]) if row else None

    def add_input(self, tick: int, given: Input, between_ticks: bool) -> None:
        self._file.execute(
            "INSERT INTO journal VALUES (NULL, ?, ?, ?)", (tick, between_ticks, INPUT.dump_json(given).decode())
        )

    def journal(self) -> Iterator[tuple[int, bool, Input]]:
        with self.reading():
            for tick, between_ticks, body in self._file.execute(
                "SELECT tick, between_ticks, body FROM journal ORDER BY id"
            ):
                yield tick, bool(between_ticks), INPUT.validate_json(body)

    def add_exchange(self, exchange: Exchange) -> None:
        self._file.execute(f"INSERT INTO exchanges VALUES (NULL{', ?' * 12})", astuple(exchange))

    def exchanges(self) -> Iterator[Exchange]:
        with self.reading():
            yield from (Exchange(*row[1:]) for row in self._file.execute("SELECT * FROM exchanges ORDER BY tick, id"))

    def vector(self, text: str) -> bytes | None:
        row = self._file.execute("SELECT vector FROM vectors WHERE text = ?", (text,)).fetchone()
        return bytes(row[0]) if row else None

    def add_vector(self, text: str, vector: bytes) -> None:
        self._file.execute("INSERT INTO vectors VALUES (?, ?)", (text, vector))

    def snapshot(self) -> tuple[int, bytes] | None:
        """The latest, with its tick. A town that has never run has none."""
        with self.reading():
            row = self._file.execute("SELECT tick, body FROM snapshots ORDER BY period DESC LIMIT 1").fetchone()
            return (row[0], _unpack(row[1])) if row else None

    def commit(self, tick: int, rules: int, snapshot: bytes) -> None:
        """Makes all that was added so far last, together with the state that it led to."""
        row = (tick // KEPT_EVERY, tick, rules, zlib.compress(snapshot, 1))
        self._file.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", row)
        self._file.execute("INSERT OR IGNORE INTO facts VALUES (?, 1)", (f"rules {rules}",))
        self._file.execute("COMMIT")
        self._file.execute("BEGIN IMMEDIATE")

    def rules(self) -> set[int]:
        """Every version of the rules that the town has lived under."""
        return {
            int(name.split()[1]) for (name,) in self._file.execute("SELECT name FROM facts WHERE name LIKE 'rules %'")
        }

    def close(self) -> None:
        """Drops whatever has not been committed."""
        with suppress(sqlite3.Error):  # With a reader about, the log's files stay until it too has gone.
            self._file.rollback()
            if self.writing:
                self._file.execute("PRAGMA journal_mode = DELETE")
        self._file.close()


_MEMORY = TypeAdapter(Memory)


def _unpack(packed: bytes) -> bytes:
    return zlib.decompressobj().decompress(packed, MOST_UNPACKED)
