"""Fits an artwork to a board whose land has changed."""

from functools import lru_cache
from io import BytesIO

from msgspec.structs import replace
from PIL import Image

from maps.artwork import Artwork, Upheaval
from maps.board import Board
from maps.png import lossless


def as_on(artwork: Artwork, board: Board) -> Artwork:
    """The artwork with each of its upheavals that has happened on this single board."""
    present = set(board.territories)
    happened = tuple(
        each
        for each in artwork.upheavals
        if present.isdisjoint(each.loses) and (not each.gains or any(place.name in present for place in each.gains))
    )
    return _after(artwork, happened) if happened else artwork


@lru_cache(maxsize=8)
def _after(artwork: Artwork, upheavals: tuple[Upheaval, ...]) -> Artwork:
    index, overlay = Image.open(BytesIO(artwork.index)).copy(), Image.open(BytesIO(artwork.overlay)).convert("RGBA")
    layout, lasting = artwork.layout, len(artwork.layout.places)
    for upheaval in upheavals:
        numbers, mask = Image.open(BytesIO(upheaval.index)).split()
        earlier_gains = len(layout.places) - lasting
        index.paste(numbers.point([n + earlier_gains * (n > lasting) for n in range(256)]), mask=mask)
        overlay.paste(Image.open(BytesIO(upheaval.overlay)), mask=mask)
        layout = replace(layout, places=layout.places + upheaval.gains, remarks=layout.remarks + upheaval.remarks)
    return Artwork(layout, lossless(index), lossless(overlay))
