"""Drawing a thumbnail, or what stands in for it."""

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from palazzo_app.widgets.theme import colours

RADIUS = 8


def paint_picture(painter: QPainter, box: QRect, picture: QImage | str | None) -> None:
    """Fill the box with the middle of the picture. A string says why there is none."""
    outline = QPainterPath()
    outline.addRoundedRect(QRectF(box), RADIUS, RADIUS)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillPath(outline, QColor(colours().hover))
    if isinstance(picture, QImage):
        part = QRectF(
            QRectF(picture.rect()).topLeft(),
            QSizeF(box.size()).scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatio),
        )
        part.moveCenter(QRectF(picture.rect()).center())
        painter.setClipPath(outline)
        painter.drawImage(QRectF(box), picture, part)
    elif picture:
        painter.setPen(QColor(colours().muted))
        painter.drawText(box.adjusted(8, 8, -8, -8), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, picture)
    painter.restore()
