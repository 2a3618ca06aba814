"""The Backups page, and its list of backups to make, restore and delete."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QFileDialog, QHBoxLayout

from palazzo.api.backups import SUFFIX, Backup, Inventory, free_name
from palazzo.base.text import counted
from palazzo_app.components.dialogs import confirm, reveal, unless_synced
from palazzo_app.components.page import Page, SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.pages.backups.exports import ExportSection
from palazzo_app.pages.backups.plan import PlanSection
from palazzo_app.pages.backups.restorer import Restorer
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    ProgressBar,
    centred,
    clear,
    column,
    row,
    scrolling,
    wrapping,
)
from palazzo_app.widgets.formatting import day_and_time
from palazzo_app.widgets.link_list import dotted

# The service makes backups too.
REFRESH_MILLISECONDS = 5000


class BackupsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.list, self.plan, self.exports = BackupListSection(context), PlanSection(context), ExportSection(context)
        self.plan.backed_up.connect(self._load)
        title = Label(self.tr("Backups"), "title")
        content = column(title, 2, self.list, self.plan, self.exports, STRETCH, spacing=14)
        self.setLayout(column(scrolling(centred(content))))
        timer = QTimer(self, interval=REFRESH_MILLISECONDS)
        timer.timeout.connect(lambda: self._load() if self.isVisible() else None)
        timer.start()

    def enter(self) -> None:
        super().enter()
        self._load()

    def _load(self) -> None:
        self.list.load()
        self.plan.load()


class BackupListSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._backups = context.palace.backups
        self._loading = context.jobs.lane(self)
        self.shown: Inventory | None = None
        self.restore_buttons: dict[Path, Button] = {}
        self.delete_buttons: dict[Path, Button] = {}
        self.restorer = Restorer(context.palace.folder, context.jobs, self)
        context.encryption_changed.connect(partial(self._show, Inventory()))
        self.restorer.restored.connect(partial(context.reopen_requested.emit, "backups"))
        self.now_button = Button(self.tr("Back up now"), partial(self._back_up, None), "primary")
        self._elsewhere_button = Button(self.tr("Back up to a file…"), self._choose_file)
        from_file = Button(self.tr("Restore from a file…"), partial(self._restore, None))
        self._progress = ProgressBar(self.tr("Backing up"))
        self._progress.show_fraction(0, 0)
        self.empty = Label(self.tr("There are no backups yet."), "muted")
        self._progress.hide()
        self.empty.hide()
        self._rows = column(spacing=12)
        about = self.tr(
            "Each is your whole palace in one file, private wings included. It holds no keys for other services."
        )
        buttons = wrapping(self.now_button, self._elsewhere_button, from_file)
        self.lay_out(self.tr("Your backups"), about, buttons, self._progress, self.empty, self._rows)

    def load(self) -> None:
        self._loading.run(self._backups.inventory, self._show)

    def back_up_to(self, file: Path) -> None:
        unless_synced(self, file.parent, partial(self._back_up, file), is_encrypted=self.context.palace.is_encrypted)

    def _show(self, found: Inventory) -> None:
        if found == self.shown:
            return  # Building the rows again would take the keyboard's focus away.
        self.shown = found
        clear(self._rows)
        self.restore_buttons.clear()
        self.delete_buttons.clear()
        for backup in found.holding:
            self._rows.addLayout(self._backup_row(backup))
        for path in found.unchecked:
            is_set_aside = ".sqlite3" in path.suffixes
            title = self.tr("A palace that was set aside") if is_set_aside else self.tr("Out of reach, or damaged")
            self._rows.addLayout(self._row(path, title, str(path)))
        self.empty.setVisible(not (found.holding or found.unchecked))

    def _backup_row(self, backup: Backup) -> QHBoxLayout:
        reasons = {
            "scheduled": self.tr("Automatic"),
            "upgrade": self.tr("Before an upgrade"),
            "restore": self.tr("Before a restore"),
        }
        when, locale = day_and_time(backup.made_at), QLocale()
        details = dotted(
            reasons.get(backup.reason, self.tr("Made by you")),
            counted(backup.rooms, self.tr("conversation"), self.tr("conversations")),
            self.tr("Encrypted") if backup.encrypted else self.tr("Not encrypted") * self.context.palace.is_encrypted,
            locale.formattedDataSize(backup.size, 1, QLocale.DataSizeFormat.DataSizeSIFormat),
            self.tr("In “{0}”").format(backup.path.parent.name or backup.path.anchor),
        )
        name = self.tr("Restore the backup of {0}").format(when)
        button = Button(self.tr("Restore…"), partial(self._restore, backup), name=name)
        self.restore_buttons[backup.path] = button
        return self._row(backup.path, when, details, button)

    def _row(self, path: Path, title: str, detail: str, *buttons: Button) -> QHBoxLayout:
        words = column(ElidedLabel(title, "strong"), ElidedLabel(detail, "small"), spacing=0)
        show = Button(self.tr("Show"), partial(reveal, path.parent), "quiet", name=self.tr("Show {0}").format(path))
        name = self.tr("Delete {0}").format(path.name)
        self.delete_buttons[path] = Button("", partial(self._ask_to_delete, path), "quiet", icon="trash", name=name)
        return row(words, *buttons, show, self.delete_buttons[path], spacing=4, grow=words)

    def _choose_file(self) -> None:
        kinds = self.tr("Palazzo backups (*{0})").format(SUFFIX)
        start = str(free_name(Path.home(), "manual"))
        if chosen := QFileDialog.getSaveFileName(self, self.tr("Save a backup"), start, kinds)[0]:
            self.back_up_to(Path(chosen))

    def _back_up(self, file: Path | None) -> None:
        def finish(outcome: Backup | str) -> None:
            self._set_busy(False)
            self.load()
            if isinstance(outcome, Backup):
                self.context.announced.emit(self.tr("Backed up"))
            else:
                self.context.jobs.failed.emit(outcome)

        self._set_busy(True)
        self.context.jobs.run(lambda: self._backups.create(file), finish, finish, owner=self)

    def _set_busy(self, is_busy: bool) -> None:
        self._progress.setVisible(is_busy)
        self.now_button.setEnabled(not is_busy)
        self._elsewhere_button.setEnabled(not is_busy)

    def _restore(self, backup: Backup | None) -> None:
        if self.context.imports.is_running:
            self.context.jobs.failed.emit(self.tr("An import is running. Let it finish or stop it, then restore."))
        elif backup:
            self.restorer.offer(backup)
        else:
            self.restorer.choose_file()

    def _ask_to_delete(self, path: Path) -> None:
        delete = partial(self.context.jobs.run, partial(self._backups.delete, path), lambda _: self.load(), owner=self)
        detail = self.tr(
            "{0}\n\nThis cannot be undone, and your palace is not touched. A file on a drive that is not connected "
            "is only taken off this list."
        )
        confirm(self, self.tr("Delete this backup?"), detail.format(path), self.tr("Delete"), delete)
