"""Making a map small enough for a forum."""

from io import BytesIO

from PIL import Image


def fitted(png: bytes, most_bytes: int) -> bytes:
    """Colours go first, which hardly shows on a map; then size."""
    if len(png) <= most_bytes:
        return png
    original = Image.open(BytesIO(png)).convert("RGB")
    picture = original
    while len(png) > most_bytes and min(picture.size) > 1:
        file = BytesIO()
        picture.quantize(256, Image.Quantize.FASTOCTREE).save(file, "PNG", optimize=True)
        png = file.getvalue()
        picture = original.resize((picture.width * 7 // 8, picture.height * 7 // 8), Image.Resampling.LANCZOS)
    return png
