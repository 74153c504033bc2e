"""Lines of text that the player types. The only module that uses pygame_gui."""

import json
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Event, FRect, Rect
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from smallville.game.ui import theme
from smallville.game.ui.canvas import Canvas, Spot, cut_left
from smallville.shipped import ASSETS
from smallville.world.names import plain

ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_META


@dataclass(eq=False, slots=True)
class Field:
    name: str
    limit: int  # Characters.
    text: str = ""
    enter: Callable[[], object] | None = None
    tab: Callable[[], object] | None = None


class Keyboard:
    """Gives the keys to at most one field. That one is a pygame_gui text entry, and the others are only drawn."""

    def __init__(self, canvas: Canvas) -> None:
        self.field: Field | None = None
        self._entry: UITextEntryLine | None = None
        self._boxes: dict[Field, Rect] = {}
        self._scale = 0.0
        self.fit(canvas)

    def fit(self, canvas: Canvas) -> None:
        if canvas.scale != self._scale:
            look = json.loads((ASSETS / "ui" / "fields.json").read_text("utf-8"))
            font = look["text_entry_line"]["font"]
            font["size"] = str(round(int(font["size"]) * canvas.scale))
            self._gui = UIManager(canvas.screen.size, look, enable_live_theme_updates=False)
            self._scale, self._lettering = canvas.scale, canvas.lettering
        self._gui.set_window_resolution(canvas.screen.size)
        self.focus(self.field)

    def focus(self, field: Field | None) -> None:
        if self._entry:
            self._entry.unfocus()  # type: ignore[no-untyped-call]
            self._entry.kill()  # type: ignore[no-untyped-call]
        self.field, self._entry = field, None
        if field:
            self._entry = UITextEntryLine(self._boxes.get(field, Rect(0, 0, 200, 20)), self._gui)
            self._entry.set_text_length_limit(field.limit)
            self._entry.focus()  # type: ignore[no-untyped-call]
            self._entry.set_text(self._drawable(field.text))
            field.text = self._entry.get_text()

    def handle(self, event: Event) -> None:
        if not (self.field and self._entry):
            return
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif event.type == pygame.MOUSEMOTION:
            self._gui.mouse_position = event.pos
        elif event.type != pygame.KEYDOWN:
            self._entry.process_event(event)
        elif event.key == pygame.K_ESCAPE:
            self.focus(None)
        elif event.key in (*ENTER_KEYS, pygame.K_TAB):
            if action := self.field.tab if event.key == pygame.K_TAB else self.field.enter:
                action()
        elif event.key == pygame.K_v and event.mod & COMMAND_KEYS:
            self._insert(plain(pygame.scrap.get_text()))
        else:
            self._entry.process_event(event)
            self.field.text = self._entry.get_text()

    def advance(self, seconds: float) -> None:
        if self._entry:
            self._entry.update(seconds)

    def draw(self, canvas: Canvas, field: Field, box: FRect, prompt: str = "", icon: str = "") -> None:
        """`prompt` shows while the field is empty."""
        canvas.frame(box, theme.LIT_FIELD if field is self.field else theme.FIELD)
        canvas.add(Spot(box, field.name, None if field is self.field else partial(self.focus, field)))
        inside = box.inflate(-12, -8)
        if icon:
            canvas.icon(icon, cut_left(inside, 18).center, theme.OAK)
        place = canvas.pixels(inside)
        moved, self._boxes[field] = place != self._boxes.get(field), place
        if field is self.field and self._entry and (moved or field.text != self._entry.get_text()):
            self.focus(field)
        if field is self.field and self._entry and self._entry.image:
            canvas.screen.blit(self._entry.image, place, special_flags=pygame.BLEND_PREMULTIPLIED)
        else:
            canvas.text(field.text, inside.inflate(-4, 0), theme.BODY)
        if not field.text:
            canvas.text(prompt, inside.inflate(-8, 0), theme.BODY.tinted(theme.STONE))

    def _insert(self, text: str) -> None:
        """As much as the limit allows, where pygame_gui would refuse a long paste whole."""
        assert self.field and self._entry
        old, (start, end) = self.field.text, sorted(self._entry.select_range)
        if self._entry.get_text() != old:
            start = end = len(old)
        elif start == end:
            start = end = self._entry.edit_position
        text = self._drawable(text)[: self.field.limit - len(old) + end - start]
        self.field.text = old[:start] + text + old[end:]
        self._entry.select_range = [0, 0]
        self._entry.set_text(self.field.text)
        self._entry.edit_position = start + len(text)
        self._entry.cursor_has_moved_recently = True

    def _drawable(self, text: str) -> str:
        """pygame_gui raises on a control character, and on a mark of no width once it stands alone."""
        return "".join(
            c for c in unicodedata.normalize("NFC", text) if c.isprintable() and self._lettering.width(c, theme.BODY)
        )
