"""Residents answer surveys from their own minds, and are left as they were."""

import json

import pytest
from model_server import ModelServer, is_check, prompt_of
from town.stories import Improviser

from smallville.api import OpenTown
from smallville.errors import InputError
from smallville.lab.surveys.items import Item, Scale
from smallville.lab.surveys.summing import Replies
from smallville.llm.choice import open_model

EVERY_KIND = [
    "What do you do for a living?",
    {"name": "picnic", "ask": "Did you know that there is a picnic?", "kind": "yes/no"},
    {"name": "host", "ask": "Who is hosting a picnic?", "options": ["Otto", "Nell", "Rafi"]},
    {"name": "likes", "ask": "Which do you like?", "kind": "multiple", "options": ["chess", "birdwatching", "rugby"]},
    {"name": "hunger", "ask": "How hungry are you?", "scale": "1-5"},
    {"name": "life", "ask": "How happy are you?", "options": ["very happy", "not at all happy", "neither"]},
    {"name": "met", "ask": "Do you know {other}?", "kind": "yes or no", "others": 4},
]


@pytest.fixture
def town(hamlet):
    town = OpenTown(hamlet, 0)
    town.whisper("Nell", "You are hosting a picnic at the green today at 5 pm.")
    return town


def test_each_kind_of_item_is_answered_from_the_residents_own_mind_and_leaves_no_trace(town):
    town.pull(need="hunger", level=10, to="Otto")
    town.pull(mood=0, to="Otto")
    before = town.summary()["state_hash"]
    answers = town.survey(EVERY_KIND, to="Nell, Otto")
    said = {(each.resident.split()[0], each.item, each.other): each.answer for each in answers}
    assert "baker" in said["Nell", "1", ""] and "librarian" in said["Otto", "1", ""]
    assert (said["Nell", "picnic", ""], said["Nell", "host", ""]) == ("yes", "Nell")
    assert (said["Otto", "picnic", ""], said["Otto", "host", ""]) == ("no", "")  # Being asked has not told him.
    assert said["Otto", "likes", ""] == "chess | birdwatching"
    assert (said["Otto", "hunger", ""], said["Otto", "life", ""]) == ("5", "not at all happy")
    assert (said["Otto", "met", "Pia Birch"], said["Otto", "met", "Zed"]) == ("yes", "no")
    assert {each.decided_by for each in answers} == {"habit"}
    assert town.summary()["state_hash"] == before


def test_ces_d_runs_from_0_for_the_elated_to_60_for_the_despairing(town):
    town.pull(mood=10, to="Pia")
    town.pull(mood=0, to="Zed")
    answers = town.survey("CES-D", to="Pia, Zed")
    assert {each.resident: each.value for each in answers if each.kind == "matrix"} == {"Pia Birch": 0, "Zed": 60}


def test_a_model_that_always_says_most_days_scores_48_since_four_statements_count_downwards(open_hamlet):
    with ModelServer(lambda body: "{}" if is_check(body) else '{"reason": "so it is", "answer": 3}') as server:
        town = OpenTown(open_hamlet(open_model("any", server.url)), 0)
        *rows, total = town.survey("ces-d", to="Zed")
    assert [number for number, each in enumerate(rows, 1) if each.value == 0] == [4, 8, 12, 16]
    assert (total.value, total.decided_by, total.model_share) == (48, "model", 1)
    assert any("2: occasionally or a moderate amount" in prompt_of(body) for body in server.requests)


def test_a_models_choice_stands_and_one_that_is_no_option_is_marked_as_habits(open_hamlet):
    def script(body):
        return json.dumps({"reason": "why not", "answer": ["RUGBY"] if "You are Otto" in prompt_of(body) else ["golf"]})

    with ModelServer(script) as server:
        answers = OpenTown(open_hamlet(open_model("any", server.url)), 0).survey([EVERY_KIND[3]], to="Otto, Zed")
    assert [(each.answer, each.decided_by) for each in answers] == [("rugby", "model"), ("", "habit")]


def test_a_small_model_takes_part_only_in_open_questions(open_hamlet):
    town = OpenTown(open_hamlet(Improviser(led=True)), 0)
    answers = town.survey(["Lovely day, isn't it?", EVERY_KIND[4]], to="Nell")
    assert [each.decided_by for each in answers] == ["mixed", "habit"]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"ask": "Well?", "kind": "multiple"}, "needs two `options`"),
        ({"ask": "Well?", "options": ["a", "b"], "scale": "1-2"}, "has no `scale`"),
        ({"ask": "Well?", "scale": "1-5", "labels": ["no", "yes"]}, "5 points"),
        ({"ask": "Well?", "rows": ["a", "b"], "reversed": 3}, "from 1 to 2"),
        ({"ask": "Well?", "labels": ["no", "yes", "Don't know"]}, "an end of the scale"),
        ({"ask": "Well?", "optoins": ["a", "b"]}, "Did you mean `options`"),
    ],
)
def test_a_faulty_question_is_refused_with_its_remedy(question, words):
    with pytest.raises(InputError, match=words):
        OpenTown(None, 0).survey([question])


def ask(town, name, text, **keys):
    (answer,) = town.survey([{"ask": text, **(keys or {"kind": "yes or no"})}], to=name)
    return answer.answer, answer.basis


def reprice(town, change):
    town.pull(price=change, place="bakery")
    town.run("40m")


RISEN = [
    "Have prices gone up at the bakery?",
    "Have you noticed prices going up at The Crust Bakery?",
    "Did you know that the bakery has raised its prices?",
    "Is the bakery dearer than it used to be?",
    "Does coffee cost more at the bakery?",
]
FALLEN = ["Have prices gone down at the bakery?", "Has the bakery cut its prices?", "Is the bakery cheaper now?"]
AGREEMENT = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]


@pytest.mark.parametrize(("change", "true", "false"), [("+100%", RISEN, FALLEN), ("-50%", FALLEN, RISEN)])
def test_a_change_of_prices_is_affirmed_only_the_way_it_went_and_by_those_who_know(town, change, true, false):
    reprice(town, change)
    assert {ask(town, "Nell", text) for text in true} == {("yes", "memories")}
    assert {ask(town, "Nell", text) for text in false} == {("no", "memories")}
    assert {ask(town, "Otto", text) for text in true + false} == {("no", "no memory")}
    assert ask(town, "Nell", "Should prices go up at the bakery?") == ("no", "nothing")
    assert ask(town, "Nell", "Has Otto raised his prices?") == ("no", "no memory")


@pytest.mark.parametrize(
    ("text", "basis"),
    [
        ("Did you hear about the circus?", "no memory"),
        ("Was there a fire at the bakery?", "no memory"),
        ("Have you been to the Reading Room today?", "no memory"),
        ("Is the picnic good?", "nothing"),
        ("Do you recycle?", "nothing"),
        ("Do you know how to swim?", "nothing"),
        ("Have prices stayed the same at the bakery?", "nothing"),
    ],
)
def test_not_to_have_heard_is_a_basis_for_a_no_but_a_question_that_habit_cannot_read_has_none(town, text, basis):
    assert ask(town, "Nell", text) == ("no", basis)


def test_to_mean_to_go_is_not_to_have_gone(town):
    assert ask(town, "Nell", "Are you going to the picnic?") == ("yes", "memories")
    assert ask(town, "Nell", "Did you go to the picnic?") == ("no", "memories")
    assert ask(town, "Otto", "Are you going to the picnic?") == ("no", "no memory")


def test_options_of_yes_and_no_work_as_yes_or_no_and_dont_know_is_for_the_baseless(town):
    options = ["Don't know", "No", "Yes"]
    assert ask(town, "Nell", "Is there a picnic?", options=options) == ("Yes", "memories")
    assert ask(town, "Otto", "Is there a picnic?", options=options) == ("No", "no memory")
    assert ask(town, "Otto", "Do you recycle?", options=options) == ("Don't know", "nothing")


def test_a_shop_seems_dearer_to_one_who_knows_of_a_rise(town):
    def views(name):
        dear, _ = ask(town, name, "The bakery is too expensive.", options=AGREEMENT)
        content, basis = ask(town, name, "How satisfied are you with the prices at the bakery?", scale="0-100")
        assert basis == "prices"
        return AGREEMENT.index(dear), int(content)

    town.run("1m")
    nell, otto = views("Nell"), views("Otto")
    reprice(town, "+300%")
    assert views("Nell")[0] > nell[0] and views("Nell")[1] < nell[1] and views("Otto") == otto


def test_agreement_with_what_habit_cannot_read_is_the_middle_and_never_takes_a_side(town):
    text = "Trams are the future."
    assert ask(town, "Otto", text, options=AGREEMENT) == ("Neutral", "nothing")
    assert ask(town, "Otto", text, options=["Agree", "Disagree"]) == ("", "nothing")


def test_a_summary_lists_every_option_and_counts_a_baseless_no(town):
    replies = Replies()
    for answer in town.survey([{"ask": "Do you recycle?", "kind": "yes or no"}], to="Nell, Otto"):
        replies.add(answer)
    assert (replies.in_words(Item("1", "yes or no", "", ("yes", "no"))), replies.baseless) == ("yes 0%, no 100%", 2)


def test_a_summary_of_a_rating_lists_its_labels(town):
    town.pull(mood=10, to="Otto")
    replies, labels = Replies(), ("never", "sometimes", "always")
    replies.add(*town.survey([{"ask": "How often are you happy?", "labels": labels}], to="Otto"))
    summary = replies.in_words(Item("1", "rating", "", scale=Scale(1, 3, labels=labels)))
    assert summary == "mean 3.00; never 0%, sometimes 0%, always 100%"


def test_a_price_is_the_one_that_they_expect_and_never_an_hour_of_the_clock(town):
    town.whisper("Otto", "You are hosting a quiz at the bakery today from 6 to 8 pm.")
    reprice(town, "+100%")
    text, sums = "How much is a coffee at the bakery?", ["$4", "$6", "$8"]
    assert [ask(town, name, text, options=sums) for name in ("Nell", "Otto")] == [("$8", "prices"), ("$4", "prices")]
    assert ask(town, "Otto", "How many buns do you buy at the bakery?", options=["2", "6"]) == ("", "nothing")


def test_to_have_learned_a_price_at_a_shop_is_not_to_have_been_there_on_every_day(town):
    reprice(town, "+100%")
    assert ask(town, "Nell", "Have you been to the bakery today?")[0] == "yes"
    assert ask(town, "Nell", "Did you go to the bakery yesterday?")[0] == "no"


def test_a_rule_is_known_as_a_ban_by_those_who_have_heard_of_it(town):
    texts = ("Did you hear about the fishing ban?", "Did you know that fishing is banned on the green?")
    town.pull(rule="No fishing on the green")
    assert {ask(town, "Zed", text) for text in texts} == {("no", "no memory")}
    town.run("1h")
    assert {ask(town, "Zed", text) for text in texts} == {("yes", "memories")}
    assert ask(town, "Zed", "Did you hear about the music ban?")[0] == "no"


def test_a_name_is_spelt_as_the_town_does_or_else_refused(town):
    (answer,) = town.survey(["Is Nell Baker's bread sold at The Crüst Bakery, or in New York?"], to="Zed")
    assert answer.question == "Is Nell Baker's bread sold at The Crust Bakery, or in New York?"
    with pytest.raises(InputError, match="Write Crust Bakery"):
        town.survey(["Is Crust Bakry open?"])
