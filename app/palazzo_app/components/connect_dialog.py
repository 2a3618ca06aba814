"""The screen before an assistant is connected: what it will see and may do, with the means to hide things first."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from palazzo.api.wings import Wing
from palazzo.base.text import counted
from palazzo_app.components.editing.hiding import Hiding
from palazzo_app.components.setting_switch import SettingSwitch
from palazzo_app.components.wing_switches import WingSwitches
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, card, column, frame, row, scrolling, scrolling_if_cramped
from palazzo_app.widgets.theme import window_size


class ConnectDialog(QDialog):
    """Hiding a wing takes effect at once, for every assistant. `go` is called on a yes, with whether it may write."""

    def __init__(
        self, context: Context, parent: QWidget, name: str, action: str, go: Callable[[bool], object], *, writes: bool
    ) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Connect {0}?").format(name))
        self._context, self._loading = context, context.jobs.lane(self)
        self._open_wings: list[str] = []
        self.summary, self.wings = Label(wrap=True), WingSwitches(context)
        self.hide_all = Button(self.tr("Make all private"), self._hide_all, "link")
        title = self.tr("Mask passwords, keys and card numbers")
        self.masking = SettingSwitch(context.jobs, title, title, context.palace.masking.switch)
        self.masking.detail.setText(
            self.tr("Palazzo knows them by their shape and the words around, and can miss one.")
        )
        self.writes = QCheckBox(self.tr("Also add, move and delete things"))
        self.writes.setChecked(writes)
        self.cancel_button = Button(self.tr("Cancel"), self.reject)
        self.go_button = Button(action, self._accept_if_settled, "primary")
        self.go_button.setEnabled(False)
        self._lay_out()
        self.accepted.connect(lambda: go(self.writes.isChecked()))
        self.masking.settled.connect(self._load)
        context.palace_changed.connect(self._load)
        self._load()

    def _lay_out(self) -> None:
        words = Label(self.tr("Turn on what should stay private"), "caption", wrap=True)
        caption = row(words, self.hide_all, grow=words)
        wing_list = frame(column(scrolling(column(self.wings, STRETCH, margins=(14, 10, 10, 10))), margins=4), "card")
        wing_list.setMinimumHeight(120)
        single = self.tr("To hide a single conversation, open it and choose Make private.")
        seen = column(
            Label(self.tr("What it will see"), "strong"),
            self.summary,
            caption,
            wing_list,
            Label(single, "small", wrap=True),
            spacing=6,
            grow=wing_list,
        )
        reads = Label(self.tr("Search and read."), wrap=True)
        changes = self.tr("What it writes bears its own name, and what it deletes waits in your trash.")
        sent = self.tr(
            "What it reads becomes part of your conversation with it, so it goes to the company that makes or"
            " runs it. That cannot be taken back. The Activity tab lists what it was given."
        )
        rest = column(
            card(Label(self.tr("What it may do"), "strong"), reads, self.writes, Label(changes, "small", wrap=True)),
            card(self.masking),
            card(Label(self.tr("Where your words go"), "strong"), Label(sent, "muted", wrap=True)),
            STRETCH,
        )
        halves = row(seen, rest, spacing=22)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        heading = Label(self.windowTitle(), "heading", wrap=True)
        body = scrolling_if_cramped(column(heading, halves, spacing=14, margins=(24, 22, 24, 0), grow=halves))
        self.setLayout(column(body, row(STRETCH, self.cancel_button, self.go_button, margins=22), spacing=0))
        self.resize(window_size(880, 560))
        self.go_button.setAutoDefault(False)
        self.cancel_button.setFocus()

    def _load(self) -> None:
        palace = self._context.palace
        self._loading.run(lambda: (palace.wings.list(), palace.masking.is_on()), self._present)

    def _present(self, found: tuple[list[Wing], bool]) -> None:
        wings, is_masked = found
        self._open_wings = [wing.name for wing in wings if not wing.private]
        seen, hidden = (
            counted(
                sum(wing.rooms for wing in wings if wing.private == private),
                self.tr("conversation"),
                self.tr("conversations"),
            )
            for private in (False, True)
        )
        said = self.tr("{0}, your About me and facts, and what you import later.").format(seen)
        has_hidden = len(self._open_wings) < len(wings)
        private = self.tr("Hidden from it: {0}.").format(hidden) if has_hidden else self.tr("Nothing is private yet.")
        self.summary.setText(f"{said} {private}")
        self.wings.present(wings)
        self.hide_all.setVisible(len(self._open_wings) > 1)
        self.masking.show_state(is_masked)
        self.go_button.setEnabled(True)

    def _hide_all(self) -> None:
        Hiding(self._context, self, self.tr("every wing"), self.tr("Made every wing private")).wings(self._open_wings)

    def _accept_if_settled(self) -> None:
        """A wing that is still being hidden must be private before the assistant can read."""
        saving = next((each for each in (*self.wings.options.values(), self.masking) if each.is_saving), None)
        if saving is None:
            self.accept()
        else:
            saving.saved.connect(self._accept_if_settled, Qt.ConnectionType.SingleShotConnection)
