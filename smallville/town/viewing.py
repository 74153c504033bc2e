"""Makes the views of a session that a window shows."""

from collections import deque

from smallville.mind.agenda import Block
from smallville.mind.memory import Memory
from smallville.mind.mind import Mind
from smallville.town.feed import feed_item
from smallville.town.link import Inspect
from smallville.town.records import Changed, Record
from smallville.town.session import Session
from smallville.town.views import FeedItem, MemoryRow, MindView, ModelView, ObjectView, PlanRow, ResidentView, TownView
from smallville.world.names import fold
from smallville.world.tilemap import Facing, Tile

FEED_KEPT = 200
NEAREST = 20  # Memories that a search adds by meaning, after those that have its words.


class Viewer:
    def __init__(self, session: Session) -> None:
        self._session, self._town = session, session.town
        recent = session.save.records("line", "whisper", last=20)
        self._feed: deque[FeedItem] = deque(filter(None, (feed_item(r, self._town.places) for r in recent)), FEED_KEPT)
        self._changed = {place.id for place in self._town.places}
        self._facings: dict[int, Facing] = {}
        session.listeners.append(self._note)

    def _note(self, record: Record) -> None:
        if isinstance(record, Changed):
            self._changed.add(record.place)
        if item := feed_item(record, self._town.places):
            self._feed.append(item)

    def town_view(self, pace: float, notice: str = "") -> TownView:
        town, desk = self._town, self._session.desk
        objects = {place: self._object(place) for place in self._changed}
        drafts = {
            job.question.resident: job.draft
            for job in (desk.jobs.values() if desk else ())
            if job.draft and town.question(job.question.id)
        }
        view = TownView(
            town.now,
            pace,
            [self._resident(mind) for mind in town.minds],
            objects,
            self._model(notice),
            list(self._feed),
            drafts,
        )
        self._changed.clear()
        self._feed.clear()
        return view

    def _object(self, place: int) -> ObjectView:
        things, state = self._town.things, self._town.things.state(place)
        return ObjectView(state, self._town.atlas.condition(state).effect if things.is_unusual(place) else None)

    def _model(self, notice: str) -> ModelView:
        desk, tally = self._session.desk, self._session.tally
        if desk is None:
            return ModelView("habit", "no language model", 0, None, 0, notice)
        work = [f"writing {job.question.resident.split()[0]}'s {job.question.doing}" for job in desk.working]
        doing = desk.model.status() or ("failed" if desk.failure else work[0] if work else "idle")
        waiting = sum(not job.done for job in desk.jobs.values())
        return ModelView(desk.model.name, doing, waiting, tally.share, tally.prompt_tokens + tally.reply_tokens, notice)

    def _resident(self, mind: Mind) -> ResidentView:
        town, number = self._town, mind.number
        doing, talk = town.stage.doings[number], town.talks.of.get(number)
        tile = town.stage.bodies.tile(number)
        heading = next(iter(town.stage.bodies.ahead(number)), tile)
        step, others = doing.step, [member for member in talk.members if member != number] if talk else []
        seat = town.start.tilemap.seat_at(tile) if heading == tile and doing.began is not None else None
        place = None if doing.place is None else town.places[doing.place]
        target = heading if heading != tile else town.stage.bodies.tile(others[0]) if others else None
        if target is None and place and place.level == "object" and doing.began is not None:
            solid = [each for each in place.tiles if each not in place.spots] or place.tiles
            target = min(solid, key=lambda each: abs(each[0] - tile[0]) + abs(each[1] - tile[1]))
        facing = (seat and seat.facing) or _towards(tile, target) or self._facings.get(number, "down")
        self._facings[number] = "down" if talk and talk.person and not seat else facing
        pose = "walk" if heading != tile else (seat.pose if seat and seat.pose else "stand")
        activity = step.activity if step else "thinking"
        if doing.began is None and place and not talk:
            there = (
                place.area
                if town.places.room_at(tile) is None or town.places.room_at(tile).area is not place.area
                else None
            )  # type: ignore[union-attr]
            activity = f"on the way to {there.name} ({activity})" if there else activity
        thinking = any(
            (q.held or q.urgent)
            and q.kind not in ("day", "reflect")
            and (q.kind != "steps" or bool(step and step.stopgap))
            for q in mind.pending.values()
        )
        partner = (talk.person or town.names[others[0]]) if talk else ""
        emoji = "💬" if talk else step.emoji if step else "💭"
        return ResidentView(
            mind.name,
            tile,
            heading,
            pose,
            self._facings[number],
            activity,
            emoji,
            place.address if place else "",
            step.maker if step else "habit",
            thinking,
            partner,
        )  # type: ignore[arg-type]

    def mind_view(self, asked: Inspect) -> MindView:
        mind, save = self._town.minds[self._town.numbers[asked.name]], self._session.save
        day = max(
            (block.end for block in mind.agenda.blocks if block.routine == "sleep" and block.end <= mind.now), default=0
        )
        plan = [self._plan_row(mind, block) for block in mind.agenda.blocks if block.end > day]
        if asked.search.strip():
            found = self._search(mind, asked.search)
            count, page = len(found), found[asked.offset : asked.offset + asked.count]
        else:
            count, page = mind.memories_made, [(m, None) for m in save.memories(mind.name, asked.count, asked.offset)]
        rows = [
            MemoryRow(
                m.id,
                m.tick,
                m.kind,
                m.text,
                mind.memories.importance(m) if m.id in mind.memories else m.importance,
                [self._text_of(key) for key in m.sources[:4]],
                scores,
            )
            for m, scores in page
        ]
        return MindView(mind.name, mind.agenda.aim, plan, count, asked.search, asked.offset, rows)

    def _plan_row(self, mind: Mind, block: Block) -> PlanRow:
        places, steps = self._town.places, list[PlanRow]()
        start = mind.agenda.arrived or self._town.now
        for step in (*filter(None, [mind.agenda.step]), *mind.agenda.steps):
            if block.start < max(step.end, self._town.now + 1) <= block.end:
                steps.append(
                    PlanRow(
                        min(start, step.end),
                        step.end,
                        step.activity,
                        "" if step.place is None else places[step.place].address,
                        step.maker,
                    )
                )
            start = max(start, step.end)
        return PlanRow(block.start, block.end, block.activity, places[block.place].address, block.maker, steps)

    def _search(self, mind: Mind, query: str) -> list[tuple[Memory, tuple[float, float, float] | None]]:
        words, people = fold(query).split(), mind.atlas.people_in(query)
        ranked = dict(mind.memories.search(query, self._town.now, len(mind.memories), people))
        worded = [m for m in self._session.save.memories(mind.name) if all(word in fold(m.text) for word in words)]
        nearest = sorted(ranked, key=lambda memory: -ranked[memory][2])[:NEAREST]
        found = {memory.id: memory for memory in (*sorted(worded, key=lambda m: -sum(ranked.get(m, ()))), *nearest)}
        return [(memory, ranked.get(memory)) for memory in found.values()]

    def _text_of(self, key: str) -> str:
        mind = self._town.minds[int(key[1:].partition("-")[0])]
        memory = mind.memories[key] if key in mind.memories else self._session.save.memory(mind.name, key)
        return memory.text if memory else key


def _towards(tile: Tile, target: Tile | None) -> Facing | None:
    if target is None or target == tile:
        return None
    dx, dy = target[0] - tile[0], target[1] - tile[1]
    return ("right" if dx > 0 else "left") if abs(dx) > abs(dy) else "down" if dy > 0 else "up"
