"""A small model's part in plans, lines and reflections, with a stand-in that says what the test wants."""

import json
import re

import pytest

from smallville.llm.model import Reply
from smallville.mind.check import strays


class Small:
    """It picks the last candidate, and otherwise writes the same few words."""

    name, led, at_once = "small", True, 1

    def __init__(self, words):
        self.words = words

    def status(self):
        return ""

    def ready(self, wait=0):
        return True

    def close(self):
        pass

    def complete(self, lead, *, grammar, **_):
        is_choice = "[" not in grammar
        return Reply(json.loads(re.findall(r'"[^"]*"', grammar)[-1]) if is_choice else f" {self.words}.", 50, 5)


def test_the_model_has_a_part_in_plans_lines_and_reflections_and_each_is_marked(tell):
    story = tell(model=Small("perfectly splendid"))
    story.run("1d")
    decisions = list(story.session.save.records("decision"))
    for kind in ("day", "steps", "speak", "reflect"):
        makers = [decision.maker for decision in decisions if decision.kind == kind]
        assert makers.count("mixed") > len(makers) / 2
    assert all(("perfectly splendid" in line.text) == (line.maker == "mixed") for line in story.lines())
    assert {began.maker for began in story.session.save.records("began")} == {"mixed", "habit"}


def test_a_line_whose_ending_invents_is_left_to_habit_and_counted(tell):
    story = tell(model=Small("like the wedding of Madonna"))
    line = story.say("Nell", "Hello!")
    assert (line.maker, "Madonna" in line.text) == ("habit", False)
    assert story.session.tally.stopped >= 3


@pytest.mark.parametrize(
    ("words", "wanders"),
    [
        ("like a good idea", False),
        ("hard on the tomatoes", False),
        ("your new doggy name", True),
        ("not true", True),
        ("very kind of him", True),
    ],
)
def test_an_ending_may_not_bring_up_anything_new(words, wanders):
    assert strays(words, "I have failed to grow tomatoes.") == wanders
