"""The board itself with a position on it, without heading or legend."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from PIL import Image

from maps import pieces
from maps.arrows import arrow
from maps.artwork import Layout, Place
from maps.board import Board
from maps.geometry import heading, step
from maps.lanes import dotted, lanes_of
from maps.outposts import outposts
from maps.pieces import Livery
from maps.routes import Router
from maps.scene import Arrow, Scene
from maps.sprites import Sprite, stepped
from maps.style import rgb, tint
from maps.terrain import terrain
from maps.views import Crossing, View


def draw_chart(view: View, liveries: Mapping[str, Livery]) -> Image.Image:
    owners = {holding.territory: tint(liveries[holding.tag].colour) for holding in view.scene.holdings}
    picture = terrain(view.artwork, {name: owners.get(name) for name in view.scene.board.territories}, view.plain)
    layer = picture if view.shrink == 1 else Image.new("RGBA", picture.size)
    for sprite in _sprites(view, liveries):
        sprite.stamp(layer)
    if view.shrink == 1:
        return picture
    # Only what is written is averaged: blends with the land's colours would treble the file.
    layer = layer.reduce(view.shrink)
    picture = picture.resize(layer.size, Image.Resampling.NEAREST)
    picture.paste(layer, mask=stepped(layer.getchannel("A"), 1))
    return picture


def _sprites(view: View, liveries: Mapping[str, Livery]) -> Iterator[Sprite]:
    """From the lowest to the topmost."""
    scene, layout = view.scene, view.artwork.layout
    standing, floating = writing(scene, layout, liveries), captions(scene.board, layout)
    floating += outposts(scene, view.artwork, liveries, [*chain(floating, *standing.values())])
    router = Router(view.artwork, standing, floating)
    lines = [dotted(curve, layout.wrap) for lane in lanes_of(scene.board, layout) for curve in lane.curves]
    crossings = [sprite for crossing in view.crossings for sprite in _crossing(crossing, router, liveries)]
    lines += _arrows(scene.arrows, router, liveries)
    return chain(*(line.wrapped(layout.wrap) for line in lines), crossings, floating, *standing.values())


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
    written = [
        Sprite.centred(pieces.caption(caption.continent, bonuses[caption.continent], rgb(caption.colour)), caption.at)
        for caption in layout.captions
        if caption.continent in bonuses
    ]
    signs = [sign for lane in lanes_of(board, layout) for sign in lane.signs]
    written += [Sprite.centred(pieces.remark(each.text), each.at) for each in layout.remarks]
    return written + [Sprite.centred(pieces.sign(each.text), each.at).within(layout.size) for each in signs]


def _crossing(crossing: Crossing, router: Router, liveries: Mapping[str, Livery]) -> list[Sprite]:
    """A short arrow to or from the other world's letter."""
    each, gate = crossing.arrow, pieces.world_letter(crossing.world)
    here, there = (each.source, each.target) if crossing.leaves else (each.target, each.source)
    path = router.spur(here, there, gate.width)
    at = step(path[-1], heading(path[0], path[-1]), gate.width / 2)
    return [
        arrow(each.kind, path if crossing.leaves else path[::-1], liveries[each.tag].colour),
        Sprite.centred(gate, at),
    ]


def _arrows(arrows: Sequence[Arrow], router: Router, liveries: Mapping[str, Livery]) -> list[Sprite]:
    """Captures choose their routes first and are drawn last, as they matter most."""
    distinct = dict.fromkeys(each for each in arrows if each.source != each.target)
    ranked = sorted(distinct, key=lambda each: ("capture", "repulse", "move").index(each.kind))
    drawn = [arrow(each.kind, router.route(each.source, each.target), liveries[each.tag].colour) for each in ranked]
    return drawn[::-1]
