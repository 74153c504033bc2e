"""Habit's reading of free text: from a whisper or a stranger's words to claims."""

import re
from dataclasses import dataclass, replace

from smallville.mind.atlas import RELATED, cue
from smallville.mind.grammar import (
    DETERMINERS,
    MODALS,
    PREPOSITIONS,
    Voice,
    inflect,
    key_words,
    report,
    sentences,
    spell_out,
    tenses,
    with_article,
)
from smallville.mind.memory import APPOINTMENTS, Claim, Sort
from smallville.mind.mind import Mind
from smallville.mind.when import When, read_when, say_day, say_when
from smallville.mind.wording import wording
from smallville.world.clock import DAY, HOUR, MINUTE, midnight
from smallville.world.names import fold
from smallville.world.places import Place

LENGTHS = {"gathering": 2 * HOUR, "meeting": HOUR, "errand": HOUR}  # When no end is given.
MOST_CLAIMS = 6  # From one text.


@dataclass(frozen=True, slots=True)
class Understanding:
    claims: tuple[Claim, ...] = ()
    withdraws: tuple[str, ...] = ()  # The ids of commitments and goals that are given up.


def read(mind: Mind, text: str, speaker: Voice) -> Understanding:
    """For an inner voice, the speaker is the resident."""
    claims, withdraws = list[Claim](), list[str]()
    for clause in _clauses(spell_out(text))[:MOST_CLAIMS]:
        reading = _Clause(mind, clause, speaker)
        if not reading.is_question:
            withdraws += reading.withdrawn()
            claims.append(reading.change() or reading.appointment() or reading.aim() or reading.statement())
    return Understanding(tuple(claims), tuple(withdraws))


def _clauses(text: str) -> list[str]:
    """A sentence that only adds a time or a place ("It starts at five") belongs to the one before."""
    clauses: list[str] = []
    for part in (c for s in sentences(text) for c in re.split(r",? (?:and|but|so) (?=(?:you|I) )", s)):
        adds = re.match(r"It (?:is|will be|starts|begins|will start|runs)(?: being held| held)? (.*)", part)
        if adds and clauses and (cue("occasion").search(clauses[-1]) or cue("meeting").search(clauses[-1])):
            clauses[-1] = f"{clauses[-1].rstrip('.!')} {adds[1]}"
        elif key_words(part):
            clauses.append(part)
    return clauses


def read_background(mind: Mind, text: str) -> Claim:
    """A persona's own sentence, which is in the third person already."""
    clause = _Clause(mind, text, mind.voice, third_person=True)
    planned = clause.appointment() if clause.when and clause.when.names_hour else None
    return planned or replace(clause.statement(), what=text.rstrip("."))


def place_in(mind: Mind, text: str, whose: str) -> Place | None:
    """The place that a text names: by name, as "the park", as "the fountain", or as the home of `whose`."""
    words, venues = f" {fold(text)} ", mind.atlas.venues
    named = [p for p in (*mind.places.areas, *mind.known_places) if f" {fold(p.name).removeprefix('the ')} " in words]
    if named:
        return max(named, key=lambda place: (place.name.lower() in text.lower(), len(place.name)))
    if re.search(r"\b(?:home|(?:my|your|his|her|their|our) (?:place|house|flat|apartment))\b", words):
        return next((mind.places[key] for key, owners in mind.atlas.owners.items() if whose in owners), None)
    for key, kind in venues.items():
        place = mind.places[key]
        names = [*wording().places.get(kind, {}).get("names", []), place.name.split()[0], place.name.split()[-1]]
        if any(
            re.search(rf" (?:at|in|to|outside) (?:the |your |my )?{fold(name)} ", words)
            for name in names
            if name != "The"
        ):
            return place
    things = (thing for key in venues for thing in mind.places[key].objects)
    return next((thing.area for thing in things if re.search(rf" (?:at|by) the {fold(thing.name)} ", words)), None)


class _Clause:
    def __init__(self, mind: Mind, text: str, speaker: Voice, third_person: bool = False) -> None:
        self.mind, self.speaker, self.text = mind, speaker, text
        self.own = speaker == mind.voice
        self.when = read_when(text, mind.now)
        body = (self.when.rest if self.when else text).strip(" .!?")
        self.order = "" if third_person else self._order(body)
        self.is_question = text.rstrip().endswith("?") and not (
            self.order and (self.when or cue("meeting").search(body))
        )
        self.third = (
            body if third_person else report(f"You should {self.order}" if self.order else body, speaker, mind.voice)
        )
        self.people = list(
            dict.fromkeys([*mind.atlas.people_in(self.third), *[speaker.name] * (speaker.name in self.third)])
        )
        opening = mind.atlas.people_in(" ".join(self.third.split()[:3]))[:1]
        opens = (
            name
            for name in self.people
            if self.third.startswith(name) or (name in opening and fold(self.third).startswith(fold(name.split()[0])))
        )
        self.subject = next(opens, "")
        self.negated = bool(cue("negation").search(self.third))
        self.place = place_in(
            mind, body, speaker.name if re.search(r"\b(my|our)\b", body, re.I) else self.subject or mind.name
        )

    @staticmethod
    def _order(body: str) -> str:
        """The verb phrase of a request or a command."""
        asked = cue("request").match(body)
        rest = body[asked.end() :].strip(" ,") if asked else body
        verb, following = [*rest.lower().split(), "", ""][:2]
        is_noun = following in MODALS | {"is", "are", "was", "were", "has", "have", "of"} or (
            not asked and "VBD" in tenses(following) and following.endswith("ed")
        )
        is_order = "VB" in tenses(verb) and verb not in MODALS | {"thank", "like"} and not is_noun
        return (
            rest[0].lower() + rest[1:]
            if is_order and (asked or not re.match(r"(do|have) (you|I|we)\b", rest, re.I))
            else ""
        )

    def _own_phrase(self, phrase: str) -> str:
        """A verb phrase of the resident's, taken from the third-person text."""
        return phrase.strip(" ,").replace(f"{self.mind.name}'s", "their")

    def _referent(self) -> Claim | None:
        """The appointment that this is about."""
        words, named = key_words(self.third), set(self.people) - {self.mind.name}
        known = [m.claim for m in self.mind.memories.claims.values() if m.claim and m.claim.sort in APPOINTMENTS]
        scored = [
            (
                len(words & key_words(f"{claim.topic} {claim.sort}")),
                len(named & {claim.who, claim.guest}),
                claim.start or 0,
                at,
            )
            for at, claim in enumerate(known)
            if (claim.end or 0) > self.mind.now
        ]
        return known[max(scored)[3]] if scored and max(scored)[0] else None

    def withdrawn(self) -> list[str]:
        if not self.own or not (self.negated or cue("quitting").search(self.third)):
            return []
        if (about := self._referent()) and about.who != self.mind.name and not cue("cancelling").search(self.third):
            return [about.id]
        rest = cue("quitting").sub("", self.third.removeprefix(self.mind.name)).strip()
        goals = [(self.mind.atlas.meanings.closest(rest, [goal.aim]), goal.memory) for goal in self.mind.agenda.goals]
        return [max(goals)[1]] if goals and max(goals)[0] >= RELATED + 0.15 else []

    def change(self) -> Claim | None:
        about = self._referent()
        if about is None or about.start is None or about.end is None or about.where is None:
            return None
        leaves = self.subject == self.mind.name and about.who != self.mind.name and self.negated
        if cue("cancelling").search(self.third) and not leaves:
            return cancellation(about)
        destination = re.split(r"\bto\b(?!.*\bto\b)", self.third)[-1]
        place = place_in(self.mind, f"to {destination}", about.who)
        if cue("moving").search(self.third) and (self.when or place):
            when = read_when(
                re.sub(r"\bfrom .*?(?= to )|\bnow\b", "", self.text)
                if re.search(r"mov\w+ from", self.text)
                else self.text.replace(" now ", " "),
                self.mind.now,
                about.start,
            )
            start = when.start if when else about.start
            end = (when and when.end) or start + about.end - about.start
            moved = appointment(
                self.mind,
                about.sort,
                about.who,
                about.topic,
                place or self.mind.places[about.where],
                start,
                end,
                about.guest,
            )
            return replace(moved, replaces=about.id)
        return None

    def appointment(self) -> Claim | None:
        mind, when = self.mind, self.when
        past = re.search(r"\b(was|were|had|did|went|\w+[^e]ed)\b", " ".join(self.third.split()[:4])) and not re.search(
            r"\b(decided|invited|agreed|promised)\b", self.third
        )
        if self.negated or past or (when and (when.end or when.start + 30 * MINUTE) < mind.now):
            return None
        occasion = self._occasion()
        others = [name for name in self.people if name != mind.name]
        mine = self.subject == mind.name
        if occasion and (
            when or (mine and self.own and cue("hosting").search(self.third) and not cue("aim").search(self.third))
        ):
            if (
                (known := self._referent())
                and known.sort == "gathering"
                and re.search(r"\b(go|going|attend\w*|be at) ", self.third)
            ):
                return (
                    self._timed("errand", mind.name, f"going to {known.topic}", mind.places[known.where or 0])
                    if self.own
                    else None
                )
            hosts = cue("hosting").search(self.third) or (
                cue("announcing").search(self.third) and not re.search(r"invited to|come to", self.third)
            )
            owner = next(
                (name for name in self.people if re.search(rf"{re.escape(name.split()[0])}[\w ]*'s ", self.third)), ""
            )
            host = (self.subject if hosts else "") or owner
            claim = self._timed("gathering", host, occasion, self.place or self._usual_place(host, occasion))
            return claim
        if cue("meeting").search(self.third) and others and (when or self.place) and (mine or mind.name in self.people):
            who, guest = (mind.name, others[0]) if self.own else (self.speaker.name, mind.name)
            return self._timed("meeting", who, "a meeting", self.place or self._usual_place("", "a coffee"), guest)
        if mine and (deed := self._deed()) and (self.own or self.order) and (when or (self.order and self.place)):
            claim = self._timed(
                "errand",
                self.speaker.name,
                inflect(deed, "VBG"),
                self.place or self._place_for(deed),
                "" if self.own else mind.name,
            )
            whole_day = cue("staying").search(deed) and when and not when.names_hour
            day = midnight(claim.start or 0)
            return (
                replace(
                    claim,
                    start=max(mind.now, day + mind.persona.wakes + HOUR),
                    end=max(mind.now + HOUR, day + 18 * HOUR),
                )
                if whole_day
                else claim
            )
        return None

    def _timed(self, sort: Sort, who: str, topic: str, place: Place, guest: str = "") -> Claim:
        soon = self.mind.now if sort != "gathering" else midnight(self.mind.now) + DAY + 18 * HOUR
        when = self.when or When(soon, None, True, True, "")
        return appointment(self.mind, sort, who, topic, place, when.start, when.end, guest)

    def _occasion(self) -> str:
        """ "a birthday party" of "throwing her birthday party at home"."""
        words = self.third.split()
        for at in reversed(range(len(words))):
            first = at
            while first > 0 and not _opens_noun(words[first - 1]):
                first -= 1
            opener = words[first - 1].lower() if first else "a"
            following = words[at + 1].lower().strip(",") if at + 1 < len(words) else "at"
            hosted = (
                cue("hosting").fullmatch(words[max(0, first - 2)])
                and following in PREPOSITIONS | {"and"}
                and " ".join(words[first:at]).count(" at ") == 0
                and not PREPOSITIONS & set(words[first : at + 1])
            )
            noun = opener in DETERMINERS or opener.endswith("'s")
            if (
                noun
                and at - first < 5
                and not PREPOSITIONS & set(words[first:at])
                and (hosted or cue("occasion").fullmatch(words[at].strip(",")))
            ):
                if (
                    words[first - 1 : first]
                    and opener.endswith("'s")
                    and words[max(0, first - 2)].lower() in DETERMINERS
                ):
                    first -= 1  # "a Valentine's Day party"
                if first or at == 0 or (cue("occasion").fullmatch(words[at]) and not self.subject):
                    topic = " ".join(words[first : at + 1]).strip(",")
                    return (
                        ""
                        if topic.lower() == "meeting" and " with " in self.third
                        else with_article(topic if first else topic.lower())
                    )
        return ""

    def _usual_place(self, host: str, occasion: str) -> Place:
        mind = self.mind
        if host == mind.name:
            work = None if mind.persona.work is None else mind.places[mind.persona.work].area
            return (
                work
                if work and mind.atlas.venues.get(work.id) in ("cafe", "pub", "hall")
                else mind.places[mind.persona.home]
            )
        venues = {kind: mind.places[key] for key, kind in reversed(mind.atlas.venues.items())}
        order = ("cafe", "square", "park") if "coffee" in occasion else ("hall", "square", "park", "pub", "cafe")
        return next((venues[kind] for kind in order if kind in venues), mind.known_places[-1])

    def _place_for(self, deed: str) -> Place:
        mind, key = self.mind, self.mind.atlas.routine_for(deed, "pastimes", "outings", "daily")
        venues = {kind: key for key, kind in reversed(mind.atlas.venues.items())} | {"home": mind.persona.home}
        kinds = wording().routine(key).where if key else []
        return mind.places[next((venues[kind] for kind in kinds if kind in venues), mind.persona.home)]

    def _deed(self) -> str:
        """What the subject means to do, as a verb phrase."""
        rest = self.third.removeprefix(self.subject).strip()
        lead = r"(?:\w+ly |now |also )?"
        if found := re.match(rf"{lead}{cue('aim').pattern} {lead}(.+)", rest, re.I):
            phrase = found[found.lastindex or 0]
            phrase = inflect(phrase[3:], "VB") if re.match(r"be \w+ing\b", phrase) else phrase
            return self._own_phrase(phrase if "VB" in tenses(phrase.split()[0]) else f"go to {phrase}")
        found = re.match(rf"(?:is|are) {lead}(\w+ing\b.*)", rest)
        busy = (
            found and "VBG" in tenses(found[1].split()[0]) and not re.match(r"(feel|be|look|gett)ing (?!for)", found[1])
        )
        return self._own_phrase(inflect(found[1], "VB")) if found and busy and " " in found[1] else ""

    def aim(self) -> Claim | None:
        deed = self._deed() if self.own and self.subject == self.mind.name else ""
        if not deed or self.negated or self.withdrawn():
            return None
        what = f"{self.mind.name} wants to {deed}" if self.order else self.third
        private = bool(cue("secret").search(what) or self.mind.atlas.people_in(deed))
        return Claim("", "aim", self.mind.name, what, deed, private=private)

    def statement(self) -> Claim:
        what, when = self.third, self.when
        if when and when.names_day and abs(when.start - self.mind.now) > MINUTE:
            what += f" {say_when(when.start, when.end, None) if when.names_hour else say_day(when.start, None)}"
        elif when:
            what = report(self.text.strip(" .!"), self.speaker, self.mind.voice)
        other = next((name for name in self.people if name != self.subject), "")
        feeling = next((name for name in ("disliking", "liking") if other and cue(name).search(what)), "")
        feeling = (
            {"liking": "disliking", "disliking": ""}[feeling]
            if feeling and self.negated and "cannot stand" not in what
            else feeling
        )
        sort: Sort = "opinion" if feeling or cue("opinion").search(" ".join(what.split()[:4])) else "fact"
        private = bool(cue("secret").search(what) or (feeling and self.own))
        where = self.place.id if self.place else None
        return Claim(
            "", sort, self.subject, what, feeling, where, guest=other if sort == "opinion" else "", private=private
        )


def _opens_noun(word: str) -> bool:
    return word.lower() in DETERMINERS or word.endswith("'s")


def appointment(
    mind: Mind, sort: Sort, who: str, topic: str, place: Place, start: int, end: int | None, guest: str = ""
) -> Claim:
    there = mind.at(place.id)
    if sort == "gathering":
        what = f"{who} is hosting {topic} {there}" if who else f"There is {topic} {there}"
    elif sort == "meeting":
        what = f"{who} is meeting {guest} {there}"
    else:
        what = f"{who} asked {guest} to {inflect(topic, 'VB')}" if guest else f"{who} will be {topic}"
    end = end if end and end > start else start + LENGTHS[sort]
    return Claim("", sort, who, what, topic, place.id, start, end, guest, private=sort != "gathering")


def cancellation(about: Claim) -> Claim:
    occasion = re.sub(r"^an? ", "the ", about.topic)
    if about.sort == "meeting":
        what = f"{about.who} is no longer meeting {about.guest}"
    elif about.sort == "errand":
        what = f"{about.guest or about.who} is no longer {about.topic}"
    else:
        what = f"{about.who} has called off {occasion}" if about.who else f"{occasion} is cancelled"
    return replace(about, id="", sort="cancellation", what=what, replaces=about.id)
