"""Reflection (Park et al., 2023, section 4.2): questions about recent memories, then insights that cite evidence."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from pydantic import Field, create_model

from smallville.mind.atlas import cue
from smallville.mind.check import invention_in
from smallville.mind.grammar import Voice, report, with_article
from smallville.mind.memory import Claim, Maker, Memory
from smallville.mind.mind import Mind
from smallville.mind.prompts import Schema, cited, one_of, render
from smallville.mind.question import Blank, Brief, Form, Invented, Question
from smallville.mind.understand import Understand
from smallville.mind.wording import wording
from smallville.world.clock import DAY, MINUTE, WEEKDAYS, weekday
from smallville.world.names import plain

THRESHOLD = 150  # Of summed importance since the last reflection. This and the next two are the paper's.
RECENT = 100
QUESTIONS = 3
EVIDENCE = 6  # Memories retrieved for each question.
NOBODY = "nobody"


def reflect(mind: Mind) -> None:
    if mind.unreflected >= THRESHOLD and mind.settings.reflection and not mind.talk:
        mind.unreflected = 0
        mind.ask(Wonder())


@dataclass(frozen=True, slots=True)
class Subject:
    question: str
    query: str
    person: str = ""


@dataclass(frozen=True, slots=True)
class Subjects:
    subjects: tuple[Subject, ...]


class _Questions(Schema):
    questions: list[str] = Field(min_length=1, max_length=QUESTIONS)


@dataclass(kw_only=True)
class Wonder(Question[Subjects]):
    """Which questions the recent memories raise."""

    kind, reply, lead, doing = "wonder", Subjects, 10 * MINUTE, "questions for reflection"

    def habit(self, mind: Mind) -> Subjects:
        recent, weight = mind.memories.latest(RECENT), Counter[str]()
        pondered = {name for memory in recent if memory.kind == "reflection" for name in memory.people}
        cited_already = {source for memory in recent if memory.kind == "reflection" for source in memory.sources[:1]}
        for memory in recent:
            weight.update(
                {
                    name: memory.importance
                    for name in memory.people
                    if name not in pondered and memory.kind != "background"
                }
            )
        subjects = [
            Subject(f"What does {mind.name} make of {name}?", "talked with someone", name)
            for name, _ in weight.most_common(1)
        ]
        events = [
            m
            for m in recent
            if m.claim
            and m.importance >= 6
            and m.kind not in ("reflection", "background")
            and m.id not in cited_already
            and not mind.memories.is_stale(m)
        ]
        subjects += [
            Subject(f"What does it mean that {m.gist}?", m.gist)
            for m in sorted(events, key=lambda m: -m.importance)[:1]
        ]
        goals = [goal for goal in mind.agenda.goals if goal.worked > mind.now - DAY]
        subjects += [
            Subject(f"How is {mind.name} getting on with the wish to {goal.aim}?", goal.aim) for goal in goals[-1:]
        ]
        return Subjects(tuple(subjects))

    def whole(self, mind: Mind) -> Brief[Subjects]:
        recent = [memory for memory in mind.memories.latest(RECENT) if memory.kind != "background"]
        notable = set(sorted(recent, key=lambda memory: -mind.memories.importance(memory))[:30])
        people_in = mind.atlas.people_in

        def read(reply: _Questions) -> Subjects:
            asked = [plain(question)[:200] for question in reply.questions if question.strip()]
            return Subjects(tuple(Subject(q, q, next((n for n in people_in(q) if n != mind.name), "")) for q in asked))

        return Brief(render("wonder.whole", mind, memories=[m for m in recent if m in notable]), _Questions, read, 150)

    def apply(self, mind: Mind, reply: Subjects, maker: Maker) -> None:
        evidence = tuple(mind.recall(each.query, EVIDENCE, [each.person]) for each in reply.subjects)
        if any(evidence):
            recalled = tuple(dict.fromkeys(key for found in evidence for key in found))
            mind.ask(Reflect(subjects=reply.subjects, evidence=evidence, recalled=recalled))


@dataclass(frozen=True, slots=True)
class Insight:
    text: str  # In the third person.
    gist: str
    evidence: tuple[str, ...]
    person: str = ""
    feeling: int = 0  # The change in warmth towards that person.
    resolution: str = ""  # Something to do about it, as an inner voice would put it.
    maker: Maker = "habit"


@dataclass(frozen=True, slots=True)
class Insights:
    insights: tuple[Insight, ...]


@dataclass(kw_only=True)
class Reflect(Question[Insights]):
    kind, reply, lead, doing = "reflect", Insights, 20 * MINUTE, "reflections"

    subjects: tuple[Subject, ...]
    evidence: tuple[tuple[str, ...], ...]

    def habit(self, mind: Mind) -> Insights:
        drawn = (
            self._conclude(mind, subject, mind.memories.get(found))
            for subject, found in zip(self.subjects, self.evidence, strict=True)
        )
        return Insights(tuple(insight for insight in drawn if insight))

    def _conclude(self, mind: Mind, subject: Subject, found: list[Memory]) -> Insight | None:
        dice, name = mind.dice("insight", self.asked, subject.query), subject.person
        found = [
            memory for memory in found if (name in memory.people if name else memory.gist == subject.query)
        ] or found[:0]
        if not found:
            return None
        slots, feeling, resolution = {"name": mind.name, "other": name}, 0, ""
        claim = next((memory.claim for memory in found if memory.claim), None)
        if name:
            tie, gists = mind.view_of(name), Counter(memory.gist for memory in mind.memories.about(name)[-8:])
            sore = gists["argued with someone"] + gists["meeting someone in vain"]
            key = (
                "at odds"
                if sore or tie.warmth < -1
                else "close"
                if tie.warmth >= 5
                else "warming"
                if tie.talks
                else "familiar face"
            )
            feeling = -1 if sore else int(key == "warming")
            apart = name in mind.atlas.voices and name not in mind.atlas.owners[mind.persona.home]
            if key == "warming" and apart and tie.talks >= 2 and dice.random() < 0.2:
                resolution = f"You want to get to know {name} better."
        elif goal := next((goal for goal in mind.agenda.goals if goal.aim == subject.query), None):
            key, slots["aim"] = (
                "tired of goal" if goal.sessions >= 12 and dice.random() < 0.3 else "set on goal",
                goal.aim,
            )
            resolution = (
                f"You no longer want to {goal.aim}."
                if key == "tired of goal"
                else self._call_gathering(mind, dice.random())
            )
        elif claim and claim.sort in ("gathering", "meeting") and (claim.end or 0) > mind.now:
            key, slots["topic"] = "looking forward" if mind.agenda.decided.get(claim.id) else "not tempted", claim.topic
        elif claim:
            key, slots["fact"] = (
                "dwelling",
                claim.what[0].lower() + claim.what[1:] if claim.what.startswith(("The ", "There ")) else claim.what,
            )
        else:
            return None
        way = dice.choice(wording().phrases[f"insight {key}"]["plain"])
        gist = way.format_map(slots | {"name": "someone", "other": "a neighbour"}) if name else subject.query
        return Insight(way.format_map(slots), gist, tuple(memory.id for memory in found), name, feeling, resolution)

    def _call_gathering(self, mind: Mind, luck: float) -> str:
        """Now and then an outgoing resident with nothing to look forward to gets people together round a pastime."""
        venues = [key for key, kind in mind.atlas.venues.items() if kind in ("pub", "hall", "cafe")]
        start = mind.now - mind.now % DAY + 2 * DAY + DAY * 3 // 4
        venues = [key for key in venues if mind.places[key].is_open(start, start + DAY // 12)]
        if luck > 0.1 * mind.temper["sociable"] or not venues or mind.agenda.commitments:
            return ""
        occasion = with_article(mind.dice("occasion", start).choice(wording().phrases["occasions"]["plain"]))
        return f"You are hosting {occasion} {mind.at(venues[int(luck * 1000) % len(venues)])} on {WEEKDAYS[weekday(start)]} at 6 pm."

    def led(self, mind: Mind) -> Form[Insights] | None:
        """Habit supplies the conclusion's start, and the model says why, from the evidence."""
        drafts = list(self.habit(mind).insights)
        blanks, openers = [], []
        for draft in drafts[:2]:
            notes = [mind.in_own_words(memory.text) for memory in mind.memories.get(draft.evidence)[:2]]
            opener = mind.in_own_words(draft.text)
            invents = invention_in(mind, [*notes, opener])
            blanks.append(
                Blank(
                    render("reflect.led", mind, notes=notes, opener=opener),
                    "clause",
                    lambda words, invents=invents: not invents(words) and not cue("asserting").search(words),
                )
            )  # type: ignore[misc]
            openers.append(opener)
        voice = mind.voice

        def fill(written: list[str]) -> Insights:
            for at, words in enumerate(written):
                if words:
                    text = report(f"I: {drafts[at].text}, because {words}", voice, Voice("someone")).split(": ", 1)[1]
                    drafts[at] = replace(drafts[at], text=text, gist=text, maker="mixed")
            return Insights(tuple(drafts))

        return Form(blanks, fill) if blanks else None

    def whole(self, mind: Mind) -> Brief[Insights]:
        memories = mind.memories.get(self.recalled)
        people = [name for memory in memories for name in memory.people]
        insight = create_model(
            "Insight",
            __base__=Schema,
            insight=(str, Field(min_length=8, max_length=240)),
            evidence=(list[int], Field(min_length=1)),
            about=(one_of("Person", [*people, NOBODY]), ...),
            feeling=(int, Field(ge=-3, le=3)),
            resolution=(str, Field(max_length=200)),
        )
        schema = create_model("Insights", __base__=Schema, insights=(list[insight], Field(min_length=1, max_length=5)))  # type: ignore[valid-type]
        prompt = render("reflect.whole", mind, subjects=self.subjects, memories=memories)
        invents = invention_in(mind, [prompt])

        def read(reply: Any) -> Insights:
            grounded = [each for each in reply.insights if cited(memories, each.evidence) and not invents(each.insight)]
            if not grounded:
                raise Invented("no insight rests on the numbered memories alone")
            return Insights(
                tuple(
                    Insight(
                        plain(e.insight),
                        plain(e.insight),
                        tuple(m.id for m in cited(memories, e.evidence)),
                        "" if e.about.value == NOBODY else e.about.value,
                        e.feeling,
                        plain(e.resolution),
                        "model",
                    )
                    for e in grounded
                )
            )

        return Brief(prompt, schema, read, 600)

    def apply(self, mind: Mind, reply: Insights, maker: Maker) -> None:
        for insight in reply.insights:
            # A newer view of a person or a matter retires the older one.
            views = [m for m in mind.memories.claims.values() if m.kind == "reflection" and m.claim]
            old = next(
                (m for m in views if (m.people[:1] == (insight.person,) if insight.person else m.gist == insight.gist)),
                None,
            )
            claim = Claim(
                "",
                "opinion",
                mind.name,
                insight.text.rstrip("."),
                guest=insight.person,
                replaces=old.id if old else "",
                private=True,
            )
            importance = min(8, max(5, *(memory.importance for memory in mind.memories.get(insight.evidence)), 5))
            memory = mind.remember(
                "reflection",
                insight.text,
                insight.gist,
                importance,
                "thought",
                sources=insight.evidence,
                people=[insight.person],
                claim=claim,
                maker=insight.maker,
            )
            if insight.person:
                mind.tie(insight.person).warm(insight.feeling)
            if insight.resolution and not any(
                goal.aim in insight.resolution for goal in mind.agenda.goals if "no longer" not in insight.resolution
            ):
                mind.ask(Understand(text=insight.resolution, origin="thought", source=memory.id))
