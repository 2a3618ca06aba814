"""Decoding pictures, under a limit on their pixels. Pillow is slow to import, so it loads on first use."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 64 * 2**20
MAX_PIXELS = 120_000_000
# JPEG is decoded at an eighth of its size. The others take four bytes for each of their pixels.
MAX_PIXELS_DECODED = 50_000_000
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
_ORIENTATION, _ON_ITS_SIDE = 274, (5, 6, 7, 8)

warnings.filterwarnings("ignore", module=r"PIL\.")


def dimensions(content: bytes) -> tuple[int, int] | None:
    """The width and height as shown, or None if it is no picture that Palazzo decodes. It reads only the header."""
    try:
        with _opened(content) as picture:
            # Asking a PNG for EXIF data that it lacks would decode all of it.
            is_turned = "exif" in picture.info and picture.getexif().get(_ORIENTATION) in _ON_ITS_SIDE
            return picture.size[::-1] if is_turned else picture.size
    except UnreadableInput:
        return None


def scaled(content: bytes, longest_side: int) -> "Image":
    """The picture upright, as RGB or RGBA, and no larger than this."""
    from PIL import ImageOps

    with _opened(content) as picture:
        picture.draft(None, (longest_side, longest_side))
        mode = "RGBA" if picture.has_transparency_data else "RGB"
        shown = picture if picture.mode == mode else picture.convert(mode)
        shown.thumbnail((longest_side, longest_side))
        return ImageOps.exif_transpose(shown)


def encoded(content: bytes, longest_side: int) -> tuple[bytes, str]:
    """A smaller copy and its media type. It has none of the original's metadata, such as where it was taken."""
    picture, output = scaled(content, longest_side), io.BytesIO()
    picture.info.clear()
    form = "webp" if picture.mode == "RGBA" else "jpeg"
    picture.save(output, form, quality=85)
    return output.getvalue(), f"image/{form}"


@contextmanager
def _opened(content: bytes) -> Iterator["Image"]:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as picture:
            if picture.width * picture.height > (MAX_PIXELS if picture.format == "JPEG" else MAX_PIXELS_DECODED):
                raise Image.DecompressionBombError
            yield picture
    except Image.DecompressionBombError:
        raise UnreadableInput(Message("files.huge_picture"), "") from None
    except Exception as error:  # Decoders meet damage with errors of every type.
        raise UnreadableInput(Message("files.damaged_picture"), "") from error
