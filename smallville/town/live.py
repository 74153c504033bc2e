"""The two links to a town: one that runs in a child process, and one that runs in the caller's."""

import multiprocessing
import queue
import signal
import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from smallville.errors import SmallvilleError
from smallville.mind.persona import Persona
from smallville.town.link import Link, Notice, Request, Update
from smallville.town.save import Save
from smallville.town.start import Start
from smallville.town.views import Profile
from smallville.world.places import Places
from smallville.world.routes import Ground

if TYPE_CHECKING:
    from smallville.town.session import Session

BEAT_SECONDS = 0.01
CLOSING_SECONDS = 30


def _profile(persona: Persona, places: Places) -> Profile:
    home = places[persona.home].address
    return Profile(persona.name, persona.age, list(persona.traits), persona.about, persona.job, home, persona.look)


def _describe(link: Link, start: Start, places: Places) -> None:
    link.tilemap, link.places, link.profiles = start.tilemap, places, [_profile(each, places) for each in start.cast]


class Local(Link):
    """For pictures and tests. Its clock moves only in `advance`."""

    def __init__(self, session: "Session") -> None:
        from smallville.town.pacer import Pacer

        _describe(self, session.town.start, session.town.places)
        self.save, self.session, self._pacer = session.save.path, session, Pacer(session)
        self._updates: list[Update] = []

    def send(self, request: Request) -> None:
        self._pacer.take(request)

    def advance(self, seconds: float) -> None:
        """Lets that much real time pass, at the pace that was last asked for."""
        for _ in range(round(seconds * 20)):
            self._updates += self._pacer.advance(0.05)

    def poll(self) -> list[Update]:
        updates, self._updates = self._updates + self._pacer.advance(0), []
        return updates

    def close(self) -> None:
        self.session.close()


class Live(Link):
    """The town, its embeddings and its saving run in a child process, so that the window never waits."""

    def __init__(
        self, save: Path, model: str = "habit", base_url: str | None = None, budget: int | None = None
    ) -> None:
        context = multiprocessing.get_context("spawn")
        self.save, self.failure, self._awake = save, "", False
        self._requests: Any = context.Queue()
        self._updates: Any = context.Queue()
        with closing(Save(save, writing=True)) as file:  # As a writer, to learn now that nobody else is one.
            start = file.start()
        self._child = context.Process(
            target=_serve, args=(save, model, base_url, budget, self._requests, self._updates)
        )
        self._child.start()
        _describe(self, start, Places(start.tilemap, Ground(start.tilemap)))

    def send(self, request: Request) -> None:
        self._requests.put(request)

    def poll(self) -> list[Update]:
        updates: list[Update] = _drain(self._updates)
        self._awake |= bool(updates)
        self.failure = next((u.text for u in updates if isinstance(u, Notice) and u.fatal), self.failure)
        if self._child.exitcode and not self.failure:
            self.failure = f"The town stopped unexpectedly. It is saved in {self.save} up to its last few seconds."
            updates.append(Notice(self.failure, fatal=True))
        return updates

    def close(self) -> None:
        """Raises SmallvilleError if the town had failed."""
        self._requests.put(None)
        self.poll()
        deadline = time.monotonic() + CLOSING_SECONDS * self._awake  # A town that is still waking has nothing to lose.
        while self._child.is_alive() and time.monotonic() < deadline:
            self.poll()
            self._child.join(BEAT_SECONDS)
        self.poll()
        self._child.kill()
        self._child.join()
        self._requests.cancel_join_thread()
        if self.failure:
            raise SmallvilleError(self.failure)


def _drain(items: Any, wait: float = 0) -> list[Any]:
    drained = []
    try:
        while True:
            drained.append(items.get(timeout=wait) if wait and not drained else items.get_nowait())
    except queue.Empty:
        return drained


def _serve(save: Path, model: str, base_url: str | None, budget: int | None, requests: Any, updates: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The window gets Ctrl-C, and then asks for an orderly stop.
    from smallville.llm.embeddings import Embedder
    from smallville.town.launch import open_session
    from smallville.town.pacer import Pacer

    parent, embedder = multiprocessing.parent_process(), Embedder()
    assert parent
    try:
        with closing(open_session(save, model, base_url, budget, embedder)) as session:
            pacer, before = Pacer(session), time.monotonic()
            session.wake()
            embedder.warm()
            while parent.is_alive() and None not in (asked := _drain(requests, BEAT_SECONDS)):
                for request in asked:
                    pacer.take(request)
                seconds, before = time.monotonic() - before, time.monotonic()
                for update in pacer.advance(min(seconds, 0.5)):
                    updates.put(update)
            for request in filter(None, asked if parent.is_alive() else ()):
                pacer.take(request)
    except SmallvilleError as error:
        updates.put(Notice(str(error), fatal=True))
    if not parent.is_alive():
        updates.cancel_join_thread()
