"""The colours, type styles and frames of the panels. Every colour is one of the town's palette."""

from dataclasses import dataclass, replace

INK = "#2a2139"
DUSK = "#433c56"
SLATE = "#625f7a"
MIST = "#b5b6c2"
WHITE = "#fffaf0"
BARK = "#4d3038"
WALNUT = "#754838"
OAK = "#9e6640"
PINE = "#c48c54"
STRAW = "#e0b273"
STONE = "#94807a"
CLAY = "#b8a28c"
SAND = "#d6c1a0"
PAPER = "#f0e0bd"
MOSS = "#2f6b48"
GRASS = "#6aa84f"
LIME = "#c2dc7c"
TEAL = "#2c6470"
MINT = "#b9e0c8"
NAVY = "#3c68a4"
SKY = "#82c4e0"
ICE = "#c6eaf0"
WINE = "#6e2a42"
RED = "#a63c48"
CORAL = "#ee8c70"
RUST = "#c0682e"
AMBER = "#e89a3a"
GOLD = "#f6c850"
BUTTER = "#fdeb9a"
BLUSH = "#f8c2c8"
PLUM = "#54387a"
VIOLET = "#8460a8"
LILAC = "#b89ad0"

# Lengths are in points: a point is one pixel in a small window, and two in a very large one.
GAP = 8
GRAIN = 2  # One pixel of a frame or an icon.
BUTTON_HEIGHT = 28


@dataclass(frozen=True, slots=True)
class Type:
    size: int
    colour: str = INK
    bold: bool = False
    italic: bool = False

    @property
    def line(self) -> int:
        """From one line to the next."""
        return round(self.size * 1.36)

    def tinted(self, colour: str) -> "Type":
        return replace(self, colour=colour)


TITLE = Type(19, bold=True)
BODY = Type(14)
STRONG = Type(14, bold=True)
VOICE = Type(14, WALNUT, italic=True)
SMALL = Type(12, WALNUT)
LABEL = Type(12, WALNUT, bold=True)


@dataclass(frozen=True, slots=True)
class Frame:
    """Rings from the outside in, each a colour for its lit and its shaded side, around a fill."""

    rings: tuple[tuple[str, str], ...]
    fill: str
    text: str = INK
    opacity: int = 255  # Of the fill.
    shadow: bool = False


PAGE = Frame(((INK, INK), (STRAW, OAK), (PINE, WALNUT), (WALNUT, BARK), (SAND, PAPER)), PAPER, shadow=True)
DOCK = Frame(((INK, INK), (PINE, WALNUT), (BARK, BARK)), INK, PAPER, shadow=True)
BAR = Frame(((INK, INK), (WALNUT, PINE), (BARK, WALNUT)), BARK, PAPER, shadow=True)
NOTE = Frame(((INK, INK),), INK, PAPER, opacity=232)
CARD = Frame(((SAND, SAND),), WHITE)
LIT_CARD = Frame(((AMBER, AMBER),), BUTTER)
PICTURE = Frame(((BARK, BARK), (WHITE, STRAW)), MINT)
FIELD = Frame(((WALNUT, WALNUT), (SAND, WHITE)), WHITE)
LIT_FIELD = Frame(((AMBER, AMBER), (GOLD, GOLD)), WHITE)
BUTTON = Frame(((INK, INK), (OAK, BARK)), WALNUT, PAPER)
HOVERED_BUTTON = Frame(((INK, INK), (PINE, WALNUT)), OAK, WHITE)
LIT_BUTTON = Frame(((INK, INK), (BUTTER, AMBER)), GOLD)
KEYCAP = Frame(((WALNUT, WALNUT), (WHITE, SAND)), WHITE)
SIGN = Frame((), BARK, PAPER, opacity=225)
CAPTION = Frame((), WHITE, BARK, opacity=190)
NAME_TAG = Frame(((INK, INK),), GOLD)
SPEECH = Frame(((INK, INK), (WHITE, PAPER)), WHITE, shadow=True)
THOUGHT = Frame(((INK, INK),), VIOLET, WHITE)
WHISPER = Frame(((INK, INK), (VIOLET, PLUM)), PLUM, WHITE, shadow=True)
NOTICE = Frame(((INK, INK), (WHITE, AMBER)), BUTTER, shadow=True)
ALARM = Frame(((INK, INK), (CORAL, WINE)), RED, WHITE, shadow=True)
