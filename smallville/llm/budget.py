"""A hard cap on the tokens that a launch may spend, which holds with several requests in flight."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from smallville.llm.model import BudgetSpent

DEFAULT_CAP = 4_000_000  # Tokens for each launch, on a server that is not on this machine.


class Budget:
    """Each request reserves the most that it could cost before it is sent, and gives back what it did not use."""

    def __init__(self, cap: int | None) -> None:
        self.cap = cap
        self.spent = 0
        self._reserved = 0
        self._surcharge = 0  # The most that the server has ever counted beyond what a request could cost.
        self._settled = threading.Condition()

    @contextmanager
    def reserve(self, most: int, cost: Callable[[], int]) -> Iterator[None]:
        """Wrap one request, and charge `cost()` when it ends, however it ends.

        Waits while other requests hold the room that it needs, and raises BudgetSpent if there is no room without them.
        """
        with self._settled:
            while self.cap is not None and self.spent + self._reserved + most + self._surcharge > self.cap:
                if not self._reserved:
                    raise BudgetSpent(
                        f"The budget of {self.cap:,} tokens is spent: {self.spent:,} are used, and the next request "
                        f"could take {most + self._surcharge:,}. Go on with a larger --budget, or another --model."
                    )
                self._settled.wait()
            held = most + self._surcharge
            self._reserved += held
        try:
            yield
        finally:
            with self._settled:
                tokens = cost()
                self._reserved -= held
                self.spent += tokens
                self._surcharge = max(self._surcharge, tokens - most)
                self._settled.notify_all()
