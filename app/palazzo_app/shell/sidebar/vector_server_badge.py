"""Shown on every page while the palace's vectors go to a server."""

from PySide6.QtCore import QTimer

from palazzo.api.vector_store import VectorStoreSettings, VectorStoreState
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Button
from palazzo_app.widgets.formatting import tooltip

LOOK_MILLISECONDS = 2000


class VectorSign(Button):
    def __init__(self, context: Context) -> None:
        super().__init__("", lambda: context.page_requested.emit("settings"), "chip")
        self.hide()
        self._settings, self._looking = context.palace.settings, context.jobs.lane(self)
        self._timer = QTimer(self, singleShot=True, interval=LOOK_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        context.started.connect(self._look)
        context.announced.connect(self._look)

    def _look(self) -> None:
        read = self._settings.read
        self._timer.start()
        # The Settings page reports a setting that cannot be read.
        self._looking.run(lambda: (read(VectorStoreSettings), read(VectorStoreState)), self._show, lambda _: None)

    def _show(self, seen: tuple[VectorStoreSettings, VectorStoreState]) -> None:
        chosen, state = seen
        self.setText(self.tr("Index server is not working") if state.problem else self.tr("Index is sent to a server"))
        self.setToolTip(tooltip(chosen.address))
        self.setVisible(chosen.is_sending)
