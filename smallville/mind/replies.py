"""Habit's side of a talk with a person, who may say anything. Every fact in a reply is a memory."""

import re

from smallville.mind import lines
from smallville.mind.answers import ANSWERS, Asked
from smallville.mind.atlas import cue
from smallville.mind.follow_ups import FOLLOW_UPS, follow_up, topic_of
from smallville.mind.grammar import MODALS, key_words, tenses
from smallville.mind.intents import PROBABLY, guess_intent
from smallville.mind.lookup import Finding, look_up
from smallville.mind.memory import APPOINTMENTS, Memory
from smallville.mind.mind import Mind, Talk
from smallville.mind.naming import place_in, with_names
from smallville.mind.phrases import Draft
from smallville.mind.telling import answer, deny, mood_of, occasion_asked_of, small_talk, tell_of_attendance
from smallville.mind.utterance import (
    LINES_IN_MIND,
    in_context,
    is_gibberish,
    is_leave_taking,
    is_question,
    parts_of,
    untagged,
)
from smallville.mind.wording import wording

POSSIBLY = 0.4  # The cosine from which a statement, which has no memory to answer it, is taken for small talk.
LIKELY = 0.66  # The cosine from which a question that no memory answers is, whatever its words.
SURELY = 0.86  # The cosine from which a line is, before any memory is looked for.
_ALWAYS = (
    "prying",
    "past",
    "weather",
    "farewell",
    "challenge",
    "goals",
    "admission",
    "attention",
    "pleasantry",
    "detaining",
    "opinion",
    "origins",
    "job",
    "home",
    "news",
)  # Shapes that can affirm nothing.
_UNLESS_REMEMBERED = ("taste", "ability", "favourite", "sums", "goals", "referral", "permission")
_MOODS = dict.fromkeys(("good news", "praise", "compliment", "approval"), 1) | dict.fromkeys(
    ("bad news", "low spirits", "ailment", "bereavement"), -1
)
_YOU = re.compile(r"\byour?\b", re.I)
_REFERS = re.compile(r"\b(it|that|there|them|those)\W*$|^(\w+ ){1,3}(it|that|they)\b(?! true)", re.I)
_PAST = re.compile(r"\b(did|was|were|had|ever|have you(?! got)|has \w+|remember|last \w+|true)\b", re.I)
_NO_EVENT = re.compile(r"^(\w+, )?(have|what (else )?have) you\b(?!.* (the|that|your)\b)|\b(any\w*|ever)\b", re.I)
_OF_HABIT = re.compile(r"\b(do|are|would|could|will) you\b(?! (know|hear))", re.I)
_RIDDLE = re.compile(
    r"(why \w+ (not )?(the|an?|\w+s) |what do you (call|get)|what did (the|one) .* say to|how many .* does it take)"
    r"[^?]*\?(?P<punchline> (because|he|she|it|they|to|an?)\b[^?]*$)?",
    re.I,
)
_OF_OWN_FEELING = ("after day", "after own news", "after hearsay")  # Openers that could go against character.


def draft_reply(mind: Mind, talk: Talk, heard: list[Memory], tick: int) -> Draft:
    line = next(line for line in reversed(talk.lines) if line.maker == "person")
    draft = Draft(mind, line.speaker, mind.dice("reply", tick, len(talk.lines), line.text))
    invitation = next((m.claim for m in heard if m.claim and m.claim.sort in APPOINTMENTS), None)
    is_party = invitation is not None and invitation.sort == "gathering"
    if invitation and (
        invitation.guest == mind.name
        or (is_party and (invitation.who == line.speaker or cue("attending").search(line.text)))
    ):
        lines.answer_invitation(draft, invitation)
    elif _is_joke(mind, line.text, line.speaker, heard):
        small_talk(draft, "joke told")
    else:
        _Reply(draft, talk, heard, in_context(mind, _point_of(mind, line.text))).make()
    if not draft.parts:
        small_talk(draft, "unanswerable")
    draft.leave_gap("after answer")
    if any(draft.openers is wording().openers[key] for key in _OF_OWN_FEELING):
        draft.openers = wording().openers["after self"]
    return draft


def _is_joke(mind: Mind, text: str, speaker: str, heard: list[Memory]) -> bool:
    """A riddle that its asker answers, about nothing that the resident knows."""
    riddle = _RIDDLE.match(" ".join(parts_of(text)))
    if not (riddle and riddle["punchline"]) or cue("checked").search(text) or mind.atlas.people_in(text):
        return False
    found = look_up(mind, parts_of(text)[0], speaker, heard)
    return found is None or found.fit not in ("exact", "fitting")


def _point_of(mind: Mind, text: str) -> str:
    """The sentence that most needs an answer: what is taken for granted, else what is asked, else the fullest."""
    parts = parts_of(text) or ["hmm"]
    asked = [part for part in parts if is_question(part)]
    fullest = max(reversed(parts), key=lambda part: len(key_words(part)))
    if presumed := next(filter(_presumes, parts), ""):
        return presumed
    if not asked and is_leave_taking(mind, parts[-1]):
        return "goodbye"
    if asked and fullest not in asked and mind.atlas.people_in(fullest) and _REFERS.search(untagged(asked[-1])):
        return f"{fullest.rstrip('.!')}?"  # "Sam has left. Did you know that?"
    return asked[-1] if asked else fullest


def _presumes(text: str) -> bool:
    """Whether a statement claims something of the resident's own life, which is checked and not believed."""
    deed = re.search(
        r"(?:^|\b(?:so|that|when|since|said|says|believe|know),? )(?:you|we|your \w+) (?:have |has |once |just )?(\w+)",
        text,
        re.I,
    )
    past = (
        deed
        and deed[1] not in {"were", "was", "been", "ought", "need", "bet", *MODALS}
        and tenses(deed[1]) & {"VBD", "VBN"}
    )
    weighty = _YOU.search(text) and re.search(
        rf"\b(?:your|you (?:are|were)) (?:\w+ )?{cue('checked').pattern}", text, re.I
    )
    located = re.match(r"you (?:were|have been) (?:to|in|at|on|seen|\w+ing \w+|\w+ed (?:by|for))\b", text, re.I)
    return (
        not is_question(text)
        and not cue("figurative").search(text)
        and bool(cue("presuming").search(text) or past or weighty or located)
    )


class _Reply:
    def __init__(self, draft: Draft, talk: Talk, heard: list[Memory], text: str) -> None:
        self.draft, self.mind, self.talk, self.heard, self.text = draft, draft.mind, talk, heard, text
        named = with_names(self.mind, text)
        self.person = next((name for name in self.mind.atlas.people_in(named) if name != self.mind.name), "")
        self.guess, self.topic = guess_intent(self.mind, named), topic_of(self.mind, talk)

    def make(self) -> None:
        guess, text = self.guess, self.text
        if occasion := occasion_asked_of(self.mind, text):
            tell_of_attendance(self.draft, occasion)
        elif self._is_recognition():
            self._respond("identity")
        elif guess.cosine >= SURELY and (guess.familiar or not (self._is_of_fact() or _presumes(text))):
            self._respond(guess.key)
        elif not (guess.shape or guess.familiar or guess.cosine >= LIKELY) and is_gibberish(self.mind, text):
            self._respond("puzzling")
        elif is_question(text):
            self._to_question()
        elif _presumes(text) and not guess.familiar:
            self._to_presumption()
        else:
            self._to_statement()

    def _is_recognition(self) -> bool:
        """ "You must be the baker", said to the baker."""
        persona = self.mind.persona
        own = "|".join(map(re.escape, [persona.first_name, *persona.job.split()[-1:]]))
        return bool(re.search(rf"\b(are you|you are|you must be) (the |that )?({own})\b(?!')", self.text, re.I))

    def _to_presumption(self) -> None:
        found = self._look_up()
        if found is None or found.fit == "guessed":
            deny(self.draft, "not known" if re.search(r"\b(luck|happy)\b", self.text, re.I) else "not me", self.text)
            return
        if self._is_apt(found) and re.search(r"congratulations|luck|well done", self.text, re.I):
            self.draft.say("thank you")
        answer(self.draft, self.text, found)

    def _is_of_fact(self) -> bool:
        """Whether it is about somebody or something in particular, and so must not be chatted along with."""
        text = re.sub(r"\b(morning|afternoon|evening|(?<!last )night|tonight|week|weekend)\b", "", self.text)
        return bool(_PAST.search(text) or self.person or cue("checked").search(text) or untagged(text) != text)

    def _look_up(self) -> Finding | None:
        return look_up(self.mind, self.text, self.draft.to, apart_from=self.heard)

    def _respond(self, key: str) -> None:
        if key == "more" and self.topic is None and "happened" in self.text:
            key = "news"
        if key in FOLLOW_UPS:
            follow_up(self.draft, key, topic_of(self.mind, self.talk, 2) if key == "reason" else self.topic)
        elif key in ANSWERS:
            ANSWERS[key](self.draft, Asked(self.text, self.person, self.guess.thing))
        else:
            small_talk(self.draft, key)

    def _to_question(self) -> None:
        guess, text, found, of_fact = self.guess, self.text, self._look_up(), self._is_of_fact()
        apt, refers = found is not None and self._is_apt(found), self.topic and _REFERS.search(text)
        is_open = wording().smalltalk[guess.key].open and guess.cosine >= PROBABLY and not of_fact
        weighty = _PAST.search(text) or cue("checked").search(with_names(self.mind, text))
        shape = guess.shape if guess.shape in _ALWAYS or not weighty else ""
        if shape == "taste" and guess.thing.startswith("the "):
            shape, of_fact = "", True
        if shape and not (apt and shape in _UNLESS_REMEMBERED):
            self._respond(guess.key if is_open and (shape == "ability" or guess.cosine >= LIKELY) else shape)
        elif (guess.familiar and not (apt and found and found.fit == "exact")) or (
            is_open and not apt and (not found or guess.cosine >= LIKELY)
        ):
            self._respond(guess.key)
        elif found and (apt or not refers):
            answer(self.draft, text, found)
        elif refers and not self.person and not cue("checked").search(text):
            self._respond(guess.key if guess.key in FOLLOW_UPS else "details" if cue("asking").match(text) else "more")
        elif guess.cosine >= LIKELY and not of_fact:
            self._respond(guess.key)
        elif (where := re.match(r"where (?:is|are) (.+)", text, re.I)) and place_in(self.mind, f"at {where[1]}", ""):
            self._respond("directions")
        else:
            self._admit_ignorance(of_fact)

    @staticmethod
    def _is_apt(found: Finding) -> bool:
        return found.fit in ("exact", "fitting") and found.memory.claim is not None

    def _admit_ignorance(self, of_fact: bool) -> None:
        text = self.text
        asks_what = bool(cue("asking").search(text) or re.match("tell|describe|explain", text, re.I))
        personal = bool(re.search(r"\b(you|we)\b", re.sub(r"you (hear|know|see)\w*", "", text, flags=re.I), re.I))
        if re.search(r"\bmy\b", text, re.I) and asks_what:
            deny(self.draft, "not told", text)
        elif personal and _PAST.search(text):
            deny(self.draft, "none in mind" if _NO_EVENT.search(text) else "not me", text)
        elif _RIDDLE.match(text) and not self.person:
            self.draft.say("ask back")
        elif _OF_HABIT.search(text) and not of_fact and not re.search(r"\b(the|your|that) ", text, re.I):
            deny(
                self.draft, "not mine" if re.match(r"(do|are|have) you (?!think|agree)", text, re.I) else "unsure", text
            )
        elif of_fact or re.search(r"\b(the|your|any\w*) \w+", text, re.I):
            deny(self.draft, "unknown" if asks_what else "not known", text)
        else:
            self._respond("unanswerable")

    def _to_statement(self) -> None:
        guess, text = self.guess, self.text
        of_others = bool(self.person and self.heard and not _YOU.search(text))
        found = self._look_up() if self.heard and (of_others or text.lower().startswith("the ")) else None
        if guess.shape:
            self._respond(guess.shape)
        elif found and found.fit in ("exact", "contradicted"):
            answer(self.draft, text, found)
        elif of_others:
            self._respond("hearsay")
        elif self._is_grieving() and guess.cosine < LIKELY and not wording().smalltalk[guess.key].open:
            self._respond("mourning")
        elif self._is_near_enough():
            self._respond(guess.key)
        elif not self.heard or re.match(
            r"(please |do not )?(go|come|give|get|stop|take|bring|put|leave)\b", text, re.I
        ):
            self._respond("command" if "VB" in tenses(text.partition(" ")[0]) else "remark")
        elif re.search(r"\b(I|my|me)\b", text, re.I) and not _YOU.search(text):
            self._respond(("remark", "good news", "bad news")[mood_of(self.mind, text)])
        elif re.match(r"(this|these|your) ", text, re.I) and (mood := mood_of(self.mind, text)):
            self._respond("praise" if mood > 0 else "criticism")
        else:
            self._respond("hearsay" if cue("past").search(text) else "remark")

    def _is_near_enough(self) -> bool:
        """A far example is trusted only if the line is of its grammar and, as far as can be told, of its mood."""
        guess = self.guess
        if guess.key in FOLLOW_UPS:
            return guess.familiar
        if guess.key in _MOODS:
            agreement = mood_of(self.mind, self.text) * _MOODS[guess.key]
            return agreement >= 0 and guess.cosine >= (POSSIBLY if agreement else PROBABLY)
        return guess.cosine >= (POSSIBLY if wording().smalltalk[guess.key].needs else PROBABLY)

    def _is_grieving(self) -> bool:
        earlier = [line.text for line in self.talk.lines[-LINES_IN_MIND - 1 : -1] if line.maker == "person"]
        return any(re.search(wording().smalltalk["bereavement"].shape, text, re.I) for text in earlier)
