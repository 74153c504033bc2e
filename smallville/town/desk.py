"""The questions that are with a model: waiting, being worked on, or done. The most pressing go first."""

import threading
import time
from dataclasses import dataclass
from typing import Any

from smallville.llm.model import Model, ModelError
from smallville.mind.mind import Mind
from smallville.mind.question import Brief, Form, Question
from smallville.town.answering import answer
from smallville.town.save import Exchange

RETRY_SECONDS = 15  # After the model has failed, how long until it is tried again.
ON_SCREEN = 30  # Ticks by which a question of a resident in view counts as due sooner.


@dataclass(eq=False)
class Job:
    question: Question[Any]
    task: Form[Any] | Brief[Any]
    exchange: Exchange
    started: bool = False
    done: bool = False
    reply: Any = None
    taken: bool = False  # Whether the town was given the reply.
    draft: str = ""  # A line so far.


class Desk:
    def __init__(self, model: Model, seed: int) -> None:
        self.model, self._seed = model, seed
        self.jobs: dict[str, Job] = {}
        self.watched: frozenset[str] = frozenset()
        self.failure: Exception | None = None
        self._failed_at = 0.0
        self._closed = False
        self._changed = threading.Condition()
        self._threads: list[threading.Thread] = []

    def submit(self, question: Question[Any], mind: Mind) -> None:
        """Does nothing with a question that a small model is not given."""
        task = question.led(mind) if self.model.led else question.whole(mind)
        if task is None:
            return
        with self._changed:
            self.jobs[question.id] = Job(
                question, task, Exchange(question.asked, question.resident, question.id, question.kind)
            )
            # One thread more than the model needs is kept for a person's chat. A server's number is known late.
            while len(self._threads) <= min(self.model.at_once, len(self.jobs)):
                self._threads.append(threading.Thread(target=self._work, name="desk", daemon=True))
                self._threads[-1].start()
            self._changed.notify_all()

    def withdraw(self, job: Job) -> bool:
        """Takes a job off the desk, unless it is being worked on."""
        with self._changed:
            if job.started and not job.done:
                return False
            del self.jobs[job.question.id]
            return True

    def wait(self, job: Job, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: job.done, seconds)

    @property
    def working(self) -> list[Job]:
        with self._changed:
            return [job for job in self.jobs.values() if job.started and not job.done]

    @property
    def resting(self) -> bool:
        """Whether the model has failed too lately to be asked again."""
        return self.failure is not None and time.monotonic() - self._failed_at < RETRY_SECONDS

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _next(self) -> Job | None:
        waiting = [job for job in self.jobs.values() if not job.started]
        job = min(
            waiting,
            default=None,
            key=lambda job: (
                not job.question.urgent,
                job.question.due - ON_SCREEN * (job.question.resident in self.watched),
            ),
        )
        working = self.working
        crowded = len(working) >= self.model.at_once or (
            self.model.led and any(each.question.urgent for each in working)
        )
        return job if job and (job.question.urgent or not crowded) else None

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._next())
                if self._closed or not (job := self._next()):
                    return
                job.started = True
            self._answer(job)
            with self._changed:
                job.done = True
                self._changed.notify_all()

    def _answer(self, job: Job) -> None:
        def show(text: str) -> None:
            job.draft = text

        if self.resting:
            return
        try:
            job.reply = answer(self.model, job.task, job.exchange, self._seed, show if job.question.urgent else None)
            self.failure = None
        except Exception as error:  # Whoever runs the town raises or shows it, which a dead thread could not.
            self.failure, self._failed_at = error, time.monotonic()
            if not isinstance(error, ModelError):
                self._failed_at = float("inf")
