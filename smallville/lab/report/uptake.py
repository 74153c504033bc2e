"""Whether an arm's rules and ballots came to anything, without which its results would be misread."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from smallville.mind.civic.signals import Heeded
from smallville.town.records import Counted
from smallville.town.save import Save


@dataclass
class Uptake:
    """Of all of one arm's runs."""

    heard: Counter[str] = field(default_factory=Counter)  # By rule.
    understood: Counter[str] = field(default_factory=Counter)
    counts: dict[str, list[Counted]] = field(default_factory=lambda: defaultdict(list))  # By question.

    def add(self, save: Save) -> None:
        for record in save.records("heeded", "count"):
            if isinstance(record, Heeded):
                self.heard[record.words] += 1
                self.understood[record.words] += bool(record.reading)
            elif isinstance(record, Counted):
                self.counts[record.question].append(record)

    @property
    def unread(self) -> list[str]:
        """The rules of which nobody could tell what they forbid."""
        return [rule for rule in self.heard if not self.understood[rule]]

    def __iter__(self) -> Iterator[str]:
        for rule, heard in self.heard.items():
            yield f"“{rule}”: {self.understood[rule] / heard:.0%} of those who heard of it could tell what it forbids."
        for question, counts in self.counts.items():
            winners = Counter(each.winner or "nobody" for each in counts).most_common()
            won = ", ".join(f"“{winner}” won in {times}" for winner, times in winners)
            cast = sum(sum(each.votes.values()) for each in counts)
            turnout = cast / max(1, cast + sum(each.abstained + each.absent for each in counts))
            yield f"“{question}”: {won} of {len(counts)} counts, with a turnout of {turnout:.0%}."
