"""Whether a model that is being prepared in the background can be used yet."""

import threading
from copy import copy

from smallville.llm.model import ModelError


class Readiness:
    """Preparing, ready or failed. The first failure is final, and closing is one."""

    def __init__(self, status: str) -> None:
        self._changed = threading.Condition()
        self._status = status
        self._failure: ModelError | None = None

    def status(self) -> str:
        return "unavailable" if self._failure else self._status

    def report(self, status: str) -> None:
        """Say what is going on, or "" for ready."""
        with self._changed:
            self._status = status
            self._changed.notify_all()

    def fail(self, error: ModelError) -> None:
        with self._changed:
            self._failure = self._failure or error
            self._changed.notify_all()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait until ready, or for at most that long. Raises ModelError on failure."""
        with self._changed:
            self._changed.wait_for(lambda: self._failure or not self._status, seconds)
            self.pause(0)
            return not self._status

    def pause(self, seconds: float) -> None:
        """Sleep for that long. Raises ModelError as soon as there is a failure."""
        with self._changed:
            if failure := self._changed.wait_for(lambda: self._failure, seconds):
                raise copy(failure)  # Threads cannot share a traceback.
