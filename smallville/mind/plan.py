"""Planning: a day in blocks, asked for the night before, and steps as each block draws near."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from pydantic import Field, create_model

from smallville.mind import commit
from smallville.mind.agenda import SLEEP, Block, Commitment, Step, carve
from smallville.mind.check import invention_in
from smallville.mind.day import draft_day, make_room, night, pastimes, rounded, waking_time
from smallville.mind.forget import fold_day
from smallville.mind.grammar import listing, report, sentence
from smallville.mind.memory import Maker
from smallville.mind.mind import Mind
from smallville.mind.prompts import Schema, one_of, render
from smallville.mind.question import Blank, Brief, Cue, Form, Question
from smallville.mind.rearrange import find_time_for, rearrange
from smallville.mind.signals import Decision
from smallville.mind.steps import BreakDown, lower_first
from smallville.mind.when import say_day
from smallville.world.clock import DAY, HOUR, MINUTE, read_time_of_day
from smallville.world.names import plain

AHEAD = 40 * MINUTE  # Steps are asked for this long before they begin,
READY = 5 * MINUTE  # and are due this long before.
LONGEST_STRETCH = 100 * MINUTE  # Of one question's steps.
OPENING = 35 * MINUTE  # How much of a new town's first morning is already under way, by habit.
CLOCK = r"^([01]?[0-9]|2[0-3]):[0-5][0-9]$"


@dataclass(frozen=True, slots=True)
class Day:
    aim: str  # In the first person.
    blocks: tuple[Block, ...]


@dataclass(kw_only=True)
class PlanDay(Question[Day]):
    kind, reply, lead, doing = "day", Day, 60 * MINUTE, "plan for the day"

    day: int

    def cue(self, mind: Mind) -> Cue:
        return Cue("plans, invitations and things to get done", 8)

    def _commitments(self, mind: Mind) -> list[Commitment]:
        """Without the commitments switch, one is kept only if retrieval happens to bring it to mind."""
        kept = mind.agenda.commitments if mind.settings.planning else []
        return kept if mind.settings.commitments else [each for each in kept if each.memory in self.recalled]

    def habit(self, mind: Mind) -> Day:
        blocks = draft_day(mind, self.day, self._commitments(mind))
        notable = [block for block in blocks if block.sources] or [block for block in blocks if block.free]
        things = list(dict.fromkeys(block.activity.split(", hoping")[0] for block in notable))[:2]
        aim = f"{mind.name} will be {listing(things)} today" if things else ""
        return Day(sentence(mind.in_own_words(aim)), tuple(blocks))

    def led(self, mind: Mind) -> Form[Day]:
        draft, dice = self.habit(mind), mind.dice("choice", self.day)
        blocks = list(draft.blocks)
        ahead = [block for block in blocks if block.free and not block.sources and block.start > self.due + AHEAD]
        invents = invention_in(mind, [*(block.activity for block in blocks), *(g.aim for g in mind.agenda.goals)])
        goals = [
            mind.in_own_words(f"{mind.name} wants to {goal.aim}")
            for goal in mind.agenda.goals
            if any(b.goal == goal.aim for b in blocks)
        ][:1]
        facts = {"goals": goals, "aim": draft.aim}
        blanks = [Blank(render("day.led", mind, **facts, spare=None), "clause", lambda words: not invents(words))]
        options: dict[str, Block] = {}
        if ahead:
            spare = max(ahead, key=lambda block: block.end - block.start)
            appeal = pastimes(mind, spare.start, spare.end, blocks[blocks.index(spare) - 1].place, blocks, dice)
            others = [replace(block, end=spare.end) for block in sorted(appeal, key=lambda block: -appeal[block])[:3]]
            fitting = [
                block for block in [*others, spare] if mind.can_visit(mind.places[block.place], block.start, block.end)
            ]
            options = {block.activity.split(", hoping")[0]: block for block in fitting}
            blanks += [Blank(render("day.led", mind, **facts, spare=spare), tuple(options))] if len(options) > 1 else []

        def fill(written: list[str]) -> Day:
            picked = [replace(options[choice], maker="mixed") for choice in written[1:] if choice]
            aim = f"{draft.aim} I hope to {written[0]}.".strip() if written[0] else draft.aim
            return Day(aim, tuple(carve(blocks, picked[0]) if picked else blocks))

        return Form(blanks, fill)

    def whole(self, mind: Mind) -> Brief[Day]:
        places = {place.address: place for place in mind.known_places}
        entry = create_model(
            "Block",
            __base__=Schema,
            start=(str, Field(pattern=CLOCK)),
            activity=(str, Field(min_length=3, max_length=100)),
            place=(one_of("Place", list(places)), ...),
        )
        schema = create_model(
            "Day",
            __base__=Schema,
            aim=(str, Field(max_length=200)),
            blocks=(list[entry], Field(min_length=1, max_length=20)),  # type: ignore[valid-type]
            bedtime=(str, Field(pattern=CLOCK)),
        )
        commitments = [each for each in self._commitments(mind) if (each.claim.start or 0) < self.day + 2 * DAY]
        kept = [(each.claim, mind.places[each.claim.where or 0].area, each.memory) for each in commitments]
        earliest, bed = self.day + mind.persona.wakes - 3 * HOUR, night(mind, self.day, 0)

        def read(reply: Any) -> Day:
            def tick(clock: str) -> int:
                return earliest + (read_time_of_day(clock) - earliest) % DAY

            entries = sorted({tick(entry.start): entry for entry in reply.blocks}.items())
            bedtime = max(tick(reply.bedtime), entries[-1][0] + 15 * MINUTE)
            blocks = []
            for (start, entry), (end, _) in pairwise([*entries, (bedtime, None)]):
                place = places[entry.place.value]
                sources = [
                    key
                    for claim, area, key in kept
                    if area is place.area and start < (claim.end or 0) and end > (claim.start or 0)
                ]
                blocks.append(
                    Block(
                        start,
                        end,
                        lower_first(plain(entry.activity)),
                        place.id,
                        free=not sources,
                        sources=tuple(sources),
                        maker="model",
                    )
                )
            return Day(
                plain(reply.aim),
                (*blocks, replace(bed, start=bedtime, end=max(bed.end, bedtime + HOUR), maker="model")),
            )

        yesterday = [
            b
            for b in mind.agenda.blocks
            if b.routine != SLEEP and b.start < self.asked and b.end < self.day + mind.persona.wakes
        ]
        facts = {"day": self.day, "places": list(places.values()), "yesterday": yesterday}
        facts |= {"commitments": [commit.statement(each.claim, None) for each in commitments]}
        return Brief(render("day.whole", mind, **facts, memories=mind.memories.get(self.recalled)), schema, read, 900)

    def apply(self, mind: Mind, reply: Day, maker: Maker) -> None:
        agenda = mind.agenda
        # What is under way stays, unless it is sleep, which lasts until the new day begins.
        asleep = agenda.blocks[-1].end <= self.day + DAY and agenda.block_at(mind.now) is agenda.blocks[-1]
        seam = max(mind.now, reply.blocks[0].start, 0 if asleep else agenda.detailed_until)
        new = [replace(block, start=max(block.start, seam)) for block in reply.blocks if block.end > seam]
        old = [block for block in agenda.blocks if block.start < seam]
        blocks = [*old[:-1], replace(old[-1], end=seam), *new] if new else agenda.blocks
        for commitment in agenda.commitments:
            if commitment.made >= self.asked and mind.settings.commitments and mind.settings.planning:
                blocks = make_room(mind, blocks, commitment)
        rearrange(mind, blocks)
        commit.drop_what_is_off(mind)
        for goal in agenda.goals:
            if goal.fresh and maker != "model" and not any(block.goal == goal.aim for block in new):
                find_time_for(mind, goal)
        agenda.aim = reply.aim
        if reply.aim and mind.settings.planning:
            text = report(reply.aim, mind.voice, mind.voice)
            text = f"{say_day(self.day, None).replace('on', 'On', 1)}: {text}"
            gist = "a plan for the day" if maker == "habit" else reply.aim
            sources = [source for block in new for source in block.sources]
            mind.remember("plan", text, gist, 3, "thought", sources=sources, maker=maker)


def begin(mind: Mind) -> None:
    """A new town's residents are found in the middle of a day of habit, which a proper plan soon replaces."""
    agenda, day = mind.agenda, mind.persona.day_of(mind.now)
    agenda.day = day + DAY if waking_time(mind, day + DAY) <= mind.now else day
    first, *rest = draft_day(mind, agenda.day, [])
    asleep = [replace(night(mind, agenda.day - DAY, mind.now), end=first.start)] if first.start > mind.now else []
    agenda.blocks, agenda.detailed_until = [*asleep, first, *rest], mind.now
    while agenda.detailed_until < mind.now + OPENING // 2:
        if question := _detail(mind, OPENING):
            question.apply(mind, question.habit(mind), "habit")
            mind.records.append(Decision(mind.now, mind.name, "", question.kind, "habit", ()))
    if agenda.blocks[-1].start > mind.now + PlanDay.lead:
        mind.ask(PlanDay(day=agenda.day))


def plan(mind: Mind) -> None:
    agenda = mind.agenda
    commit.follow_up(mind)
    mind.pending = {key: q for key, q in mind.pending.items() if not (isinstance(q, BreakDown) and q.end <= mind.now)}
    while agenda.detailed_until - AHEAD <= mind.now and agenda.detailed_until < agenda.blocks[-1].end:
        if question := _detail(mind, LONGEST_STRETCH):
            mind.ask(question)
    if mind.now >= agenda.blocks[-1].start and not mind.waits_for(PlanDay.kind):
        fold_day(mind)
        agenda.day = max(agenda.day + DAY, mind.persona.day_of(mind.now))
        mind.ask(PlanDay(day=agenda.day, due=min(mind.now + 3 * HOUR, agenda.blocks[-1].end - 2 * HOUR)))


def next_look(mind: Mind) -> list[int]:
    """The ticks at which `plan` may have something to do."""
    agenda = mind.agenda
    return [agenda.detailed_until - AHEAD, agenda.blocks[-1].start, *commit.next_look(mind)]


def _detail(mind: Mind, longest: int) -> BreakDown | None:
    """Moves on by one stretch, and returns the question for its steps. Sleep needs none."""
    agenda = mind.agenda
    start = max(agenda.detailed_until, mind.now)
    block, before = agenda.block_at(start), agenda.block_at(start - 1)
    if block.routine == SLEEP or block.end <= start:
        bed = mind.atlas.beds[mind.name].id
        agenda.steps.append(Step("sleeping", "💤", bed, block.end, "being slept in", asleep=True, maker=block.maker))
        agenda.detailed_until = block.end
        return None
    stretches = -((start - block.end) // longest)
    agenda.detailed_until = end = block.end if stretches == 1 else start + rounded((block.end - start) / stretches)
    walk = mind.atlas.walk(before.place, block.place) if agenda.step else 0
    return BreakDown(block=block, start=start, end=end, walk=walk, due=start - READY)
