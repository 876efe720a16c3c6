"""The board itself with a position on it, without heading or legend."""

from collections.abc import Mapping, Sequence
from itertools import chain

from PIL import Image

from maps import pieces
from maps.arrows import arrow
from maps.artwork import Artwork, Layout, Place
from maps.board import Board
from maps.lanes import dotted, lanes_of
from maps.pieces import Livery
from maps.routes import Router
from maps.scene import Arrow, Scene
from maps.sprites import Sprite
from maps.style import rgb, tint
from maps.terrain import terrain


def draw_chart(scene: Scene, artwork: Artwork, liveries: Mapping[str, Livery]) -> Image.Image:
    layout = artwork.layout
    owners = {holding.territory: tint(liveries[holding.tag].colour) for holding in scene.holdings}
    picture = terrain(artwork, {name: owners.get(name) for name in scene.board.territories})
    standing, floating = writing(scene, layout, liveries), captions(scene.board, layout)
    router = Router(artwork, standing, floating)
    lines = [dotted(curve, layout.wrap) for lane in lanes_of(scene.board, layout) for curve in lane.curves]
    lines += _arrows(scene.arrows, router, liveries)
    for sprite in chain(*(line.wrapped(layout.wrap) for line in lines), floating, *standing.values()):
        sprite.stamp(picture)
    return picture


def writing(scene: Scene, layout: Layout, liveries: Mapping[str, Livery]) -> dict[str, list[Sprite]]:
    """Each territory's name, then its counter and badges if it has any."""
    holdings = {holding.territory: holding for holding in scene.holdings}

    def on(place: Place) -> list[Sprite]:
        sprites = [Sprite.centred(pieces.name(place.label.text), place.label.at)]
        if holding := holdings.get(place.name):
            sprites.append(Sprite.centred(pieces.counter(liveries[holding.tag], holding.units), place.counter))
        texts = [marker.text for marker in scene.markers if marker.territory == place.name]
        return sprites + pieces.badges_under(place.counter, texts)

    return {place.name: on(place) for place in layout.places if place.name in scene.board.continent_of}


def captions(board: Board, layout: Layout) -> list[Sprite]:
    """What is written on the sea: continents with their bonuses, and where the lanes at the edges lead."""
    bonuses = {continent.name: continent.bonus for continent in board.continents if continent.territories}
    continents = [
        Sprite.centred(pieces.caption(caption.continent, bonuses[caption.continent], rgb(caption.colour)), caption.at)
        for caption in layout.captions
        if caption.continent in bonuses
    ]
    signs = [sign for lane in lanes_of(board, layout) for sign in lane.signs]
    return continents + [Sprite.centred(pieces.sign(s.text), s.at) for s in signs]


def _arrows(arrows: Sequence[Arrow], router: Router, liveries: Mapping[str, Livery]) -> list[Sprite]:
    """Captures choose their routes first and are drawn last, as they matter most."""
    distinct = dict.fromkeys(each for each in arrows if each.source != each.target)
    ranked = sorted(distinct, key=lambda each: ("capture", "repulse", "move").index(each.kind))
    drawn = [arrow(each.kind, router.route(each.source, each.target), liveries[each.tag].colour) for each in ranked]
    return drawn[::-1]
