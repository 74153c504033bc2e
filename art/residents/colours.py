"""What each letter of a grid stands for, and the ramps that a look can choose from."""

from art.palette import PALETTE


def _ramps(**ramps: str) -> dict[str, list[str]]:
    return {word: [PALETTE.get(colour, colour) for colour in ramp.split()] for word, ramp in ramps.items()}


def _inks(letters: str, colours: str) -> dict[str, str]:
    return {letter: PALETTE[colour] for letter, colour in zip(letters, colours.split(), strict=True)}


# Shade, base, light, cheek, mouth.
SKIN = _ramps(
    pale="#e8b49c #fcdfc4 #fff0dc #f8b4a8 #d8867c",
    fair="skin1 skin2 #ffe4c4 #f4a48c #cc7868",
    olive="#c08c60 #e2b482 #f0cc9c #e09874 #b46850",
    tan="#b4744c #d89a68 #e8b484 #dc7c60 #a45844",
    brown="skin0 #b47a50 #c89464 #bc6450 #804038",
    dark="#68402f #8c5a3c #a4704c #9c5044 #582c30",
)

# Shade, base, light.
HAIR = _ramps(
    black="#302840 #433a54 #686284",
    brown="wood0 #6a4238 #8e6044",
    chestnut="wood1 wood2 wood3",
    auburn="red0 #9c4438 #c46844",
    ginger="#a84c2c #d87834 #f0a450",
    blonde="#c48c44 #ecc464 gold3",
    grey="slate1 slate2 slate3",
    white="#a4a4b8 slate4 white",
    pink="pink0 pink1 pink2",
    teal="teal0 teal1 teal2",
    purple="plum0 plum1 plum2",
)

CLOTH = _ramps(
    red="red1 red2 red3",
    wine="red0 red1 red2",
    orange="gold0 gold1 gold2",
    yellow="gold1 gold2 gold3",
    green="green1 green2 green3",
    teal="teal0 teal1 teal2",
    blue="blue1 blue2 blue3",
    navy="blue0 blue1 blue2",
    purple="plum0 plum1 plum2",
    pink="pink0 pink1 pink2",
    brown="wood0 wood1 wood2",
    cream="sand2 sand3 white",
    white="slate3 white white",
    grey="slate1 slate2 slate3",
    black="ink slate0 slate1",
)

# For each key of a look that recolours: its letters, the stand-in colours that the sheets hold, and its choices.
# The stand-ins are in no ramp, so that one dye never repaints another.
DYES = {
    "skin": ("sSFrm", ["#c08060", "#e0a080", "#ffc0a0", "#ff8080", "#a04040"], SKIN),
    "hair_colour": ("hHL", ["#604000", "#906000", "#c08000"], HAIR),
    "top_colour": ("tTU", ["#006000", "#009000", "#00c000"], CLOTH),
    "accent_colour": ("aAB", ["#800000", "#c00000", "#ff0000"], CLOTH),
    "bottom_colour": ("pPQ", ["#000080", "#0000c0", "#0000ff"], CLOTH),
}

# Rubs out the layers below it.
ERASER = "#ff00ff"

# Forearms (eE) and shins (nN) have no colour of their own: the build turns them into cloth or skin.
FIGURE_INKS = {
    "_": ERASER,
    **_inks("#jVvwl", "ink slate1 slate3 slate4 white blue4"),
    **_inks("kKzyY", "wood0 wood1 wood3 wood4 gold3"),
    **_inks("GgRxb", "gold1 gold2 red2 green3 blue0"),
    **{letter: key for letters, keys, _ in DYES.values() for letter, key in zip(letters, keys, strict=True)},
}

EFFECT_INKS = {
    **_inks("#1234w", "ink slate0 slate1 slate2 slate3 white"),
    **_inks("RroyY", "red1 red2 gold1 gold2 gold3"),
    **_inks("bBCckK", "blue1 blue2 blue3 blue4 wood1 wood2"),
}
