"""A town in real time, as a window drives it."""

import time
from contextlib import ExitStack, closing

import pytest
from model_server import ModelServer, error
from town.stories import HAMLET, PATIENCE, Improviser, assert_replays, improvising

from smallville.llm.model import BudgetSpent, ModelError
from smallville.town.commands import Say, SetState, Whisper
from smallville.town.inspector.mind_views import Inspect, MindView
from smallville.town.launch import find_save, open_session
from smallville.town.models import ensemble
from smallville.town.views import TownView
from smallville.town.watch.link import GoOnByHabit, Notice, Pace, RaiseBudget
from smallville.town.watch.live import Local
from smallville.town.watch.pacer import SLOWEST


def views(link, seconds):
    link.advance(seconds)
    return [update for update in link.poll() if isinstance(update, TownView)]


def until(link, holds):
    """The first view of which it holds, giving the model's threads time to work."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if found := next(filter(holds, views(link, 0.25)), None):
            return found
        time.sleep(0.002)
    pytest.fail("No such view came.")


@pytest.fixture
def model():
    return Improviser()


@pytest.fixture
def link(open_hamlet, model):
    link = Local(open_hamlet(model))
    link.send(Pace(60))
    return link


@pytest.mark.parametrize("pace", [0, 4, 24, 240])
def test_the_clock_keeps_the_pace_that_is_asked_for(hamlet, pace):
    link = Local(hamlet)
    link.send(Pace(pace))
    assert views(link, 5)[-1].tick - hamlet.town.start.tick == pytest.approx(5 * pace, abs=1)


def test_the_clock_eases_for_a_slow_model_but_never_stands_still(link, model, embed):
    model.gate.clear()
    slow = until(link, lambda view: view.pace < 10)
    later = views(link, 20)
    assert all(SLOWEST <= view.pace < 10 for view in later)
    assert later[-1].tick >= slow.tick + 20 * SLOWEST
    assert later[-1].model.waiting
    model.gate.set()
    until(link, lambda view: view.pace == 60 and view.model.share)
    assert_replays(link.session, embed)


def test_fast_forward_hands_the_backlog_to_habit_and_says_so(link, model):
    model.gate.clear()
    early = model.asked  # These may have been answered already.
    link.send(Pace(240, fast_forward=True))
    seen = views(link, 3)
    assert all(view.pace == 240 and "habit" in view.model.notice for view in seen)
    answers = link.session.tally.answers
    assert answers["habit"] and answers.total() - answers["habit"] <= early


def test_a_person_can_chat_while_the_town_is_paused(link, embed):
    link.send(Pace(0))
    link.send(Say("Nell", "a ghost", "How are you?"))
    view = until(link, lambda view: any(item.who == "Nell Baker" and item.to == "a ghost" for item in view.feed))
    assert view.tick == link.session.town.start.tick
    assert_replays(link.session, embed)


def test_a_paused_town_puts_no_more_questions_to_a_server(link, model):
    model.gate.clear()
    until(link, lambda view: view.model.waiting > model.at_once and model.asked >= model.at_once)
    link.send(Pace(0))
    model.gate.set()
    assert until(link, lambda view: view.model.doing == "idle").model.waiting
    link.send(Pace(1))
    until(link, lambda view: not view.model.waiting)


def test_a_failed_model_gives_a_banner_and_recovers(link, model, monkeypatch):
    model.failure = ModelError("The server cannot be reached.")
    failed = until(link, lambda view: "cannot be reached" in view.model.notice)
    assert "habit" in failed.model.notice
    assert views(link, 2)[-1].tick >= failed.tick + 110
    model.failure = None
    monkeypatch.setattr(ensemble, "RETRY_SECONDS", 0)
    until(link, lambda view: not view.model.notice and link.session.tally.answers["model"])


def test_a_server_that_fails_at_launch_is_used_once_it_recovers(tmp_path, embed, monkeypatch):
    with ModelServer(lambda body: error(402, "Payment required")) as server:
        session = open_session(find_save(HAMLET, tmp_path / "a.town"), "any", server.url, embed=embed)
        with closing(Local(session)) as link:
            session.wake()
            link.send(Pace(60))
            until(link, lambda view: "no credit" in view.model.notice)
            server.script = improvising
            monkeypatch.setattr(ensemble, "RETRY_SECONDS", 0.05)
            until(link, lambda view: not view.model.notice and session.tally.answers["model"])


def test_the_town_stays_paused_once_the_budget_is_spent(link, model, monkeypatch):
    monkeypatch.setattr(ensemble, "RETRY_SECONDS", 0)
    model.failure = BudgetSpent("The budget is spent.")
    stopped = until(link, lambda view: view.model.at_cap == "asking")
    model.failure = None
    link.send(Pace(240, fast_forward=True))
    link.send(Say("Nell", "a ghost", "How are you?"))
    until(link, lambda view: any(item.who == "Nell Baker" and item.to == "a ghost" for item in view.feed))
    assert {(view.tick, view.pace) for view in views(link, 2)} == {(stopped.tick, 0)}


@pytest.fixture
def on_a_budget(tmp_path, embed):
    with ExitStack() as stack:

        def start(budget, script=improvising):
            server = stack.enter_context(ModelServer(script))
            session = open_session(find_save(HAMLET, tmp_path / "a.town"), "any", server.url, budget, embed)
            link = stack.enter_context(closing(Local(session)))
            session.wake()
            link.send(Pace(60))
            return link, server

        yield start


@pytest.mark.parametrize("budget", [10, 12_000], ids=["too small to start", "spent later"])
def test_the_town_goes_on_with_its_server_when_the_player_raises_the_budget(on_a_budget, budget, embed):
    link, server = on_a_budget(budget)
    first = until(link, lambda view: view.model.doing == "budget spent")  # No request is still being refused.
    assert server.tokens <= budget
    link.send(RaiseBudget(budget + 20_000))
    second = until(link, lambda view: view.model.at_cap == "asking")
    assert second.tick > first.tick
    assert budget < server.tokens <= second.model.spending.cap == budget + 20_000
    assert_replays(link.session, embed)


def test_a_player_may_go_on_by_habit_at_the_cap_and_allow_more_later(on_a_budget):
    link, server = on_a_budget(12_000)
    stopped = until(link, lambda view: view.model.at_cap == "asking" and not view.model.waiting)
    sent = len(server.requests)
    link.send(GoOnByHabit())
    later = views(link, 10)[-1]
    assert (later.model.at_cap, len(server.requests)) == ("habit", sent)
    assert later.tick >= stopped.tick + 590
    link.send(RaiseBudget(1_000_000))
    until(link, lambda view: not view.model.at_cap and view.model.tokens > later.model.tokens)


def test_a_paused_town_does_not_try_a_failed_server_again(on_a_budget, monkeypatch):
    link, server = on_a_budget(None, lambda body: error(402, "Payment required"))
    until(link, lambda view: "no credit" in view.model.notice)
    link.send(Pace(0))
    failed = link.session.desk.models.main.model
    monkeypatch.setattr(ensemble, "RETRY_SECONDS", 0)
    views(link, 5)
    assert link.session.desk.models.main.model is failed
    assert len(server.requests) == 1


def test_replies_that_fail_are_counted_in_the_view(on_a_budget):
    link, _ = on_a_budget(None, lambda body: "I cannot help with that.")
    assert until(link, lambda view: view.model.failed).model.tokens


def test_a_command_that_is_refused_comes_back_as_a_notice(hamlet):
    link = Local(hamlet)
    link.send(Whisper("Nel", "Hello"))
    link.send(SetState("oven", " "))
    notices = [update.text for update in link.poll() if isinstance(update, Notice)]
    assert notices == ["Nobody is called 'Nel'. Did you mean Nell Baker?", "The state is empty. Type some words."]


def test_views_show_every_object_at_first_and_then_what_changes(hamlet):
    link = Local(hamlet)
    assert len(link.poll()[0].objects) == len(link.places)
    link.send(SetState("oven", "on fire"))
    ((place, oven),) = link.poll()[0].objects.items()
    assert (link.places[place].name, oven.state, oven.trouble) == ("oven", "on fire", "fire")


def test_a_search_of_memories_puts_those_with_its_words_first(hamlet):
    link = Local(hamlet)
    link.send(Inspect("Nell Baker", "Marzipan\x00\ud800"))
    (mind,) = (update for update in link.poll() if isinstance(update, MindView))
    assert mind.plan
    assert "marzipan" in mind.memories[0].text
