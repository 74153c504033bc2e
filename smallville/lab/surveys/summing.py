"""What a group has answered to one item, in brief."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from smallville.lab.surveys.items import BETWEEN, Answer, Item

NO_ANSWER, NONE = "(no answer)", "(none of them)"


@dataclass(slots=True)
class Replies:
    count: int = 0
    chosen: Counter[str] = field(default_factory=Counter)  # By option.
    total: int = 0  # Of ratings.
    by_model: float = 0
    baseless: int = 0  # Those for which habit had nothing to go by.

    def add(self, answer: Answer) -> None:
        self.count += 1
        self.by_model += answer.model_share
        self.baseless += answer.is_baseless
        if answer.kind in ("rating", "matrix"):
            self.total += answer.value or 0
        if answer.kind not in ("text", "matrix"):
            self.chosen.update(
                answer.answer.split(BETWEEN) if answer.answer else [NONE if answer.kind == "multiple" else NO_ANSWER]
            )

    @property
    def model_share(self) -> float:
        return self.by_model / self.count

    @property
    def mean(self) -> float:
        return self.total / self.count

    def in_words(self, item: Item) -> str:
        """Of a closed question. Its options or labels are all there, in their own order."""
        if item.options:
            return self._shares([*item.options, *self.chosen])
        mean = f"mean {self.mean:.2f}"
        return mean if item.rows or not item.scale.labels else f"{mean}; {self._shares(item.scale.labels)}"

    def _shares(self, answers: Iterable[str]) -> str:
        return ", ".join(f"{each} {self.chosen[each] / self.count:.0%}" for each in dict.fromkeys(answers))
