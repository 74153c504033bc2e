"""Breaking a stretch of a block into steps at real objects."""

import math
import re
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any
from zlib import crc32

from pydantic import Field, create_model

from smallville.mind.agenda import Block, Step
from smallville.mind.atlas import DETOUR, cue
from smallville.mind.check import invention_in
from smallville.mind.grammar import key_words, owned
from smallville.mind.memory import Maker
from smallville.mind.mind import Mind
from smallville.mind.prompts import Schema, one_of, render
from smallville.mind.question import Blank, Brief, Cue, Form, Question
from smallville.mind.wording import Deed, Routine, wording
from smallville.world.clock import DAY, HOUR, MINUTE
from smallville.world.names import plain
from smallville.world.places import Place, distance

NEARBY = 8  # Ticks of walking that make a step a third as appealing.
UNHURRIED = 1.3  # How much longer than its listed minutes a step takes when it only fills time.
LED_STEPS = 1  # How many of a stretch's steps a small model writes. Each takes it about a second.
ESSENTIAL = 8 * MINUTE  # The least that a meal takes, however late it is.
REMEMBERED = 24  # How many of the last activities are not repeated.
ANYWHERE = "no object"


@dataclass(frozen=True, slots=True)
class Steps:
    steps: tuple[Step, ...]


@dataclass(kw_only=True)
class BreakDown(Question[Steps]):
    kind, reply, lead, doing = "steps", Steps, 6, "next steps"

    block: Block
    start: int
    end: int
    walk: int  # Ticks spent getting there, before the first step.

    def cue(self, mind: Mind) -> Cue:
        return Cue(wording().routine(self.block.routine).title if self.block.routine else self.block.activity, 4)

    def habit(self, mind: Mind) -> Steps:
        dice, routine, pronouns = mind.dice("steps", self.start), self._routine(mind), mind.persona.pronouns
        opens, closes = self._is_at_ends(mind)
        first, last = (self._pick(mind, slots, dice) for slots in (routine.first * opens, routine.last * closes))
        pool = [deed for deed in routine.then if self._object(mind, deed)]
        pool += (
            self._stand_ins(mind, dice)
            if len(pool) < (3 if self.block.routine in wording().routines["jobs"] else 1)
            else []
        )
        spare = self.end - self.start - self.walk - sum(deed.minutes + 1 for deed in last) * MINUTE
        before = (mind.agenda.steps or [mind.agenda.step])[-1]
        here = mind.places[before.place] if before and before.place is not None and not self.walk else None
        steps: list[Step] = []

        def way_to(deed: Deed) -> int:
            there = self._object(mind, deed)
            return (
                round(DETOUR * distance(here.centre, there.centre)) if here and there and here.area is there.area else 0
            )

        def appeal(deed: Deed) -> float:
            """What is at hand and has not just been done."""
            done = [*mind.agenda.lately, *(step.activity for step in steps * 3)].count(owned(deed.activity, pronouns))
            return math.exp(-way_to(deed) / NEARBY) / 8**done

        def add(deed: Deed, minutes: float) -> None:
            nonlocal here, spare
            ticks, here = way_to(deed) + round(minutes * MINUTE), self._object(mind, deed) or here or self._place(mind)
            place = self._object(mind, deed) or self._place(mind)
            steps.append(Step(owned(deed.activity, pronouns), deed.emoji, place.id, ticks, deed.during, deed.after))
            spare -= ticks

        for deed in first:
            add(deed, deed.minutes)
        while spare > 4 * MINUTE or not (steps or last):
            deed = dice.choices(pool, [round(appeal(deed), 9) + 1e-9 for deed in pool])[0]
            add(deed, deed.minutes * UNHURRIED)
        for deed in last:
            add(deed, deed.minutes)
        return self._timed(steps)

    def _is_at_ends(self, mind: Mind) -> tuple[bool, bool]:
        """Whether the stretch opens and closes its activity. One does not open up shop again after lunch."""
        same = [
            block
            for block in mind.agenda.blocks
            if block.routine == self.block.routine != "" and block.place == self.block.place
        ]
        is_job = self.block.routine in wording().routines["jobs"] and self.block.place == mind.persona.work
        near = [
            block
            for block in same
            if is_job and max(block.start - self.block.end, self.block.start - block.end) < 3 * HOUR
        ] or [self.block]
        return self.start <= near[0].start + self.walk, self.end >= near[-1].end

    def _pick(self, mind: Mind, slots: list[list[Deed]], dice: Random) -> list[Deed]:
        possible = ([deed for deed in slot if self._object(mind, deed)] or _anyhow(slot) for slot in slots)
        return [dice.choice(deeds) for deeds in possible if deeds]

    def _object(self, mind: Mind, deed: Deed) -> Place | None:
        """One keeps to the same table all day."""
        found = self._usable(mind, deed.thing)
        return found[crc32(f"{mind.seed} {mind.name} {self.start // DAY}".encode()) % len(found)] if found else None

    def _place(self, mind: Mind) -> Place:
        return mind.places[self.block.place]

    def _usable(self, mind: Mind, kind: str) -> list[Place]:
        place, bed = self._place(mind), mind.atlas.beds[mind.name]
        if kind == "bed":
            return [bed] if bed.area is place.area else []
        found = mind.atlas.usable(mind.name, place.id, kind, mind.is_staff(place))
        return [thing for thing in found if not mind.shuns(thing, self.start)] if mind.outlook.shunned else found

    def _routine(self, mind: Mind) -> Routine:
        block = self.block
        key = block.routine or (not block.goal and mind.atlas.routine_for(block.activity, *wording().routines))
        return wording().routine(key) if key else Routine(block.activity, [], [])

    def _stand_ins(self, mind: Mind, dice: Random) -> list[Deed]:
        """For what no routine covers, or a place that lacks its things: the activity itself, and what is at hand."""
        place, block = self._place(mind), self.block
        kinds = [
            kind for thing in self._usable(mind, "") if (kind := mind.atlas.thing_kind(thing.name)) and kind != "bed"
        ]
        if block.goal and not block.routine:
            seat = next((kind for kind in ("desk", "table", "sofa") if kind in kinds), "")
            aim = owned(block.goal, mind.persona.pronouns)
            return [
                Deed(way.format(aim=aim), seat, "📝", 14, "in use") for way in wording().phrases["pursuing"]["plain"]
            ]
        activity = block.activity.split(", hoping")[0]
        names = {kind: [kind] for kind in kinds}
        kind, cosine = mind.atlas.meanings.rank(activity, names)[0] if names else ("", 0)
        deeds = [Deed(activity, kind if cosine > 0.3 else "nothing", "💭", 15, "in use")]
        if block.place == mind.persona.work and mind.atlas.is_public(place):
            uses = [(kind, wording().things[kind].use) for kind in dict.fromkeys(kinds)]
            deeds += [
                Deed(use.activity, kind, use.emoji, 10, use.during)
                for kind, use in dice.sample(uses, min(3, len(uses)))
            ]
        return deeds

    def _timed(self, steps: list[Step]) -> Steps:
        """Stretches or squeezes steps, whose `end` holds their minutes, to fill the time exactly."""
        begin, total, done, timed = (
            min(self.start + self.walk, self.end - 1),
            sum(s.end for s in steps),
            0,
            list[Step](),
        )
        for step in steps:
            done += step.end
            end = begin + (self.end - begin) * done // total
            if timed and (timed[-1].activity, timed[-1].place) == (step.activity, step.place):
                timed.pop()
            least = ESSENTIAL if cue("essential").match(step.activity) else step.least
            timed.append(replace(step, end=end, least=least, sources=self.block.sources))
        return Steps(tuple(timed))

    def led(self, mind: Mind) -> Form[Steps] | None:
        steps = list(self.habit(mind).steps)
        lengths = [
            step.end - before
            for step, before in zip(steps, [self.start + self.walk] + [s.end for s in steps], strict=False)
        ]
        # The draft's verb suits the object, so the model keeps the verb and says what it is done to.
        open_ended = [at for at, step in enumerate(steps) if _verb(step.activity) and not self._is_private(mind, step)]
        chosen = sorted(sorted(open_ended or range(len(steps)), key=lambda at: -lengths[at])[:LED_STEPS])
        invents = invention_in(mind, [self.block.activity, self._place(mind).address])
        verbs = [_verb(steps[at].activity) or steps[at].activity.split()[0] for at in chosen]

        def accepts(draft: str, words: str) -> bool:
            on_topic = cue("essential").match(draft) or key_words(words) & key_words(f"{draft} {self.block.activity}")
            return bool(on_topic) and not invents(words) and not re.search(r"\b(I|my|me|you|your|we|our)\b", words)

        def fill(written: list[str]) -> Steps:
            for at, verb, words in zip(chosen, verbs, written, strict=True):
                if words:
                    steps[at] = replace(steps[at], activity=f"{verb} {words}", maker="mixed")
            return Steps(tuple(steps))

        facts = {"block": self.block, "place": self._place(mind)}
        leads = [
            render(
                "steps.led", mind, **facts, thing=mind.places[steps[at].place or 0], draft=steps[at].activity, verb=verb
            )
            for at, verb in zip(chosen, verbs, strict=True)
        ]
        return Form(
            [
                Blank(lead, "phrase", partial(accepts, steps[at].activity))
                for at, lead in zip(chosen, leads, strict=True)
            ],
            fill,
        )

    @staticmethod
    def _is_private(mind: Mind, step: Step) -> bool:
        return step.place is not None and any(map(mind.atlas.is_bathroom, mind.places[step.place].path))

    def whole(self, mind: Mind) -> Brief[Steps]:
        place, bed = self._place(mind), mind.atlas.beds[mind.name]
        things = [
            thing
            for thing in place.area.objects
            if not any(mind.name not in mind.atlas.owners.get(room.id, [mind.name]) for room in thing.path[1:])
        ]
        things = [thing for thing in things if thing is bed or mind.atlas.thing_kind(thing.name) != "bed"]
        objects = {thing.address.removeprefix(f"{place.area.name} / "): thing.id for thing in things} | {
            ANYWHERE: place.id
        }
        step = create_model(
            "Step",
            __base__=Schema,
            activity=(str, Field(min_length=3, max_length=100)),
            object=(one_of("Object", list(objects)), ...),
            minutes=(int, Field(ge=1, le=180)),
            emoji=(str, Field(max_length=8)),
            state_during=(str, Field(max_length=60)),
            state_after=(str, Field(max_length=60)),
        )
        schema = create_model("Steps", __base__=Schema, steps=(list[step], Field(min_length=1, max_length=14)))  # type: ignore[valid-type]

        def read(reply: Any) -> Steps:
            return self._timed(
                [
                    Step(
                        lower_first(plain(s.activity)),
                        plain(s.emoji),
                        objects[s.object.value],
                        s.minutes,
                        plain(s.state_during),
                        plain(s.state_after),
                        maker="model",
                    )
                    for s in reply.steps
                ]
            )

        rooms: dict[str, list[str]] = {}
        for thing in things:
            state = mind.outlook.states.get(thing.id)
            room = " / ".join(outer.name for outer in thing.path[1:-1])
            rooms.setdefault(room, []).append(thing.name + (f" ({state})" if state else ""))
        minutes = max(5, (self.end - self.start - self.walk) // MINUTE)
        memories = mind.memories.get(self.block.sources + self.recalled)
        prompt = render(
            "steps.whole", mind, question=self, place=place, rooms=rooms, minutes=minutes, memories=memories
        )
        return Brief(prompt, schema, read, 900)

    def apply(self, mind: Mind, reply: Steps, maker: Maker) -> None:
        agenda = mind.agenda
        agenda.steps = sorted([*agenda.steps, *reply.steps], key=lambda step: (not step.answers, step.end))
        agenda.lately = [*agenda.lately, *(step.activity for step in reply.steps)][-REMEMBERED:]
        if agenda.step and agenda.step.stopgap and self.start <= mind.now:
            agenda.step = replace(agenda.step, end=mind.now, least=0)


def lower_first(activity: str) -> str:
    """An activity follows "is", whatever a model began it with."""
    return (activity[:1].lower() + activity[1:]).rstrip(".").removeprefix("is ") or "thinking"


def _anyhow(slot: list[Deed]) -> list[Deed]:
    """One eats even where there is no table."""
    return [deed for deed in slot if cue("essential").match(deed.activity)][:1]


def _verb(activity: str) -> str:
    """ "wiping down" of "wiping down the tables", if an object follows."""
    found = re.match(
        r"(\w+ing(?: (?:up|down|out|off|away|through|over|on|in|for|at|to))?) (?:an?|the|some|his|her|their) ", activity
    )
    return found[1] if found else ""
