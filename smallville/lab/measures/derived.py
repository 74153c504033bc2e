"""The tables that a study has beside the exported ones. Each reads the record once, in order."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from smallville.lab.measures.catalogue import Row
from smallville.mind.atlas import Atlas
from smallville.mind.claims import statement
from smallville.mind.inner.signals import Swayed, Vitals
from smallville.mind.inner.state import MIDDLE
from smallville.mind.media.signals import Message, Read
from smallville.mind.memory import Claim, Memory
from smallville.mind.signals import Line, Planned
from smallville.town.export import deeds
from smallville.town.save import Save
from smallville.world.clock import HOUR, MINUTE
from smallville.world.places import Place

STAY = 10 * MINUTE  # How long one must be at a gathering to have come.
WAYS = {"phone": " (read in ", "announcement": " (announced by "}  # As a memory of hearsay words them.


@dataclass(frozen=True, slots=True)
class Past:
    """A run's record, and the ticks at which its arm parted from the others and ended."""

    save: Save
    atlas: Atlas
    start: int
    end: int

    def claims(self) -> Iterator[tuple[Memory, Claim]]:
        for memory in self.save.records("memory", until=self.end):
            if isinstance(memory, Memory) and memory.claim:
                yield memory, memory.claim


def stays(past: Past) -> Iterator[Row]:
    places, cast = past.atlas.places, {persona.name: persona for persona in past.save.start().cast}
    current: dict[str, tuple[Place, int, int]] = {}

    def row(name: str, area: Place, since: int, until: int) -> Row:
        home, work = (None if key is None else places[key].area for key in (cast[name].home, cast[name].work))
        where = {"place": area.address, "kind": past.atlas.venues.get(area.id, "")}
        role = "home" if area is home else "work" if area is work else "visit"
        return {"tick": since, "resident": name, **where, "role": role, "minutes": (until - since) / MINUTE}

    for began, end in deeds(past.save, past.end):
        if began.place is not None and (name := began.resident) in cast:
            area, before = places[began.place].area, current.get(name)
            if before and before[0] is not area:
                yield row(name, *before)
            current[name] = area, before[1] if before and before[0] is area else began.tick, end
    yield from (row(name, *stay) for name, stay in current.items())


def diary(past: Past) -> Iterator[Row]:
    """At each full hour, what the plan of that moment had for it."""

    def hours(plan: Planned, until: int) -> Iterator[Row]:
        for tick in range(plan.tick + -plan.tick % HOUR, until, HOUR):
            for block in (block for block in plan.blocks if block.start <= tick < block.end):
                place = past.atlas.places[block.place].address
                yield {"tick": tick, "resident": plan.resident, "activity": block.title, "place": place}

    latest: dict[str, Planned] = {}
    for plan in past.save.records("plan", until=past.end):
        assert isinstance(plan, Planned)
        if plan.resident in latest:
            yield from hours(latest[plan.resident], plan.tick)
        latest[plan.resident] = plan
    for plan in latest.values():
        yield from hours(plan, past.end + 1)


def attendance(past: Past) -> Iterator[Row]:
    """A customer who is there anyway has not come."""
    places = past.atlas.places
    known = {memory.id: claim for memory, claim in past.claims() if claim.sort == "gathering"}
    held: dict[Place, set[Claim]] = {}
    for claim in known.values():
        held.setdefault(places[claim.where or 0].area, set()).add(claim)
    there, meant = Counter[tuple[str, Claim]](), dict[tuple[str, Claim], None]()
    for began, end in deeds(past.save, past.end):
        meant |= {(began.resident, known[key]): None for key in began.sources if key in known}
        for claim in () if began.place is None else held.get(places[began.place].area, ()):
            if (overlap := min(end, claim.end or 0) - max(began.tick, claim.start or 0)) > 0:
                there[began.resident, claim] += overlap
    for name, claim in meant:
        if (ticks := there[name, claim]) >= STAY:
            where = {"occasion": claim.topic, "place": places[claim.where or 0].address}
            role = "host" if name == claim.who else "guest"
            yield {"tick": claim.start, "resident": name, **where, "role": role, "minutes": ticks / MINUTE}


def invitations(past: Past) -> Iterator[Row]:
    for said in past.save.records("line", "message", until=past.end):
        if isinstance(said, Line) and said.move == "invite":
            who = {"resident": said.listener, "by": said.speaker, "channel": "talk"}
        elif isinstance(said, Message) and said.channel == "message":
            who = {"resident": said.to, "by": said.writer, "channel": "phone"}
        else:
            continue
        gatherings = (told.claim for told in said.told if told.claim.sort == "gathering")
        yield from ({"tick": said.tick, **who, "occasion": claim.topic} for claim in gatherings)


def seen(past: Past) -> Iterator[Row]:
    written: dict[str, Row] = {}
    for each in past.save.records("message", "read", until=past.end):
        if isinstance(each, Message):
            words = {"text": each.text, "thread": each.thread, "forwarded": int(bool(each.forwards))}
            written[each.id] = {"channel": each.channel, "writer": each.writer, **words}
        elif isinstance(each, Read):
            yield from ({"tick": each.tick, "resident": each.resident, **written[key]} for key in each.messages)


def news(past: Past) -> Iterator[Row]:
    """Hearsay is traced if it cites a memory of its teller's that holds the same claim."""
    held: dict[str, tuple[str, str]] = {}
    residents = {persona.name for persona in (*past.save.start().cast, *past.save.newcomers())}
    for memory, claim in past.claims():
        held[memory.id] = memory.resident, claim.id
        is_hearsay = memory.kind == "conversation" and memory.origin != "own act"
        way = next((way for way, words in WAYS.items() if words in memory.text), "talk") if is_hearsay else "first hand"
        from_outside = not is_hearsay or memory.origin not in residents or claim.id == memory.id
        traced = from_outside or (memory.origin, claim.id) in map(held.get, memory.sources)
        what = {"text": statement(claim, None), "about": claim.who, "sort": claim.sort}
        yield {"tick": memory.tick, "resident": memory.resident, **what, "way": way, "traced": int(traced)}


def acquaintance(past: Past) -> Iterator[Row]:
    """A row when one first hears of another or sees them, and one when each knows the other from before or by talk."""
    start = past.save.start()
    cast, met = {persona.name: persona for persona in start.cast}, set[tuple[str, str, str]]()
    density = 1 / max(1, len(cast) - 1)

    def first(tick: int, name: str, other: str, mutual: bool) -> Iterator[Row]:
        for how in ("heard of", "mutual")[: 1 + mutual] if other in cast else ():
            if (name, other, how) not in met:
                met.add((name, other, how))
                yield {"tick": tick, "resident": name, "other": other, "how": how, "density": density}

    for name, persona in cast.items():
        for other in persona.knows:
            yield from first(start.tick, name, other, other in cast and name in cast[other].knows)
    for record in past.save.records("memory", "line", until=past.end):
        if isinstance(record, Line):
            yield from first(record.tick, record.speaker, record.listener, mutual=True)
            yield from first(record.tick, record.listener, record.speaker, mutual=True)
        elif isinstance(record, Memory):
            for other in record.people:
                yield from first(record.tick, record.resident, other, mutual=False)


def stances(past: Past) -> Iterator[Row]:
    """A row at the founding and at each change, beside where the resident stood when the arms parted."""
    start, before = past.save.start(), dict[tuple[str, str], float]()

    def row(tick: int, name: str, topic: str, level: float) -> Row:
        if tick <= past.start:
            before[name, topic] = level
        was, extremity = before.get((name, topic), level), abs(level - MIDDLE)
        now = {"topic": topic, "attitude": level, "extremity": extremity}
        change = {"moved": round(level - was, 3), "hardened": round(extremity - abs(was - MIDDLE), 3)}
        crossed = (round(level) - MIDDLE) * (round(was) - MIDDLE) < 0
        return {"tick": tick, "resident": name, **now, **change, "crossed": int(crossed)}

    for vitals in past.save.read(Vitals, until=start.tick):
        for topic, level in zip(start.settings.topics, vitals.attitudes, strict=True):
            yield row(vitals.tick, vitals.resident, topic.name, level)
    for swayed in past.save.records("swayed", until=past.end):
        assert isinstance(swayed, Swayed)
        yield row(swayed.tick, swayed.resident, swayed.topic, swayed.after)


def personas(past: Past) -> Iterator[Row]:
    start, places = past.save.start(), past.atlas.places
    for each in start.cast:
        lists = {key: ", ".join(getattr(each, key)) for key in ("traits", "likes", "goals")}
        where = {"home": places[each.home].address, "work": "" if each.work is None else places[each.work].address}
        who = {"resident": each.name, "name": each.name, "age": each.age, "job": each.job}
        yield {"tick": start.tick, **who, **where, **lists}


DERIVED: dict[str, Callable[[Past], Iterator[Row]]] = {
    table.__name__: table
    for table in (stays, diary, attendance, invitations, seen, news, acquaintance, stances, personas)
}
