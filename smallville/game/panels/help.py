"""The page that lists the controls."""

from collections.abc import Callable

from pygame import FRect

from smallville.game.panels.parts import draw_close, draw_heading
from smallville.game.ui import theme
from smallville.game.ui.canvas import Canvas, Spot, cut_bottom, cut_left, cut_top
from smallville.game.ui.theme import GAP, Type

SIZE = (800, 500)  # Points.
KEYS_WIDTH = 132
COLUMNS = (
    {
        "Look around": (
            ("Drag|WASD", "Move; the arrow keys do too"),
            ("Wheel|+|-", "Zoom"),
            ("M", "See the whole map"),
            ("Space", "Pause"),
            ("1|2|3|4", "Speeds, up to fast-forward"),
            ("L", "A longer feed"),
        ),
        "Change things": (
            ("Click", "Choose an object"),
            ("Right-click", "Choose a room; again, its area"),
            ("Enter", "Type its new state"),
            ("Esc", "Stop typing, then close"),
        ),
    },
    {
        "Meet the residents": (
            ("Click", "See what someone is thinking"),
            ("R", "List everyone"),
            ("Tab", "Next resident; Shift goes back"),
            ("F", "Follow them, or stop"),
            ("Q|E", "Their plan, memories and story"),
            ("/", "Search their memories"),
        ),
        "Have a word": (
            ("T|Enter", "Talk, as anyone you like"),
            ("V", "Whisper, as their inner voice"),
            ("Tab", "While typing: talk or whisper"),
        ),
    },
)
FOOTNOTE = (
    "Every resident is an AI character. Each line and plan says who decided it: the model, habit (rules with no "
    "model), mixed (both), or a person. Emoji by OpenMoji, CC BY-SA 4.0."
)


def draw_help(canvas: Canvas, close: Callable[[], object]) -> None:
    canvas.frame(canvas.box.inflate(8, 8), theme.Frame((), theme.INK, opacity=150))
    canvas.add(Spot(canvas.box, "Close help", close, wheel=lambda _: None))
    box = FRect((0, 0), SIZE).move_to(center=canvas.box.center)
    canvas.panel(box, theme.PAGE, "How to play")
    box = box.inflate(-56, -48)
    title = cut_top(box, 28, 4)
    draw_close(canvas, title, close)
    canvas.text("How to play", title, Type(22, bold=True))
    canvas.paragraph(FOOTNOTE, cut_bottom(box, 2 * theme.SMALL.line), theme.SMALL)
    width = (box.w - 3 * GAP) / len(COLUMNS)
    for sections in COLUMNS:
        column = cut_left(box, width, 3 * GAP)
        for heading, controls in sections.items():
            draw_heading(canvas, cut_top(column, 32), heading)
            for keys, effect in controls:
                _draw_control(canvas, cut_top(column, 24, 6), keys.split("|"), effect)


def _draw_control(canvas: Canvas, line: FRect, keys: list[str], effect: str) -> None:
    caps = cut_left(line, KEYS_WIDTH)
    for key in keys:
        cap = cut_left(caps, max(24, round(canvas.width(key, theme.LABEL)) + 16), 4)
        canvas.frame(cap, theme.KEYCAP)
        canvas.text(key, cap.move(0, -1), theme.LABEL.tinted(theme.INK), 0.5)
    canvas.text(effect, line, theme.BODY)
