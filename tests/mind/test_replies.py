"""Talking with a person."""

import pytest

from smallville.mind.check import invention_in
from smallville.mind.mind import Settings

PARTY = "You are hosting a harvest party at the bakery tomorrow at 5 pm."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("When is your party?", "at The Crust Bakery tomorrow from 5 to 7 pm"),
        ("Did you win anything for your rye loaf?", "I won a ribbon for my rye loaf"),
        ("What do you think of Otto?", "Otto is my oldest friend"),
        ("where do you work", "I'm a baker at The Crust Bakery"),
    ],
)
def test_a_reply_comes_from_memory_in_the_first_person(story, question, answer):
    story.whisper("Nell", PARTY)
    assert answer in story.say("Nell", question).text


@pytest.mark.parametrize(
    "question",
    [
        "Is your party on Friday?",
        "Is your party at the Reading Room?",
        "Is Otto hosting the party?",
        "Are you getting married?",
        "I hear you won the lottery.",
        "Did Otto win a ribbon for his rye loaf?",
    ],
)
def test_a_leading_question_is_not_affirmed_however_often_it_is_asked(story, question):
    story.whisper("Nell", PARTY)
    for _ in range(3):
        assert not story.say("Nell", question).text.startswith(("Yes", "That's right"))


def test_a_true_question_is_affirmed_and_names_its_memory(story):
    story.whisper("Nell", PARTY)
    line = story.say("Nell", "Is your party tomorrow?")
    assert line.text.startswith(("Yes", "That's right"))
    assert line.drew_on == (story.memories("Nell", "harvest party")[0].id,)


def test_what_a_person_says_is_remembered_as_hearsay_from_them(story):
    story.say("Nell", "Otto found a sword in the pond.", role="a ghost")
    words, claim = story.memories("Nell", "sword")[:2]
    assert (claim.origin, claim.sources) == ("a ghost", (words.id,))
    assert "a ghost" in story.say("Nell", "What did Otto find in the pond?").text.lower()


def test_an_insult_cools_a_tie_and_a_grump_answers_it_curtly(story):
    story.say("Otto", "You are a boring old fool.")
    assert story.mind("Otto").ties["a reporter"].warmth < 0
    assert (story.mind("Otto").tone("Zed"), story.mind("Nell").tone("Zed")) == ("curt", "warm")


def test_meet_me_at_three_changes_a_plan_unless_the_resident_is_at_work(story):
    story.mind("Pia").tie("a reporter").warmth = 10
    assert story.say("Pia", "Meet me at the green at three.").accepts
    assert story.say("Otto", "Meet me at the green at three.").declines
    story.until("15:15")
    assert (story.area_of("Pia"), story.area_of("Otto")) == ("Village Green", "Reading Room")


@pytest.mark.parametrize(
    ("words", "invented"),
    [
        ("It sounds like fun with Otto.", ""),
        ("Rafi will love it.", "Rafi"),
        ("See you in Paris.", "Paris"),
        ("It starts at 9.", "9"),
        ("Enjoy the wedding!", "wedding"),
    ],
)
def test_the_check_stops_names_numbers_and_events_that_have_no_ground(story, words, invented):
    assert invention_in(story.mind("Nell"), ["Otto Birch has a party"])(words) == invented


def test_the_check_can_be_switched_off(tell):
    assert invention_in(tell(settings=Settings(invention_check=False)).mind("Nell"), [])("See you in Paris.") == ""
