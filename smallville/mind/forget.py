"""Sleep folds routine memories into a summary, so that what can be recalled stays bounded. The save keeps them all."""

from collections import Counter

from smallville.mind.agenda import SLEEP
from smallville.mind.grammar import listing
from smallville.mind.memory import Memory
from smallville.mind.mind import Mind
from smallville.mind.when import say_day
from smallville.world.clock import DAY

# For each importance from 1 to 10, the days for which a memory stays within reach after it was made.
KEPT_DAYS = (1, 1, 2, 5, 8, 20, 60, 365, 365, 365)
MOST_KEPT = 1500


def fold_day(mind: Mind) -> None:
    if not (mind.settings.forgetting and mind.settings.memory):
        return
    stream, agenda = mind.memories, mind.agenda
    today = [
        memory
        for memory in stream
        if memory.tick > mind.now - DAY and memory.importance <= 3 and memory.kind in ("observation", "conversation")
    ]
    spent = Counter[str]()
    for block in agenda.blocks:
        if (
            block.routine != SLEEP
            and block.start > mind.now - DAY
            and (block.free or block.sources or block.place == mind.persona.work)
        ):
            spent[block.activity.split(", hoping")[0]] += block.end - block.start
    if today and spent:
        company = Counter(name for memory in today if memory.kind == "conversation" for name in memory.people)
        met = [name for name, _ in company.most_common(3)]
        text = f"{mind.name} spent the day {say_day(agenda.day, None)} {listing([a for a, _ in spent.most_common(3)])}"
        text += f", and talked with {listing(met)}" if met else ""
        mind.remember(
            "summary", text, "how a day was spent", 5, "thought", sources=[memory.id for memory in today], people=met
        )
    needed = {each.memory for each in agenda.commitments} | {goal.memory for goal in agenda.goals}
    loose = [memory for memory in stream if not _is_lasting(memory, mind.now) and memory.id not in needed]
    faded = {m.id for m in loose if mind.now - m.tick > KEPT_DAYS[stream.importance(m) - 1] * DAY or stream.is_stale(m)}
    rest = sorted((memory for memory in loose if memory.id not in faded), key=stream.importance)
    faded |= {memory.id for memory in rest[: max(0, len(stream) - len(faded) - MOST_KEPT)]}
    # A claim that has been replaced goes no later than what replaced it, or it would count as true again.
    stream.forget(
        faded
        - {
            m.id
            for m in stream
            if m.claim
            and m.claim.replaces in stream.retired
            and any(o.claim and o.claim.id == m.claim.replaces and o.id not in faded for o in stream)
        }
    )
    known = stream.claims.keys() | stream.retired
    agenda.decided = {claim: going for claim, going in agenda.decided.items() if claim in known}
    for tie in mind.ties.values():
        tie.shared = [claim for claim in tie.shared if claim in known]
    mind.outlook.shunned = {place: until for place, until in mind.outlook.shunned.items() if until > mind.now}


def _is_lasting(memory: Memory, now: int) -> bool:
    """Who one is, what the inner voice said, promises, and whatever still lies ahead."""
    ahead = memory.claim is not None and (memory.claim.end or 0) > now
    return ahead or memory.kind in ("background", "whisper") or memory.gist == "a decision to go"
