"""Conversation: stopping somebody, taking a turn, hearing what is said, and parting."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import Field, create_model

from smallville.mind import commit
from smallville.mind.atlas import cue
from smallville.mind.check import invention_in
from smallville.mind.grammar import key_words, listing, sentences, spell_out
from smallville.mind.lines import HOT, draft_line, news_for
from smallville.mind.memory import APPOINTMENTS, Claim, Maker, Memory
from smallville.mind.mind import Mind
from smallville.mind.phrases import Draft, Speech
from smallville.mind.prompts import Schema, cited, one_of, render
from smallville.mind.question import Blank, Brief, Cue, Form, Invented, Question
from smallville.mind.reading import appointment, cancellation
from smallville.mind.replies import draft_reply, is_question
from smallville.mind.signals import Approach, Line, Move, Saw, Told, Withdraw
from smallville.mind.when import read_when
from smallville.world.clock import DAY, HOUR, MINUTE, midnight, read_time_of_day
from smallville.world.names import plain

SAME_PERSON_AGAIN = 4 * HOUR  # Sooner only with pressing news, or on an occasion that is for talking.
ANYBODY_AGAIN = 45 * MINUTE
LINES_KEPT = 12  # Of the conversation under way.
_SOCIABLE = ("meeting", "attending", "hosting")


def consider_talking(mind: Mind, seen: list[Saw]) -> None:
    step, block = mind.agenda.step, mind.agenda.block_at(mind.now)
    if mind.talk or step is None or step.asleep or step.answers or mind.waits_for("react"):
        return
    occasion = block.routine in _SOCIABLE and mind.agenda.arrived is not None
    rested = mind.now - mind.last_talk >= (ANYBODY_AGAIN // 6 if occasion or block.sources else ANYBODY_AGAIN)
    for saw in seen:
        tie = mind.view_of(saw.name)
        since = mind.now - tie.last_talk
        if not saw.approachable or since < 20 * MINUTE or mind.now - mind.last_talk < 3 * MINUTE:
            continue
        luck = mind.dice("talk", saw.name, mind.now // (20 * MINUTE)).random()  # Lingering in view is not a new chance.
        urge = (0.15 + 0.02 * tie.warmth if tie.acquainted else 0.04) * (1 + 0.6 * mind.temper["sociable"])
        urge *= (0.4 if mind.agenda.arrived is None or not saw.activity else 1) * (
            rested and since >= SAME_PERSON_AGAIN
        )
        if occasion and rested and since >= HOUR // 2:
            urge += 0.9 if saw.name in block.activity else 0.3 * (since >= 2 * HOUR)
        if block.goal and saw.name in block.activity and since >= HOUR:
            urge = 1
        pressing = (0.5 if tie.acquainted else 0.15) * (1 + 0.4 * mind.temper["sociable"]) * (tie.warmth > -3)
        if luck < urge or (
            luck < pressing and any(s >= HOT + 1.5 * (not rested) for s, _ in news_for(mind, saw.name)[:1])
        ):
            mind.intents.append(Approach(saw.name))
            return


def is_plain_question(mind: Mind, text: str) -> bool:
    """Whether it only asks, with nothing in it to believe and no invitation."""
    parts = sentences(spell_out(text))
    invites = any(
        cue("request").match(part) and (read_when(part, mind.now) or cue("meeting").search(part)) for part in parts
    )
    return all(map(is_question, parts)) and not invites


def hear(mind: Mind, line: Line) -> None:
    """Whether it is addressed to them or overheard, a claim is remembered as hearsay that cites its teller."""
    talk = mind.talk if mind.talk and mind.talk.id == line.conversation else None
    if talk:
        talk.lines = [*talk.lines, line][-LINES_KEPT:]
    for told in line.told:
        claim = told.claim
        if claim.private and mind.name not in (claim.guest, line.listener):
            continue
        for name in (line.speaker, line.listener):
            _note_shared(mind, name, claim)
        if not mind.memories.knows(claim) and (claim.who != mind.name or claim.sort == "cancellation"):
            text = f"{commit.statement(claim, None)} ({'heard' if talk else 'overheard'} from {line.speaker})"
            people = [*mind.atlas.people_in(claim.what), line.speaker]
            memory = mind.remember(
                "conversation",
                text,
                commit.gist_of(claim),
                commit.weigh(mind, claim),
                line.speaker,
                sources=[told.memory],
                people=people,
                claim=claim,
                where=claim.where,
                maker=line.maker,
            )
            commit.believe(mind, memory, own=False)
    if line.listener != mind.name:
        return
    if line.quarrels:
        mind.tie(line.speaker).warm(-1)
    if invitation := mind.memories.claims.get(line.accepts or line.declines):
        _hear_answer(mind, line, invitation)
    elif line.maker == "model" and not line.told and len(key_words(line.text)) >= 4:
        mind.remember(
            "conversation",
            f"{line.speaker} said to {mind.name}: “{line.text}”",
            line.text,
            2,
            line.speaker,
            people=[line.speaker],
            maker="model",
        )


def _note_shared(mind: Mind, name: str, claim: Claim) -> None:
    if name != mind.name and claim.id not in mind.tie(name).shared:
        mind.tie(name).shared.append(claim.id)


def _hear_answer(mind: Mind, line: Line, invitation: Memory) -> None:
    claim = invitation.claim
    assert claim
    text = f"{line.speaker} said {'yes' if line.accepts else 'no'} to {claim.topic} {mind.at(claim.where)}"
    off = cancellation(claim) if line.declines and claim.sort == "meeting" else None
    gist = "an invitation was accepted" if line.accepts else "an invitation was declined"
    memory = mind.remember(
        "conversation",
        text,
        gist,
        4,
        line.speaker,
        sources=[invitation.id],
        people=[line.speaker],
        claim=off and replace(off, end=None),
        maker=line.maker,
    )
    if off and memory.claim:
        _note_shared(mind, line.speaker, memory.claim)
        commit.withdraw(mind, claim.id)
    elif line.accepts and claim.sort == "meeting":
        commit.commit(mind, invitation)


def part(mind: Mind) -> None:
    talk, mind.talk = mind.talk, None
    mind.drop(Speak.kind)
    if talk is None:
        return
    mind.last_talk = mind.now
    spoke = [
        name
        for name in dict.fromkeys(n for line in talk.lines for n in (line.speaker, line.listener))
        if name != mind.name
    ]
    quarrel = any(line.quarrels for line in talk.lines)
    for name in talk.others:
        mind.tie(name).last_talk = mind.now
    for name in spoke:
        tie = mind.tie(name)
        tie.talks, tie.last_talk = tie.talks + 1, mind.now
        tie.warm(int(not quarrel and 0 <= tie.warmth < 4 and tie.talks % 2 == 1))
    if spoke:
        heard = [
            mind.memories.claims[t.claim.id].id
            for line in talk.lines
            for t in line.told
            if t.claim.id in mind.memories.claims
        ]
        verb = "argued" if quarrel else "talked"
        text = f"{mind.name} {verb} with {listing(spoke)} {mind.at(mind.outlook.room, spoken=True)}"
        mind.remember(
            "conversation",
            text,
            f"{verb} with someone",
            4 if quarrel else 3,
            "own act",
            sources=heard,
            people=spoke,
            where=mind.outlook.room,
        )


class _Proposal(Schema):
    what: str = Field(max_length=60)
    days_ahead: int = Field(ge=0, le=14)
    time: str = Field(max_length=8)


@dataclass(kw_only=True)
class Speak(Question[Speech]):
    kind, reply, lead, doing = "speak", Speech, 10, "next line"

    heard: tuple[str, ...] = ()  # What was understood from a person's last line.

    def cue(self, mind: Mind) -> Cue:
        assert mind.talk
        last = mind.talk.lines[-1] if mind.talk.lines else None
        if last and last.maker in ("person", "model"):
            return Cue(last.text, 8, (*mind.atlas.people_in(last.text), last.speaker))
        return Cue(
            commit.gist_of(last.told[-1].claim) if last and last.told else "talked with someone", 6, mind.talk.others
        )

    def _draft(self, mind: Mind) -> Draft:
        assert mind.talk
        if mind.talk.with_person:
            return draft_reply(mind, mind.talk, mind.memories.get(self.heard), self.asked)
        return draft_line(mind, mind.talk, self.asked)

    def habit(self, mind: Mind) -> Speech:
        return self._draft(mind).speech()

    def led(self, mind: Mind) -> Form[Speech] | None:
        assert mind.talk
        draft, lines = self._draft(mind), mind.talk.lines
        if draft.gap is None:
            return None
        before, opener = " ".join(filter(None, draft.parts[: draft.gap])), draft.opener()
        last = lines[-1] if lines and lines[-1].speaker == draft.to else None
        # The less there is to read, the faster and the more to the point a small model is.
        heard = max(sentences(last.text)[-2:], key=len) if last else ""
        stated = [line.text for line in lines[-2:] if line.maker != "person" or not is_question(line.text)]
        invents = invention_in(mind, [*draft.parts, draft.to, *stated, mind.at(mind.outlook.room)])
        said = {part for text in (*draft.parts, *(line.text for line in lines)) for part in sentences(text)}

        def accepts(words: str) -> bool:
            echoes = f"{opener} {words}" in said or key_words(words) & draft.barred
            return not (invents(f"{opener} {words}") or echoes or cue("assistant").search(f"{opener} {words}"))

        own = sentences(before)[-1:]
        facts = {
            "heard": heard if not own or len(own[0]) < 25 else "",
            "to": draft.to,
            "begun": " ".join([*own, opener]),
        }
        blank = Blank(render("speak.led", mind, **facts), "ending", accepts, before)
        return Form([blank], lambda written: draft.speech(f"{opener} {written[0]}"))

    def whole(self, mind: Mind) -> Brief[Speech]:
        talk = mind.talk
        assert talk
        last = talk.lines[-1] if talk.lines else None
        listener = last.speaker if last and last.speaker in talk.others else talk.others[-1]
        news = [memory for _, memory in news_for(mind, listener)[:3]]
        memories = list({m.id: m for m in (*mind.memories.get(self.heard + self.recalled), *news)}.values())
        offered = [told.claim for told in last.told] if last and last.listener == mind.name else []
        offered += [memory.claim for memory in mind.memories.get(self.heard) if memory.claim]
        invitation = next(
            (c for c in offered if c.sort in APPOINTMENTS and c.who != mind.name and (c.end or 0) > mind.now), None
        )
        places = {place.address: place for place in mind.known_places}
        fields: dict[str, Any] = {"say": (str, Field(max_length=400)), "uses": (list[int], ...)}
        fields |= {"to": (one_of("Listener", talk.others), ...)} if len(talk.others) > 1 else {}
        fields |= {"answer": (Literal["accept", "decline", "undecided"], ...)} if invitation else {}
        proposal = create_model("Proposal", __base__=_Proposal, place=(one_of("Place", list(places)), ...))
        fields |= {"proposal": (proposal | None, ...), "feeling": (int, Field(ge=-2, le=2)), "leaving": (bool, ...)}
        blocks = [block for block in mind.agenda.blocks if block.end > mind.now][:4]
        facts = {
            "talk": talk,
            "memories": memories,
            "news": news,
            "invitation": invitation,
            "blocks": blocks,
            "places": places,
        }
        prompt = render(
            "speak.whole",
            mind,
            **facts,
            commitments=[commit.statement(c.claim, mind.now) for c in mind.agenda.commitments],
        )
        invents, today, now = (
            invention_in(mind, [prompt, "today tomorrow tonight yesterday"]),
            midnight(mind.now),
            mind.now,
        )

        def read(reply: Any) -> Speech:
            text, to = plain(reply.say), reply.to.value if len(talk.others) > 1 else listener
            if (word := invents(text)) and not (reply.proposal and (word.isdigit() or word.endswith("day"))):
                raise Invented(f"{word!r} is nothing that {mind.name} knows of")
            if not text and talk.lines:
                raise ValueError("`say` is empty")
            used, proposes = cited(memories, reply.uses), None
            if plan := reply.proposal:
                start = today + plan.days_ahead * DAY + read_time_of_day(plan.time)
                proposes = (
                    appointment(mind, "meeting", mind.name, plain(plan.what), places[plan.place.value], start, None, to)
                    if start > now
                    else None
                )
            answer = reply.answer if invitation else ""
            hosts = any(m.claim and m.claim.sort in APPOINTMENTS for m in used)
            move: Move = (
                "invite" if proposes else "bye" if reply.leaving else "invite" if hosts and not answer else "remark"
            )
            tells = tuple(m.id for m in used if m.claim and m.claim not in offered)
            accepts, declines = (invitation.id if invitation and answer == way else "" for way in ("accept", "decline"))
            return Speech(text, to, move, tells, tuple(m.id for m in used), accepts, declines, proposes, reply.feeling)

        return Brief(
            prompt, create_model("Speech", __base__=Schema, **fields), read, 300, lambda words: not invents(words)
        )

    def apply(self, mind: Mind, reply: Speech, maker: Maker) -> None:
        talk = mind.talk
        if talk is None:
            return
        if not reply.text:
            mind.intents.append(Withdraw())
            return
        to = reply.to if reply.to in talk.others else talk.others[-1]
        told = [Told(memory.claim, memory.id) for memory in mind.memories.get(reply.tells) if memory.claim]
        if claim := reply.proposes:
            text = f"{mind.name} suggested {claim.topic} to {to}: {commit.statement(claim, None)}"
            memory = mind.remember(
                "plan",
                text,
                commit.gist_of(claim),
                6,
                "thought",
                people=[to],
                claim=claim,
                where=claim.where,
                maker=maker,
            )
            told += [Told(memory.claim, memory.id)] if memory.claim else []
        for name in talk.others:
            for each in told:
                _note_shared(mind, name, each.claim)
        if invitation := mind.memories.claims.get(reply.accepts or reply.declines):
            commit.decide(mind, invitation, bool(reply.accepts), maker)
        mind.tie(to).warm(reply.feeling)
        line = Line(
            mind.now,
            talk.id,
            mind.name,
            to,
            reply.text,
            maker,
            reply.move,
            tuple(told),
            reply.accepts,
            reply.declines,
            reply.feeling < 0,
            reply.drew_on,
        )
        talk.lines = [*talk.lines, line][-LINES_KEPT:]
        mind.intents.append(line)
        if talk.with_person:
            text = f"{mind.name} said to {to}: “{reply.text}”"
            mind.remember(
                "conversation", text, reply.text, 2, "own act", sources=reply.drew_on, people=[to], maker=maker
            )
