from pathlib import Path
from tempfile import mkdtemp

import pytest
from town.stories import copy_hamlet

from smallville.errors import InputError
from smallville.town.files.pulling import read_lever
from smallville.town.files.scenario import read_scenario
from smallville.town.levers import LEVERS


def test_a_lever_reads_typed_text_and_is_recorded(hamlet):
    hamlet.submit(read_lever({"weather": " Rain"}))
    assert [each.words for each in hamlet.save.records("lever")] == ["The weather turns: rain"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [({"wether": "rain"}, "Did you mean `weather`"), ({"weather": "fog"}, "'snow'"), ({"fog": "on"}, "Name a lever")],
)
def test_a_lever_that_is_miswritten_is_refused_with_a_remedy(keys, words):
    with pytest.raises(InputError, match=words):
        read_lever(keys)


@pytest.mark.parametrize("name", LEVERS)
def test_a_lever_describes_its_keys_and_is_named_by_the_first(name):
    *keys, kind = LEVERS[name].model_fields.values()
    assert next(iter(LEVERS[name].model_fields)) == kind.default == name
    assert all(key.description for key in keys)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"transfer": 5, "to": ""}, "names nobody"),
        ({"transfer": 5, "to": None}, "names nobody"),
        ({"transfer": 5, "to": "job is astronaut"}, "is nobody"),
        ({"transfer": 5, "to": "job is not bakker"}, "Write `baker`"),
        ({"post": "Hello", "by": "5%"}, "Among 5 residents"),
        ({"ballot": "Who leads?", "options": "Nell, Raffi"}, "Did you mean Rafi Stone"),
        ({"vote": "Who leads?"}, "`ballot`"),
    ],
)
def test_a_lever_that_would_miss_its_mark_is_refused(hamlet, keys, words):
    with pytest.raises(InputError, match=words):
        hamlet.submit(read_lever(keys))
    assert not list(hamlet.save.records("lever"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"need": "Rest", "level": 9}, {"need": "energy", "level": 9}),
        ({"poll": "Well?", "scale": (1, 5)}, {"poll": "Well?", "scale": "1-5"}),
        ({"moderation": "flag", "forbids": ["insults", "lies"]}, {"moderation": "flag", "forbids": "insults, lies"}),
    ],
)
def test_a_lever_is_read_however_it_is_put(typed, meant):
    assert read_lever(typed) == read_lever(meant)


def test_a_scenario_is_checked_against_the_town_that_its_earlier_events_leave(tmp_path):
    def read(*events):
        lines = "".join(f"\n  - {{at: {event}}}" for event in events)
        return read_scenario(copy_hamlet(Path(mkdtemp(dir=tmp_path)), f"topics: trams, tolls\nevents:{lines}"))

    paid = "transfer: 5, to: job is florist"
    with pytest.raises(InputError, match=r"line 8: .*is nobody"):
        read('"09:00", transfer: 5, to: 0%', f'"10:00", {paid}')
    with pytest.raises(InputError, match=r"line 8: .*no rule in force"):
        read('"09:00", rule: No music', '"10:00", repeal: fishing')
    with pytest.raises(InputError, match="Write `baker`"):
        read("day 40 10:00, transfer: 5, to: job is not bakker")
    assert len(read('"09:00", transfer: 5, to: job is not astronaut').events) == 1
    assert len(read('"09:00", profile: Zed, job: florist', f'"10:00", {paid}').events) == 2
    assert [topic.name for topic in read(f"day 40 10:00, {paid}").settings.topics] == ["trams", "tolls"]
