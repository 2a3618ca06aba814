"""The Health page: checking and repairing the palace, making it smaller, and reading its logs."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QFrame, QPlainTextEdit, QWidget

from palazzo.api.launching import is_marked_damaged
from palazzo.api.recovery import Check, Report, run_doctor_process
from palazzo.api.trash import Compressed
from palazzo.base.logs import newest_lines
from palazzo.base.text import showable
from palazzo_app.components.dialogs import reveal
from palazzo_app.components.page import Page, SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.pages.health import report_text
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
    Glyph,
    Label,
    ProgressBar,
    centred,
    clear,
    column,
    frame,
    row,
    scrolling,
)
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.notices import read_aloud
from palazzo_app.widgets.theme import MONOSPACE, window_size

T = TypeVar("T")
_ICONS = {"sound": ("done", "accent"), "repaired": ("done", "accent"), "faulty": ("warning", "danger")}
LEAST_REPORTED_BYTES = 10_000
LINES_OF_EACH = 200


class HealthPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.checkup, self.space, self.logs = CheckupSection(context), SpaceSection(context), LogsSection(context)
        title = Label(self.tr("Health"), "title")
        content = column(title, 2, self.checkup, self.space, self.logs, STRETCH, spacing=14)
        self.setLayout(column(scrolling(centred(content))))
        # Both rewrite the indexes, so they take turns.
        self.checkup.busy.connect(self.space.setDisabled)
        self.space.busy.connect(self.checkup.setDisabled)

    def enter(self) -> None:
        super().enter()
        self.checkup.load()


class TaskSection(SettingsSection):
    """A card whose buttons start work that takes a while."""

    busy = Signal(bool)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.note = Label(wrap=True)
        self.progress = ProgressBar(self.tr("Working"))
        self.progress.show_fraction(0, 0)
        self.note.hide()
        self.progress.hide()

    def say(self, words: str) -> None:
        self.note.show_text(words)
        read_aloud(self, words)

    def work(self, words: str, work: Callable[[], T], done: Callable[[T], object]) -> None:
        def succeed(result: T) -> None:
            self._set_busy(False)
            done(result)

        def fail(reason: str) -> None:
            self._set_busy(False)
            self.say("")
            self.context.jobs.failed.emit(reason)

        self.say(words)
        self._set_busy(True)
        self.context.jobs.run(work, succeed, fail, owner=self)

    def _set_busy(self, is_busy: bool) -> None:
        self.progress.setVisible(is_busy)
        for button in self.findChildren(Button):
            button.setEnabled(not is_busy)
        self.busy.emit(is_busy)


class CheckupSection(TaskSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.report: Report | None = None
        self._lines = column(spacing=8)
        self._results = frame(self._lines)
        self.check_button = Button(self.tr("Check my palace"), self._check)
        repair = partial(self._run_doctor, self.tr("Repairing… A large palace takes a few minutes."), "--repair")
        self.repair_button = Button(self.tr("Repair"), repair, "primary")
        self.backups_button = Button(self.tr("Go to Backups"), lambda: context.page_requested.emit("backups"))
        for widget in (self._results, self.repair_button, self.backups_button):
            widget.hide()
        about = self.tr("Makes sure that everything you saved can be read and found. Checking changes none of it.")
        buttons = row(self.repair_button, self.check_button, self.backups_button, STRETCH)
        self.lay_out(self.tr("Check-up"), about, self._results, self.note, self.progress, buttons)

    def load(self) -> None:
        """Check at once if the palace is marked as damaged, so that Repair is waiting for the user."""

        def check_if(is_damaged: bool) -> None:
            if is_damaged and self.check_button.isEnabled() and (self.report is None or self.report.healthy):
                self._check()

        self.context.jobs.run(lambda: is_marked_damaged(self.context.palace.folder), check_if, owner=self)

    def _check(self) -> None:
        self._run_doctor(self.tr("Checking… A large palace takes a few minutes."))

    def _run_doctor(self, words: str, *flags: str) -> None:
        self.work(words, lambda: run_doctor_process(self.context.palace.folder, *flags), self._show)

    def _show(self, report: Report) -> None:
        self.report = report
        clear(self._lines)
        for check in report.checks:
            self._lines.addWidget(self._row(check))
        self._results.show()
        self.say(report_text.verdict(report))
        self.check_button.setText(self.tr("Check again"))
        self.repair_button.setVisible(report.can_be_repaired)
        self.backups_button.setVisible(report.beyond_repair or report.backup is not None)
        if self.isVisible():
            (self.repair_button if report.can_be_repaired else self.check_button).setFocus()
        self.context.index.refresh()

    def _row(self, check: Check) -> QFrame:
        parts = {
            "folder": self.tr("Space to save more"),
            "database": self.tr("Your saved words"),
            "files": self.tr("Pictures and files"),
            "references": self.tr("Wings, conversations and their links"),
            "keywords": self.tr("Search by words"),
            "vectors": self.tr("Search by meaning"),
            "vector_store": self.tr("Fast search in a large palace"),
            "closets": self.tr("Conversations’ labels for assistants"),
            "erasure": self.tr("Erasing"),
        }
        states = {
            "sound": self.tr("Fine"),
            "faulty": self.tr("Needs attention"),
            "repaired": self.tr("Repaired"),
            "skipped": self.tr("Not checked"),
        }
        icon, colour = _ICONS.get(check.state, ("", ""))
        sign = Glyph(icon, 18, colour) if icon else 26
        state = Label(states[check.state], "danger" if check.state == "faulty" else "muted")
        lines = column(row(sign, Label(parts[check.name]), STRETCH, state), spacing=2)
        if check.detail:
            lines.addLayout(row(Label(translated(check.detail), "small", wrap=True), margins=(26, 0, 0, 0)))
        return frame(lines)


class SpaceSection(TaskSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.button = Button(self.tr("Free up space"), self._compress)
        about = self.tr("Makes your palace as small as it can be. Every word is kept, even where it is repeated.")
        self.lay_out(self.tr("Space"), about, self.note, self.progress, row(self.button, STRETCH))

    def _compress(self) -> None:
        self.work(self.tr("Freeing up space…"), self.context.palace.trash.compress, self._show)

    def _show(self, result: Compressed) -> None:
        if result.bytes_freed < LEAST_REPORTED_BYTES:
            words = self.tr("There was nothing to free. Your palace takes {1}.")
        else:
            words = self.tr("Freed {0}. Your palace now takes {1}.")
        lines = [words.format(_size(result.bytes_freed), _size(result.bytes_after))]
        if result.repeats:
            repeats = self.tr("Messages that repeat another, and show once in search: {0}.")
            lines.append(repeats.format(QLocale().toString(result.repeats)))
        self.say("\n".join(lines))


def _size(size: int) -> str:
    return QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)


class LogsSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.button = Button(self.tr("Show the logs"), lambda: LogsDialog(self, context).open())
        about = self.tr(
            "What Palazzo did and what went wrong. They hold none of your conversations, titles or searches."
        )
        self.lay_out(self.tr("Logs"), about, row(self.button, STRETCH))


class LogsDialog(QDialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Logs"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        palace = context.palace.folder
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(self.windowTitle())
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setStyleSheet(f"font-family: {MONOSPACE}")
        self._folder_button = Button(self.tr("Open their folder"), lambda: reveal(palace / "logs"))
        self.copy_button = Button(self.tr("Copy"), self._copy, "primary")
        purpose = self.tr("If you report a problem, paste this in. It names folders, and Palazzo sends it nowhere.")
        buttons = row(self._folder_button, STRETCH, Button(self.tr("Close"), self.reject), self.copy_button)
        self.setLayout(column(Label(purpose, "muted", wrap=True), self.text, buttons, spacing=14, margins=22))
        self.resize(window_size(820, 520))
        context.jobs.run(lambda: newest_lines(palace, LINES_OF_EACH), self._show, owner=self)

    def _show(self, logs: dict[str, list[str]]) -> None:
        self.text.setPlaceholderText(self.tr("Nothing has been logged yet."))
        self.text.setPlainText(showable("\n\n".join("\n".join([name, *lines]) for name, lines in logs.items())))
        self.copy_button.setEnabled(bool(logs))
        self._folder_button.setEnabled(bool(logs))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.text.toPlainText())
        self.copy_button.setText(self.tr("Copied"))
