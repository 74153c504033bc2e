"""Whatever people type and whatever a model replies, the town stays whole."""

from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from town.stories import HAMLET, Footage, Improviser, assert_replays

from smallville.errors import InputError
from smallville.llm.model import Reply
from smallville.town import headless, snapshot
from smallville.town.commands import Leave, Say, SetState, Whisper
from smallville.town.export import export
from smallville.town.launch import find_save
from smallville.town.live import Local
from smallville.town.save import Save
from smallville.town.session import Session
from smallville.world.clock import HOUR
from smallville.world.names import plain
from smallville.world.routes import Ground

# Shrinking a story takes minutes, and the failing one is printed anyway.
quick = settings(max_examples=20, phases=[Phase.explicit, Phase.generate])

names = st.sampled_from(["Nell", "Otto", "Pia", "Rafi", "Zed", "Birch"])
places = st.sampled_from(["oven", "Pia's bed", "hammock", "tea room", "The Crust Bakery", "Birch House", "duck pond"])
odd = st.sampled_from(["", ".", "?", "I", "is", "{x}", "{{ 1 }}", "\\1 (", "=1+1", "\x1b[2J", "\ud800", "é" * 190])
meant = st.sampled_from(
    [
        "on fire",
        "closed",
        "flooded",
        "fine",
        "You are hosting a party at Village Green today at 10 am.",
        "The party is cancelled.",
        "Meet Pia at The Crust Bakery in 5 minutes.",
        "Come to my concert on February 30th at 25:00.",
        "Go to bed now.",
        "You hate Otto.",
        "What do you think of Nell?",
    ]
)
texts = meant | odd | st.text(max_size=20)
commands = st.one_of(
    st.builds(Say, names, names | texts, texts),
    st.builds(Whisper, names, texts),
    st.builds(SetState, places, texts),
    st.builds(Leave, names),
)
stories = st.lists(st.tuples(commands, st.sampled_from([0, 0, 1, 7, 60])), min_size=4, max_size=12)


class Babbler(Improviser):
    """Now and then it replies with bare words."""

    def answer(self, system, prompt, schema, **_):
        dice = self._dice(prompt)
        return super().answer(system, prompt, schema) if dice.random() < 0.8 else Reply(dice.choice(self.phrases), 1, 1)


def live(story, embed, model=None):
    with TemporaryDirectory() as folder:
        save = Save(find_save(HAMLET, Path(folder, "story.town")), writing=True)
        with closing(Session(save, embed, model)) as session:
            session.wake()
            town, link = session.town, Local(session)
            footage = Footage(town, Ground(town.start.tilemap))

            def pass_time(ticks):
                for _ in range(ticks):
                    assert all(session.desk.wait(job, 60) and not job.failure for job in session.jobs_due())
                    session.tick()
                    footage.note()

            for command, ticks in story:
                with suppress(InputError):
                    session.submit(command)
                if ticks != 1:
                    headless.serve(session)
                    link.poll()
                pass_time(ticks)
            talks = set(town.talks.kept.conversations)
            pass_time(HOUR)
            assert not talks & set(town.talks.kept.conversations), "a talk never ends"
            assert_sound_history(session)
            assert_replays(session, embed)
            with session.copy() as twin:
                assert snapshot.take(twin.town) == snapshot.take(town)
            export(save, Path(folder), moves=True)


def assert_sound_history(session):
    known = set()
    for memory in session.save.records("memory"):
        assert memory.id not in known
        assert known.issuperset(memory.sources)
        assert memory.origin
        assert 1 <= memory.importance <= 10
        assert memory.text.split() == plain(memory.text).split()
        known.add(memory.id)
    assert all(line.text and line.text == plain(line.text) for line in session.save.records("line"))
    assert all(began.activity for began in session.save.records("began"))


@quick
@given(story=stories)
def test_any_commands_leave_the_town_whole(embed, story):
    live(story, embed)


@quick
@given(story=stories, led=st.booleans(), phrases=st.lists(texts, min_size=2, max_size=6), seed=st.integers(0, 99))
def test_any_replies_leave_the_town_whole(embed, story, led, phrases, seed):
    live(story, embed, Babbler(led, phrases, seed))
