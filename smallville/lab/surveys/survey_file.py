"""The keys of a survey, and the reading of them into items."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from smallville.errors import InputError, nearest
from smallville.lab.keys import Keys, Name, Text, label, later, several
from smallville.lab.surveys.items import BETWEEN, OTHER, YES_OR_NO, Item, Kind, Scale, Survey
from smallville.lab.wording import survey_cue
from smallville.mind.grammar import spell_out
from smallville.shipped import SCENARIOS
from smallville.town.files.forms import Form, Location, listed, validated
from smallville.town.files.sheets import Sheet
from smallville.town.levers.audience import EVERYBODY, WHOM, Audience
from smallville.town.levers.inner import Poll
from smallville.world.names import fold

SHIPPED = SCENARIOS / "surveys"
RESEARCHER = "a researcher"
MOST_ITEMS, MOST_OPTIONS = 500, 100
USUAL_OTHERS = 6
_KINDS = {"yes no": "yes or no", "open": "text", "single choice": "single", "multiple choice": "multiple"}
_NEEDS: dict[Kind, set[str]] = {"single": {"options"}, "multiple": {"options"}, "matrix": {"rows"}}
_SCALED = {"scale", "labels", "low", "high"}
_TAKES: dict[Kind, set[str]] = _NEEDS | {"rating": _SCALED, "matrix": {"rows", "reversed", *_SCALED}}


def _kind(given: Any) -> Any:
    return _KINDS.get(fold(str(given)), fold(str(given)))


_Texts = Annotated[list[Text], Field(max_length=MOST_OPTIONS)]


class ExpectsFile(Keys):
    """What the record says is right. It is a table's rows for that resident, or some words."""

    table: str = Field("", description="As in a measure. A yes is right if the resident has a row in it.")
    columns: Annotated[list[str], BeforeValidator(several)] = Field(
        [], description="A text is right if it names an entry of one of these."
    )
    where: dict[str, Any] = Field({}, description="For each column, what a row must have in it.")
    since: str = Field("", alias="from", description="By default, the town's founding.")
    until: str = Field("", description="By default, when the question is asked.")
    at: str = Field("", description="In place of those two, for the rows of just one time.")
    top: int | None = Field(None, ge=1, description="Only so many of the commonest entries count.")
    required: bool = Field(False, description="Whether a text is wrong, and not passed over, where there is no row.")
    words: Annotated[list[Text], BeforeValidator(several)] = Field(
        [], description="Or else phrases, of which a right text has one."
    )


class QuestionFile(Keys):
    """One item. Its kind follows from its other keys, unless it is `multiple` or `yes or no`."""

    ask: Text = Field(description=f"The question. With {OTHER} in it, it is asked about some other residents.")
    name: Name | None = Field(None, description="By which a measure refers to it. By default, its number.")
    kind: Annotated[Kind, BeforeValidator(_kind)] | None = Field(None, description="What sort of answer it takes.")
    options: _Texts = Field([], description="Those of a single or a multiple choice.")
    scale: str = Field("", description="The ends of a rating or a matrix, like 1-5. By default 0-10.")
    labels: _Texts = Field([], description="What each point of the scale means, from the least.")
    low: str = Field("", max_length=100, description="What the least means, such as never.")
    high: str = Field("", max_length=100, description="What the most means, such as always.")
    rows: _Texts = Field([], description="The statements of a matrix. Its score is their sum.")
    reversed: Annotated[list[int], BeforeValidator(several)] = Field(
        [], description="The numbers of the rows that count downwards."
    )
    others: int = Field(USUAL_OTHERS, ge=1, le=1000, description=f"How many stand in for {OTHER}. By default 6.")
    expects: Annotated[Any, later(ExpectsFile)] = Field(None, description="In a study, what the record says is right.")


class SurveyFile(Keys, title="A survey of Smallville"):
    """Questions for residents, who answer in confidence and remember nothing of it."""

    name: Name | None = Field(None, description="What it is called.")
    about: str = Field("", description="A note, such as where it comes from.")
    to: Audience = Field(EVERYBODY, description=f"{WHOM}.")
    role: str = Field(RESEARCHER, alias="as", max_length=60, description="Who asks. By default a researcher.")
    use: str = Field("", description="A shipped questionnaire, such as ces-d, or a file, whose questions come first.")
    questions: Annotated[
        list[Any],
        Field(max_length=MOST_ITEMS),
        BeforeValidator(several, json_schema_input_type=str | QuestionFile | list[str | QuestionFile]),
    ] = Field([], description="Each is an open question, or has keys.")


F = TypeVar("F", bound=SurveyFile)
Questions = str | Path | dict[str, Any] | Sequence[str | dict[str, Any]]


def read_survey(given: Questions) -> Survey:
    """From a file, a shipped questionnaire's name, a survey's keys or its questions. Raises InputError."""
    problems: list[str] = []
    if isinstance(given, str | Path):
        form: Form = Sheet(path := _find(str(given), Path()), problems)
    else:
        form, path = Form(given if isinstance(given, dict) else {"questions": given}, problems), Path("survey")
    file = form.salvage(SurveyFile)
    file, items = read_items(form, (), file, path.parent) if file else (None, [])
    if problems or not file:
        raise listed(problems)
    return Survey(file.name or path.stem, tuple(item for item, _, _ in items), file.role, file.to)


def _find(name: str, folder: Path) -> Path:
    shipped = {fold(path.stem).replace(" ", ""): path for path in sorted(SHIPPED.glob("*.yaml"))}
    path = folder / name.replace("\\", "/")
    if path.is_file() or (path := shipped.get(fold(name).replace(" ", ""), path)).is_file():
        return path
    hint = nearest(name.lower(), [each.stem for each in shipped.values()])
    raise InputError(f"There is no survey called {name!r}. Give a survey's file, or a shipped one. {hint}")


def read_items(form: Form, at: Location, file: F, folder: Path) -> tuple[F, list[tuple[Item, Location, Any]]]:
    """Each with where it is written, and what it `expects`. The keys that it leaves out are those of what it uses."""
    found: list[tuple[Item, Location, Any]] = []
    if file.use and (path := form.attempt((*at, "use"), _find, file.use, folder)):
        sheet = Sheet(path, form.problems)
        if (used := sheet.salvage(SurveyFile)) and used.use:
            sheet.complain(("use",), "a survey that another uses cannot `use` a third. Copy those questions in")
        elif used:
            found += [(item, (*at, "use"), None) for item, _, _ in read_items(sheet, (), used, folder)[1]]
            theirs = {"name": used.name or path.stem, "to": used.to, "role": used.role}
            file = file.model_copy(update={key: theirs[key] for key in theirs.keys() - file.model_fields_set})
    elif not (file.use or file.questions):
        form.complain(at, "it asks nothing. Add `questions`, or `use: ces-d`")
    for number, (index, given) in enumerate(enumerate(file.questions), len(found) + 1):
        own = (*at, "questions", index)
        keys = form.validate(QuestionFile, own, {"ask": given} if isinstance(given, str) else given)
        if keys and (item := form.attempt(own, _item, keys, number)):
            taken = {fold(name) for other, _, _ in found for name in (other.name, *other.row_names)}
            if not taken.isdisjoint(map(fold, (item.name, *item.row_names))):
                form.complain(own, f"another question is called {item.name!r}. Give this one another `name`")
            found.append((item, own, keys.expects))
    return file, found


def _item(keys: QuestionFile, number: int) -> Item:
    given = keys.model_fields_set & set().union(*_TAKES.values())
    kind: Kind = keys.kind or ("matrix" if keys.rows else "single" if keys.options else "rating" if given else "text")
    if spare := sorted(given - _TAKES.get(kind, set())):
        raise InputError(f"a question of the kind `{kind}` has no `{spare[0]}`. Leave it out, or change `kind`")
    if lacking := [key for key in _NEEDS.get(kind, ()) if len(getattr(keys, key)) < 2]:
        raise InputError(f"a question of the kind `{kind}` needs two `{lacking[0]}` or more. Add them")
    if len(set(map(label, keys.options))) < len(keys.options) or any(BETWEEN in each for each in keys.options):
        raise InputError(f"its `options` must differ, and have no{BETWEEN}in them. Reword one")
    if any(not 1 <= row <= len(keys.rows) for row in keys.reversed):
        raise InputError(f"`reversed` takes the numbers of rows. Give some from 1 to {len(keys.rows)}")
    about_others = OTHER in keys.ask
    if ("others" in keys.model_fields_set and not about_others) or (about_others and kind == "matrix"):
        raise InputError(f"`others` goes with {OTHER} in a question that is no matrix. Leave it out")
    options = YES_OR_NO if kind == "yes or no" else tuple(keys.options)
    rows, others = (tuple(keys.rows), tuple(keys.reversed)), keys.others * about_others
    return Item(keys.name or str(number), kind, keys.ask, options, _scale(keys), *rows, others)


def _scale(keys: QuestionFile) -> Scale:
    labels = tuple(keys.labels)
    poll = validated(Poll, {"poll": keys.ask, "scale": keys.scale or (f"1-{len(labels)}" if labels else "0-10")})
    least, most = map(int, poll.scale.split(" to "))
    if labels and len(labels) != most - least + 1:
        raise InputError(f"the scale has {most - least + 1} points and {len(labels)} `labels`. Give one for each")
    for end in (*labels[:1], *labels[-1:]):
        if survey_cue("not saying").match(spell_out(end)):
            raise InputError(f"{end!r} would be scored as an end of the scale. Leave it out, or give `options`")
    low, high = (labels[0], labels[-1]) if labels else (keys.low, keys.high)
    return Scale(least, most, low, high, labels)
