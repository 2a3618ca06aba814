"""One picture as large as the window allows, with the others of its conversation or gallery a key away."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QSizePolicy, QWidget

from palazzo.api.attachments import Attachment
from palazzo_app.components.file_actions import FileActions
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.jobs import Job
from palazzo_app.controllers.thumbnails import decoded
from palazzo_app.widgets.basic import Button, ElidedLabel, column, row, shortcut
from palazzo_app.widgets.formatting import file_size

LONGEST_SIDE = 2600


class _Canvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shown: QImage | str = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_picture(self, shown: QImage | str) -> None:
        self.shown = shown
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if isinstance(self.shown, str):
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.shown)
                return
            size, ratio = self.shown.size(), self.devicePixelRatioF()
            box = QRect(
                self.rect().topLeft(), size.scaled(self.size().boundedTo(size), Qt.AspectRatioMode.KeepAspectRatio)
            )
            box.moveCenter(self.rect().center())
            smooth = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(box, self.shown.scaled(box.size() * ratio, Qt.AspectRatioMode.IgnoreAspectRatio, smooth))


class PictureViewer(QDialog):
    def __init__(
        self,
        context: Context,
        parent: QWidget,
        pictures: Sequence[Attachment],
        index: int,
        go_to_chat: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Picture"))
        self.index = index
        self._context, self._pictures = context, pictures
        self._job: Job | None = None
        self.canvas = _Canvas()
        self._name, self._facts = ElidedLabel(look="strong"), ElidedLabel(look="small")
        self._earlier = Button("", partial(self._step, -1), "quiet", icon="left", name=self.tr("Previous picture"))
        self._later = Button("", partial(self._step, 1), "quiet", icon="right", name=self.tr("Next picture"))
        actions = FileActions(context, parent)
        actions.setParent(self)
        self.copy_button = Button(self.tr("Copy"), lambda: actions.copy(pictures[self.index]))
        self.save_button = Button(self.tr("Save…"), lambda: actions.save(pictures[self.index]))
        buttons = [self.copy_button, self.save_button, Button(self.tr("Close"), self.reject)]
        if go_to_chat:
            self.chat_button = Button(self.tr("Go to its conversation"), self.accept, "primary")
            self.accepted.connect(lambda: go_to_chat(self.index))
            buttons.insert(0, self.chat_button)
        words = column(self._name, self._facts, spacing=0)
        self.setLayout(
            column(self.canvas, row(self._earlier, self._later, words, *buttons, grow=words), spacing=12, margins=16)
        )
        self.resize(parent.window().size() * 0.92)
        shortcut(self, "Left", partial(self._step, -1))
        shortcut(self, "Right", partial(self._step, 1))
        shortcut(self, QKeySequence.StandardKey.Copy, self.copy_button.click)
        shortcut(self, QKeySequence.StandardKey.Save, self.save_button.click)
        self._step(0)

    def _step(self, by: int) -> None:
        if not 0 <= (index := self.index + by) < len(self._pictures):
            return
        self.index, file = index, self._pictures[index]
        self._earlier.setEnabled(index > 0)
        self._later.setEnabled(index + 1 < len(self._pictures))
        self._name.setText(file.name)
        place = self.tr("{0:,} of {1:,}").format(index + 1, len(self._pictures))
        self._facts.setText(f"{place}  ·  {file.width} × {file.height}  ·  {file_size(file.bytes or 0)}")
        self.canvas.setAccessibleName(self._name.text())
        if self._job:
            self._job.cancel()
        work = partial(decoded, self._context.palace, file.sha256 or "", LONGEST_SIDE)
        self._job = self._context.jobs.run(work, self.canvas.show_picture, self.canvas.show_picture, owner=self)
