"""The section where the user describes themselves to assistants."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QPlainTextEdit

from palazzo.api.palace import Profile
from palazzo.base.text import showable
from palazzo_app.components.page import SettingsSection
from palazzo_app.controllers.context import Context

SAVE_MILLISECONDS = 600


class AboutMeSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._loading = context.jobs.lane(self)
        self._saving = context.jobs.lane(self)
        self._before = ""  # What Undo brings back.
        self.editor = QPlainTextEdit(tabChangesFocus=True, readOnly=True)
        self.editor.setAccessibleName(self.tr("About me"))
        self.editor.setPlaceholderText(self.tr("What you do, what you are working on, how you like your answers…"))
        self.editor.setFixedHeight(self.fontMetrics().lineSpacing() * 7)
        self._timer = QTimer(self, singleShot=True, interval=SAVE_MILLISECONDS)
        self._timer.timeout.connect(self.save)
        self.editor.textChanged.connect(self._timer.start)
        self.editor.installEventFilter(self)
        context.history.changed.connect(self.load)
        explanation = self.tr("A few lines for the assistants that you connect to this palace. Saved as you type.")
        self.lay_out(self.tr("About me"), explanation, self.editor)

    def load(self) -> None:
        self._loading.run(lambda: self.context.palace.settings.read(Profile), self._show)

    def save(self) -> None:
        if self.editor.document().isModified():
            self._write(self.editor.toPlainText())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Save when the box loses the focus. All that was typed in one visit is undone together."""
        if event.type() == QEvent.Type.FocusOut and (text := self.editor.toPlainText()) != showable(self._before):
            self._timer.stop()
            self._write(text, offers_undo=True)
        return False

    def _write(self, text: str, *, offers_undo: bool = False) -> None:
        document, update = self.editor.document(), partial(self.context.palace.settings.update, Profile)
        revision = document.revision()

        def done(_: object) -> None:
            document.setModified(document.revision() != revision)
            if offers_undo:
                revert, apply = partial(update, about_me=self._before), partial(update, about_me=text)
                self.context.history.offer(self.tr("Changed “About me”"), revert, apply)
                self._before = text

        self._loading.cancel()
        self._saving.run(partial(update, about_me=text), done)

    def _show(self, profile: Profile) -> None:
        if not self.editor.document().isModified():
            if showable(profile.about_me) != self.editor.toPlainText():
                self._before = profile.about_me
                self.editor.setPlainText(showable(profile.about_me))
            self.editor.setReadOnly(False)
