"""The assistants on this computer, and the snippet for any other."""

from functools import partial

from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from palazzo.api.assistants import Access, HookSave
from palazzo.api.connections import ASSISTANTS, OTHER_CLIENT, Connection
from palazzo.base.text import showable
from palazzo_app.components.assistant_card import AssistantCard
from palazzo_app.components.connect_dialog import ConnectDialog
from palazzo_app.components.live_views import LiveTab
from palazzo_app.components.setting_switch import SettingSwitch
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Button, Label, column, frame, named, row
from palazzo_app.widgets.messages import translated

Found = tuple[list[Connection], dict[str, Access], dict[str, HookSave]]


class ConnectionsTab(LiveTab[Found]):
    def __init__(self, context: Context, *, is_brief: bool = False) -> None:
        """With `is_brief`, it shows only the assistants that were found."""
        super().__init__(context)
        self._connector, self._permissions = self.palace.assistants.connector, self.palace.assistants.permissions
        self._shows_all = False
        self.cards = {key: AssistantCard(context, self._connector, known) for key, known in ASSISTANTS.items()}
        explanation = self.tr(
            "A connected assistant can search your palace, except its private wings. What it reads becomes "
            "part of your conversation with it, so it goes to the company that makes or runs that assistant."
        )
        self.missing = Label(look="muted", wrap=True)
        self.show_all_button = Button(self.tr("Show them anyway"), self._show_all, "link")
        self._missing_row = frame(row(self.missing, self.show_all_button, margins=(0, 4, 0, 4), grow=self.missing))
        cards = (*self.cards.values(), self._missing_row, other := self._other_card())
        self.setLayout(column(Label(explanation, "" if is_brief else "muted", wrap=True), 2, *cards, spacing=10))
        other.setVisible(not is_brief)
        self.show_all_button.setVisible(not is_brief)
        self._missing_row.hide()
        for card in self.cards.values():
            card.hide()
            card.changed.connect(self.load)

    def read(self) -> Found:
        access = {key: self._permissions.access(key) for key in (*ASSISTANTS, OTHER_CLIENT)}
        saves = {save.assistant: save for save in self.palace.assistants.last_saves()}
        return self.palace.assistants.list(), access, saves

    def present(self, found: Found) -> None:
        states, access, saves = found
        for state in states:
            card = self.cards[state.assistant]
            card.present(state, access[state.assistant], saves.get(state.assistant))
            card.setVisible(state.installed or state.connected or self._shows_all)
        self.other_writes.show_state(not access[OTHER_CLIENT].read_only)
        hidden = [translated(ASSISTANTS[key].name) for key, card in self.cards.items() if card.isHidden()]
        missing = self.tr("Not found on this computer: {0}.")
        if len(hidden) == len(self.cards):
            missing = self.tr("No assistant was found on this computer. Install one, and it appears here: {0}.")
        self.missing.setText(missing.format(", ".join(hidden)))
        self._missing_row.setVisible(bool(hidden))

    def _show_all(self) -> None:
        self._shows_all = True
        self.load()

    def _other_card(self) -> QFrame:
        box = QPlainTextEdit(showable(self._connector.snippet()), readOnly=True, tabChangesFocus=True)
        self.snippet = named(box, self.tr("Settings to paste"))
        self.snippet.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.snippet.setFixedHeight(230)
        title = self.tr("May change the palace")
        set_access = partial(self._permissions.set_access, OTHER_CLIENT)
        self.other_writes = SettingSwitch(self.context.jobs, title, title, lambda on: set_access(read_only=not on))
        self.other_writes.detail.setText(self.tr("For every assistant that is connected this way."))
        self.copy_button = Button(self.tr("Copy settings…"), self._ask, icon="copy")
        how = self.tr(
            "Copy these settings, and paste them into its own, where it adds outside tools. It may call that “MCP”."
        )
        labels = column(Label(self.tr("Any other assistant"), "strong"), Label(how, "muted", wrap=True), spacing=0)
        heading = row(labels, self.copy_button, grow=labels)
        other = frame(column(heading, self.snippet, self.other_writes, spacing=12, margins=(18, 14, 18, 14)), "card")
        self.snippet.hide()
        return other

    def _ask(self) -> None:
        # These assistants share one permission, and some may be connected already.
        name, writes = self.tr("another assistant"), self.other_writes.switch.isChecked()
        ConnectDialog(self.context, self, name, self.tr("Copy settings"), self._copy, writes=writes).open()

    def _copy(self, writes: bool) -> None:
        def copy(_: Access) -> None:
            QGuiApplication.clipboard().setText(self._connector.snippet())
            self.snippet.show()
            self.context.announced.emit(self.tr("Copied"))
            self.load()

        self.context.jobs.run(
            partial(self._permissions.set_access, OTHER_CLIENT, read_only=not writes), copy, owner=self
        )
