"""Habit's side of a talk with a person, who may say anything. Every fact in a reply is a memory."""

import re

from smallville.mind import lines
from smallville.mind.agenda import SLEEP
from smallville.mind.atlas import cue
from smallville.mind.grammar import key_words, listing, sentences, spell_out, with_article
from smallville.mind.lookup import look_up
from smallville.mind.memory import APPOINTMENTS, Memory
from smallville.mind.mind import Mind, Talk
from smallville.mind.phrases import Draft
from smallville.mind.when import read_when, say_day, say_time
from smallville.mind.wording import wording
from smallville.world.clock import DAY, HOUR, midnight

SURELY, PROBABLY = 0.72, 0.45  # Cosines from which a line is taken for a piece of small talk.
_FEELINGS = {"insult": -2, "compliment": 1, "apology": 1}
_GAPS = dict.fromkeys(
    ("identity", "job", "home", "age", "likes", "artificial", "favourite", "work", "service"), "after self"
) | {
    "opinion": "after person",
    "friends": "after person",
    "whereabouts": "after person",
    "joke": "after joke",
    "doing": "after day",
    "plans": "after day",
    "past": "after day",
}
_SOCIAL = (
    "greeting",
    "joke",
    "laughter",
    "insult",
    "compliment",
    "thanks",
    "apology",
    "farewell",
    "weather",
    "agreement",
    "artificial",
    "trouble",
    "advice",
)
_OPEN = (*_SOCIAL, "work", "service", "favourite", "town", "guests", "musing")  # They may come in any words.


def is_question(text: str) -> bool:
    opening = r"(?:do|does|did|is|are|was|were|have|has|can|could|will|would) (?:you|there|it|the|\w+ \w+)|tell me"
    return text.rstrip().endswith("?") or bool(cue("asking").match(text) or re.match(rf"(?:{opening})\b", text, re.I))


def is_plain_question(mind: Mind, text: str) -> bool:
    """Whether it only asks, with nothing in it to believe and no invitation."""
    parts = sentences(spell_out(text))
    requests = [part for part in parts if cue("request").match(part)]
    invites = any(
        read_when(part, mind.now) or cue("meeting").search(part) or cue("attending").search(part) for part in requests
    )
    return all(map(is_question, parts)) and not invites


def draft_reply(mind: Mind, talk: Talk, heard: list[Memory], tick: int) -> Draft:
    line = next(line for line in reversed(talk.lines) if line.maker == "person")
    draft = Draft(mind, line.speaker, mind.dice("reply", tick, len(talk.lines), line.text))
    parts = sentences(spell_out(line.text))
    text = next((part for part in reversed(parts) if is_question(part)), line.text)
    people = [name for name in mind.atlas.people_in(text) if name != mind.name]
    kind, cosine = mind.atlas.meanings.rank(_masked(mind, text), wording().smalltalk)[0]
    kind = "follow-up" if kind in ("opinion", "whereabouts") and not people else kind
    invitation = next((m.claim for m in heard if m.claim and m.claim.sort in APPOINTMENTS), None)
    urged = (
        invitation
        and invitation.sort == "gathering"
        and (invitation.who == line.speaker or cue("attending").search(line.text))
    )
    if invitation and (invitation.guest == mind.name or urged):
        lines.answer_invitation(draft, invitation)
    elif is_question(text):
        _answer(draft, talk, text, kind, cosine, people)
    elif cosine >= (PROBABLY if kind in _SOCIAL else SURELY) and not (heard and people):
        _small_talk(draft, talk, kind, text, people)
    elif heard:
        lines.react_to(draft, heard[-1])
    elif (
        re.search(r"\byour?\b", text, re.I) and len(key_words(text)) > 1
    ):  # What is said of them is checked, not believed.
        _answer(draft, talk, text, "", 0, people)
    else:
        draft.offer("acknowledge")
    draft.leave_gap("after fact")
    return draft


def _masked(mind: Mind, text: str) -> str:
    """With "Alex" for whoever is named, as in the examples."""
    for name in mind.atlas.people_in(text):
        pattern = rf"\b(?:{re.escape(name)}|{re.escape(name.split()[0])})\b"
        text = re.sub(
            rf",? ?{pattern},?" if name == mind.name else pattern, "" if name == mind.name else "Alex", text, flags=re.I
        )
    return text.strip() or "hello"


def _answer(draft: Draft, talk: Talk, text: str, kind: str, cosine: float, people: list[str]) -> None:
    mind = draft.mind
    found = look_up(mind, text, draft.to)
    examples = frozenset().union(*map(key_words, wording().smalltalk.get(kind, [])))
    nothing_else = found.unknown <= examples if found.memory is None else key_words(_masked(mind, text)) <= examples
    if (cosine >= SURELY or (cosine >= PROBABLY and not found.exact)) and (
        nothing_else
        or (
            kind in _OPEN
            and not people
            and not cue("checked").search(text)
            and not cue("past").match(" ".join(text.split()[1:]))
            and cosine >= 0.52
            and (found.memory is None or kind in ("service", "guests"))
        )
    ):
        _small_talk(draft, talk, kind, text, people)
        return
    memory, open_question = found.memory, bool(cue("asking").search(text)) or "about" in text
    draft.barred = found.unknown
    if memory is None:
        draft.say("unknown" if open_question else "not known")
        draft.leave_gap("after unknown")
    elif cue("secret").search(memory.text):
        draft.say("private")
        draft.leave_gap("after unknown")
        draft.barred = key_words(text) | key_words(memory.gist)
    else:
        fact = draft.fact(memory) + _when_seen(mind, memory)
        key = "confirm" if found.exact and not open_question else "state" if found.exact else "only know"
        draft.say(key, fact=fact)
        if memory.kind == "conversation" and memory.origin != draft.to:
            draft.say("source", teller=mind.atlas.short_name(memory.origin))
        if (
            memory.claim
            and memory.claim.sort == "gathering"
            and memory.claim.who != mind.name
            and re.search(r"\byou\b.*\b(go|com|attend)", text)
        ):
            going = mind.agenda.decided.get(memory.claim.id)
            draft.say("undecided" if going is None else "going" if going else "not going")


def _when_seen(mind: Mind, memory: Memory) -> str:
    if memory.claim or memory.kind not in ("observation", "conversation"):
        return ""
    return f" {say_day(memory.tick, mind.now)} around {say_time(memory.tick - memory.tick % (HOUR // 2))}"


def _small_talk(draft: Draft, talk: Talk, kind: str, text: str, people: list[str]) -> None:
    mind, persona = draft.mind, draft.mind.persona
    draft.feeling = _FEELINGS.get(kind, 0)
    match kind:
        case "identity":
            draft.say("state", fact=f"I'm {mind.name}" + (f", {with_article(persona.job)}" if persona.job else ""))
            draft.parts += [
                draft.own_words(part).capitalize()[:1] + draft.own_words(part)[1:] + "."
                for part in sentences(mind.in_own_words(persona.about))[:1]
            ]
        case "job":
            there = f" {mind.at(persona.work, spoken=True)}" if persona.work is not None else ""
            draft.say("state", fact=f"I'm {with_article(persona.job)}{there}" if persona.job else "I don't have a job")
        case "home":
            others = [mind.atlas.short_name(name) for name in mind.atlas.owners[persona.home] if name != mind.name]
            draft.say(
                "state",
                fact=f"I live {mind.at(persona.home)}" + (f" with {listing(others)}" if others else ", on my own"),
            )
        case "age":
            draft.say("state", fact=f"I'm {persona.age}") if persona.age else draft.say("private")
        case "likes" if persona.likes:
            draft.say("likes", likes=lines.doing(draft, listing(persona.likes[:3])))
        case "friends":
            close = sorted(
                (name for name, tie in mind.ties.items() if tie.about and tie.warmth > 0),
                key=lambda name: -mind.ties[name].warmth,
            )
            draft.say(
                "closest", names=listing([mind.atlas.short_name(name) for name in close[:3]])
            ) if close else draft.say("private")
        case "goals":
            lines.tell_of_goal(draft, text)
        case "wellbeing":
            draft.say("wellbeing")
            lines.tell_of_day(draft)
        case "doing":
            step = mind.agenda.step
            activity = lines.doing(draft, step.activity if step else "thinking")
            draft.say("woken" if step and step.asleep else "doing", doing=activity)
        case "plans" | "past":
            _tell_of_plans(draft, text, ahead=kind == "plans")
        case "news":
            news = lines.news_for(mind, draft.to)
            lines.tell(draft, news[0][1]) if news else draft.say("no news")
        case "opinion":
            _tell_of_person(draft, people[0])
        case "whereabouts":
            seen = [memory for memory in mind.memories.about(people[0]) if memory.origin == "sight"]
            draft.say("state", fact=draft.fact(seen[-1]) + _when_seen(mind, seen[-1])) if seen else draft.say("unknown")
        case "recollection":
            said = [m for m in mind.memories.about(draft.to) if m.maker == "person" and "“" in m.text][:-1]
            draft.drew_on += [memory.id for memory in said[-1:]]
            draft.say("recollect", words=max(said[-4:], key=mind.memories.importance).gist) if said else draft.say(
                "never met"
            )
        case "work":
            working = lines.is_working(mind)
            draft.say(
                "work" if working else "off work" if persona.hours else "no work",
                doing=lines.doing(draft, mind.agenda.block_at(mind.now).title),
            )
        case "service":
            draft.say(
                "serve"
                if lines.is_working(mind) and mind.atlas.is_public(mind.places[persona.work or 0])
                else "off duty"
            )
        case "favourite" if persona.likes:
            draft.say("favourite", like=lines.doing(draft, draft.dice.choice(persona.likes)))
        case "town":
            views = [
                m
                for m in mind.memories.claims.values()
                if m.claim
                and m.claim.sort == "opinion"
                and m.claim.who == mind.name
                and not m.claim.private
                and not m.claim.guest
            ]
            draft.say("town")
            draft.say("state", fact=draft.fact(views[0])) if views else None
        case "guests":
            coming = [
                m for m in mind.memories if m.gist == "an invitation was accepted" and mind.now - m.tick < 3 * DAY
            ]
            draft.drew_on += [memory.id for memory in coming[-6:]]
            names = list(dict.fromkeys(mind.atlas.short_name(memory.origin) for memory in coming[-6:]))
            draft.say("guests", names=listing(names)) if names else draft.say("unknown")
        case "follow-up":
            _follow_up(draft, talk, text)
        case _:
            draft.offer(kind if kind in (*_SOCIAL, "musing") else "acknowledge")
    draft.leave_gap(_GAPS.get(kind, "after fact"))


def _tell_of_plans(draft: Draft, text: str, ahead: bool) -> None:
    mind, when = draft.mind, read_when(text, draft.mind.now)
    day = midnight(when.start if when else mind.now)
    since = when.start - 2 * HOUR if when and re.search("night|evening|afternoon", text) else day
    kept = [each for each in mind.agenda.commitments if ahead and (not when or midnight(each.claim.start or 0) == day)]
    for commitment in kept[:2]:
        draft.say("state", fact=draft.fact(mind.memories[commitment.memory]))
        if commitment.role == "guest" and commitment.claim.sort == "gathering":
            draft.say("going")
    blocks = [
        b
        for b in mind.agenda.blocks
        if since < b.end and b.start < day + DAY and (b.end > mind.now if ahead else b.start < mind.now)
    ]
    blocks = [b for b in blocks if b.routine != SLEEP and not b.sources[:1] * bool(kept)]
    notable = [b for b in blocks if b.free or b.goal or b.place == mind.persona.work] or blocks
    things = list(dict.fromkeys(lines.doing(draft, block.title) for block in notable))[:3]
    if things and not kept:
        draft.say("plans" if ahead else "past", doing=listing(things))
    elif not kept:
        draft.say("no plans" if ahead else "unknown")


def _tell_of_person(draft: Draft, name: str) -> None:
    mind, tie = draft.mind, draft.mind.view_of(name)
    known = [m for m in mind.memories.about(name) if m.claim and not m.claim.private and not mind.memories.is_stale(m)]
    who = mind.atlas.short_name(name)
    if tie.about and not re.search(r"crush|secret", tie.about):
        draft.say(
            "state", fact=f"{who} is " + draft.own_words(f"{mind.name} knows {tie.about}").removeprefix("I know ")
        )
    elif not tie.acquainted:
        draft.say("stranger", who=name)
    else:
        draft.say("like them" if tie.warmth >= 3 else "dislike them" if tie.warmth < -1 else "know them", who=who)
    if known:
        best = max(reversed(known), key=mind.memories.importance)
        draft.say("tell heard" if best.kind == "conversation" else "state", fact=draft.fact(best))


def _follow_up(draft: Draft, talk: Talk, text: str) -> None:
    """ "When?", "Who told you?" and "Tell me more" are about whatever the resident said last."""
    mind = draft.mind
    last = next((mind.memories.get(line.drew_on) for line in reversed(talk.lines) if line.speaker == mind.name), [])
    if not last:
        draft.offer("nothing more")
    elif re.search(r"\b(told|know|hear|says|said|sure)\b", text):
        memory = last[-1]
        draft.drew_on.append(memory.id)
        draft.say(
            "source", teller=mind.atlas.short_name(memory.origin)
        ) if memory.kind == "conversation" else draft.say("first-hand")
    elif (claim := last[-1].claim) and claim.start and re.search(r"\b(when|where|time|who|come|going)\b", text, re.I):
        if re.search(r"\b(can|may) I\b", text, re.I) and claim.sort == "gathering":
            draft.say("welcome")
        elif re.search(r"\byou\b", text) and claim.who != mind.name:
            going = mind.agenda.decided.get(claim.id)
            draft.say("undecided" if going is None else "going" if going else "not going")
        else:
            draft.say("state", fact=draft.fact(last[-1]))
        draft.drew_on.append(last[-1].id)
    else:
        draft.drew_on.append(last[-1].id)
        draft.offer("nothing more")
