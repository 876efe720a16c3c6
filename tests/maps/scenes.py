"""Positions that look like real games."""

import random
from io import BytesIO

from PIL import Image, ImageChops

from maps.board import load_board
from maps.chart import captions, writing
from maps.colours import free_colours, hex_of
from maps.pieces import liveries
from maps.render import render_png
from maps.scene import Arrow, Holding, Marker, Nation, Scene

HEADING = 66  # the height of the band above the board

NAMES = (
    "Scarlet King", "Zoë", "Łukasz", "Дмитрий", "Thorvald", "Nguyễn", "Ελένη", "The Most Serene Republic of Marguerite",
    "mmWave", "Quentin", "Ingrid", "Bao", "محمد", "龍の王", "Wilhelmina", "שרה", "Priya ★", "Okonkwo",
)  # fmt: skip


def game(players, arrows=0, *, board="world45", unclaimed=0, seed=1):
    """Nations that have spread from their capitals, and a turn's arrows along borders."""
    dice, board = random.Random(seed), load_board(board) if isinstance(board, str) else board
    names = [NAMES[number % len(NAMES)] for number in range(players)]
    tags = []
    for number, name in enumerate(names):
        tags.append(name[0].upper() + (chr(ord("a") + number % 26) if name[0].upper() in tags else ""))
    owners = dict(zip(dice.sample(board.territories, players), tags, strict=True))
    while owners and len(owners) < len(board.territories) - unclaimed:
        one, other = dice.sample(dice.choice(board.borders), 2)
        if one in owners:
            owners.setdefault(other, owners[one])
    holdings = [Holding(name, tag, dice.choice((1, 1, 1, 2, 2, 3, 4, 7, 12, 23, 120))) for name, tag in owners.items()]
    nations = []
    for name, tag, colour in zip(names, tags, free_colours((), players), strict=True):
        stacks = [holding.units for holding in holdings if holding.tag == tag]
        note = "absent" if len(nations) % 7 == 4 else ""
        nations.append(Nation(name, hex_of(colour), tag, len(stacks), sum(stacks), 3, dice.randrange(5), note))
    ways = [way for border in board.borders for way in (border, border[::-1]) if way[0] in owners]
    moves = [
        Arrow(
            one, other, owners[one], dice.choice(("move", "capture")) if owners[one] == owners.get(other) else "repulse"
        )
        if players < 20
        else Arrow(one, other, owners[one], dice.choice(("move", "capture", "repulse")))
        for one, other in dice.sample(ways, arrows)
    ]
    subtitle = "30 of 45 territories to win · next card set: 14 units"
    return Scene(board, "RedRISK · Turn 12", subtitle, tuple(nations), tuple(holdings), tuple(moves))


def picture(scene):
    return Image.open(BytesIO(render_png(scene))).convert("RGB")


def changed(one, other):
    """White where the pictures of two scenes differ."""
    return ImageChops.difference(picture(one), picture(other)).convert("L").point(lambda level: 255 * (level > 0))


def written(board, artwork, units, markers=True):
    """The boxes of all that is written when every territory has the widest tag and a badge."""
    layout = artwork.layout
    scene = Scene(
        board,
        "",
        nations=(Nation("Wide", "#ff0000", "WW", 0, 0, 0, 0),),
        holdings=tuple(Holding(territory, "WW", units) for territory in board.territories),
        markers=tuple(Marker(territory, "Zz", "") for territory in board.territories if markers),
    )
    boxes = [
        (each, sprite.box)
        for each, sprites in writing(scene, layout, liveries(scene.nations)).items()
        for sprite in sprites
    ]
    return boxes + [(f"caption {number}", sprite.box) for number, sprite in enumerate(captions(board, layout))]


def raised(board, world=""):
    """With all the dormant land, and the turtles' lanes."""

    def at(*names):
        return [board.in_world(name, world) for name in names]

    for name, continent, *borders in (
        at("California Island", "North America", "Western United States", "Central America"),
        at("Atlantis", "Europe", "Western Europe", "Great Britain"),
        at("Tasmania", "Australia", "Western Australia", "Eastern Australia"),
    ):
        board = board.with_territory(name, borders, continent)
    whole, natal, kalahari = at("South Africa", "Natal", "Kalahari")
    board = board.split(whole, {natal: at("Madagascar"), kalahari: at("Congo", "East Africa")})
    return board.with_lane(*at("Western Australia", "Madagascar")).with_lane(*at("Eastern Australia", "Argentina"))
