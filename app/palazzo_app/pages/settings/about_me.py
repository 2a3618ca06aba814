from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit

from palazzo.settings import Profile
from palazzo_app.context import Context
from palazzo_app.display import showable
from palazzo_app.pages.settings.section import SettingsSection

SAVE_MILLISECONDS = 600


class AboutMeSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._loading = context.jobs.lane(self)
        self._saving = context.jobs.lane(self)
        self.editor = QPlainTextEdit(tabChangesFocus=True, readOnly=True)
        self.editor.setAccessibleName(self.tr("About me"))
        self.editor.setPlaceholderText(self.tr("What you do, what you are working on, how you like your answers…"))
        self.editor.setFixedHeight(self.fontMetrics().lineSpacing() * 7)
        self._timer = QTimer(self, singleShot=True, interval=SAVE_MILLISECONDS)
        self._timer.timeout.connect(self.save)
        self.editor.textChanged.connect(self._timer.start)
        explanation = self.tr("A few lines for the assistants that you connect to this palace. Saved as you type.")
        self.lay_out(self.tr("About me"), explanation, self.editor)

    def load(self) -> None:
        self._loading.run(lambda: self.context.palace.settings.read(Profile), self._show)

    def save(self) -> None:
        document = self.editor.document()
        if document.isModified():
            text, revision = self.editor.toPlainText(), document.revision()
            self._loading.cancel()
            self._saving.run(
                lambda: self.context.palace.settings.update(Profile, about_me=text),
                lambda _: document.setModified(document.revision() != revision),
            )

    def _show(self, profile: Profile) -> None:
        if not self.editor.document().isModified():
            self.editor.setPlainText(showable(profile.about_me))
            self.editor.setReadOnly(False)
