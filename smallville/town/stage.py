"""Carries out steps: finds a resident a free spot, walks them there, and lets them use the object."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from smallville.mind.agenda import Step
from smallville.mind.atlas import Atlas
from smallville.mind.memory import Maker
from smallville.town.records import STEPS, Began, Ended, Record, Walk
from smallville.town.things import Things
from smallville.world.bodies import Bodies
from smallville.world.places import Place, distance
from smallville.world.routes import Ground
from smallville.world.tilemap import Tile

_LETTERS = {step: letter for letter, step in STEPS.items()}


@dataclass(slots=True)
class Doing:
    """What one resident's body is about."""

    step: Step | None = None
    place: int | None = None  # Where the step is really done: at another table, if the one meant was full.
    spot: Tile | None = None  # Theirs until the step ends.
    aside: Tile | None = None  # Where they stand meanwhile, to talk.
    began: int | None = None  # None until they are at the spot.
    chatting: bool = False  # Whether a talk away from the spot has been recorded as begun.
    tile: Tile = (0, 0)  # These two are filled in for a snapshot.
    route: list[Tile] = field(default_factory=list)


class Stage:
    def __init__(self, names: list[str], atlas: Atlas, ground: Ground, things: Things, records: list[Record]) -> None:
        self._names, self._atlas, self._ground, self._things, self._records = names, atlas, ground, things, records
        self._places = atlas.places
        self._bathrooms = {place.id for place in self._places if atlas.is_bathroom(place)}
        self.bodies = Bodies(len(names))
        self.restore([Doing() for _ in names])

    def keep(self) -> list[Doing]:
        for body, doing in enumerate(self.doings):
            doing.tile, doing.route = self.bodies.tile(body), self.bodies.ahead(body)
        return self.doings

    def restore(self, doings: list[Doing]) -> None:
        self.doings = doings
        self._taken = {tile: body for body, doing in enumerate(doings) for tile in (doing.spot, doing.aside) if tile}
        self._inside = Counter(outer for doing in doings for outer in self._path(doing.place))
        self.asleep = {body for body, doing in enumerate(doings) if doing.step and doing.step.asleep and doing.began}
        for body, doing in enumerate(doings):
            self.bodies.tiles[body] = doing.tile
            self.bodies.send(body, doing.route)

    def _path(self, place: int | None) -> list[int]:
        return [] if place is None else [outer.id for outer in self._places[place].path]

    def is_private(self, body: int) -> bool:
        room = self._places.room_at(self.bodies.tile(body))
        return body in self.asleep or (room is not None and room.id in self._bathrooms)

    def go(self, now: int, body: int, step: Step, at_once: bool = False) -> Place | None:
        """Sets off for a step, or with `at_once` is found there. Returns the place that has no room, if one has none."""
        doing, here = self.doings[body], self.bodies.tile(body)
        if step.place is None:
            found: tuple[Place | None, Tile] = (self._places.room_at(here), self._free_near(here, body))
        else:
            meant = self._places[step.place]
            choices = [meant, *self._alike(meant, step)]
            fitting = [
                place for place in choices if step.answers or step.asleep or at_once or not self._full(place, body)
            ]
            if not fitting:
                return self._full(meant, body)
            found = self._find_spot(fitting, body)
        stays = doing.place is not None and found[0] is self._places[doing.place] and bool(step.during)
        self._finish(now, body, keeps_using=stays and not step.answers)
        doing.step, doing.place, doing.spot = step, found[0] and found[0].id, found[1]
        self._taken[found[1]] = body
        self._inside.update(self._path(doing.place))
        if at_once:
            self.bodies.tiles[body] = found[1]
            self._records.append(Walk(now, self._names[body], found[1], ""))
        self.resume(now, body)
        return None

    def _alike(self, meant: Place, step: Step) -> list[Place]:
        """Other objects that would do as well: shared ones of the same kind in the same area, the same room first."""
        kind = self._atlas.thing_kind(meant.name) if meant.level == "object" else ""
        if not kind or kind == "bed" or step.answers:
            return []
        others = [
            thing for thing in meant.area.objects if thing is not meant and self._atlas.thing_kind(thing.name) == kind
        ]
        near = [
            thing
            for thing in others
            if thing.parent is meant.parent or (thing.parent and thing.parent.id in self._bathrooms)
        ]
        return [thing for thing in near if not self._things.is_unusual(thing.id)]

    def _full(self, place: Place, body: int) -> Place | None:
        own = self._path(self.doings[body].place)
        for outer in place.path:
            capacity = outer.capacity or (1 if outer.id in self._bathrooms else None)
            if capacity and outer.id not in own and self._inside[outer.id] >= capacity:
                return outer
        return None

    def _find_spot(self, choices: list[Place], body: int) -> tuple[Place, Tile]:
        here, doing = self.bodies.tile(body), self.doings[body]
        for place in sorted(choices, key=lambda place: place.id != doing.place):
            free = [spot for spot in place.spots if self._taken.get(spot, body) == body]
            if free and place.level == "object":
                return place, min(free, key=lambda spot: distance(spot, here))
            if free:  # On open floor people leave a gap, and do not all make for the very middle.
                roomy = [
                    s for s in free[:60] if all(self._taken.get(near, body) == body for near in self._ground.beside(s))
                ]
                return place, here if here in free and doing.place == place.id else (roomy or free)[
                    body % len(roomy or free)
                ]
        return choices[0], self._free_near(choices[0].spots[0] if choices[0].spots else here, body)

    def _free_near(self, tile: Tile, body: int) -> Tile:
        """The nearest tile that is nobody else's, in the same room if it has one."""
        reached, room = [tile], self._places.room_at(tile)
        for near in reached:
            usable = near == self.bodies.tile(body) or not self._places.object_at(near)
            if self._taken.get(near, body) == body and usable and self._ground.is_free(near):
                return near
            reached += sorted(
                (t for t in self._ground.beside(near) if t not in reached),
                key=lambda t: self._places.room_at(t) is not room,
            )
        return tile

    def _finish(self, now: int, body: int, keeps_using: bool) -> None:
        doing, name = self.doings[body], self._names[body]
        step, began = doing.step, doing.began
        self._pause(now, body)
        self._release(body, doing.spot)
        self._inside.subtract(self._path(doing.place))
        if step is None or doing.place is None or step.place is None:
            return
        if step.answers:
            done = began is not None and now - began >= step.least
            if done and step.after and self._things.state(doing.place) == step.answers:
                self._things.resolve(now, doing.place, step.after, name, step.maker)
        elif not keeps_using and not any(
            self._uses(other, doing.place) for other in self._users(doing.place) if other != body
        ):
            if began is not None or self._things.state(doing.place) == step.during:
                self._things.use(now, doing.place, step.after, name, step.maker)

    def _users(self, place: int) -> list[int]:
        thing = self._places[place]
        return [self._taken[spot] for spot in thing.spots if spot in self._taken] if thing.level == "object" else []

    def _uses(self, body: int, place: int) -> bool:
        return self.doings[body].place == place and self.doings[body].began is not None

    def _pause(self, now: int, body: int) -> None:
        doing = self.doings[body]
        if doing.began is not None or doing.chatting:
            doing.began, doing.chatting = None, False
            self.asleep.discard(body)
            self._records.append(Ended(now, self._names[body]))

    def chat(self, now: int, body: int, company: str, maker: Maker) -> None:
        """For one who has stopped in a place only to talk, the talk is what they are doing there."""
        doing, room = self.doings[body], self._places.room_at(self.bodies.tile(body))
        if room and doing.began is None and not doing.chatting and not self.bodies.is_walking(body):
            doing.chatting = True
            self._records.append(Began(now, self._names[body], f"talking with {company}", "💬", room.id, maker, ()))

    def _release(self, body: int, tile: Tile | None) -> None:
        if tile and self._taken.get(tile) == body:
            del self._taken[tile]

    def resume(self, now: int, body: int) -> None:
        """Heads for the spot, from wherever they stand."""
        doing = self.doings[body]
        if doing.aside != doing.spot:
            self._release(body, doing.aside)
        doing.aside = None
        if doing.spot and doing.began is None:
            self._pause(now, body)
            self._walk(now, body, doing.spot)

    def arrive(self, now: int, body: int) -> bool:
        """Begins the step, if they are at its spot and have not yet."""
        doing, name = self.doings[body], self._names[body]
        step = doing.step
        if step is None or doing.began is not None or doing.aside or self.bodies.tile(body) != doing.spot:
            return False
        doing.began = now
        self.asleep |= {body} if step.asleep else set()
        self._records.append(Began(now, name, step.activity, step.emoji, doing.place, step.maker, step.sources))
        if step.during and doing.place is not None:
            self._things.use(now, doing.place, step.during, name, step.maker)
        return True

    def can_halt(self, body: int) -> bool:
        return self._taken.get(self.bodies.tile(body), body) == body

    def halt(self, now: int, body: int) -> None:
        """Stops a walker to talk, on the nearest tile that is nobody else's."""
        if self.doings[body].began is None:
            self._stand(now, body, self._free_near(self.bodies.tile(body), body))

    def step_over(self, now: int, body: int, to: int) -> int:
        """Goes to stand by somebody, and returns how many ticks that takes."""
        self._pause(now, body)
        return self._stand(now, body, self._free_near(self.doings[to].aside or self.bodies.tile(to), body))

    def _stand(self, now: int, body: int, tile: Tile) -> int:
        doing = self.doings[body]
        if doing.aside != doing.spot:
            self._release(body, doing.aside)
        doing.aside, self._taken[tile] = tile, body
        return self._walk(now, body, tile)

    def _walk(self, now: int, body: int, goal: Tile) -> int:
        here = self.bodies.tile(body)
        route = self._ground.route(here, goal) if here != goal else ()
        if route or self.bodies.is_walking(body):
            letters = "".join(_LETTERS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise((here, *route)))
            self._records.append(Walk(now, self._names[body], here, letters))
        self.bodies.send(body, route)
        return len(route)
