"""The town's feed, its direct messages and announcements, and their moderator."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from smallville.errors import InputError
from smallville.mind.media.signals import Buzzed, Dictated, Flag, Look, Message, Moderated, Read, Screened, Shown
from smallville.mind.memory import Maker
from smallville.mind.signals import Intent
from smallville.society.feed import Feed, Item, Policy
from smallville.society.moderation import Moderation
from smallville.town.institutions.institution import Commons, Institution
from smallville.town.levers import Lever
from smallville.town.levers.audience import EVERYBODY
from smallville.town.levers.media import (
    Announce,
    Cut,
    FlagByHand,
    Post,
    Restore,
    Send,
    SetFeed,
    SetModeration,
    Suspend,
)
from smallville.world.clock import HOUR, read_length
from smallville.world.names import has_words


@dataclass(slots=True)
class MediaState:
    feed: Feed[Message] = field(default_factory=Feed)
    moderation: Moderation = field(default_factory=Moderation)
    notices: dict[str, Message] = field(default_factory=dict)  # Announcements that somebody has yet to read,
    unread: dict[int, list[str]] = field(default_factory=dict)  # and each one's.
    threads: int = 0  # That levers have begun.
    swept: int = 0  # When old items were last dropped.
    roused: int = 0  # When a post last buzzed every phone.


class Media(Institution):
    def __init__(self, commons: Commons) -> None:
        super().__init__(commons)
        self.kept: MediaState = MediaState()

    def vet(self, lever: Lever) -> None:
        if isinstance(lever, FlagByHand) and not self._named_by(lever.flag):
            raise InputError(f"No post or message of the last two days is {lever.flag!r} or has those words")

    def pull(self, now: int, lever: Lever) -> None:
        commons, kept = self.commons, self.kept
        match lever:
            case Announce():
                self.announce(Message(now, "", "announcement", lever.source, lever.to, lever.announce, "person"))
            case Post():
                dictated = Dictated(self._new_thread(), lever.post)
                for body in commons.reached(lever.by):
                    commons.tell(body, dictated)
            case Send():
                readers = (commons.names[body] for body in commons.reached(lever.to))
                if to := tuple(name for name in readers if name != lever.by):
                    commons.tell(commons.numbers[lever.by], Dictated(self._new_thread(), lever.message, to))
            case SetFeed():
                policy = Policy(lever.feed, lever.topic_among(commons.start.settings.topics))
                if lever.to == EVERYBODY:
                    kept.feed.policy, kept.feed.policies = policy, {}
                else:
                    kept.feed.policies |= dict.fromkeys(commons.reached(lever.to), policy)
            case SetModeration():
                rules = kept.moderation
                rules.penalty, rules.strikes = lever.moderation, lever.strikes
                rules.forbids, rules.delay = lever.forbids, read_length(lever.delay)
            case FlagByHand():
                for key in self._named_by(lever.flag):
                    self._flag(now, Flag(key, "", "person"))
            case Suspend():
                for body in commons.reached(lever.suspend):
                    self._suspend(now, body, "person")
            case Cut():
                self._cut(now, commons.numbers[lever.cut], commons.reached(lever.to), "person")
            case Restore():
                for body in commons.reached(lever.restore):
                    self._restore(now, body)

    def carry_out(self, now: int, body: int, intent: Intent) -> None:
        match intent:
            case Look():
                self._show(now, body, intent)
            case Message():
                self._send(now, body, intent)
            case Flag() if self.kept.moderation.penalty != "off":
                self._flag(now, intent)

    def due(self) -> int:
        return self.kept.swept + HOUR

    def keep_time(self, now: int) -> None:
        kept = self.kept
        kept.swept, waiting = now, {key for keys in kept.unread.values() for key in keys}
        kept.notices = {key: notice for key, notice in kept.notices.items() if key in waiting}
        kept.feed.sweep(now)

    def announce(self, notice: Message) -> None:
        """To its audience. It is given its id here."""
        kept, key = self.kept, self._new_thread()
        kept.notices[key] = replace(notice, id=key, thread=key, to="" if notice.to == EVERYBODY else notice.to)
        self.commons.records.append(kept.notices[key])
        for body in self.commons.reached(notice.to):
            kept.unread.setdefault(body, []).append(key)
            self.commons.tell(body, Buzzed())

    def _new_thread(self) -> str:
        self.kept.threads += 1
        return f"a{self.kept.threads}"

    def _show(self, now: int, body: int, look: Look) -> None:
        commons, kept = self.commons, self.kept
        notices = [kept.notices[key] for key in kept.unread.pop(body, ())]
        shown = (*notices, *kept.feed.look(now, body, (commons.numbers[name] for name in look.ties), look.sides))
        commons.records.append(Read(now, commons.names[body], tuple(message.id for message in shown)))
        commons.tell(body, Shown(shown))
        if body in kept.feed.inboxes:
            commons.tell(body, Buzzed())

    def _send(self, now: int, body: int, message: Message) -> None:
        commons, moderation = self.commons, self.kept.moderation
        to = commons.numbers[message.to] if message.to else None
        if not self.kept.feed.send(message.id, Item(message, body, now, to, message.topic, message.side)):
            commons.records.append(Moderated(now, message.writer, "block", "habit", message.to, reason=message.text))
            return
        commons.records.append(message)
        if moderation.penalty != "off":
            commons.tell(body, Screened(message, moderation.forbids, now + moderation.delay))
        if to is not None and not message.is_reply:
            commons.tell(to, Buzzed())
        elif to is None and not commons.start.settings.media.on and self.kept.roused != now:
            self.kept.roused = now  # Nobody would otherwise look. One buzz serves all who post at once.
            for reader in range(len(commons.names)):
                commons.tell(reader, Buzzed())

    def _named_by(self, words: str) -> list[str]:
        items = self.kept.feed.items
        return [words] if words in items else [k for k in items if has_words(items[k].body.text, words)]

    def _flag(self, now: int, flag: Flag) -> None:
        if item := self.kept.feed.items.pop(flag.message, None):
            self._rule(Moderated(now, item.body.writer, "flag", flag.maker, item.body.to, flag.message, flag.reason))
            suspends, cuts = self.kept.moderation.strike(item.writer, item.readers if item.to is None else [item.to])
            if suspends:
                self._suspend(now, item.writer, flag.maker, flag.message)
            self._cut(now, item.writer, cuts, flag.maker, flag.message)

    def _suspend(self, now: int, body: int, maker: Maker, message: str = "") -> None:
        if body not in self.kept.feed.suspended:
            self.kept.feed.suspended[body] = now
            self._rule(Moderated(now, self.commons.names[body], "suspend", maker, message=message))

    def _cut(self, now: int, body: int, others: Iterable[int], maker: Maker, message: str = "") -> None:
        names = self.commons.names
        for other in others:
            if self.kept.feed.sever(body, other):
                self._rule(Moderated(now, names[body], "cut", maker, names[other], message))

    def _restore(self, now: int, body: int) -> None:
        names = self.commons.names
        if body in self.kept.feed.suspended:
            self._rule(Moderated(now, names[body], "restore", "person"))
        self.kept.moderation.pardon(body)
        for other in self.kept.feed.restore(body):
            self._rule(Moderated(now, names[body], "mend", "person", names[other]))

    def _rule(self, ruling: Moderated) -> None:
        """Records it, and tells those whom it concerns."""
        commons = self.commons
        commons.records.append(ruling)
        commons.tell(commons.numbers[ruling.resident], ruling)
        if ruling.sanction in ("cut", "mend"):
            commons.tell(commons.numbers[ruling.other], replace(ruling, resident=ruling.other, other=ruling.resident))
