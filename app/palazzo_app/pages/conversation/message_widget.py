"""One piece of a message: who said it and when, its pictures and files, and its text."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from palazzo.api.attachments import Attachment
from palazzo.api.reading import Finish, markdown_html
from palazzo_app.components.file_actions import FileActions
from palazzo_app.controllers.context import Context
from palazzo_app.pages.conversation import clipboard
from palazzo_app.pages.conversation.file_widgets import FileButton, FileChip, PictureButton, place_in_lines
from palazzo_app.pages.conversation.row_widgets import PADDING, RowWidget
from palazzo_app.pages.conversation.transcript import Text
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Button, ElidedLabel, Label, add_action
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.text_view import TextView, formula_size, reading_font
from palazzo_app.widgets.theme import DARK, colours

GAP = 10
RADIUS = 10
MOST_FILES = 200
_GOLDEN_ANGLE = 137.5  # Each next hue falls far from all before it.


def finish_for(percent: int) -> Finish:
    return Finish(colours().code_style, colours().text, formula_size(reading_font(percent)))


def speaker_colour(number: int) -> QColor:
    return QColor.fromHslF((200 + number * _GOLDEN_ANGLE) % 360 / 360, 0.65, 0.74 if colours() is DARK else 0.28)


class TextWidget(RowWidget):
    menu_opening = Signal(QMenu)
    picture_chosen = Signal(Attachment)

    def __init__(
        self, row: Text, parent: QWidget, context: Context, percent: int, *, is_target: bool, speaker: int | None
    ) -> None:
        """`speaker` numbers a person of an endless chat."""
        super().__init__(row, parent)
        self.row = row
        self._context, self._is_target = context, is_target
        self._colour = None if speaker is None or row.block.is_notice else speaker_colour(speaker)
        self.view = TextView(
            row.finished.get(finish_for(percent)) or markdown_html.to_html(row.source, row.form), percent
        )
        self.view.setAccessibleName(formatting.one_line(row.block.speaker))
        self.view.setParent(self)
        self.view.setVisible(bool(row.piece.text))
        self.files = [self._file_button(file) for file in row.block.files[:MOST_FILES]] if row.is_first else []
        self._has_header = row.is_first and not row.block.is_notice
        if self._has_header:
            self._add_header()
        self.stops += [button for button in self.files if button.file.sha256]
        self.stops += [self.view] if self.view.focusPolicy() == Qt.FocusPolicy.StrongFocus else []
        self.stops += self.view.code_buttons
        if row.block.is_notice:
            self.view.setStyleSheet(f"color: {colours().muted}")

    def fit(self, width: int) -> int:
        left, inner = self.left + PADDING, width - self.left - 2 * PADDING
        y = self._place_header(left, width) if self._has_header else 0
        y = place_in_lines(self.files, left, y, inner)
        self.view.setGeometry(left, y, inner, self.view.height_for(inner) if self.row.piece.text else 0)
        below = 9 if self.row.block.is_notice or not self.row.is_last else 12 + GAP
        is_tight = self.row.is_last and (self.row.block.sources or not self.row.piece.text)
        self.resize(width, y + self.view.height() + below - 8 * bool(is_tight))
        return self.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        shades, block = colours(), self.row.block
        is_card = (block.role != "assistant" or bool(block.heading)) and not block.is_notice
        if not is_card and not self._is_target:
            return
        # The pieces of one message share a card, so only its ends are rounded.
        top = 0.5 if self.row.is_first else -2 * RADIUS
        bottom = self.height() - GAP * (not block.is_notice) - 0.5 if self.row.is_last else self.height() + 2 * RADIUS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(shades.card) if is_card else Qt.BrushStyle.NoBrush)
            painter.setPen(QColor(shades.accent if self._is_target else shades.line))
            box = QRectF(self.left + 0.5, top, self.width() - self.left - 1, bottom - top)
            painter.drawRoundedRect(box, RADIUS, RADIUS)
            if self._colour:
                painter.fillRect(QRectF(box.left(), box.top() + RADIUS, 3, box.height() - 2 * RADIUS), self._colour)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if button := next(
            (each for each in self.files if each.hasFocus() or each.geometry().contains(event.pos())), None
        ):
            if button.file.sha256:
                FileActions(self._context, self).add_to(menu, button.file)
            menu.addSeparator()
        menu.addAction(self.tr("Copy selection"), self.view.copy).setEnabled(self.view.textCursor().hasSelection())
        add_action(menu, self.tr("Copy this message"), self._copy)
        add_action(menu, self.tr("Copy the exact original"), self.copy_exactly)
        self.menu_opening.emit(menu)
        menu.popup(event.globalPos())

    def copy_exactly(self) -> None:
        QApplication.clipboard().setText(self.row.drawer.text)
        self._context.announced.emit(self.tr("Message copied"))

    def _copy(self) -> None:
        context, said = self._context, self.tr("Message copied")

        def done(seen: tuple[str, str]) -> None:
            clipboard.put_on_clipboard(seen)
            context.announced.emit(said)

        context.jobs.run(partial(clipboard.as_seen, [self.row.block], signed=False), done)

    def _add_header(self) -> None:
        block = self.row.block
        heading = "" if block.is_folded else translated(block.heading)
        is_document = heading and block.role == "assistant"
        look = "accent" if block.role == "assistant" and not is_document else "strong"
        self._speaker = Label(
            formatting.one_line(heading if is_document else block.speaker, 60 if is_document else 40), look
        )
        details = [formatting.day_and_time(block.drawer.authored_at), "" if is_document else heading]
        self._time = ElidedLabel("  ·  ".join(filter(None, details)), "small")
        if self._colour:
            self._speaker.setStyleSheet(f"color: {self._colour.name()}")
        self.copy_button = Button("", self._copy, "quiet", icon="copy", name=self.tr("Copy this message"))
        for child in (self._speaker, self._time, self.copy_button):
            child.setParent(self)
        self.stops.append(self.copy_button)

    def _place_header(self, left: int, width: int) -> int:
        button = self.copy_button.sizeHint()
        right = width - button.width() - 8
        self.copy_button.setGeometry(right, 8, button.width(), button.height())
        line = max(button.height(), self._speaker.sizeHint().height())
        self._speaker.setGeometry(left, 8, min(self._speaker.sizeHint().width(), right - left), line)
        left = min(self._speaker.geometry().right() + GAP, right)
        self._time.setGeometry(left, 8, right - left, line)
        return line + 10

    def _file_button(self, file: Attachment) -> FileButton:
        button: FileButton
        if file.width:
            button = PictureButton(file, self, self._context.thumbnails, is_alone=len(self.row.block.files) == 1)
            button.clicked.connect(lambda: self.picture_chosen.emit(file))
        else:
            button = FileChip(file, self)
            if file.sha256:
                button.clicked.connect(lambda: FileActions(self._context, self.window()).open(file))
        return button
