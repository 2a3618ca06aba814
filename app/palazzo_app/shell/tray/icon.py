"""The icon in the tray, and the notifications that come from it."""

import sys
from datetime import UTC, datetime

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QSystemTrayIcon, QWidget

from palazzo.api.assistants import HookSave, HookSettings
from palazzo.api.connections import ASSISTANTS
from palazzo.api.imports import Receipt
from palazzo.base.text import counted
from palazzo_app.controllers.context import Context
from palazzo_app.shell.tray.menu import TrayMenu
from palazzo_app.widgets.formatting import one_line
from palazzo_app.widgets.icons import app_icon, icon
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.theme import LIGHT

SAVES_MILLISECONDS = 4000


def tray_picture(system: str) -> QIcon:
    if system != "darwin":
        return app_icon()
    template = QIcon(icon("tray", "black", 22))
    template.setIsMask(True)  # The menu bar colours it.
    return template


class TrayIcon(QSystemTrayIcon):
    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(tray_picture(sys.platform), window)
        self._context = context
        self._window = window
        self._lane = context.jobs.lane(self)
        self._announced_until = datetime.now(UTC)
        self.menu = TrayMenu(context, window)
        self.menu.status_changed.connect(lambda status: self.setToolTip(f"Palazzo\n{status}"))
        self.menu.refresh()
        self.setContextMenu(self.menu)
        self.activated.connect(self._on_click)
        self.messageClicked.connect(self._open)
        context.jobs.failed.connect(self._on_failure)
        context.imports.finished.connect(self._on_import)
        timer = QTimer(self, interval=SAVES_MILLISECONDS)
        timer.timeout.connect(self._poll_saves)
        timer.start()

    def _open(self) -> None:
        self.menu.window_requested.emit("")

    def _on_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        # On macOS, any click opens the menu.
        if reason == self.ActivationReason.Trigger and sys.platform != "darwin":
            self._open()

    def _notify(self, title: str, detail: str) -> None:
        detail = one_line(detail, 300)
        if sys.platform == "linux":  # Its notifications can take markup.
            detail = detail.replace("<", "‹").replace(">", "›")
        self.showMessage(title, detail, app_icon())
        # Where the desktop has no notifications Qt draws its own, always on pale yellow.
        for widget in QApplication.topLevelWidgets():
            if widget.inherits("QBalloonTip"):
                widget.setStyleSheet(f"QLabel {{ color: {LIGHT.text}; }}")

    def _on_failure(self, reason: str) -> None:
        if not self._window.isVisible():
            self._notify(self.tr("Palazzo met a problem"), reason)

    def _on_import(self, receipt: Receipt) -> None:
        if not self._window.isVisible():
            title = self.tr("Not everything was imported") if receipt.failed else self.tr("The import has finished")
            self._notify(title, self.tr("{0} added. The window has the receipt.").format(self._count(receipt.messages)))

    def _poll_saves(self) -> None:
        palace = self._context.palace

        def read() -> tuple[bool, list[HookSave]]:
            return palace.settings.read(HookSettings).desktop_toast, palace.assistants.last_saves()

        # The index's card already reports a palace that cannot be read.
        self._lane.run(read, lambda seen: self._announce(*seen), lambda _: None)

    def _announce(self, is_wanted: bool, saves: list[HookSave]) -> None:
        if new := [save for save in saves if save.saved_at > self._announced_until]:
            self._announced_until = new[0].saved_at
            if is_wanted:
                names = {key: translated(assistant.name) for key, assistant in ASSISTANTS.items()}
                origins = ", ".join(names.get(save.assistant, save.assistant) for save in new)
                count = self._count(sum(save.messages for save in new))
                self._notify(self.tr("Saved to your palace"), self.tr("{0} from {1}").format(count, origins))

    def _count(self, messages: int) -> str:
        return counted(messages, self.tr("message"), self.tr("messages"))
