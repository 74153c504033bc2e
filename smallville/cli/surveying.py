"""The `survey` command."""

from dataclasses import asdict, astuple, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from smallville.cli.options import BaseUrl, Budget, Cohort, Json, Model
from smallville.cli.terminal import show, show_json, tell, usage, waiting
from smallville.errors import InputError

if TYPE_CHECKING:
    from smallville.lab.surveys.items import Answer, Item

MOST_QUOTED = 25


def survey(
    save: Annotated[Path, Argument(metavar="SAVE", help="A saved town.")],
    questions: Annotated[str, Argument(metavar="SURVEY", help="A survey's file, or a shipped one such as ces-d.")],
    to: Annotated[str, Option(help="Whom to ask: names, 25%, age over 60. Default: as the survey says.")] = "",
    out: Annotated[Path | None, Option(metavar="FILE.csv", help="A new file for every answer.")] = None,
    model: Model = None,
    base_url: BaseUrl = None,
    budget: Budget = None,
    cohort: Cohort = "",
    json: Json = False,
) -> None:
    """Put a survey or an interview to residents. The save stays as it was."""
    from smallville import api
    from smallville.lab.surveys.asking import survey as put
    from smallville.lab.surveys.survey_file import read_survey
    from smallville.town.save import Save

    Save(save).close()  # A scenario is not a save.
    if out and (out.exists() or not out.parent.is_dir()):
        raise InputError(f"{out} exists already, or its folder does not. Name a new file with --out.")
    asked = read_survey(questions)
    opened = api.open_town(save, model=model, base_url=base_url, budget=budget, cohort=cohort, read_only=True)
    answers: list[Answer] = []
    try:
        with opened, waiting("Asking."):
            for each in put(opened.session, asked, to):
                answers.append(each)
    finally:  # Those that came before a failure have been paid for.
        if out and answers:
            _write(answers, out)
    if json:
        show_json({"survey": asked.name, "time": str(opened.time), "answers": list(map(asdict, answers))})
        return
    for item in asked.items:
        _show_item(item, [each for each in answers if each.item == item.name])
    if opened.session.desk:
        tell(f"Used {usage(opened.session)}.", "dim")


def _write(answers: list["Answer"], out: Path) -> None:
    from smallville.town.export import writing_table

    with writing_table(out, ",".join(field.name for field in fields(answers[0]))) as write:
        write(tuple(" ".join(cell) if isinstance(cell, tuple) else cell for cell in astuple(each)) for each in answers)


def _show_item(item: "Item", answers: list["Answer"]) -> None:
    from smallville.lab.surveys.summing import Replies

    replies = Replies()
    for each in answers:
        replies.add(each)
    if not answers:
        return
    show(f"{item.name}. {item.text} ({replies.count:,} answers, {replies.model_share:.0%} by a model)")
    if item.kind != "text":
        doubt = f"; habit had nothing to go by for {replies.baseless:,}" * bool(replies.baseless)
        show(f"- {replies.in_words(item)}{doubt}")
        return
    for each in answers[:MOST_QUOTED]:
        show(f"- {each.resident}{f' on {each.other}' * bool(each.other)}: {each.answer}")
    if len(answers) > MOST_QUOTED:
        show(f"- And {len(answers) - MOST_QUOTED:,} more, which --out writes.")
