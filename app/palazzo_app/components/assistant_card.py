"""One assistant: its state, its buttons and its switches."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from palazzo.api.assistants import Access, HookSave, Permissions
from palazzo.api.connections import Assistant, Connection, Connector
from palazzo.api.watching import PLACES
from palazzo_app.components.connect_dialog import ConnectDialog
from palazzo_app.components.setting_switch import SettingSwitch
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.jobs import T
from palazzo_app.widgets.basic import STRETCH, Action, Button, Frame, Label, column, frame, row
from palazzo_app.widgets.formatting import day_and_time
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.notices import read_aloud


class AssistantCard(Frame):
    changed = Signal()

    def __init__(self, context: Context, connector: Connector, assistant: Assistant) -> None:
        super().__init__("card")
        self._name = translated(assistant.name)
        self.setAccessibleName(self._name)
        self._context, self._jobs, self._connector, self._assistant = context, context.jobs, connector, assistant
        self._is_busy = self._is_connected = False
        self._failure = ""
        self.state, self.connected = Label(look="muted", wrap=True), Label(self.tr("Connected"), "accent")
        self.problem, self.note = Label(look="danger", wrap=True), Label(look="note", wrap=True)
        self.connect_button = self._button(self.tr("Connect…"), self.tr("Connect {0}"), self._ask, "primary")
        self.test_button = self._button(self.tr("Test"), self.tr("Test the connection of {0}"), self._test)
        self.disconnect_button = self._button(self.tr("Disconnect"), self.tr("Disconnect {0}"), self._disconnect)
        self.options = self._options(context.palace.assistants.permissions)
        self._switches = frame(column(*self.options.values(), spacing=10))
        self.connected.hide()
        labels = column(Label(self._name, "strong"), self.state, self.connected, spacing=0)
        heading = row(labels, STRETCH, self.test_button, self.disconnect_button, self.connect_button)
        heading.setStretchFactor(labels, 1000)
        self.setLayout(column(heading, self.problem, self.note, self._switches, spacing=12, margins=(18, 14, 18, 14)))
        self.note.hide()
        self.problem.setMinimumWidth(1)  # A long path must not widen the page.

    def present(self, state: Connection, access: Access, save: HookSave | None) -> None:
        is_working = state.connected and not state.outdated
        self._is_connected = state.connected
        has_hooks_on = state.auto_save or state.wake_up
        self.connected.setVisible(is_working)
        self.state.show_text("" if is_working else self._describe(state))
        self.connect_button.setText(self.tr("Connect again…") if state.connected else self.tr("Connect…"))
        self.connect_button.setVisible(not is_working or bool(self._failure))
        self.test_button.setVisible(is_working)
        self.disconnect_button.setVisible(state.connected or has_hooks_on)
        self._switches.setVisible(is_working or has_hooks_on)
        self.problem.show_text(translated(state.problem) or self._failure)
        self.options["write"].show_state(not access.read_only)
        self.options["essential"].show_state(access.essential)
        if auto_save := self.options.get("auto_save"):
            auto_save.show_state(state.auto_save)
            self.options["wake_up"].show_state(state.wake_up)
            last = self.tr("Last saved {0}.").format(day_and_time(save.saved_at.isoformat())) if save else ""
            about = self.tr("Each conversation is kept word for word as it goes on.")
            auto_save.detail.setText(f"{about} {last}".strip())

    def _describe(self, state: Connection) -> str:
        if state.problem and not state.connected:
            return self.tr("Its settings cannot be read")
        if state.connected:
            return self.tr("Connected to another palace, or to another copy of Palazzo")
        return self.tr("Not connected") if state.installed else self.tr("Not found on this computer")

    def _options(self, permissions: Permissions) -> dict[str, SettingSwitch]:
        assistant, switch = self._assistant, partial(self._connector.switch_hooks, self._assistant)
        restart = self.tr("Restart {0} for this to take effect.").format(self._name)
        set_access, options = partial(permissions.set_access, assistant.key), {}
        title = self.tr("May change the palace")
        detail = self.tr(
            "It can add notes, and move or delete things; what it deletes goes to the trash. Off, it can only read."
        )
        refresh = self.tr("This applies at once. Restart {0} so that it knows.").format(self._name)
        options["write"] = self._option(title, detail, lambda on: set_access(read_only=not on), refresh)
        title = self.tr("Basic abilities only")
        detail = self.tr("For small models, which are confused when they can do too much.")
        options["essential"] = self._option(title, detail, lambda on: set_access(essential=on), restart)
        if assistant.hooks:
            next_step = translated(assistant.hooks.next_step)
            title = self.tr("Save {0} conversations automatically").format(PLACES[assistant.key].name)
            options["auto_save"] = self._option(title, "", lambda on: switch(auto_save=on), restart, next_step)
            title = self.tr("Brief it as each conversation starts")
            detail = self.tr("It is told your About me, current facts and recent topics, and nothing private.")
            options["wake_up"] = self._option(title, detail, lambda on: switch(wake_up=on), restart, next_step)
        return options

    def _option(
        self, title: str, detail: str, save: Callable[[bool], object], step: str, if_on: str = ""
    ) -> SettingSwitch:
        option = SettingSwitch(self._jobs, title, f"{self._name}: {title}", save)
        option.detail.setText(detail)
        option.saved.connect(lambda: self._show_note(f"{step} {if_on}".strip() if option.switch.isChecked() else step))
        option.settled.connect(self.changed)
        return option

    def _button(self, text: str, name: str, act: Action, look: str = "") -> Button:
        return Button(text, act, look, name=name.format(self._name))

    def _ask(self) -> None:
        writes = self._is_connected and self.options["write"].switch.isChecked()
        ConnectDialog(self._context, self, self._name, self.tr("Connect"), self._connect, writes=writes).open()

    def _connect(self, writes: bool) -> None:
        def connect(assistant: Assistant) -> None:
            self._context.palace.assistants.permissions.set_access(assistant.key, read_only=not writes)
            self._connector.connect(assistant)

        step = self.tr("One more step: {0}").format(translated(self._assistant.next_step))
        self._run(connect, lambda _: step)

    def _disconnect(self) -> None:
        done = self.tr("Restart {0} to finish. The conversations that were saved stay in your palace.")
        self._run(self._connector.disconnect, lambda _: done.format(self._name))

    def _test(self) -> None:
        done = self.tr("It works: {0} can reach your palace.")
        self._run(self._connector.test, lambda _: done.format(self._name), self.tr("Testing…"))

    def _run(self, work: Callable[[Assistant], T], outcome: Callable[[T], str], meanwhile: str = "") -> None:
        def finish(note: str, failure: str) -> None:
            self._is_busy, self._failure = False, failure
            self._show_note(note)
            self.problem.show_text(failure)
            if failure:
                read_aloud(self, failure)
            self.changed.emit()

        if not self._is_busy:
            self._is_busy = True
            self._show_note(meanwhile)
            job = partial(work, self._assistant)
            self._jobs.run(job, lambda result: finish(outcome(result), ""), partial(finish, ""), owner=self)

    def _show_note(self, text: str) -> None:
        self.note.show_text(text)
        if text:
            read_aloud(self, text)
