"""One assistant: its state, its buttons and its switches."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from palazzo.api.assistants import Access, HookSave, Permissions
from palazzo.api.connections import Assistant, Connection, Connector
from palazzo.api.watching import PLACES
from palazzo_app.components.setting_switch import Option
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, frame, row
from palazzo_app.widgets.formatting import day_and_time
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.notices import read_aloud

T = TypeVar("T")


class AssistantCard(QFrame):
    changed = Signal()

    def __init__(self, context: Context, connector: Connector, assistant: Assistant) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._name = translated(assistant.name)
        self.setAccessibleName(self._name)
        self._jobs, self._connector, self._assistant = context.jobs, connector, assistant
        self._is_busy = False
        self._failure = ""
        self.state, self.connected = Label(look="muted", wrap=True), Label(self.tr("Connected"), "accent")
        self.problem, self.note = Label(look="danger", wrap=True), Label(look="note", wrap=True)
        self.connect_button = Button(
            self.tr("Connect"), self._connect, "primary", name=self._named(self.tr("Connect {0}"))
        )
        self.test_button = Button(self.tr("Test"), self._test, name=self._named(self.tr("Test the connection of {0}")))
        self.disconnect_button = Button(
            self.tr("Disconnect"), self._disconnect, name=self._named(self.tr("Disconnect {0}"))
        )
        self.options = self._options(context.palace.assistants.permissions)
        self._switches = frame(column(*self.options.values(), spacing=10))
        words = column(Label(self._name, "strong"), self.state, self.connected, spacing=0)
        heading = row(words, STRETCH, self.test_button, self.disconnect_button, self.connect_button)
        heading.setStretchFactor(words, 1000)
        self.setLayout(column(heading, self.problem, self.note, self._switches, spacing=12, margins=(18, 14, 18, 14)))
        self.note.hide()
        self.problem.setMinimumWidth(1)  # A long path must not widen the page.

    def present(self, state: Connection, access: Access, save: HookSave | None) -> None:
        is_sound = state.connected and not state.outdated
        has_hooks_on = state.auto_save or state.wake_up
        self.connected.setVisible(is_sound)
        self.state.show_text("" if is_sound else self._describe(state))
        self.connect_button.setText(self.tr("Connect again") if state.connected else self.tr("Connect"))
        self.connect_button.setVisible(not is_sound or bool(self._failure))
        self.test_button.setVisible(is_sound)
        self.disconnect_button.setVisible(state.connected or has_hooks_on)
        self._switches.setVisible(is_sound or has_hooks_on)
        self.problem.show_text(translated(state.problem) or self._failure)
        for key, is_on in (
            ("write", not access.read_only),
            ("essential", access.essential),
            ("auto_save", state.auto_save),
            ("wake_up", state.wake_up),
        ):
            if key in self.options:
                self.options[key].show_state(is_on)
        if auto_save := self.options.get("auto_save"):
            last = self.tr("Last saved {0}.").format(day_and_time(save.saved_at.isoformat())) if save else ""
            about = self.tr("Each chat is kept word for word as it goes on.")
            auto_save.detail.setText(f"{about} {last}".strip())

    def _describe(self, state: Connection) -> str:
        if state.problem and not state.connected:
            return self.tr("Its settings cannot be read")
        if state.connected:
            return self.tr("Connected to another palace, or to another copy of Palazzo")
        return self.tr("Not connected") if state.installed else self.tr("Not found on this computer")

    def _options(self, permissions: Permissions) -> dict[str, Option]:
        assistant, switch_hooks = self._assistant, self._connector.switch_hooks
        restart = self.tr("Restart {0} for this to take effect.").format(self._name)
        options = {
            "write": self._option(
                self.tr("May change the palace"),
                self.tr("It can add notes and tidy up; what it deletes goes to the trash. Off, it can only read."),
                lambda on: permissions.set_access(assistant.key, read_only=not on),
                self.tr("This applies at once. Restart {0} to refresh its list of tools.").format(self._name),
            ),
            "essential": self._option(
                self.tr("Essential tools only"),
                self.tr("About ten tools instead of all, for small models and assistants that take few."),
                lambda on: permissions.set_access(assistant.key, essential=on),
                restart,
            ),
        }
        if assistant.hooks:
            options["auto_save"] = self._option(
                self.tr("Save {0} chats automatically").format(PLACES[assistant.key].name),
                "",
                lambda on: switch_hooks(assistant, auto_save=on),
                restart,
                translated(assistant.hooks.next_step),
            )
            options["wake_up"] = self._option(
                self.tr("Start its chats with a wake-up"),
                self.tr("It is told your About me, current facts and recent topics, and nothing private."),
                lambda on: switch_hooks(assistant, wake_up=on),
                restart,
                translated(assistant.hooks.next_step),
            )
        return options

    def _option(self, title: str, detail: str, save: Callable[[bool], object], step: str, if_on: str = "") -> Option:
        option = Option(self._jobs, title, f"{self._name}: {title}", save)
        option.detail.setText(detail)
        option.saved.connect(lambda: self._say(f"{step} {if_on}".strip() if option.switch.isChecked() else step))
        option.settled.connect(self.changed)
        return option

    def _named(self, name: str) -> str:
        return name.format(self._name)

    def _connect(self) -> None:
        step = self.tr("One more step: {0}").format(translated(self._assistant.next_step))
        self._run(self._connector.connect, lambda _: step)

    def _disconnect(self) -> None:
        done = self.tr("Restart {0} to finish. The chats that were saved stay in your palace.")
        self._run(self._connector.disconnect, lambda _: self._named(done))

    def _test(self) -> None:
        done = self.tr("It works: Palazzo started as {0} will start it, and offered {1} tools.")
        self._run(self._connector.test, lambda tools: done.format(self._name, tools), self.tr("Testing…"))

    def _run(self, work: Callable[[Assistant], T], outcome: Callable[[T], str], meanwhile: str = "") -> None:
        def settle(note: str, failure: str) -> None:
            self._is_busy, self._failure = False, failure
            self._say(note)
            self.problem.show_text(failure)
            if failure:
                read_aloud(self, failure)
            self.changed.emit()

        if not self._is_busy:
            self._is_busy = True
            self._say(meanwhile)
            self._jobs.run(
                lambda: work(self._assistant),
                lambda result: settle(outcome(result), ""),
                lambda failure: settle("", failure),
                owner=self,
            )

    def _say(self, text: str) -> None:
        self.note.show_text(text)
        if text:
            read_aloud(self, text)
