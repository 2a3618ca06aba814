"""How rendered Markdown looks in Qt, and the pictures of formulas in it."""

import base64

from PySide6.QtCore import QByteArray, QSize, Qt, QUrl
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from palazzo_app.widgets.theme import MONOSPACE, Colours

_SVG = "data:image/svg+xml;base64,"
_PICTURES = ("data:image/jpeg;base64,", "data:image/webp;base64,")
MOST_FORMULA_PIXELS = 6000


def style_sheet(scheme: Colours) -> str:
    return f"""
        p, li {{ line-height: 118%; }}
        p {{ margin: 0 0 9px 0; }}
        ul, ol {{ margin: 0 0 9px 0; }}
        li {{ margin-bottom: 3px; }}
        h3, h4 {{ font-weight: 600; margin: 10px 0 6px 0; }}
        h3 {{ font-size: large; }}
        h4 {{ font-size: medium; }}
        strong {{ font-weight: 600; }}
        a {{ color: {scheme.accent}; }}
        blockquote {{ color: {scheme.muted}; margin: 0 0 0 18px; }}
        code, pre {{ font-family: {MONOSPACE}; }}
        code {{ background-color: {scheme.hover}; }}
        pre, .plain {{ white-space: pre-wrap; margin: 0; }}
        table {{ margin: 2px 0 10px 0; }}
        table.grid {{ border-collapse: collapse; }}
        th, td.cell {{ border-bottom: 1px solid {scheme.line}; padding: 6px 18px 6px 0; }}
        th {{ font-weight: 600; border-bottom-color: {scheme.strong_line}; }}
        .unbroken {{ white-space: nowrap; }}
        a.cite {{ text-decoration: none; font-size: small; }}
        .small {{ color: {scheme.muted}; font-size: small; }}
        .speaker {{ margin: 16px 0 4px 0; }}
        td.code {{ background-color: {scheme.code}; padding: 10px 36px 10px 12px; }}
    """


def embedded_image(address: QUrl | str, sharpness: float) -> QImage:
    """The picture that Palazzo wrote into an address. Given anything but an image, Qt would read a file itself."""
    text = address if isinstance(address, str) else address.toString()
    if text.startswith(_PICTURES):
        return QImage.fromData(base64.b64decode(text.partition(",")[2]))
    drawing = QSvgRenderer(QByteArray(base64.b64decode(text.removeprefix(_SVG)))) if text.startswith(_SVG) else None
    size = (drawing.viewBoxF().size() * sharpness).toSize() if drawing else QSize()
    size = size.boundedTo(QSize(MOST_FORMULA_PIXELS, MOST_FORMULA_PIXELS)).expandedTo(QSize(1, 1))
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    if drawing:
        with QPainter(image) as painter:
            drawing.render(painter)
    return image
