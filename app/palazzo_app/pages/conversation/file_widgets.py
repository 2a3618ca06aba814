"""A message's pictures and files, as buttons."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from palazzo.api.attachments import Attachment
from palazzo.api.reading import absence
from palazzo.base import media_types
from palazzo_app.controllers.thumbnails import Thumbnails
from palazzo_app.widgets.formatting import file_size, one_line, tooltip
from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.picture_painting import RADIUS, paint_picture
from palazzo_app.widgets.theme import colours, scaled_font, scaled_length

ALONE, AMONG_OTHERS, SMALLEST = QSize(440, 320), QSize(230, 170), QSize(48, 48)
WIDEST_CHIP = 340
GAP = 8


class FileButton(QAbstractButton):
    def __init__(self, file: Attachment, parent: QWidget) -> None:
        super().__init__(parent)
        self.file = file
        self.name = one_line(translated(file.name))
        self.setAccessibleName(self.name)
        self.setToolTip(tooltip(self.name))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if file.sha256 else Qt.FocusPolicy.NoFocus)
        if file.sha256:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.click()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_inside(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours().accent if self.hasFocus() else colours().line))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)

    def paint_inside(self, painter: QPainter) -> None:
        raise NotImplementedError


class PictureButton(FileButton):
    def __init__(self, file: Attachment, parent: QWidget, thumbnails: Thumbnails, *, is_alone: bool) -> None:
        super().__init__(file, parent)
        self._thumbnails = thumbnails
        size = QSize(file.width or 1, file.height or 1)
        self._size = size.scaled(
            (ALONE if is_alone else AMONG_OTHERS).boundedTo(size), Qt.AspectRatioMode.KeepAspectRatio
        )
        thumbnails.arrived.connect(self.update)

    def sizeHint(self) -> QSize:
        return self._size.expandedTo(SMALLEST)

    def paint_inside(self, painter: QPainter) -> None:
        side = round(max(self.sizeHint().width(), self.sizeHint().height()) * self.devicePixelRatioF())
        paint_picture(painter, self.rect(), self._thumbnails.get(self.file.sha256 or "", side))


class FileChip(FileButton):
    def __init__(self, file: Attachment, parent: QWidget) -> None:
        super().__init__(file, parent)
        if not file.sha256:
            self.detail = translated(absence(file))
        else:
            action = self.tr("Open") if media_types.ending_to_open(file.media_type) else self.tr("Save…")
            self.detail = f"{file_size(file.bytes or 0)}  ·  {action}"
        self.setAccessibleDescription(self.detail)

    def sizeHint(self) -> QSize:
        widths = (
            self.fontMetrics().horizontalAdvance(self.name),
            QFontMetrics(scaled_font(0.9)).horizontalAdvance(self.detail),
        )
        return QSize(min(max(widths) + 60, scaled_length(WIDEST_CHIP)), 2 * self.fontMetrics().height() + 16)

    def paint_inside(self, painter: QPainter) -> None:
        shades, line = colours(), self.fontMetrics().height()
        kind = "picture" if self.file.media_type.startswith("image/") else "file"
        icon(kind, shades.accent if self.file.sha256 else shades.muted, 24).paint(
            painter, QRect(11, 0, 24, self.height())
        )
        box = QRect(44, 8, self.width() - 52, line)
        for text, colour, scale in ((self.name, shades.text, 1), (self.detail, shades.muted, 0.9)):
            painter.setPen(QColor(colour))
            painter.setFont(scaled_font(scale))
            painter.drawText(
                box,
                Qt.AlignmentFlag.AlignVCenter,
                painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, box.width()),
            )
            box.translate(0, line)


def place_in_lines(buttons: list[FileButton], left: int, top: int, width: int) -> int:
    """Lay the buttons out like words, and return where the last line ends."""
    x, bottom = 0, top
    for button in buttons:
        size = button.sizeHint()
        if size.width() > width:
            size = (
                size.scaled(width, size.height(), Qt.AspectRatioMode.KeepAspectRatio)
                if button.file.width
                else QSize(width, size.height())
            )
        if x and x + size.width() > width:
            x, top = 0, bottom
        button.setGeometry(left + x, top, size.width(), size.height())
        x, bottom = x + size.width() + GAP, max(bottom, top + size.height() + GAP)
    return bottom
