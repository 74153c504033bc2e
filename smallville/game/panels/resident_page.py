"""The inspector for a resident: who they are and what they are doing, over tabs for the rest."""

from functools import partial

from pygame import FRect, Surface

from smallville.game.mirror import Mirror
from smallville.game.panels.memories import Memories
from smallville.game.panels.parts import draw_close, draw_heading, draw_maker
from smallville.game.panels.plan import Plan
from smallville.game.panels.wording import capitalised, doing, trail
from smallville.game.player import Player
from smallville.game.ui import theme
from smallville.game.ui.canvas import Canvas, Spot, cut_left, cut_right, cut_top
from smallville.game.ui.fields import Keyboard
from smallville.game.ui.scroll import GUTTER, Row, Scroll, paragraph_row
from smallville.game.ui.theme import GAP
from smallville.town.views import ResidentView

TABS = ("Today", "Memories", "About")
PORTRAIT_SIZE = 76  # Points.
NOW_HEIGHT = 72


class ResidentPage:
    def __init__(self, mirror: Mirror, player: Player, keyboard: Keyboard, portrait: Surface, tab: str) -> None:
        self._mirror, self._player, self._portrait = mirror, player, portrait
        self.profile = mirror.profiles[player.resident]
        self.tab = tab
        self.memories = Memories(player, keyboard)
        self._plan = Plan()
        self._about = Scroll("About")

    def open(self, tab: str) -> None:
        self.tab = tab

    def draw(self, canvas: Canvas, box: FRect) -> None:
        self._draw_header(canvas, cut_top(box, PORTRAIT_SIZE, GAP))
        self._draw_now(canvas, cut_top(box, NOW_HEIGHT, GAP), self._mirror.residents.get(self.profile.name))
        tabs = cut_top(box, theme.BUTTON_HEIGHT, GAP)
        width = (tabs.w - 4) // len(TABS)
        for tab in TABS:
            canvas.button(cut_left(tabs, width, 2), tab, partial(self.open, tab), lit=tab == self.tab)
        view, mind = self._mirror.view, self._mirror.mind
        if self.tab == "About":
            self._draw_about(canvas, box)
        elif not (view and mind and mind.name == self.profile.name):
            canvas.text("One moment…", cut_top(box, 60), theme.VOICE, 0.5)
        elif self.tab == "Today":
            self._plan.draw(canvas, box, mind, view.tick)
        else:
            self.memories.draw(canvas, box, mind, view.tick)

    def _draw_header(self, canvas: Canvas, box: FRect) -> None:
        profile, picture = self.profile, cut_left(box, PORTRAIT_SIZE, GAP + 2)
        canvas.frame(picture, theme.PICTURE)
        canvas.portrait(self._portrait, picture.inflate(-8, -8))
        name = cut_top(box, 24)
        draw_close(canvas, name, partial(self._player.select, None))
        canvas.text(
            profile.name, name, theme.TITLE if canvas.width(profile.name, theme.TITLE) <= name.w else theme.STRONG
        )
        facts = (capitalised(profile.job), "" if profile.age is None else str(profile.age))
        canvas.text(", ".join(filter(None, facts)), cut_top(box, 20), theme.BODY)
        follow = cut_right(box, 24, GAP).move_to(h=24, centery=box.centery + 2)
        following = self._player.following
        canvas.button(follow, "Follow", self._player.toggle_following, icon="follow", lit=following, tip="Follow (F)")
        canvas.paragraph(", ".join(profile.traits), box, theme.SMALL, 2)

    def _draw_now(self, canvas: Canvas, box: FRect, resident: ResidentView | None) -> None:
        canvas.frame(box, theme.CARD)
        if not resident:
            return
        activity = doing(resident)
        if resident.talking_with and resident.talking_with.split()[0] not in activity:
            activity += f", talking with {resident.talking_with}"
        canvas.add(Spot(box, "Now", tip=f"{activity} at {trail(resident.place)}" if resident.place else activity))
        box = box.inflate(-2 * GAP, -12)
        canvas.emoji(resident.emoji, cut_left(box, 34, GAP).center, 30)
        lines = canvas.lettering.wrap(activity, theme.STRONG, box.w, 2)
        top = box.centery - (len(lines) * theme.STRONG.line + 20) // 2
        where = FRect(box.x, canvas.lines(lines, (box.x, top), theme.STRONG), box.w, 20)
        draw_maker(canvas, where, resident.decided_by)
        canvas.text("Thinking…" if resident.thinking else trail(resident.place), where, theme.SMALL)

    def _draw_about(self, canvas: Canvas, box: FRect) -> None:
        profile, rows = self.profile, []
        facts = {"Story": profile.about, "Nature": ", ".join(profile.traits), "Work": profile.job, "Home": profile.home}
        for heading, text in facts.items():
            if text:
                rows.append(Row(22, partial(draw_heading, canvas, text=heading)))
                rows.append(paragraph_row(canvas, capitalised(trail(text)), theme.BODY, box.w - GUTTER))
        self._about.draw_all(canvas, box, rows)
