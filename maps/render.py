"""Draws a Scene."""

from PIL import Image

from maps import panels, pieces, png
from maps.artwork import WIDTH, Artwork, load_artwork
from maps.chart import draw_chart
from maps.scene import Scene
from maps.terrain import sea_colours


def render_png(scene: Scene) -> bytes:
    """A PNG 1920 pixels wide of at most 250,000 bytes; the same scene gives the same bytes. Safe in any thread.

    Raises ValueError if the scene names a territory or a tag that it does not have, or its board has no artwork.
    """
    artwork = scene.artwork or load_artwork(scene.board.name)
    _check(scene, artwork)
    liveries = pieces.liveries(scene.nations)
    bands = [
        panels.draw_heading(scene),
        draw_chart(scene, artwork, liveries),
        panels.draw_key(scene),
        panels.draw_legend(scene.nations, liveries),
    ]
    return png.encode(_stacked(bands), [livery.colour for livery in liveries.values()], sea_colours(artwork))


def _check(scene: Scene, artwork: Artwork) -> None:
    territories = set(scene.board.territories)
    named = {holding.territory for holding in scene.holdings} | {marker.territory for marker in scene.markers}
    named |= {end for arrow in scene.arrows for end in (arrow.source, arrow.target)}
    tags = {holding.tag for holding in scene.holdings} | {arrow.tag for arrow in scene.arrows}
    for fault, missing in (
        ("The artwork has no place for", territories - {place.name for place in artwork.layout.places}),
        ("The board has no territory", named - territories),
        ("No nation has the tag", tags - {nation.tag for nation in scene.nations}),
    ):
        if missing:
            raise ValueError(f"{fault} {', '.join(map(repr, sorted(missing)))}.")


def _stacked(bands: list[Image.Image]) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, sum(band.height for band in bands)))
    top = 0
    for band in bands:
        picture.paste(band, (0, top))
        top += band.height
    return picture
