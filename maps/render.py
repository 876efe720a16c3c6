"""Draws a Scene."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace
from PIL import Image

from maps import panels, pieces, png
from maps.artwork import WIDTH
from maps.chart import draw_chart
from maps.pieces import Livery
from maps.scene import Scene
from maps.style import INK, rgb
from maps.terrain import sea_colours
from maps.views import BANNER, View, views_of


def render_png(scene: Scene, world: str = "") -> bytes:
    """A PNG 1920 pixels wide of at most 250,000 bytes; the same scene gives the same bytes. Safe in any thread.

    Of several worlds it shows all, or only the one whose letter is given.
    Raises ValueError if the scene names a territory or a tag that it does not have, or its board has no artwork.
    """
    views = views_of(scene, world)
    _check(scene, views)
    liveries = pieces.liveries(scene.nations)
    heading, footers = panels.draw_heading(scene), _footers(scene, liveries)
    pictures = (_stacked([heading, _charts(scene, each, liveries), *footers]) for each in _ever_quieter(views))
    artwork = views[0].artwork
    scenery = [*sea_colours(artwork, views[0].plain), *(rgb(caption.colour) for caption in artwork.layout.captions)]
    return png.encode(pictures, [livery.colour for livery in liveries.values()], scenery)


def picture_size(scene: Scene, views: Sequence[View]) -> tuple[int, int]:
    footers = _footers(scene, pieces.liveries(scene.nations))
    return (WIDTH, panels.HEADING + int(views[-1].box.bottom) + sum(band.height for band in footers))


def _check(scene: Scene, views: Sequence[View]) -> None:
    holdings, signs = scene.holdings + scene.guests, scene.border_signs
    named = {holding.territory for holding in holdings} | {marker.territory for marker in scene.markers}
    named |= {end for arrow in scene.arrows for end in (arrow.source, arrow.target)}
    named |= {end for sign in signs for end in sign.between}
    tags = {holding.tag for holding in holdings} | {arrow.tag for arrow in scene.arrows}
    tags |= {force.tag for sign in signs for force in sign.forces}
    tags |= {force.tag for place in scene.elsewhere for force in place.forces}
    undrawn = (
        set(view.scene.board.territories) - {place.name for place in view.artwork.layout.places} for view in views
    )
    for fault, missing in (
        ("The artwork has no place for", set().union(*undrawn)),
        ("The board has no territory", named - set(scene.board.territories)),
        ("No nation has the tag", tags - {nation.tag for nation in scene.nations}),
    ):
        if missing:
            raise ValueError(f"{fault} {', '.join(map(repr, sorted(missing)))}.")


def _ever_quieter(views: list[View]) -> Iterator[list[View]]:
    """If the picture is too large, it is better to lose the lesser arrows than legible names and counts."""
    yield views
    yield [
        view._replace(
            scene=replace(view.scene, arrows=tuple(each for each in view.scene.arrows if each.kind == "capture")),
            crossings=tuple(each for each in view.crossings if each.arrow.kind == "capture"),
        )
        for view in views
    ]


def _charts(scene: Scene, views: Sequence[View], liveries: Mapping[str, Livery]) -> Image.Image:
    if not scene.board.worlds:
        return draw_chart(views[0], liveries)
    band = Image.new("RGB", (WIDTH, int(views[-1].box.bottom)), INK)
    for view in views:
        (left, top), chart = view.corner, draw_chart(view, liveries)
        band.paste(panels.draw_banner(scene.board, view.world, (chart.width, BANNER)), (left, top - BANNER))
        band.paste(chart, view.corner)
        if left:
            band.paste(INK, (left - 1, top - BANNER, left + 1, top + chart.height))
    return band


def _footers(scene: Scene, liveries: Mapping[str, Livery]) -> list[Image.Image]:
    return [
        panels.draw_elsewhere(scene.elsewhere, liveries),
        panels.draw_key(scene),
        panels.draw_legend(scene.nations, liveries),
    ]


def _stacked(bands: list[Image.Image]) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, sum(band.height for band in bands)), None)  # unfilled, as the bands cover it
    top = 0
    for band in bands:
        picture.paste(band, (0, top))
        top += band.height
    return picture
