"""The questions that are with a model: waiting, being worked on, or done. The most pressing go first."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from smallville.llm.model import BudgetSpent, Model, ModelError
from smallville.mind.mind import Mind
from smallville.mind.question import Brief, Form, Question
from smallville.town.answering import answer
from smallville.town.save import Exchange

RETRY_SECONDS = 15  # After the model has failed, how long until it is tried again.
ON_SCREEN = 30  # Ticks by which a question of a resident in view counts as due sooner.

Reopen = Callable[[], Model | None]


@dataclass(eq=False)
class Job:
    question: Question[Any]
    task: Form[Any] | Brief[Any]
    exchange: Exchange
    started: bool = False
    done: bool = False
    reply: Any = None
    failure: Exception | None = None  # Why the model could not be asked.
    taken: bool = False  # Whether the town was given the reply.
    draft: str = ""  # A line so far.


class Desk:
    def __init__(self, model: Model, seed: int, reopen: Reopen | None = None) -> None:
        self.model, self._seed, self._reopen = model, seed, reopen
        self.jobs: dict[str, Job] = {}
        self.watched: frozenset[str] = frozenset()
        self.failure: Exception | None = None
        self._failed_at = 0.0
        self._closed = self._paused = False
        self._changed = threading.Condition()
        self._threads: list[threading.Thread] = []

    def submit(self, question: Question[Any], mind: Mind) -> None:
        """Does nothing with a question that a small model is not given."""
        task = question.led(mind) if self.model.led else question.whole(mind)
        if task is None:
            return
        exchange = Exchange(question.asked, question.resident, question.id, question.kind)
        with self._changed:
            self.jobs[question.id] = Job(question, task, exchange)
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
        """Whether the model has failed too lately to be asked again, or for good."""
        return self._failed_for_good or (bool(self.failure) and time.monotonic() - self._failed_at < RETRY_SECONDS)

    @property
    def _failed_for_good(self) -> bool:
        """The budget is spent, or the fault is the program's own."""
        return isinstance(self.failure, BudgetSpent) or not isinstance(self.failure, ModelError | None)

    def ready(self) -> bool:
        """Never waits. A model that could not be prepared counts as failed, and after a rest is opened anew."""
        try:
            return self.model.ready()
        except ModelError as error:
            if self.failure and not self.resting and self._reopen:
                self.model.close()
                self.model = self._reopen() or self.model
            if not self.resting:
                self._fail(error)
            return False

    def try_again(self) -> None:
        """Forgets a failure that may pass, and takes up the jobs that it spoiled."""
        with self._changed:
            if self._failed_for_good:
                return
            self.failure = None
            for job in self.jobs.values():
                if job.done and job.failure:
                    job.started, job.done, job.failure = False, False, None
            self._changed.notify_all()

    def pause(self, paused: bool) -> None:
        """A paused town spends nothing on a server but for a person's chat. An embedded model catches up."""
        with self._changed:
            self._paused = paused and not self.model.led
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _rank(self, job: Job) -> tuple[bool, int]:
        question = job.question
        return not question.urgent, question.due - ON_SCREEN * (question.resident in self.watched)

    def _next(self) -> Job | None:
        job = min((job for job in self.jobs.values() if not job.started), key=self._rank, default=None)
        if job is None or job.question.urgent:
            return job
        working = self.working
        chatting = self.model.led and any(each.question.urgent for each in working)
        return None if self._paused or chatting or len(working) >= self.model.at_once else job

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
            job.failure = self.failure
            return
        try:
            job.reply = answer(self.model, job.task, job.exchange, self._seed, show if job.question.urgent else None)
        except Exception as error:  # Whoever runs the town raises or shows it, which a dead thread could not.
            job.failure = error
        self._fail(job.failure)

    def _fail(self, failure: Exception | None) -> None:
        """With None, the model has answered again."""
        with self._changed:
            if not self._failed_for_good:
                self.failure, self._failed_at = failure, time.monotonic()
